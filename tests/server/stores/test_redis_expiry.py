"""Redis's rooms have no TTLs: an index of our own expires them, and no policy evicts them."""

import pytest

from rummy_harness.servers.stores import CODE, DAY, Machine, client_of, entries_of, eventually, fill
from rummy_server.stores import open_store
from rummy_server.stores.clock import KEPT_SECONDS
from rummy_server.stores.interface import Entry, StoreError
from rummy_server.stores.redis import scripts
from rummy_server.stores.redis.expiry import GRACE_SECONDS
from rummy_server.stores.redis.health import Health
from rummy_server.stores.redis.keys import index_key, room_keys

INDEX = index_key(CODE)


@pytest.fixture
def client(redis):
    with client_of(redis.url) as client:
        yield client


@pytest.fixture
async def machine(redis):
    async with Machine(redis.url) as machine:
        yield machine


async def fill_every_key(store):
    _, entries = await fill(store, 2)
    await store.add_chat(CODE, b"hello")
    await store.attend(CODE, b"someone")
    return entries


async def test_rooms_outlast_memory_pressure_under_volatile_lru(machine, client):
    client.config_set("appendonly", "no")
    client.config_set("maxmemory-policy", "volatile-lru")
    client.config_set("maxmemory", "4mb")
    store = await machine.start()
    entries = await fill_every_key(store)
    for number in range(400):
        client.set(f"cache:{number}", b"x" * 30_000, ex=DAY)
    with pytest.raises(StoreError, match="OOM"):
        await fill(store, 200, code="FLOOD", size=30_000)
    assert client.info("stats")["evicted_keys"] == 400
    assert (await entries_of(store, CODE, 0), await store.read_chat(CODE)) == (entries, [b"hello"])
    assert [client.ttl(key) for key in [*room_keys(CODE), INDEX]] == [-1] * 6


async def test_a_policy_that_evicts_any_key_is_refused_before_anything_is_written(redis, client):
    client.config_set("maxmemory-policy", "allkeys-lfu")
    client.execute_command("ACL SETUSER default -config")
    with pytest.raises(StoreError, match=r"maxmemory-policy is allkeys-lfu\. Set that to noevict"):
        await open_store(redis.url)
    assert client.dbsize() == 0


@pytest.mark.parametrize(
    ("policies", "is_refused"),
    [
        ({"noeviction", "volatile-lru", "volatile-ttl"}, False),
        ({"optimistic-volatile"}, True),  # a hosted service's, which no real Redis can be set to
        ({"noeviction", "volatile-lru", "something-new"}, True),
    ],
)
def test_only_policies_that_are_known_to_spare_rooms_are_allowed(policies, is_refused):
    assert bool(Health(None, policies, set()).eviction_warning) == is_refused


async def test_a_policy_that_changes_later_is_logged_and_play_goes_on(machine, client, caplog):
    store = await machine.start()
    client.config_set("maxmemory-policy", "allkeys-lru")
    await fill(store, 1, size=300_000)  # enough to bring the next check forward
    await eventually(lambda: caplog.messages)
    assert "maxmemory-policy is allkeys-lru" in caplog.messages[0]


async def test_a_redis_that_forbids_info_is_used_with_a_warning(machine, client, caplog):
    client.execute_command("ACL SETUSER default -info")
    store = await machine.start()
    await fill(store, 1)
    assert "does not tell its maxmemory-policy" in caplog.text
    assert not store.is_nearly_full


async def test_a_move_is_one_script_of_six_commands_in_its_own_room(machine, client):
    store = await machine.start()
    head, _ = await fill(store, 1)
    with client.monitor() as monitor:
        await store.append(CODE, head, Entry(b"x"))
        client.echo("end")
        commands = list(iter(lambda: monitor.next_command()["command"], "ECHO end"))
    names = [command.split()[0] for command in commands if CODE in command]
    assert names == ["EVALSHA", "GET", "LLEN", "LINDEX", "RPUSH", "SET", "HKEYS"]
    assert not any("rummy:due" in command for command in commands)


async def test_an_expired_room_leaves_nothing_once_the_grace_is_over(machine, client):
    await fill_every_key(await machine.start())
    await machine.run(KEPT_SECONDS + 1)
    await machine.run(GRACE_SECONDS - 1)
    assert client.keys("rummy:{*") == []
    assert client.zscore(INDEX, CODE)
    await machine.run(1)
    assert client.keys("rummy:due:*") == []


async def test_the_entry_of_a_room_in_use_is_moved_to_its_expiry(machine, client):
    store = await machine.start()
    head, _ = await fill(store, 1)
    await machine.run(10 * DAY)
    await store.append(CODE, head, Entry(b"x"))
    await machine.run(KEPT_SECONDS - 10 * DAY + 1)
    await machine.run(GRACE_SECONDS)
    assert client.zscore(INDEX, CODE) == pytest.approx(KEPT_SECONDS + 10 * DAY, abs=60)


async def test_an_entry_that_a_writer_has_touched_gets_a_new_grace(machine, client):
    store = await machine.start()
    await fill(store, 1)
    await machine.run(KEPT_SECONDS + 1)
    await fill(store, 1)
    # As if this second room of the same code were indexed, and its first entry still on its way.
    client.delete(*room_keys(CODE))
    await machine.run(GRACE_SECONDS)
    assert client.zscore(INDEX, CODE)


async def test_a_room_that_has_moved_on_since_it_was_checked_is_not_deleted(machine, client):
    store = await machine.start()
    _, entries = await fill(store, 2)
    for head in ((0, ""), (1, entries[0].id), (2, entries[0].id)):
        assert client.eval(scripts.DELETE.source, 5, *room_keys(CODE), *head) == 0
    assert await entries_of(store, CODE, 0) == entries


@pytest.mark.parametrize("lost", [[INDEX], [INDEX, room_keys(CODE)[4]], ["rummy:clock"]])
async def test_a_room_whose_bookkeeping_is_lost_is_kept_and_still_expires(machine, client, lost):
    store = await machine.start()
    entries = await fill_every_key(store)
    client.delete(*lost)
    await store.sweep()
    for _ in range(3):
        await machine.run(DAY)
    assert await entries_of(store, CODE, 0) == entries
    await machine.run(KEPT_SECONDS)
    assert client.keys("rummy:{*") == []


async def test_presence_that_a_dead_server_left_without_a_room_is_deleted(machine, client):
    await (await machine.start()).attend(CODE, b"someone")
    await machine.run(0)
    assert client.keys("rummy:{*")
    await machine.run(DAY)
    assert client.keys("rummy:{*") == []


async def test_a_damaged_room_does_not_stop_the_sweep(machine, client, caplog):
    store = await machine.start()
    codes = [f"ROOM{number}" for number in range(20)]
    for code in codes:
        await fill(store, 1, code=code)
    client.set(room_keys("ROOM7")[0], "not a list")
    await machine.run(KEPT_SECONDS + 1)
    assert client.keys("rummy:{*}:log") == [b"rummy:{ROOM7}:log"]
    assert "room ROOM7: could not sweep it" in caplog.text


async def test_a_full_redis_is_still_swept(machine, client):
    await fill_every_key(await machine.start())
    client.config_set("maxmemory", 1)
    await machine.run(KEPT_SECONDS + 1)
    assert client.keys("rummy:{*") == []
