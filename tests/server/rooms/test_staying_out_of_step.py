"""Rooms whose waits begin at one moment must not all come due at another."""

from statistics import mean

import pytest
from msgspec.structs import replace

from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site
from rummy_server.table.play import playing
from rummy_server.table.timers.pace import Pace

ROOMS = 6
TICK = 0.01
AFTER_A_DISCARD = 0.6


@pytest.fixture(autouse=True)
def host_goes_first(monkeypatch):
    deal = playing.first_deal
    monkeypatch.setattr(playing, "first_deal", lambda *given: replace(deal(*given), dealer=1))


def usual_site(folder, seed=1):
    return Site(folder, ManualClock(), seed, Pace(), spread=Pace().spread)


async def waiting_on_bots(site, **fields):
    """A host for each room. The keys fix the rooms' codes."""
    hosts = []
    for number in range(ROOMS):
        [host] = await site.game("Ada", seats=2, key=f"room {number}", **fields)
        while host.game["turn"] == host.seat:
            await host.plain_move()
        hosts.append(host)
    return hosts


async def seconds_to_each_move(site, hosts):
    registry, began, seconds = site.running.registry, site.clock.now(), {}
    while len(seconds) < len(hosts):
        await site.clock.advance(TICK)
        for host in hosts:
            with registry.holding(host.code) as room:
                if room.snapshot.game.step > host.game["step"]:
                    seconds.setdefault(host.code, round(site.clock.now() - began, 2))
    return [seconds[host.code] for host in hosts]


@pytest.mark.parametrize("usual", [2, 1, 0.3])
def test_pauses_vary_evenly_by_a_quarter_and_keep_their_mean(usual):
    pace = Pace()
    for places in ([("K7QF2M", n) for n in range(4000)], [(f"{n:06}", 7) for n in range(4000)]):
        pauses = sorted(pace.varied(usual, *place) for place in places)
        assert mean(pauses) == pytest.approx(usual, rel=0.01)
        quartiles = [pauses[index] / usual for index in (0, 1000, 2000, 3000, -1)]
        assert quartiles == pytest.approx([0.75, 0.875, 1, 1.125, 1.25], abs=0.015)


def test_bots_with_no_delay_are_never_kept_waiting():
    pace = Pace(bot_delay=0)
    assert pace.varied(0, "K7QF2M", 1) == pace.lateness("K7QF2M", 1) == 0
    assert pace.waking_lag("K7QF2M") == 0


async def test_a_pause_differs_by_room_but_not_by_server_or_cards(tmp_path):
    pauses, cards = [], []
    for seed in (1, 2):
        async with usual_site(tmp_path / str(seed), seed) as site:
            hosts = await waiting_on_bots(site)
            cards.append([host.cards for host in hosts])
            pauses.append(await seconds_to_each_move(site, hosts))
    assert cards[0] != cards[1]
    assert pauses[0] == pauses[1]
    assert len(set(pauses[0])) >= ROOMS - 1
    assert 0.45 <= min(pauses[0]) < AFTER_A_DISCARD < max(pauses[0]) <= 0.75 + TICK


async def test_bots_draw_at_different_times_after_a_call_window_and_never_within_it(tmp_path):
    async with usual_site(tmp_path) as site:
        hosts = await waiting_on_bots(site, rules={"call_rummy": True})
        pauses = await seconds_to_each_move(site, hosts)
    assert len(set(pauses)) >= ROOMS - 2
    assert 3 <= min(pauses) < max(pauses) <= 3.25 + TICK


@pytest.mark.parametrize("outage", ["the server's", "the store's"])
async def test_rooms_that_wake_together_are_dealt_out_over_a_further_second(tmp_path, outage):
    async with usual_site(tmp_path) as site:
        hosts, pace = await waiting_on_bots(site), site.settings.pace
        if outage == "the store's":
            site.running.registry.on_gap()
        else:
            await site.restart()
            hosts = [await site.resume(host) for host in hosts]
        pauses = await seconds_to_each_move(site, hosts)
    usual = [pace.varied(AFTER_A_DISCARD, host.code, host.game["step"]) for host in hosts]
    lags = [pause - usual_pause for pause, usual_pause in zip(pauses, usual, strict=True)]
    assert 0 <= min(lags) < min(lags) + 0.5 < max(lags) <= 1 + TICK


async def test_waking_adds_nothing_to_a_countdown_that_players_see(tmp_path):
    async with usual_site(tmp_path) as site:
        [ada] = await site.lobby("Ada", seats=2, key="room 1")
        await (await ada.do("set_up", turn_seconds=60)).do("start")
        await site.restart()
        [countdown] = (await site.resume(ada)).state["countdowns"]
    assert countdown["seconds"] == 60
