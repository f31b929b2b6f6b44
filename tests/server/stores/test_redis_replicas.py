"""What players are shown is on the replicas first. The fault run has failovers in a cluster."""

import asyncio
import signal

import pytest

from rummy_harness.servers.clusters import Node, wait_until
from rummy_harness.servers.stores import (
    CODE,
    Ear,
    Machine,
    commands_to,
    entries_of,
    eventually,
    fill,
)
from rummy_server.stores.interface import Entry, Keeping, StoreError
from rummy_server.stores.redis.keys import room_key


@pytest.fixture
def pair(tmp_path, _redis_server):
    primary = Node(tmp_path / "primary")
    replica = Node(tmp_path / "replica", "--replicaof", "127.0.0.1", str(primary.port))
    for node in (primary, replica):
        node.start()
    wait_until(lambda: primary.client.set("seen", 1) and primary.client.wait(1, 50))
    yield primary, replica
    for node in (primary, replica):
        node.client.close()
        node.kill()


@pytest.fixture
async def machine(pair):
    async with Machine(pair[0].url) as machine:
        yield machine


async def test_an_entry_that_the_replica_lacks_is_not_confirmed_repeated_or_read(pair, machine):
    primary, replica = pair
    primary.client.config_set("min-replicas-to-write", 1)
    writer, reader = await machine.start(), await machine.start()
    head, entries = await fill(writer, 1)
    await reader.attend(CODE, b"there")
    ear, entry = Ear(reader), Entry(b"x")
    replica.signal(signal.SIGSTOP)
    for _ in range(2):
        with pytest.raises(StoreError, match="0 of the 1 replicas"):
            await writer.append(CODE, head, entry)
    assert primary.client.llen(room_key(CODE, "log")) == 2
    with pytest.raises(StoreError, match="0 of the 1 replicas"):
        await reader.load(CODE)
    replica.signal(signal.SIGCONT)
    await eventually(lambda: (CODE, "log") in ear.news)
    await eventually(lambda: reader.load(CODE))
    primary.kill()
    replica.client.replicaof("NO", "ONE")
    async with Machine(replica.url) as successor:
        assert await entries_of(await successor.start(), CODE, 0) == [*entries, entry]


async def test_a_wake_is_on_the_replica_before_its_entry_is_written(pair, machine):
    store = await machine.start()
    head, _ = await fill(store, 1)
    pair[1].signal(signal.SIGSTOP)
    with pytest.raises(StoreError, match="0 of the 1 replicas"):
        await store.append(CODE, head, Entry(b"x"), keeping=Keeping(wake_at=5))
    assert pair[0].client.llen(room_key(CODE, "log")) == 1


async def test_moves_made_together_share_a_wait_and_no_key_gets_a_ttl(pair, machine):
    store = await machine.start()
    with commands_to(pair[0]) as commands:
        await asyncio.gather(*(fill(store, 2, code=f"ROOM{number}") for number in range(100)))
    assert 0 < sum(command.text.startswith("WAIT") for command in commands) < 20
    for node in pair:
        assert node.client.info("keyspace")["db0"]["expires"] == 0
        assert node.client.llen(room_key("ROOM99", "log")) == 2


async def test_a_redis_that_forbids_wait_is_used_with_one_warning(pair, machine, caplog):
    pair[0].call("ACL SETUSER default -wait")
    await fill(await machine.start(), 3)
    [warning] = caplog.messages
    assert "forbids WAIT: a failover can lose the last moves" in warning


@pytest.mark.parametrize("least_replicas", [0, 1])
async def test_play_goes_on_without_a_dead_replica_unless_the_host_forbids_it(
    pair, machine, caplog, least_replicas
):
    primary, replica = pair
    primary.client.config_set("min-replicas-to-write", least_replicas)
    store = await machine.start()
    (head, _), entry = await fill(store, 1), Entry(b"x")
    replica.kill()
    wait_until(lambda: not primary.replicas_online)
    with pytest.raises(StoreError):
        await store.append(CODE, head, entry)
    if least_replicas:
        with pytest.raises(StoreError):
            await store.ping()
        assert "NOREPLICAS" in caplog.text
        assert primary.client.llen(room_key(CODE, "log")) == 1
    else:
        await eventually(lambda: store.append(CODE, head, entry))
        assert caplog.text.count("a failover could now lose moves") == 1
