"""From layout 1 to 2. That a whole room then plays on is in test_operating."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from rummy_harness.servers.stores import DAY, Machine, client_of, entries_of
from rummy_server.stores import open_store
from rummy_server.stores.interface import LIFETIME_SECONDS, Entry, StoreError
from rummy_server.stores.redis.keys import index_key, room_key

FIXTURES = Path(__file__).parents[2] / "fixtures"
CODES = [f"ROOM{number}" for number in range(300)]
ENTRY = Entry(b"body")


@pytest.fixture
def old_redis(redis):
    """A client of a Redis in format 1, whose rooms have only a minute or two left."""
    with client_of(redis.url) as client:
        writes = client.pipeline().set("rummy:format", 1)
        for code in CODES:
            log, checkpoint, chat = (room_key(code, part) for part in ("log", "checkpoint", "chat"))
            writes.rpush(log, ENTRY.id.encode() + ENTRY.body).expire(log, 120)
            writes.rpush(chat, "hello").expire(chat, 120)
            writes.set(checkpoint, 0, ex=120)
        writes.execute()
        yield client


def keys_with_a_ttl(client):
    return client.info("keyspace")["db0"]["expires"]


@pytest.mark.parametrize("written_at", [0, 9_000_000_000])
async def test_sqlites_rooms_get_a_whole_lifetime_whatever_their_dates(tmp_path, written_at):
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as database:
        database.executescript((FIXTURES / "room-v1.sql").read_text())
        database.executescript(f"UPDATE rooms SET written_at = {written_at}")
        rows = database.execute("SELECT body, id FROM entries ORDER BY position").fetchall()
    async with Machine(tmp_path) as machine:
        await machine.start()
        await machine.run(LIFETIME_SECONDS)
        store = await machine.restart()
        assert await entries_of(store, "VXV4HF", 0) == [Entry(*row) for row in rows]
        await machine.run(DAY)
        assert await entries_of(store, "VXV4HF", 0) == []
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (2,)


async def test_redis_rooms_lose_their_ttls_and_get_a_whole_lifetime(redis, old_redis):
    async with Machine(redis.url) as machine:
        store, _ = await asyncio.gather(machine.start(), machine.start())
        assert (old_redis.get("rummy:format"), keys_with_a_ttl(old_redis)) == (b"2", 0)
        await machine.run(LIFETIME_SECONDS)
        for code in CODES:
            assert await store.load(code) == (0, [ENTRY])
            assert await store.read_chat(code) == [b"hello"]
        await machine.run(2 * DAY)
        assert old_redis.keys("rummy:{*") == []


@pytest.mark.parametrize("forbidden", ["zadd", "persist"])
async def test_an_upgrade_that_is_cut_short_is_taken_up_again(redis, old_redis, forbidden):
    old_redis.execute_command(f"ACL SETUSER default -{forbidden}")
    with pytest.raises(StoreError):
        await open_store(redis.url)
    assert (old_redis.get("rummy:format"), keys_with_a_ttl(old_redis)) == (b"1", 3 * len(CODES))
    old_redis.execute_command(f"ACL SETUSER default +{forbidden}")
    await (await open_store(redis.url)).close()
    assert keys_with_a_ttl(old_redis) == 0
    assert all(old_redis.zscore(index_key(code), code) for code in CODES)


async def test_redis_is_not_upgraded_under_an_old_server(redis, old_redis):
    old_redis.zadd("rummy:servers", {"running": 1, "killed": 1})
    with old_redis.pubsub() as old_server:
        old_server.subscribe("rummy:server:running")
        old_server.get_message(timeout=None)
        with pytest.raises(StoreError, match="Stop all of those servers first"):
            await open_store(redis.url)
        assert keys_with_a_ttl(old_redis) == 3 * len(CODES)
        old_server.unsubscribe()
        old_server.get_message(timeout=None)
    await (await open_store(redis.url)).close()
    assert keys_with_a_ttl(old_redis) == 0


async def test_an_upgrade_is_put_off_where_it_might_push_old_rooms_out(redis, old_redis):
    old_redis.config_set("maxmemory-policy", "volatile-lru")
    old_redis.config_set("maxmemory", old_redis.info("memory")["used_memory"] + 900_000)
    with pytest.raises(StoreError, match="Raise its maxmemory"):
        await open_store(redis.url)
    assert keys_with_a_ttl(old_redis) == 3 * len(CODES)
