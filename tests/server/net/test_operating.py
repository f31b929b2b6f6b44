import io
import json
import logging
import resource
import signal
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from rummy_harness.servers.processes import ServerProcess, free_port, run_rummy
from rummy_harness.servers.sockets import Site, finish_hand, mover
from rummy_harness.servers.stores import client_of
from rummy_protocol.record import read_record
from rummy_protocol.replaying import replay
from rummy_server.backup.transfers import back_up, copier_of, restore
from rummy_server.stores import open_store
from rummy_server.stores.interface import StoreError

DRAW = {"type": "draw"}
FIXTURES = Path(__file__).parents[2] / "fixtures"


async def test_logs_name_rooms_but_no_token_card_or_player(site, caplog):
    caplog.set_level(logging.INFO, "rummy_server")
    ada, bo = await site.game("Ada", "Bo")
    await finish_hand(ada, bo)
    await ada.do("end_game", how="scored")
    assert caplog.messages == [
        f"room {ada.code}: {what}"
        for what in ("opened", "game 1 began with 2 seats", "game 1 ended in hand 1")
    ]


async def test_metrics_are_off_the_public_port_and_a_room_that_is_left_leaves_memory(where):
    async with Site(where, metrics_port=free_port()) as site:
        players = await site.game("Ada", "Bo")
        metrics = await site.metrics()
        assert (metrics["rummy_rooms"], metrics["rummy_connections"]) == ("1.0", "2.0")
        assert metrics["rummy_append_seconds_count"] == "3.0"
        assert metrics['rummy_refusals_total{code="stale"}'] == "2.0"
        assert (await site.http("/metrics"))[0] == 404
        for player in players:
            await player.close()
        await site.until_no_room_is_open()
        assert (await site.metrics())["rummy_rooms"] == "0.0"


async def test_a_damaged_room_is_reported_and_kept_and_harms_no_other(redis):
    async with Site(redis.url) as site:
        broken, sound = [await site.game("Ada", "Bo") for _ in range(2)]
        key = b"rummy:{%s}:log" % broken[0].code.encode()
        redis.ask(b"RPUSH %s garbage\r\n" % key)
        wire = await site.connect()
        assert (
            await wire.refused("resume", code=broken[0].code, token=broken[0].token)
            == "unreadable_room"
        )
        await (await mover(*sound)).move("draw")
        assert b"garbage" in redis.ask(b"LINDEX %s -1\r\n" % key)


async def test_a_newer_redis_is_refused_untouched(redis):
    redis.ask(b"SET rummy:format 3\r\n")
    with pytest.raises(StoreError, match="newer version"):
        await open_store(redis.url)
    assert redis.ask(b"DBSIZE\r\n") == b":1\r\n"


async def outage(site, player, end_it):
    assert await player.refused("move", step=1, move=DRAW) == "unavailable"
    await site.until_healthy(False)
    end_it()
    await site.until_healthy()
    assert (await player.ask("move", step=1, move=DRAW)).get("code", "stale") == "stale"
    assert (await player.sync())["game"]["step"] == 2


async def test_a_frozen_redis(redis):
    async with Site(redis.url) as site:
        player = await mover(*await site.game("Ada", "Bo"))
        redis.signal(signal.SIGSTOP)
        await outage(site, player, lambda: redis.signal(signal.SIGCONT))


async def test_a_full_redis(redis):
    async with Site(redis.url) as site:
        player = await mover(*await site.game("Ada", "Bo"))
        redis.ask(b"CONFIG SET maxmemory 1\r\n")
        await outage(site, player, lambda: redis.ask(b"CONFIG SET maxmemory 0\r\n"))


async def test_a_full_disk(tmp_path):
    server = ServerProcess(tmp_path)
    server.log = subprocess.DEVNULL
    server.start()
    site = Site(tmp_path, port=server.port)

    def allow(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    try:
        player = await mover(*await site.game("Ada", "Bo"))
        allow((tmp_path / "rooms.sqlite3-wal").stat().st_size)
        await outage(site, player, lambda: allow(resource.RLIM_INFINITY))
    finally:
        await site.__aexit__()
        server.kill()


async def check_stored_room(site):
    expected = json.loads((FIXTURES / "room-v1.json").read_text())
    ada = await site.enter("resume", code=expected["code"], token=expected["token"])
    await ada.do("record")
    for field, value in expected["game"].items():
        assert ada.game[field] == value
    assert (ada.cards, await ada.seats("label")) == (expected["cards"], expected["labels"])
    assert ada.received("chat")[0]["lines"][0]["text"] == expected["chat"]
    assert list(replay(read_record(json.dumps(ada.received("record")[0]["record"]).encode())))
    await ada.do("go_on")
    await ada.plain_move()


def write_format_1_to_sqlite(folder):
    with closing(sqlite3.connect(folder / "rooms.sqlite3")) as database:
        database.executescript((FIXTURES / "room-v1.sql").read_text())


def write_format_1_to_redis(redis):
    commands = (FIXTURES / "room-v1.redis").read_bytes()
    subprocess.run(
        ["redis-cli", "-p", str(redis.port)], input=commands, check=True, capture_output=True
    )


async def test_a_room_stored_in_sqlite_in_format_1_opens(tmp_path):
    write_format_1_to_sqlite(tmp_path)
    async with Site(tmp_path) as site:
        await check_stored_room(site)


async def test_a_room_stored_in_redis_in_format_1_opens(redis):
    write_format_1_to_redis(redis)
    async with Site(redis.url) as site:
        await check_stored_room(site)


@pytest.mark.parametrize("is_from_redis", [False, True])
async def test_a_store_in_format_1_is_backed_up_untouched_and_restored(
    redis, tmp_path, is_from_redis
):
    def as_stored():
        if not is_from_redis:
            return (tmp_path / "rooms.sqlite3").read_bytes()
        with client_of(redis.url) as client:
            return {key: (client.dump(key), client.ttl(key) > 0) for key in client.scan_iter()}

    source, target = (redis.url, tmp_path) if is_from_redis else (tmp_path, redis.url)
    write_format_1_to_redis(redis) if is_from_redis else write_format_1_to_sqlite(tmp_path)
    before = as_stored()
    await back_up(copier_of(source), file := io.BytesIO())
    with pytest.raises(StoreError, match="already holds rooms"):
        await restore(io.BytesIO(file.getvalue()), copier_of(source), date=0)
    assert as_stored() == before
    await restore(io.BytesIO(file.getvalue()), copier_of(target), date=0)
    async with Site(target) as site:
        await check_stored_room(site)


async def test_bench_plays_real_games(site):
    flags = ("--rooms", 2, "--seats", 2, "--target", 50, "--think", 0, "--seconds", 3, "--json")
    result = json.loads((await run_rummy("bench", "--server", site.url, *flags)).output)
    assert result["moves"] > 0
    assert 0 < result["reply_ms"]["p50"] <= result["reply_ms"]["p99"]
