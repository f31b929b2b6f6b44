"""The fault run on a cluster with replicas, set up as the hosting page says for its promise."""

import asyncio
import signal

from rummy_harness.faults.run import FaultRun, Relay
from rummy_harness.servers.clusters import Cluster, wait_until
from rummy_server.stores.redis.keys import INDEX_KEYS, SERVERS_KEY, room_key

_SETTINGS = "--appendfsync always --min-replicas-to-write 1 --cluster-node-timeout 1500"


class ClusterFaultRun(FaultRun):
    """Nodes fail one at a time, and not during a resharding: Redis promises no more than that."""

    async def _start_redis(self, stack):
        self.cluster, self._relays = Cluster(self._folder, *_SETTINGS.split(), replicated=True), {}
        for number, node in enumerate(self.cluster.nodes):
            # Replicas come through the relay too, so they also lose what it loses.
            relay = self._relays[node] = await Relay(node.port).start_in(stack)
            node.settings += ("--cluster-announce-port", str(relay.port))
            node.settings += ("--logfile", str(self._folder / f"node{number}.log"))
        await asyncio.to_thread(self.cluster.__enter__)
        stack.push(self.cluster)
        return self._relays[self.cluster.nodes[0]].url

    def _weights(self):
        return super()._weights() | {
            self.restart_redis: 0.4,
            self.freeze_redis: 1,
            self.drop_replies: 1,
            self.kill_primary: 0.5,
            self.hand_over: 0.6,
            self.reshard: 0.7,
        }

    async def _disturb(self, fault):
        """`fault` is given the primary and the replica of a room that is being played."""
        async with self._busy[self.cluster]:
            key = room_key((await self._someone()).welcome.code, "log")
            await fault(*await asyncio.to_thread(self.cluster.holders_of, key))
            await asyncio.to_thread(self.cluster.wait_until_whole)

    async def restart_redis(self, server, seconds):
        await self._disturb(lambda *nodes: self._restart(self.random.choice(nodes), signal.SIGKILL))

    async def freeze_redis(self, server, seconds):
        await self._disturb(lambda *nodes: self._freeze(self.random.choice(nodes), seconds))

    async def kill_primary(self, server, seconds):
        async def kill_until_replaced(primary, replica):
            # It dies with writes that its replica never had, which nobody may have been shown.
            self._relays[primary].is_starving_replicas = True
            await asyncio.sleep(0.3)
            primary.kill()
            self._relays[primary].is_starving_replicas = False
            await asyncio.to_thread(wait_until, lambda: replica.is_primary)
            await asyncio.to_thread(primary.start)

        await self._disturb(kill_until_replaced)

    async def hand_over(self, server, seconds):
        await self._disturb(lambda _, replica: asyncio.to_thread(self.cluster.hand_over, replica))

    async def reshard(self, server, seconds):
        def move_what_is_in_use(codes):
            cluster, primaries = self.cluster, self.cluster.primaries()
            channels = [c for node in primaries for c in node.call("PUBSUB", "SHARDCHANNELS")]
            keys = [room_key(code, "log") for code in codes]
            keys += [SERVERS_KEY, self.random.choice(INDEX_KEYS), *map(bytes.decode, channels[:1])]
            target = self.random.choice(primaries)
            for key in keys:
                cluster.move_slot_of(key, target)
            for primary in primaries:
                primary.wait_for_its_replica()

        def move(*_):
            codes = {player.welcome.code for player in self._players}
            return asyncio.to_thread(move_what_is_in_use, list(codes)[:6])

        await self._disturb(move)

    async def drop_replies(self, server, seconds):
        relay = self.random.choice(list(self._relays.values()))
        async with self._busy[relay]:
            relay.is_losing_replies = True
            await asyncio.sleep(seconds)
            relay.is_losing_replies = False
            relay.cut()  # or a replica would wait a minute for the rest

    async def drop_subscriptions(self, server, seconds):
        for node in self.cluster.nodes:
            async with self._busy[node]:
                await asyncio.to_thread(node.ask, b"CLIENT KILL TYPE pubsub\r\n")
