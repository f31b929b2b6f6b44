"""The page's check of a deal, against the engine's own dealing."""

import json
from pathlib import Path
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from rummy_bots.arena.random_rules import random_rules
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.proof import Proof, luck
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_engine.views import events_seen_by
from rummy_harness.browser.pages import shows
from rummy_harness.games.random_play import random_turn

VECTORS = json.loads((Path(__file__).parents[1] / "vectors/deals.json").read_bytes())
NO_NOTE = {"commitment": None, "entropy": "", "wasRedrawn": False, "sightings": []}


@pytest.fixture
def check_deals(call_in_node):
    return lambda deals: call_in_node("deal-check/deal-check.js", "checkDeal", deals)


def test_the_vectors_that_python_passes_too(check_deals):
    def arguments(deal):
        note = deal | {"wasRedrawn": deal["was_redrawn"]}
        return Rules(**deal["rules"]), deal["proof"], deal["held"], deal["history"], note

    checks = check_deals(list(map(arguments, VECTORS)))
    found = {deal["name"]: check for deal, check in zip(VECTORS, checks, strict=True)}
    assert found == {deal["name"]: deal["check"] for deal in VECTORS}


def finished_hand(seed):
    """What seat 0 knows at the end of a random hand, under random rules."""
    random = Random(seed)
    seats = random.randint(2, 8)
    rules = random_rules(random, seats)
    entropy = tuple(random.randbytes(random.choice([0, 16])).hex() for _ in range(seats))
    proof = Proof(random.randbytes(32).hex(), entropy)
    game, events = start_hand(rules, first_deal(rules, seats, luck(proof)))
    while not game.score:
        game, news = play(game, *random_turn(game, random))
        events += news
    return to_builtins([rules, proof, game.hands, events_seen_by(0, events)])


def test_true_proofs_agree_and_a_changed_secret_or_card_does_not(check_deals):
    hands = [finished_hand(seed) for seed in range(40)]
    kinds = {event["type"] for *_, events in hands for event in events}
    assert kinds >= {"took", "melded", "laid_off", "swapped", "undone", "reshuffled", "called"}
    deals = []
    for rules, proof, held, events in hands:
        deals += [
            (rules, proof, held, events, NO_NOTE),
            (rules, proof | {"secret": "00" * 32}, held, events, NO_NOTE),
            (rules, proof | {"secret": "not hex"}, held, events, NO_NOTE),
            (rules, proof, [[*held[0], "AS"], *held[1:]], events, NO_NOTE),
        ]
    assert check_deals(deals) == ["unchecked", "failed", "failed", "failed"] * len(hands)


@pytest.mark.parametrize("cheat", [{"decks": 2}, {"deal": 9}])
async def test_a_server_that_deals_by_other_rules_than_it_shows_is_caught(
    site, browser, monkeypatch, cheat
):
    def cheating(deal):
        return lambda rules, *arguments: deal(replace(rules, **cheat), *arguments)

    monkeypatch.setattr("rummy_server.table.play.playing.first_deal", cheating(first_deal))
    monkeypatch.setattr("rummy_server.table.state.start_hand", cheating(start_hand))
    ada, _ = await site.game("Ada", "Bo")
    await ada.do("end_game", how="abandoned")
    assert cheat.items().isdisjoint(ada.state["room"]["rules"].items())
    await shows(await browser.seat(site, ada), "Deal check failed")
