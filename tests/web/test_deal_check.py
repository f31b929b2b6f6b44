"""The page's check of a deal, against the engine's own dealing."""

import json
from random import Random

from msgspec import to_builtins

from rummy_bots.arena.random_rules import random_rules
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.proof import Proof, luck
from rummy_engine.turns import play
from rummy_engine.views import events_seen_by, game_view
from rummy_harness.browser.pages import serve_modules
from rummy_harness.games.random_play import random_turn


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
    return to_builtins([rules, proof, game_view(game), events_seen_by(0, events)])


async def test_true_proofs_agree_and_a_changed_secret_or_card_does_not(site, browser):
    hands = [finished_hand(seed) for seed in range(40)]
    kinds = {event["type"] for *_, events in hands for event in events}
    assert kinds >= {"took", "melded", "laid_off", "swapped", "undone", "reshuffled", "called"}
    page = await browser.open(site.url)
    await serve_modules(page)
    verdicts = await page.evaluate(
        """async (json) => {
            const {agreesWithProof} = await import("./js/deal-check/redealing.js");
            return JSON.parse(json).map(([rules, proof, game, events]) => {
                const altered = structuredClone(game);
                altered.tallies[1].held.push("AS");
                return [
                    agreesWithProof(rules, proof, game, events),
                    agreesWithProof(rules, {...proof, secret: "00".repeat(32)}, game, events),
                    agreesWithProof(rules, proof, altered, events),
                ];
            });
        }""",
        json.dumps(hands),
    )
    assert verdicts == [[True, False, False]] * len(hands)
