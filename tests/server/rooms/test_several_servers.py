import asyncio
import shutil
import signal

import pytest
from websockets.exceptions import ConnectionClosed

from rummy_bots.levels import LEVELS
from rummy_cli.autopilot import play_seat
from rummy_client.client import Client
from rummy_client.listener import Listener
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.processes import CaddyProcess, ServerProcess
from rummy_harness.servers.sockets import Site, give_turn, mover, next_hand
from rummy_harness.servers.stores import eventually
from rummy_protocol.requests import Create, Join, Start
from rummy_server.table.timers.pace import Pace

DRAW = {"type": "draw"}


@pytest.fixture
async def sites(redis):
    """Two servers on one Redis, and one clock."""
    clock, pace = ManualClock(), Pace(bot_delay=1)
    async with Site(redis.url, clock, 1, pace) as one, Site(redis.url, clock, 2, pace) as two:
        yield one, two


@pytest.fixture
async def apart(sites):
    """Ada hosts on one server, and Bo is on the other."""
    ada = await sites[0].enter("create", name="Ada", seats=2)
    bo = await sites[1].enter("join", code=ada.code, name="Bo")
    await ada.until(lambda state: (state["room"]["seats"][1] or {}).get("connected"))
    await ada.do("start")
    await bo.until(lambda state: state["game"])
    return ada, bo


async def test_moves_chat_presence_and_removal_cross_servers(sites, apart):
    ada, bo = apart
    player = await mover(ada, bo)
    await player.move("draw")
    await apart[1 - player.seat].until(lambda state: state["game"]["step"] == 2)
    await bo.do("chat", text="hello")
    while not ada.received("chat"):
        await ada.receive()
    watcher = await sites[1].enter("watch", code=ada.code)
    await ada.until(lambda state: state["room"]["watchers"] == 1)
    await ada.do("remove", player=bo.id)
    assert await bo.goodbye() == "unseated"
    await watcher.close()
    await ada.until(lambda state: state["room"]["watchers"] == 0)


async def test_races_across_servers_have_one_winner(sites):
    [ada] = await sites[0].lobby("Ada", seats=2)
    rivals = [await site.connect() for site in sites * 4]
    answers = await asyncio.gather(*(w.ask("join", code=ada.code, name="Bo") for w in rivals))
    [bo] = [wire for wire, answer in zip(rivals, answers, strict=True) if answer["type"] == "ok"]
    await ada.do("start")
    player = await mover(ada, bo)
    tabs = [await site.resume(player) for site in sites]
    answers = await asyncio.gather(*(tab.ask("move", step=1, move=DRAW) for tab in tabs))
    assert sorted(answer.get("code", "ok") for answer in answers) == ["ok", "stale"]


async def test_a_step_that_is_ahead_of_this_server_is_not_refused(sites, apart, monkeypatch):
    player = await mover(*apart)
    other_tab = await sites[1 - player.seat].resume(player)
    monkeypatch.setattr("rummy_server.rooms.registry.RoomRegistry.on_news", lambda *news: None)
    await player.move("draw")
    await other_tab.do("move", step=2, move={"type": "discard", "card": player.cards[0]})


async def test_a_claim_is_granted_from_another_server(sites):
    [ada] = await sites[0].game("Ada", seats=2)
    bo = await sites[1].enter("claim", code=ada.code, name="Bo")
    await ada.until(lambda state: state["room"]["claims"])
    await ada.do("answer", claim=ada.room["claims"][0]["id"], allow=True)
    await next_hand(sites[0], ada)
    assert (await bo.until(lambda state: True))["you"]["seat"] == 1


@pytest.mark.parametrize("way_out", ["leave", "removal", "refusal", "lock"])
async def test_the_last_to_go_from_a_server_leaves_no_ghost(redis, sites, way_out):
    [ada] = await sites[0].lobby("Ada", seats=3)
    await ada.do("add_bot", seat=2)
    if way_out == "lock":
        bo = await sites[1].enter("watch", code=ada.code)
        await ada.do("set_up", locked=True)
    elif way_out == "refusal":
        bo = await sites[1].enter("claim", code=ada.code, name="Bo")
        [claim] = (await ada.until(lambda state: state["room"]["claims"]))["room"]["claims"]
        await ada.do("answer", claim=claim["id"], allow=False)
    else:
        bo = await sites[1].enter("join", code=ada.code, name="Bo")
        await ada.until(lambda state: (state["room"]["seats"][1] or {}).get("connected"))
        await ada.do("start")
        # With nothing left to read, only Bo keeps the room in his server's memory.
        await bo.until(lambda state: state["game"])
        for _ in range(10):
            await bo.sync()
        await (bo.do("leave") if way_out == "leave" else ada.do("remove", player=bo.id))
    await bo.goodbye()
    count_servers = b"HLEN rummy:{%s}:servers\r\n" % ada.code.encode()
    await eventually(lambda: redis.ask(count_servers) == b":1\r\n")
    if way_out == "leave":
        await ada.until(lambda state: not state["room"]["seats"][1]["connected"])
        await sites[0].enter("claim", code=ada.code, name="Di", seat=1)


async def test_a_server_that_comes_late_shows_the_same_countdown_and_takes_over(sites):
    one, two = sites
    ada, bo = await one.game("Ada", "Bo")
    await give_turn(bo, ada)
    await one.clock.advance(11)
    await bo.drop(ada)
    await one.clock.advance(50)
    second_tab = await two.resume(ada)
    await second_tab.until(
        lambda state: state["countdowns"] and state["countdowns"][0]["seconds"] < 42
    )
    await ada.close()
    step = second_tab.game["step"]
    await one.clock.advance(45)
    await second_tab.until(lambda state: state["game"]["step"] > step)
    assert second_tab.room["seats"][1]["covered"]


async def test_a_dead_servers_players_go_away_by_themselves(redis, sites):
    doomed = ServerProcess(redis.url)
    await asyncio.to_thread(doomed.start)
    [ada] = await sites[0].lobby("Ada", seats=2)
    async with Client(doomed.url, Join(ada.code, "Bo")):
        await ada.until(lambda state: (state["room"]["seats"][1] or {}).get("connected"))
        doomed.kill()
        await ada.until(lambda state: not state["room"]["seats"][1]["connected"])


async def test_servers_agree_again_when_redis_comes_back_without_its_last_writes(
    tmp_path, redis, sites, apart
):
    redis.ask(b"CONFIG SET appendfsync always\r\n")
    player = await mover(*apart)
    await player.move("draw")
    files = tmp_path / "appendonlydir"
    shutil.copytree(files, tmp_path / "older")
    await player.plain_move()
    await mover(*apart)
    redis.kill()
    shutil.rmtree(files)
    (tmp_path / "older").rename(files)
    await asyncio.to_thread(redis.start)
    for wire in apart:
        with pytest.raises(ConnectionClosed):
            await wire.until(lambda state: False)
    again = [await site.resume(wire) for site, wire in zip(sites, apart, strict=True)]
    assert [wire.game["step"] for wire in again] == [2, 2]
    await (await mover(*again)).plain_move()
    await mover(*again)
    assert again[0].game == again[1].game


class Drops(Listener):
    count = 0

    def on_disconnect(self):
        self.count += 1


async def test_a_rolling_restart_behind_the_proxy_loses_nothing(tmp_path, redis, caddy):
    proxy, drops = CaddyProcess(tmp_path, "http"), Drops()
    servers = [ServerProcess(redis.url, "--public-url", proxy.url) for _ in range(2)]
    try:
        for server in servers:
            await asyncio.to_thread(server.start)
        await asyncio.to_thread(proxy.start_before, *(server.url for server in servers))
        async with (
            Client(proxy.url, Create("Ada", 3, {"target": 100}), drops) as ada,
            Client(proxy.url, Join(ada.welcome.code, "Bo"), drops) as bo,
        ):
            await ada.request(Start())
            playing = asyncio.gather(*(play_seat(c, LEVELS["easy"], 0.01) for c in (ada, bo)))
            for server in servers:
                server.signal(signal.SIGTERM)
                assert await asyncio.to_thread(server.process.wait) == 0
                await asyncio.to_thread(server.start)
            await playing
        assert (ada.state.game, drops.count >= 2) == (bo.state.game, True)
    finally:
        for process in (*servers, proxy):
            if process.process:
                process.kill()


async def test_presence_that_comes_back_from_an_old_snapshot_is_disowned(redis, sites, apart):
    ada, bo = apart
    key = b"rummy:{%s}:servers" % ada.code.encode()
    redis.ask(b"COPY %s snapshot\r\n" % key)
    await bo.drop(ada)
    redis.ask(b"RENAME snapshot %s\r\n" % key)
    redis.ask(b"CLIENT KILL TYPE pubsub\r\n")
    async with asyncio.timeout(20):
        # Only Ada's server is left, once both have linked again.
        while redis.ask(b"HLEN %s\r\n" % key) != b":1\r\n":
            await (await sites[0].connect()).ask("peek", code=ada.code)
    await ada.until(lambda state: not state["room"]["seats"][1]["connected"])
