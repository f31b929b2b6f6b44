"""On three real primaries, where a command that spans two hash slots fails."""

import asyncio
from collections import Counter
from random import Random

import pytest
from redis.crc import key_slot

from rummy_harness.servers.sockets import Site, finish_hand, mover
from rummy_harness.servers.stores import (
    CODE,
    DAY,
    Ear,
    Machine,
    commands_to,
    entries_of,
    eventually,
    fill,
)
from rummy_protocol.codes import CODE_ALPHABET
from rummy_server.stores import open_store
from rummy_server.stores.interface import Entry, Head, Keeping, StoreError
from rummy_server.stores.redis.keys import INDEX_KEYS, SERVERS_KEY, room_key

LOG = room_key(CODE, "log")


@pytest.fixture
async def machine(cluster):
    async with Machine(cluster.url) as machine:
        yield machine


def counts(cluster, section):
    return [node.client.info(section) for node in cluster.nodes]


async def test_a_hand_is_played_through_two_servers_that_were_given_different_nodes(cluster):
    async with Site(cluster.nodes[1].url, seed=1) as one, Site(cluster.nodes[2].url, seed=2) as two:
        assert "a cluster of 3 primaries" in one.running.store
        ada = await one.enter("create", name="Ada", seats=2)
        bo = await two.enter("join", code=ada.code, name="Bo")
        await ada.until(lambda state: (state["room"]["seats"][1] or {}).get("connected"))
        await ada.do("start")
        await bo.until(lambda state: state["game"])
        await bo.do("chat", text="hello")
        while not ada.received("chat"):
            await ada.receive()
        player = await mover(ada, bo)
        await player.move("draw")
        await (ada, bo)[1 - player.seat].until(lambda state: state["game"]["step"] == 2)
        await finish_hand(ada, bo)
        await bo.drop(ada)
        assert (await two.http("/healthz"))[0] == 200


async def test_no_command_spans_two_hash_slots(cluster, machine):
    """Redis refuses declared keys of two slots, but lets a script stray within its own node."""
    with commands_to(*cluster.nodes) as commands:
        store, other = await machine.start(), await machine.start()
        await other.attend(CODE, b"there")
        await store.attend(CODE, b"here")
        head, _ = await fill(store, 3, checkpoints=(0, 1))
        keeping, shelves = Keeping(wake_at=5), {"hands": [b"h"], "games": [b"g"]}
        assert await store.append(CODE, head, Entry(b"x"), checkpoint=shelves, keeping=keeping)
        await store.add_chat(CODE, b"hello")
        await store.move_wake(*await store.first_wakes(), None)
        await store.tell_servers("device", "signed_out")
        await machine.run(40 * DAY)
        assert await store.load(CODE) == (0, [])
        await machine.stop()
    assert sum(command.is_in_a_script for command in commands) > 50
    for command in commands:
        if not command.is_in_a_script:
            slots = set()
        slots |= {key_slot(name.encode()) for name in command.names}
        assert len(slots) <= 1, command
    errors = {name for node in counts(cluster, "errorstats") for name in node}
    assert "errorstat_CROSSSLOT" not in errors


async def test_rooms_spread_evenly_and_a_crowd_of_calls_is_no_error(cluster, machine):
    store, random = await machine.start(), Random(1)
    codes = {"".join(random.choices(CODE_ALPHABET, k=6)) for _ in range(900)}
    await asyncio.gather(*(fill(store, 1, code=code) for code in codes))
    for node in cluster.nodes:
        assert len(node.client.keys("rummy:{*}:log")) == pytest.approx(300, rel=0.15)
    assert len({cluster.holders_of(key)[0] for key in INDEX_KEYS}) == 3
    assert max(node["connected_clients"] for node in counts(cluster, "clients")) < 10


async def test_no_key_or_channel_takes_work_for_every_move(cluster, machine):
    stores, codes = [await machine.start() for _ in range(3)], ["ROOM0", "ROOM1", "ROOM2"]
    ears = [Ear(store) for store in stores]
    heads = [(await fill(stores[0], 1, code=code))[0] for code in codes]
    for store, code in zip(stores, codes, strict=True):
        await store.attend(code, b"here")
    with commands_to(*cluster.nodes) as commands:
        for move in range(90):
            room, entry = move % 3, Entry(b"x")
            assert await stores[room - 1].append(codes[room], heads[room], entry)
            heads[room] = Head(heads[room].length + 1, entry.id)
        await eventually(lambda: all(len(ear.news) == 30 for ear in ears))
    work = Counter()
    for command in commands:
        # Beats, and the empty message that goes with each, come by the clock and not by the move.
        is_beat = SERVERS_KEY in command.names or command.text.endswith(" ")
        if not (is_beat or command.is_in_a_script):
            work.update(command.names)
    assert set(work.values()) == {30}
    assert not any(command.text.startswith("PUBLISH") for command in commands)  # goes to all nodes


async def test_a_room_and_a_channel_are_followed_to_another_primary(cluster, machine):
    store, other = await machine.start(), await machine.start()
    head, entries = await fill(store, 2)
    await store.add_chat(CODE, b"hello")
    ear = Ear(other)
    channels = [c.decode() for node in cluster.nodes for c in node.call("PUBSUB", "SHARDCHANNELS")]

    def elsewhere(key):
        return next(node for node in cluster.nodes if node not in cluster.holders_of(key))

    homes = {key: cluster.holders_of(key)[0] for key in (LOG, *channels)}
    finish = cluster.begin_moving(LOG, elsewhere(LOG))
    assert await store.read_chat(CODE) == [b"hello"]
    with pytest.raises(StoreError):
        await store.append(CODE, head, Entry(b"refused"))
    finish()
    entry = Entry(b"x")
    assert await store.append(CODE, head, entry)
    assert await entries_of(other, CODE, 0) == [*entries, entry]
    for channel in channels:
        cluster.move_slot_of(channel, elsewhere(channel))
    await eventually(lambda: ear.gaps)
    await other.attend(CODE, b"there")
    await eventually(lambda: store.append(CODE, Head(3, entry.id), Entry(b"y", "y" * 16)))
    await eventually(lambda: (CODE, "log") in ear.news)
    for key, home in homes.items():
        cluster.move_slot_of(key, home)


async def test_the_fullest_and_the_least_careful_primary_decide(cluster):
    last = cluster.nodes[-1].client
    try:
        last.config_set("maxmemory", last.info("memory")["used_memory"] + 300_000)
        last.config_set("appendfsync", "no")
        async with Machine(cluster.url) as machine:
            store = await machine.start()
            assert store.is_nearly_full
            assert "appendfsync no" in store.description
        last.config_set("maxmemory-policy", "allkeys-lru")
        with pytest.raises(StoreError, match="allkeys-lru"):
            await open_store(cluster.url)
    finally:
        last.config_set("maxmemory", 0, "maxmemory-policy", "noeviction", "appendfsync", "everysec")


async def test_the_scan_finds_unindexed_rooms_on_every_primary(cluster, machine):
    store = await machine.start()
    for number in range(12):
        await fill(store, 1, code=f"ROOM{number}")
    for key in INDEX_KEYS:
        cluster.holders_of(key)[0].client.delete(key)
    for _ in range(5):
        await machine.run(40 * DAY)
    assert [await store.load(f"ROOM{number}") for number in range(12)] == [(0, [])] * 12


async def test_other_rooms_play_on_without_the_node_that_was_given_and_holds_the_heartbeat(
    cluster, caplog
):
    doomed = cluster.holders_of(SERVERS_KEY)[0]
    homes = {f"ROOM{n}": cluster.holders_of(room_key(f"ROOM{n}", "log"))[0] for n in range(9)}
    lost = next(code for code, home in homes.items() if home is doomed)
    kept = next(code for code, home in homes.items() if home is not doomed)
    async with Machine(doomed.url) as machine:
        store, other = await machine.start(), await machine.start()
        heads = {code: (await fill(store, 1, code=code))[0] for code in (lost, kept)}
        ear, entry = Ear(other), Entry(b"x")

        async def is_heard_elsewhere():
            await other.attend(kept, b"there")
            assert await store.append(kept, heads[kept], entry)
            return (kept, "log") in ear.news and await store.attend(kept, b"here") == [b"there"]

        doomed.kill()
        try:
            with pytest.raises(StoreError):
                await store.append(lost, heads[lost], entry)
            await eventually(is_heard_elsewhere)
            await store.ping()
            await eventually(lambda: caplog.text.count(f"{doomed.port} is away") == 2)
            with pytest.raises(StoreError, match=f"Can't open .*{doomed.port}"):
                await open_store(homes[kept].url)
            assert caplog.text.count(f"{doomed.port} is away") == 2  # a failure to open is one line
            gaps = ear.gaps
        finally:
            await asyncio.to_thread(doomed.start)
        await eventually(lambda: store.append(lost, heads[lost], entry))
        await eventually(lambda: ear.gaps > gaps)  # it may have come back without some writes
