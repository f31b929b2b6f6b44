import asyncio
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site, mover
from rummy_server.stores.interface import StoreError
from rummy_server.stores.sqlite.store import SqliteStore
from rummy_server.table.timers.pace import Pace

DRAW = {"type": "draw"}


async def test_nobody_is_told_of_a_move_until_it_is_stored(site):
    players = await site.game("Ada", "Bo")
    player = await mover(*players)
    other = players[1 - player.seat]
    with closing(sqlite3.connect(site.settings.store / "rooms.sqlite3")) as blocker:
        blocker.execute("BEGIN IMMEDIATE")
        assert await player.refused("move", step=1, move=DRAW) == "unavailable"
        assert (await other.sync())["game"]["step"] == 1
    await player.move("draw")
    assert (await other.sync())["game"]["step"] == 2


async def test_play_stops_while_redis_is_away_and_goes_on_after(redis):
    async with Site(redis.url) as site:
        player = await mover(*await site.game("Ada", "Bo"))
        redis.kill()
        assert await player.refused("move", step=1, move=DRAW) == "unavailable"
        assert (await site.http("/healthz"))[0] == 503
        await asyncio.to_thread(redis.start)
        await site.until_healthy()
        await player.move("draw")
        assert (player.game["step"], len(player.cards)) == (2, 14)


async def test_a_write_whose_answer_was_lost_is_shown_and_not_repeated(site, monkeypatch):
    player = await mover(*await site.game("Ada", "Bo"))
    append = SqliteStore.append

    async def append_then_fail(*arguments, **keywords):
        await append(*arguments, **keywords)
        raise StoreError("no answer")

    monkeypatch.setattr(SqliteStore, "append", append_then_fail)
    assert await player.refused("move", step=1, move=DRAW) == "unavailable"
    await player.until(lambda state: state["game"]["step"] == 2)
    assert await player.refused("move", step=1, move=DRAW) == "stale"


async def test_when_redis_loses_its_tail_clients_resume_from_what_it_has(redis):
    async with Site(redis.url) as site:
        player = await mover(*await site.game("Ada", "Bo"))
        await player.move("draw")
        redis.ask(b"RPOP rummy:{%s}:log\r\n" % player.code.encode())
        with pytest.raises(ConnectionClosed):
            await player.plain_move()
        assert (await site.resume(player)).game["step"] == 1


async def test_a_room_that_vanishes_while_a_bot_is_due_is_let_go(redis):
    clock = ManualClock()
    async with Site(redis.url, clock, pace=Pace(bot_delay=1)) as site:
        [ada] = await site.game("Ada", seats=2)
        while ada.options:
            await ada.plain_move()
        redis.ask(b"DEL rummy:{%s}:log\r\n" % ada.code.encode())
        async with asyncio.timeout(10):
            await clock.advance(2)
        assert clock.is_idle
        assert await (await site.connect()).refused("peek", code=ada.code) == "no_such_room"
