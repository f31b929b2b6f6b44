"""What one address, or one player, can use up; and what is left for everyone else."""

from ipaddress import ip_network
from itertools import cycle

import pytest

from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site, finish_hand, mover
from rummy_protocol import limits
from rummy_server.stores.sqlite.store import SqliteStore

BURST = 30_000


@pytest.fixture
async def site(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STORED_BYTES", limits.Rate(10, BURST))
    monkeypatch.setattr("rummy_server.limits.storage.OWN_STORED_BYTES", limits.Rate(1, BURST // 10))
    monkeypatch.setattr("rummy_protocol.limits.MESSAGES", limits.Rate(1, 100_000))
    proxies = (ip_network("127.0.0.1"),)
    async with Site(tmp_path, ManualClock(), throttled=True, trusted_proxies=proxies) as site:
        yield site


async def elsewhere(site):
    return await site.connect(additional_headers={"X-Forwarded-For": "203.0.113.9"})


async def toggle_until_refused(host):
    for hints, _ in zip(cycle((False, True)), range(limits.MAX_TABLE_CHANGES), strict=False):
        if (answer := await host.ask("set_up", hints=hints))["type"] == "error":
            return answer
    raise AssertionError("it was never refused")


async def test_a_flood_of_settings_stops_its_maker_and_no_neighbour(site):
    neighbours = await site.game("Ada", "Bo")
    [waiting] = await site.lobby("Cy", seats=2)
    [pest] = await site.lobby("Pest", seats=2)
    refusal = await toggle_until_refused(pest)
    assert (refusal["code"], refusal["retry_after"] > 0) == ("rate_limited", True)
    assert await pest.refused("start") == "rate_limited"
    assert await (await site.connect()).refused("create", name="Pest") == "rate_limited"
    await finish_hand(*neighbours)
    await site.enter("join", code=waiting.code, name="Di")
    await waiting.do("start")
    await (await elsewhere(site)).do("create", name="Ed")
    await site.clock.advance(BURST / 10)
    await pest.do("start")


async def test_a_heavy_spender_plays_on_without_undos(site):
    players = await site.game("Ada", "Bo")
    while (player := await mover(*players)) is not players[0]:
        await player.plain_move()
    await toggle_until_refused(player)
    await player.move("take", count=1)
    assert (
        await player.refused("move", step=player.game["step"], move={"type": "undo"})
        == "rate_limited"
    )
    await player.plain_move()


async def test_leaving_and_returning_for_ever_is_stopped_too(site):
    ada, bo, pest = await site.game("Ada", "Bo", "Pest")
    for _ in range(10_000):
        if (await pest.ask("leave"))["type"] == "error":
            break
        await pest.do("resume", code=pest.code, token=pest.token)
    assert pest.frames[-1]["code"] == "rate_limited"
    await ada.do("set_up", hints=False)
    await bo.do("leave")
    await site.resume(bo)


async def test_arriving_under_name_after_name_is_stopped_and_games_go_on(site):
    neighbours = await site.game("Ada", "Bo")
    for seconds in range(100, 140):
        await neighbours[0].do("set_up", away_seconds=seconds)
    [other_host] = await site.lobby("Ed", seats=2)
    [host] = await site.lobby("Cy", seats=2)
    pest = await site.connect()
    for _ in range(10_000):
        if (await pest.ask("join", code=host.code, name="Pest"))["type"] == "error":
            break
        await pest.do("leave")
    assert pest.frames[-1]["code"] == "rate_limited"
    await finish_hand(*neighbours)
    await site.enter("join", code=other_host.code, name="Di")
    await (await elsewhere(site)).do("join", code=host.code, name="Di")


async def test_a_move_is_not_refused_for_what_its_maker_spent_on_settings(site):
    ada, bo = await site.game("Ada", "Bo")
    await toggle_until_refused(ada)
    while (await bo.ask("leave"))["type"] == "ok":
        await bo.do("resume", code=bo.code, token=bo.token)
    while (await ada.sync())["game"]["turn"] != ada.seat:
        await ada.do("cover", player=bo.id)
        await site.clock.advance(1)
    await ada.plain_move()
    await ada.do("leave")


async def test_chat_is_counted(site):
    [pest] = await site.lobby("Pest", seats=2)
    answers = [await pest.ask("chat", text="🙂" * 300) for _ in range(BURST // 1000)]
    assert (answers[0]["type"], answers[-1]["code"]) == ("ok", "rate_limited")


async def test_a_nearly_full_store_refuses_new_rooms_and_heavy_spenders_first(site, monkeypatch):
    ada = await site.enter("create", name="Ada", seats=2, key="ada")
    [pest] = await site.lobby("Pest", seats=2)
    for seconds in range(100, 140):
        await pest.do("set_up", away_seconds=seconds)
    monkeypatch.setattr(SqliteStore, "is_nearly_full", True)
    assert await (await elsewhere(site)).refused("create", name="Cy") == "server_full"
    assert await pest.refused("start") == "rate_limited"
    await site.enter("create", name="Ada", seats=2, key="ada")  # a repeat stores nothing
    bo = await site.enter("join", code=ada.code, name="Bo")
    await ada.do("start")
    await finish_hand(ada, bo)


async def test_one_address_cannot_take_every_place_to_watch_or_to_ask(site):
    ada, bo = await site.game("Ada", "Bo", seats=3)
    await bo.drop(ada)
    for _ in range(limits.MAX_WATCHERS):
        await site.enter("watch", code=ada.code)
    for _ in range(limits.MAX_CLAIMS):
        await site.enter("claim", code=ada.code, name="Pest")
    await (await elsewhere(site)).do("watch", code=ada.code)
    await (await elsewhere(site)).do("claim", code=ada.code, name="Di")
    await site.enter("claim", code=ada.code, name="Bo")
