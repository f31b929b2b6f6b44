import time
from contextlib import asynccontextmanager

import pytest

from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.devices import Device
from rummy_harness.servers.processes import ServerProcess
from rummy_harness.servers.sockets import Site, allow, give_turn, mover
from rummy_harness.servers.stores import DAY, HOUR
from rummy_server.push.notifier import Notifier
from rummy_server.table.timers.pace import Pace


@pytest.fixture
def pushes(monkeypatch):
    """What the servers have decided to send. test_push has the sending."""
    sent = []
    monkeypatch.setattr(Notifier, "send", lambda _, push, table: sent.append(push.occasion))
    return sent


async def bots_play_until_turn(site, player):
    while not (await player.sync())["you"]["options"]:
        await site.clock.advance(1)


async def take_turn(player):
    await player.plain_move()
    await player.plain_move()


async def slow_pair(site, **fields):
    """Two people with devices, the one whose turn it is first."""
    ada = await Device(site).enter("create", name="Ada", seats=2, slow=True, **fields)
    bo = await Device(site).enter("join", code=ada.code, name="Bo")
    await ada.do("start")
    first = await mover(ada, bo)
    await site.clock.advance(0)
    return first, bo if first is ada else ada


def missed_turns(wire):
    events = [event for state in wire.received("state") for event in state["events"]]
    return sum(event["type"] == "timed_out" for event in events)


async def test_nobody_is_covered_paused_or_stood_in_for_until_seven_days_pass(timed_site):
    site = timed_site
    ada, bo = await site.game("Ada", "Bo", slow=True)
    await ada.do("set_up", turn_seconds=10, away_seconds=10)
    await give_turn(ada, bo)
    await site.clock.advance(0)
    await site.restart()
    await site.clock.advance(6 * DAY)
    bo = await site.resume(bo)
    await site.clock.advance(DAY - 60)
    state = await bo.sync()
    assert (state["room"]["paused"], state["room"]["stand_in"]) == (None, False)
    assert (state["countdowns"], state["overdue"], state["game"]["turn"]) == ([], [], 0)
    assert await bo.refused("cover", player=1) == "not_host"

    await bo.close()
    await site.clock.advance(60)
    bo = await site.resume(bo)
    assert bo.state["overdue"] == [{"request": "cover", "seat": 0, "claim": None}]
    await bo.do("cover", player=1)
    assert (bo.game["turn"], await bo.seats("covered")) == (1, [False, False])
    assert await bo.refused("cover", player=1) == "not_host"


async def test_not_even_the_host_hurries_anyone_and_a_pause_is_a_wait_of_its_own(timed_site):
    ada, bo = await timed_site.game("Ada", "Bo", slow=True)
    await give_turn(bo, ada)
    assert "After 7 days" in (await ada.ask("cover", player=2))["message"]
    await timed_site.clock.advance(6 * DAY)
    await ada.do("pause")
    await timed_site.clock.advance(7 * DAY - 60)
    assert await bo.refused("go_on") == "not_host"
    await timed_site.clock.advance(61)
    await bo.do("go_on")
    await timed_site.clock.advance(DAY - 60)
    assert await ada.refused("cover", player=2) == "not_host"
    await timed_site.clock.advance(61)
    await ada.do("cover", player=2)


async def test_going_slow_gives_seats_back_and_going_live_starts_the_clocks(timed_site):
    ada, bo = await timed_site.game("Ada", "Bo")
    await give_turn(ada, bo)
    await bo.drop(ada)
    await ada.do("cover", player=2)
    await ada.do("set_up", slow=True)
    assert (ada.room["slow"], await ada.seats("covered")) == (True, [False, False])
    await ada.do("set_up", slow=False)
    await take_turn(ada)
    await timed_site.clock.advance(101)
    assert await ada.seats("covered") == [False, True]


async def test_calling_rummy_is_refused_with_the_reason_either_way(site):
    calls = {"call_rummy": True}
    answer = await (await site.connect()).ask("create", name="Ada", slow=True, rules=calls)
    assert (answer["code"], "watching at once" in answer["message"]) == ("bad_rules", True)
    [calling] = await site.game("Ada", seats=2, rules=calls)
    assert await calling.refused("set_up", slow=True) == "bad_rules"
    [slow] = await site.lobby("Ada", seats=2, slow=True)
    assert await slow.refused("set_up", rules=calls) == "bad_rules"


async def test_bots_play_on_after_the_page_is_closed_and_the_room_is_then_let_go(where):
    async with Site(where, ManualClock(), pace=Pace(bot_delay=1)) as site:
        [ada] = await site.game("Ada", seats=4, slow=True)
        await bots_play_until_turn(site, ada)
        await take_turn(ada)
        await ada.close()
        await site.until_no_room_is_open()
        game = (await site.stored_room(ada.code)).game
        assert (game.turn, game.step > ada.game["step"]) == (0, True)
        await site.pass_time(60)
        assert site.clock.is_idle


async def test_bots_play_on_after_the_server_is_killed(where):
    process = ServerProcess(where, "--bot-delay", "60")
    process.start()
    try:
        async with reaching(process) as site:
            ada, bo = await site.lobby("Ada", "Bo", seats=4, slow=True)
            await ada.do("start")
            while (await ada.sync())["game"]["turn"] < 2:
                await (await mover(ada, bo)).plain_move()
            process.kill()
    finally:
        process.kill()
    clock = ManualClock()
    clock.jump(time.time() + 10 - clock.date())  # the killed server went by the real date
    async with Site(where, clock) as site:
        # Redis takes a few seconds to give up the killed server's connections.
        while (await site.stored_room(ada.code)).game.turn >= 2:
            await site.pass_time(5)
        assert (await site.resume(ada)).game["step"] > ada.game["step"]


@asynccontextmanager
async def reaching(process):
    site = Site("", port=process.port)
    try:
        yield site
    finally:
        await site.__aexit__()


async def test_the_next_hand_needs_no_ready_and_takes_entropy_sent_in_mid_hand(timed_site):
    ada, bo = await timed_site.game("Ada", "Bo", slow=True, rules={"target": 5000})
    await ada.do("entropy", entropy="c0ffee")
    for hand in (1, 2):
        while (player := await mover(ada, bo)).game["hand_scores"] is None:
            await player.plain_move()
        assert ("c0ffee" in ada.room["proof"]["entropy"]) == (hand == 2)
        await timed_site.clock.advance(1)
        assert (await ada.sync())["game"]["hand"] == hand + 1


async def test_a_deadline_survives_restarts_and_a_bot_plays_that_one_turn(timed_site, pushes):
    site = timed_site
    first, second = await slow_pair(site, turn_days=3)
    due_at = (await first.sync())["room"]["turn_due_at"]
    assert due_at == pytest.approx(site.clock.date() + 3 * DAY, abs=1)
    for days, expected in ((1.9, ["turn"]), (1, ["turn", "reminder"])):
        await site.restart()
        await site.until_no_room_is_open()
        await site.pass_time(days * DAY)
        assert pushes == expected
    await site.restart()
    await site.pass_time(0.2 * DAY)
    assert pushes == ["turn", "reminder", "turn"]
    second = await site.resume(second)
    assert (missed_turns(second), second.game["turn"]) == (1, second.seat)
    assert await second.seats("covered") == [False, False]


async def test_after_a_long_outage_the_reminder_still_comes_first(timed_site, pushes):
    site = timed_site
    first, _ = await slow_pair(site, turn_days=1)
    await site.__aexit__()
    site.clock.jump(10 * DAY)
    await site.__aenter__()
    await site.pass_time(11 * HOUR)
    assert pushes[-1] == "reminder"
    first = await site.resume(first)
    assert missed_turns(first) == 0
    assert first.room["turn_due_at"] == pytest.approx(site.clock.date() + HOUR, abs=60)


async def test_a_deadline_fires_once_however_many_servers_there_are(redis, pushes):
    clock = ManualClock()
    async with Site(redis.url, clock, seed=1) as site:
        _, second = await slow_pair(site, turn_days=1)
    sites = [await Site(redis.url, clock, seed=seed).__aenter__() for seed in (2, 3, 4)]
    try:
        for _ in range(26):
            await clock.advance(HOUR)
            for site in sites:
                await site.until_no_room_is_open()
        assert pushes == ["turn", "reminder", "turn"]
        assert missed_turns(await sites[0].resume(second)) == 1
    finally:
        for site in sites:
            await site.__aexit__()


async def test_only_someone_who_is_not_looking_is_told_and_only_once(timed_site, pushes):
    first, second = await slow_pair(timed_site)
    await timed_site.clock.advance(HOUR)
    await take_turn(first)
    await timed_site.clock.advance(0)
    await first.do("look", on=False)
    assert pushes == []
    await second.sync()
    await take_turn(second)
    await timed_site.clock.advance(HOUR)
    assert pushes == ["turn"]


async def test_a_claim_waits_for_the_host_though_its_maker_has_gone(timed_site):
    ada, bo = await timed_site.lobby("Ada", "Bo", slow=True)
    await bo.drop(ada)
    await (await timed_site.enter("claim", code=ada.code, name="Bo", key="new phone")).close()
    await timed_site.clock.advance(DAY)
    await allow(ada)
    assert (await timed_site.enter("claim", code=ada.code, name="Bo", key="new phone")).id == 2


async def test_a_table_that_everyone_has_left_does_not_play_itself(timed_site):
    [ada] = await timed_site.game("Ada", seats=2, slow=True)
    step = ada.game["step"]
    await ada.do("leave")
    await timed_site.pass_time(DAY)
    assert (await timed_site.enter("watch", code=ada.code)).game["step"] == step


@pytest.mark.parametrize("undoing", ["taken back", "given up"])
async def test_a_bot_stops_covering_when_the_promise_of_that_seat_ends(timed_site, undoing):
    ada, bo = await timed_site.game("Ada", "Bo", slow=True)
    await give_turn(ada, bo)
    await bo.drop(ada)
    cy = await timed_site.enter("claim", code=ada.code, name="Cy", seat=1, watch=True)
    await allow(ada)
    if undoing == "taken back":
        await ada.do("answer", claim=ada.room["promised"][0]["id"], allow=False)
    else:
        await cy.do("leave")
    await take_turn(ada)
    await timed_site.clock.advance(HOUR)
    assert (await ada.seats("covered"), ada.game["turn"]) == ([False, False], 1)


async def test_going_live_and_slow_again_wins_the_host_no_time(timed_site):
    ada, bo = await timed_site.game("Ada", "Bo", slow=True, turn_days=30)
    await give_turn(ada, bo)
    await timed_site.clock.advance(6 * DAY)
    assert (await ada.do("set_up", slow=False)).room["turn_due_at"] is None
    await ada.do("set_up", slow=True)
    await timed_site.clock.advance(DAY + 1)
    await bo.do("cover", player=1)


async def test_a_table_left_open_on_your_turn_is_seldom_looked_at(timed_site, monkeypatch):
    first, second = await slow_pair(timed_site)
    await take_turn(first)
    store, looks = timed_site.running.registry.services.store, []
    move_wake = store.move_wake
    monkeypatch.setattr(store, "move_wake", lambda *hint: looks.append(hint) or move_wake(*hint))
    await timed_site.clock.advance(HOUR)
    assert (await second.sync())["you"]["options"]
    assert len(looks) < 30


async def test_someone_unseated_can_end_the_wait_for_a_rematch(timed_site):
    ada, _ = await timed_site.game("Ada", "Bo", slow=True)
    cy = await timed_site.enter("join", code=ada.code, name="Cy", unseated=True)
    await timed_site.clock.advance(7 * DAY + 1)
    assert (await cy.sync())["overdue"] == []
    await ada.do("end_game", how="abandoned")
    await timed_site.clock.advance(7 * DAY + 1)
    assert (await cy.do("rematch")).game is None


async def test_a_host_who_is_away_hears_of_a_claim_once(timed_site, pushes):
    phone = Device(timed_site)
    ada = await phone.enter("create", name="Ada", seats=2, slow=True)
    bo = await timed_site.enter("join", code=ada.code, name="Bo")
    await ada.drop(bo)
    await bo.close()
    await timed_site.until_no_room_is_open()
    for _ in range(2):
        await timed_site.enter("claim", code=ada.code, name="Bo")
    [table] = await phone.tables()
    assert (pushes, table["is_waiting_for_you"], table["is_asked_for_seat"]) == (
        ["answer"],
        True,
        True,
    )
