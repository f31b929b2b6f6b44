"""Stored rooms open whole. The fixture of format 1 was written, and its answers given, by 0.1.0."""

import asyncio
import gzip
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from rummy_harness.released import known_part
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site
from rummy_harness.servers.stores import client_of
from rummy_server.rooms.log import RoomLog
from rummy_server.stores import open_store
from rummy_server.stores.codec import read_checkpoint
from rummy_server.stores.formats import upgrades
from rummy_server.stores.interface import StoreError
from rummy_server.table.timers.pace import Pace

FIXTURES = Path(__file__).parents[2] / "fixtures"
# The one sentence of theirs that is worded otherwise now, as a joker's worth is a rule of its own.
ROOMS = json.loads(
    gzip.decompress((FIXTURES / "rooms-v1.json.gz").read_bytes()).replace(
        b"wild jokers, worth 15.", b"wild jokers."
    )
)
LONGEST = ROOMS["the lobby after three games"]
PACE = Pace(bot_delay=1, call_window=0)


@pytest.fixture
def old_store(where):
    """Every room of the fixture, laid out as format 1 had it."""
    if isinstance(where, Path):
        write_to_sqlite(where)
    else:
        write_to_redis(where)
    return where


def write_to_sqlite(folder):
    folder.mkdir()
    schema = re.sub(r"(?m)^INSERT.*\n", "", (FIXTURES / "room-v1.sql").read_text())
    with closing(sqlite3.connect(folder / "rooms.sqlite3")) as database, database:
        database.executescript(schema)
        for room in ROOMS.values():
            code = room["code"]
            database.execute("INSERT INTO rooms VALUES (?, ?, 0)", (code, room["checkpoint"]))
            rows = ((code, at, id, body.encode()) for at, (id, body) in enumerate(room["entries"]))
            database.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)


def write_to_redis(url):
    with client_of(url) as client:
        client.set("rummy:format", 1)
        for room in ROOMS.values():
            prefix = f"rummy:{{{room['code']}}}:"
            client.rpush(prefix + "log", *(id + body for id, body in room["entries"]))
            client.set(prefix + "checkpoint", room["checkpoint"], ex=1000)


async def check_room(site, room):
    wire = await site.enter("resume", code=room["code"], token=room["token"])
    assert known_part(wire.received("state")[0], room["state"]) == room["state"]
    for question, expected in room["answers"].items():
        kind, game = question.split()
        wire.frames.clear()
        await wire.ask(kind, game=json.loads(game))
        if kind == "record":  # which is now always written as version 2
            expected = [part | {"record": part["record"] | {"version": 2}} for part in expected]
        assert known_part(wire.received(kind), expected) == expected
    return wire


async def test_rooms_of_format_1_show_and_answer_as_they_did(old_store):
    async with Site(old_store, ManualClock(), pace=PACE) as site:
        for _ in ("as they are upgraded", "as they were left"):
            for room in ROOMS.values():
                await check_room(site, room)
            await site.restart()


async def test_rooms_of_format_1_play_on(old_store):
    async with Site(old_store, ManualClock(), pace=PACE) as site:
        bo = await check_room(site, ROOMS["mid-hand, under a stand-in"])
        assert bo.room["stand_in"]
        await bo.plain_move()
        ada = await check_room(site, LONGEST)
        await ada.do("start")
        await ada.do("end_game", how="abandoned")
        for game in range(1, 5):
            await ada.do("sheet", game=game)
        assert [len(sheet["hands"]) for sheet in ada.received("sheet")][-3:] == [2, 1, 1]


def test_someone_who_left_and_joined_again_in_format_1_has_one_set_of_results():
    def results_by_name(entries):
        log = upgrades.upgraded_log([json.dumps(entry).encode() for entry in entries]).log
        everyone = read_checkpoint(log[0])[0].table.everyone()
        return sorted((player.name, player.all_time.games) for player in everyone if not player.bot)

    entries = [json.loads(body) for _, body in LONGEST["entries"]]
    stayed = results_by_name(entries)
    tables = [fact["table"] for entry in entries for fact in entry["facts"] if "table" in fact]
    for table in tables:
        for player in table["seats"]:
            if player and player["name"] == "Ada" and table["games"] > 1:
                player["id"] = 99
    assert dict(stayed)["Ada"] > 1
    assert results_by_name(entries) == stayed


@pytest.mark.parametrize("gets_through", [False, True])
async def test_an_upgrade_that_is_cut_off_loses_and_doubles_nothing(old_store, gets_through):
    store = await open_store(old_store)
    append = store.append

    async def cut_off(*arguments, **keywords):
        if gets_through:
            await append(*arguments, **keywords)
        raise StoreError("no answer")

    store.append = cut_off
    with pytest.raises(StoreError):
        await RoomLog(store, LONGEST["code"]).catch_up()
    await store.close()
    async with Site(old_store, ManualClock(), pace=PACE) as site:
        await check_room(site, LONGEST)


async def test_two_upgrades_at_once_make_one(old_store):
    store, code = await open_store(old_store), LONGEST["code"]
    journals = [RoomLog(store, code) for _ in range(2)]
    await asyncio.gather(*(journal.catch_up() for journal in journals))
    assert journals[0].room == journals[1].room
    assert len(await store.read_shelf(code, "games", range(99))) == 3
    await store.close()
