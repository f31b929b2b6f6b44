import json
import tempfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from msgspec.structs import asdict

from rummy_engine import turns
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules
from rummy_harness.games.random_play import random_turn, seeds, tables
from rummy_harness.servers.sockets import mover
from rummy_harness.servers.stores import entries_of
from rummy_protocol.replies import Takeover
from rummy_protocol.requests import Create, Join, MakeMove, Ready, Start
from rummy_server.people.person import Device, DeviceUsers, Person
from rummy_server.rooms.log import ENTRIES_BETWEEN_CHECKPOINTS, RoomLog
from rummy_server.stores import codec, open_store
from rummy_server.stores.formats import format_3
from rummy_server.stores.interface import Entry, Head
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.commands import obey
from rummy_server.table.entering import enter
from rummy_server.table.model import Credited, HostsVisit, Share, Table, Wait
from rummy_server.table.players import Claimant, Player, Results, Ticket, Untold
from rummy_server.table.state import Draft, Room
from rummy_server.table.timers.schedule import Schedule

CODE = "K7QF2M"


async def random_room(store, table, seed, hands):
    """The live room after each entry, as people play at random."""
    rules, seats = table
    random, journal = Random(seed), RoomLog(store, CODE)

    circumstances = Circumstances(set(), 0, 0, Schedule(), random)

    async def commit(decide, *arguments):
        draft = Draft(journal.room)
        decide(draft, *arguments, circumstances)
        assert await journal.append(draft, at=0)
        return journal.room

    yield await commit(enter, CODE, Create("Ada", seats, asdict(rules), key="key"))
    for seat in range(1, seats):
        yield await commit(enter, CODE, Join(CODE, "Bo", f"key {seat}"))
    hashes = [player.tickets[0].token_hash for _, player in journal.room.table.people()]
    yield await commit(obey, hashes[0], Start())
    while not (game := journal.room.game).score or (game.hand < hands and not game.score.winners):
        if game.score:
            for token_hash in hashes:
                yield await commit(obey, token_hash, Ready())
        else:
            seat, move = random_turn(game, random)
            yield await commit(obey, hashes[seat], MakeMove(game.step, move))


async def reloaded(store):
    journal = RoomLog(store, CODE)
    await journal.catch_up()
    return journal.room


@settings(max_examples=8)
@given(tables, seeds)
async def test_a_reloaded_log_equals_the_live_room(table, seed):
    with tempfile.TemporaryDirectory() as folder:
        store = await open_store(Path(folder))
        follower = RoomLog(store, CODE)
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
    "body",
    [
        *(b"", b"\xff", b"\x02damaged", b"\x03from a newer server"),
        *(b'{"v":99,"at":0,"facts":[]}', b'{"v":1,"at":0,"facts":[{"fact":"cleared"}]}'),
    ],
)
async def test_an_unreadable_log_is_reported_and_kept(store, body):
    await store.append(CODE, Head(), entry := Entry(body), checkpoint={})
    with pytest.raises(Refusal, match="unreadable"):
        await reloaded(store)
    assert await entries_of(store, CODE, 0) == [entry]


@pytest.mark.parametrize(
    "fact",
    [
        {"fact": "renamed", "player": 1, "name": "Di"},
        {"fact": "set", "to": {"stakes": 5}},
        {"fact": "changed", "player": 1, "to": {"devices": []}},
        {
            "fact": "changed",
            "player": 1,
            "to": {"tickets": [{"token_hash": "", "salt": "", "x": 1}]},
        },
        {"fact": "rules_set", "rules": {"king_points": 11}},
        {"fact": "joined", "player": {"id": 9, "name": "Di", "age": 9}},
    ],
)
async def test_a_room_with_anything_unknown_in_it_is_refused_and_not_rewritten(store, fact):
    await anext(random_room(store, (Rules(), 2), 1, hands=1))
    _, [opened] = await store.load(CODE)
    entry = Entry(b"\x02" + json.dumps([0, [fact]]).encode())
    assert await store.append(CODE, Head(1, opened.id), entry)
    with pytest.raises(Refusal, match="unreadable"):
        await reloaded(store)
    assert await store.load(CODE) == (0, [opened, entry])


@pytest.mark.parametrize(
    "live",
    [
        *(Rules, Ticket, Results, Untold, Player, Claimant, Device, Person, DeviceUsers),
        *(Share, Credited, Wait, HostsVisit, Takeover, Table),
    ],
)
def test_every_field_of_a_live_table_or_person_is_stored(live):
    assert set(live.__struct_fields__) == set(getattr(format_3, live.__name__).__struct_fields__)


async def test_a_flood_of_changes_leaves_a_short_log_and_the_hand_as_it_was(site_on_each_store):
    site = site_on_each_store
    ada, bo = await site.game("Ada", "Bo")
    await (await mover(ada, bo)).move("take", count=1)
    for number in range(ENTRIES_BETWEEN_CHECKPOINTS + 10):
        await ada.do("set_up", hints=bool(number % 2))
    before = await site.resume(bo)
    await site.stop_server()
    store = await open_store(site.settings.store)
    assert len(await entries_of(store, ada.code, 0)) < 20
    await store.close()
    await site.restart()
    after = await site.resume(bo)
    assert [after.state[part] for part in ("game", "you", "events")] == [
        before.state[part] for part in ("game", "you", "events")
    ]


async def test_a_server_that_missed_a_checkpoint_follows_on_and_sees_a_loss(store):
    follower, rooms = (
        RoomLog(store, CODE),
        random_room(store, (Rules(target=10_000), 2), 1, hands=2),
    )
    await anext(rooms)
    await follower.catch_up()
    *_, room = [room async for room in rooms]
    assert await follower.catch_up()
    assert follower.room == room
    start, entries = await store.load(CODE)
    rewound = codec.write_checkpoint(Room(room.table), at=0)
    await store.append(
        CODE, Head(start + len(entries), entries[-1].id), Entry(rewound), checkpoint={}
    )
    assert not await follower.catch_up()
