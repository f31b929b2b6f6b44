import asyncio
import json
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import example, given, settings
from msgspec import convert
from msgspec.structs import asdict, replace

from rummy_client import wants_ready
from rummy_client.client import Client
from rummy_client.deal_check import DealCheck, DealWitness, check_deal
from rummy_client.deal_notes import DealNote, HandNumber
from rummy_client.listener import Listener
from rummy_client.redealing import sighting_of
from rummy_engine.events import Event
from rummy_engine.proof import Proof
from rummy_engine.rules import PRESETS, Rules
from rummy_harness.games.random_play import random_move, seeds, tables
from rummy_harness.servers.sockets import Site
from rummy_protocol.requests import Create, EndGame, Ready, Resume, SetUp, Start, Watch
from rummy_server.table.play import lobby, playing
from rummy_server.table.timers.pace import Pace

VECTORS = json.loads((Path(__file__).parents[1] / "vectors/deals.json").read_bytes())


@pytest.mark.parametrize("deal", VECTORS, ids=lambda deal: deal["name"])
def test_the_vectors_that_the_page_passes_too(deal):
    sightings = [
        sighting_of(SimpleNamespace(**seen["own"]), convert(seen["events"], list[Event]))
        for seen in deal["sightings"]
    ]
    note = DealNote(
        HandNumber(1, 1), deal["commitment"], deal["entropy"], deal["was_redrawn"], sightings
    )
    proof, history = convert(deal["proof"], Proof), convert(deal["history"], list[Event])
    check = check_deal(Rules(**deal["rules"]), proof, deal["held"], history, note)
    assert check.name.lower() == deal["check"]


class Checks(Listener, list):
    def on_deal_check(self, check):
        self.append(check)


@settings(max_examples=12)
@example(table=(replace(PRESETS["book"], next_dealer="best_score"), 5), seed=1)
@given(table=tables, seed=seeds)
async def test_honest_deals_are_checked_under_any_rules(tmp_path_factory, table, seed):
    random, checks, pace = Random(seed), Checks(), Pace(bot_delay=0, call_window=0)
    two_hands_at_least = {"target": 10_000, "hands": None, "call_rummy": False}
    request = Create("Ada", table[1], asdict(table[0]) | two_hands_at_least)
    async with (
        asyncio.timeout(30),
        Site(tmp_path_factory.mktemp("data"), seed=seed, pace=pace) as site,
        Client(site.url, request, checks) as ada,
    ):
        await ada.request(Start())
        while len(checks) < 2:
            await ada.until(lambda state: ada.has_turn or wants_ready(state))
            if ada.has_turn:
                await ada.move(random_move(ada.state.you.options, random))
            elif len(checks) < 2:
                await ada.request(Ready())
    assert checks == [DealCheck.CHECKED] * 2


async def one_hand(site, before_start=None):
    checks = Checks()
    async with Client(site.url, Create("Ada", 2), checks) as ada:
        if before_start:
            await ada.request(before_start)
        await ada.request(Start())
        await ada.request(EndGame("abandoned"))
    return checks


async def test_a_client_that_had_no_part_in_the_shuffle_does_not_call_it_checked(site):
    watched, resumed = Checks(), Checks()
    async with Client(site.url, Create("Ada", 2)) as ada:
        code, token = ada.welcome.code, ada.welcome.token
        async with Client(site.url, Watch(code), watched) as watcher:
            await ada.request(Start())
            async with Client(site.url, Resume(code, token), resumed) as again:
                await again.request(EndGame("abandoned"))
                await watcher.until(lambda state: state.room.proof)
    assert watched == resumed == [DealCheck.UNCHECKED]


@pytest.mark.parametrize(
    ("name", "cheat", "verdict"),
    [
        ("first_deal", lambda honest: lambda *a: stacked(honest(*a)), DealCheck.FAILED),
        ("Proof", lambda _: lambda secret, entropy: Proof("00", entropy), DealCheck.FAILED),
        ("Proof", lambda _: lambda secret, entropy: Proof(secret, ("", "")), DealCheck.UNCHECKED),
    ],
)
async def test_a_cheating_server_is_not_passed(site, monkeypatch, name, cheat, verdict):
    monkeypatch.setattr(playing, name, cheat(getattr(playing, name)))
    assert await one_hand(site) == [verdict]


def stacked(deal):
    """The opponent's last card changes places with the bottom of the stock."""
    deck = list(deal.deck)
    deck[25], deck[-1] = deck[-1], deck[25]
    return replace(deal, deck=tuple(deck))


async def test_a_server_that_draws_another_secret_is_not_passed(site, monkeypatch):
    drawn = iter(["01", "02"])  # on opening the room, and then at the request
    monkeypatch.setattr(
        lobby, "set_up", lambda draft, _: draft.arrange(replace(draft.table, secret=next(drawn)))
    )
    assert await one_hand(site, before_start=SetUp()) == [DealCheck.UNCHECKED]


async def test_a_client_that_missed_a_whole_game_does_not_hold_the_server_to_its_deal(evening):
    [ada] = await evening.lobby("Ada", seats=2)
    witness = DealWitness()
    witness.observe(ada.state, ())
    for line in ("start", "end abandon", "rematch", "start", "end abandon"):
        await ada.type(line)
    assert witness.observe(ada.state, ada.client.events) == DealCheck.UNCHECKED
