import tempfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from msgspec.structs import asdict

from rummy_engine import turns
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules
from rummy_harness.random_play import random_turn, seeds, tables
from rummy_protocol.requests import Create, Join, MakeMove, Ready, Start
from rummy_server.live.journal import Journal
from rummy_server.room.agenda import Agenda
from rummy_server.room.commands import obey
from rummy_server.room.entering import enter
from rummy_server.room.scene import Scene
from rummy_server.room.state import Draft
from rummy_server.stores import open_store
from rummy_server.stores.interface import Entry, Head

CODE = "K7QF2M"


async def random_room(store, table, seed, hands):
    """The live room after each entry, as people play at random."""
    rules, seats = table
    random, journal = Random(seed), Journal(store, CODE)

    scene = Scene(set(), 0, 0, Agenda(), random)

    async def commit(decide, *arguments):
        draft = Draft(journal.room)
        decide(draft, *arguments, scene)
        assert await journal.append(draft, at=0)
        return journal.room

    yield await commit(enter, CODE, Create("Ada", seats, asdict(rules), key="key"))
    for seat in range(1, seats):
        yield await commit(enter, CODE, Join(CODE, "Bo", f"key {seat}"))
    hashes = [player.ticket.token_hash for _, player in journal.room.table.people()]
    yield await commit(obey, hashes[0], Start())
    while not (game := journal.room.game).score or (game.hand < hands and not game.score.winners):
        if game.score:
            for token_hash in hashes:
                yield await commit(obey, token_hash, Ready())
        else:
            seat, move = random_turn(game, random)
            yield await commit(obey, hashes[seat], MakeMove(game.step, move))


async def reloaded(store):
    journal = Journal(store, CODE)
    await journal.catch_up()
    return journal.room


@settings(max_examples=8)
@given(tables, seeds)
async def test_a_reloaded_log_equals_the_live_room(table, seed):
    with tempfile.TemporaryDirectory() as folder:
        store = await open_store(Path(folder))
        follower = Journal(store, CODE)
        async for room in random_room(store, table, seed, hands=2):
            assert await follower.catch_up()
            assert room == follower.room == await reloaded(store)
        await store.close()


async def test_loading_costs_one_hand(store):
    async for room in random_room(store, (Rules(target=10_000), 2), 1, hands=3):
        if room.game and room.game.hand == 3:
            break
    start, entries = await store.load(CODE)
    assert (start > 50, len(entries)) == (True, 1)
    assert await reloaded(store) == room


async def test_a_change_to_the_scoring_cannot_rewrite_a_stored_hand(store, monkeypatch):
    *_, room = [room async for room in random_room(store, (Rules(), 2), 1, hands=1)]
    monkeypatch.setattr(turns, "score_hand", lambda *arguments: "another score")
    assert (await reloaded(store)).game.score == room.game.score


@pytest.mark.parametrize(
    "body", [b"\xff", b'{"v":99,"at":0,"facts":[]}', b'{"v":1,"at":0,"facts":[{"fact":"cleared"}]}']
)
async def test_an_unreadable_log_is_reported_and_kept(store, body):
    await store.append(CODE, Head(), entry := Entry(body), checkpoint=True)
    with pytest.raises(Refusal, match="damaged"):
        await reloaded(store)
    assert await store.read(CODE, 0) == [entry]
