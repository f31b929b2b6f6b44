"""A real Redis Cluster of three primaries, and what its operator might do to it. Calls block."""

import time
from contextlib import suppress
from itertools import combinations

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.retry import Retry

from rummy_harness.servers.processes import RedisProcess, free_port

PRIMARIES = 3


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while True:
        with suppress(RedisError):
            if condition():
                return
        assert time.monotonic() < deadline, f"{condition.__qualname__} did not come true"
        time.sleep(0.02)


class Node(RedisProcess):
    """A Redis that may have replicas, or be one."""

    def __init__(self, folder, *settings):
        folder.mkdir()
        super().__init__(folder, "--repl-diskless-sync-delay", "0", *settings)
        self.client = Redis("127.0.0.1", self.port, protocol=2, retry=Retry(NoBackoff(), 0))

    def call(self, *command):
        return self.client.execute_command(*command)

    @property
    def is_primary(self):
        return self.client.info("replication")["role"] == "master"

    @property
    def replicas_online(self):
        """Those that have begun to acknowledge what they are sent."""
        listed = (each for each in self.client.info("replication").values() if type(each) is dict)
        return sum(each["state"] == "online" and each["offset"] > 0 for each in listed)

    def wait_for_its_replica(self):
        offset = self.client.info("replication")["master_repl_offset"]
        wait_until(lambda: self.client.info().get("slave0", {}).get("offset", -1) >= offset)


class Cluster:
    """With `replicated`, each primary has one replica."""

    def __init__(self, folder, *settings, replicated=False):
        self.nodes, self._bus_ports = [], {}
        for number in range(PRIMARIES * (2 if replicated else 1)):
            bus_port = str(free_port())
            clustered = ("--cluster-enabled", "yes", "--cluster-port", bus_port)
            # A replica is listed only once it has been sent something.
            eager = ("--repl-ping-replica-period", "1", "--cluster-require-full-coverage", "no")
            self.nodes.append(node := Node(folder / f"node{number}", *clustered, *eager, *settings))
            self._bus_ports[node] = bus_port
        self.url = self.nodes[0].url

    def __enter__(self):
        try:
            for node in self.nodes:
                node.start()
            self._form()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        for node in self.nodes:
            node.client.close()
            if node.process:
                node.kill()

    def _form(self):
        self._ids = {node: node.call("CLUSTER", "MYID") for node in self.nodes}
        for number, node in enumerate(self.nodes):
            node.call("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
        for number, node in enumerate(self.nodes[:PRIMARIES]):
            first, end = (REDIS_CLUSTER_HASH_SLOTS * n // PRIMARIES for n in (number, number + 1))
            node.call("CLUSTER", "ADDSLOTSRANGE", first, end - 1)
        for one, other in combinations(self.nodes, 2):
            one.call("CLUSTER", "MEET", "127.0.0.1", other.port, self._bus_ports[other])
        for primary, replica in zip(self.nodes, self.nodes[PRIMARIES:], strict=False):
            wait_until(lambda: replica.call("CLUSTER", "REPLICATE", self._ids[primary]))  # noqa: B023
        self.wait_until_whole()

    def wait_until_whole(self):
        """Every node is up and agrees on the slots, and every replica is fed."""
        replicas = len(self.nodes) // PRIMARIES - 1

        def is_whole():
            views = [node.call("CLUSTER", "SLOTS") for node in self.nodes]
            return (
                all(b"cluster_state:ok" in node.call("CLUSTER", "INFO") for node in self.nodes)
                and all(view == views[0] for view in views)
                and all(len(span) == 3 + replicas for span in views[0])
                and [node.replicas_online for node in self.primaries()] == [replicas] * PRIMARIES
            )

        wait_until(is_whole)

    def primaries(self):
        return [node for node in self.nodes if node.is_primary]

    def holders_of(self, key):
        """Its primary, and then any replica."""
        slot, by_id = key_slot(key.encode()), {id: node for node, id in self._ids.items()}
        for first, last, *holders in self.nodes[0].call("CLUSTER", "SLOTS"):
            if first <= slot <= last:
                return [by_id[holder[2]] for holder in holders]
        raise AssertionError(f"nobody holds {key}")

    def empty(self):
        for node in self.primaries():
            node.call("FLUSHALL")
            node.call("CONFIG", "RESETSTAT")

    def hand_over(self, replica):
        """A planned failover. Redis gives one up if it takes five seconds."""

        def has_taken_over():
            if not replica.is_primary and replica.call("CLUSTER", "FAILOVER"):
                with suppress(AssertionError):
                    wait_until(lambda: replica.is_primary, seconds=6)
            return replica.is_primary

        wait_until(has_taken_over)

    def begin_moving(self, key, target):
        """The steps of `redis-cli --cluster reshard`, for this key's slot. Returns the last one."""
        slot, source, primaries = key_slot(key.encode()), self.holders_of(key)[0], self.primaries()
        if source is target:
            return lambda: None
        target.call("CLUSTER", "SETSLOT", slot, "IMPORTING", self._ids[source])
        source.call("CLUSTER", "SETSLOT", slot, "MIGRATING", self._ids[target])
        while keys := source.call("CLUSTER", "GETKEYSINSLOT", slot, 2):
            source.call("MIGRATE", "127.0.0.1", target.port, "", 0, 10_000, "KEYS", *keys)

        def finish():
            for node in dict.fromkeys([target, source, *primaries]):
                node.call("CLUSTER", "SETSLOT", slot, "NODE", self._ids[target])

        return finish

    def move_slot_of(self, key, target):
        self.begin_moving(key, target)()
