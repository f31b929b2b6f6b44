"""A wait counts only the time in which its person could act and another waited. They are told."""

import pytest

from rummy_harness.servers.devices import Device
from rummy_harness.servers.sockets import finish_hand, give_turn
from rummy_harness.servers.stores import DAY


@pytest.fixture
def site(clocked_site):
    return clocked_site


async def slow_lobby(site, **fields):
    """Ada the host and Bo, and then their devices."""
    devices = Device(site), Device(site)
    ada = await devices[0].enter("create", name="Ada", **{"seats": 2, "slow": True} | fields)
    return ada, await devices[1].enter("join", code=ada.code, name="Bo"), *devices


async def on_bos_turn(site, **fields):
    ada, bo, *devices = await slow_lobby(site, **fields)
    await give_turn(bo, await ada.do("start"))
    return ada, bo, *devices


async def waits_for(device):
    [row] = await device.tables()
    assert row["is_waiting_for_you"] == bool(row["waits_for"])
    return row["waits_for"]


async def overdue(wire):
    return [wait["request"] for wait in (await wire.sync())["overdue"]]


async def test_a_pause_stops_a_turns_clocks_through_a_restart(timed_site):
    ada, bo, *_ = await on_bos_turn(timed_site, turn_days=10)
    await timed_site.clock.advance(DAY)
    await ada.do("pause")
    await timed_site.restart()
    await timed_site.pass_time(14 * DAY)
    ada = await (await timed_site.resume(ada)).do("go_on")
    assert ada.room["turn_due_at"] - timed_site.clock.date() == pytest.approx(9 * DAY, abs=2)
    await timed_site.clock.advance(6 * DAY - 60)
    assert await ada.refused("cover", player=bo.id) == "not_host"
    await timed_site.clock.advance(120)
    await ada.do("cover", player=bo.id)


async def test_pauses_in_one_turn_add_up(site):
    ada, bo, *_ = await on_bos_turn(site)
    for _ in range(2):
        await (await ada.do("go_on")).do("pause")
        assert await overdue(bo) == []
        await site.clock.advance(4 * DAY)
    assert await overdue(bo) == ["go_on"]


async def test_time_alone_counts_for_nothing(site):
    ada = await site.enter("create", name="Ada", seats=2, slow=True)
    await site.clock.advance(10 * DAY)
    assert await overdue(await site.enter("join", code=ada.code, name="Bo")) == []

    [ada] = await site.game("Ada", seats=2, slow=True, turn_days=8)
    await site.clock.advance(20 * DAY)
    await site.enter("join", code=ada.code, name="Bo", unseated=True)
    due_at = (await ada.sync())["room"]["turn_due_at"]
    assert due_at - site.clock.date() == pytest.approx(8 * DAY, abs=2)
    assert await ada.announced() == []


async def test_a_new_host_has_a_wait_of_their_own(site):
    ada, bo, *_ = await slow_lobby(site)
    await site.clock.advance(8 * DAY)
    await ada.do("make_host", player=bo.id)
    assert await overdue(ada) == []


async def test_a_slow_turn_keeps_its_seven_days_at_a_table_that_is_switched_to_live(site):
    ada, bo, *_ = await on_bos_turn(site)
    await bo.drop(ada)
    await ada.do("set_up", slow=False, turn_seconds=10, away_seconds=10)
    assert "After 7 days" in (await ada.ask("cover", player=2))["message"]
    await ada.close()
    await site.clock.advance(DAY)
    ada = await site.resume(ada)
    assert ada.room["paused"] == "gathering"
    await ada.do("go_on")
    await site.clock.advance(6 * DAY - 60)
    assert (await overdue(ada), ada.state["countdowns"], ada.game["turn"]) == ([], [], 1)

    await site.clock.advance(120)
    await ada.do("cover", player=2)
    assert await (await site.resume(bo)).announced() == ["bot_moved"]


async def test_whoever_was_covered_is_told_until_they_move_or_have_seen_it(site):
    ada, bo = await site.game("Ada", "Bo", rules={"target": 10_000})
    for says_so in (True, False):
        await give_turn(bo, ada)
        await bo.drop(ada)
        await ada.do("cover", player=2)
        await site.clock.advance(10)
        await site.restart()
        ada, bo = await site.resume(ada), await site.resume(bo)
        assert (await ada.announced(), await bo.announced()) == ([], ["bot_moved"])
        await give_turn(bo, ada)
        await (bo.do("seen") if says_so else bo.plain_move())
        assert await bo.announced() == []


async def test_each_wait_on_the_host_is_on_her_list_and_sends_one_notice(site, notified):
    phone = Device(site)
    ada = await phone.enter("create", name="Ada", seats=3, slow=True)
    await ada.do("look", on=False)

    async def expect(kind):
        await site.clock.advance(DAY)
        assert (await waits_for(phone), notified) == (kind, [(kind, "Ada")] if kind else [])
        notified.clear()

    await expect(None)
    bo = await site.enter("join", code=ada.code, name="Bo")
    await site.enter("join", code=ada.code, name="Cy")
    await expect("start")
    await ada.do("look", on=True)
    await (await ada.do("start")).do("pause")
    await ada.do("look", on=False)
    await expect("go_on")
    await ada.do("look", on=True)
    await ada.do("end_game", how="abandoned")
    await ada.drop(bo)
    await expect("rematch")


async def test_the_end_of_a_game_is_one_notice_each(site, notified):
    ada, bo, *_ = await slow_lobby(site, rules={"hands": 1})
    for player in (ada, bo):
        await player.do("look", on=False)
    await finish_hand(await ada.do("start"), bo)
    await site.clock.advance(DAY)
    after_play = [notice for notice in notified if notice[0] not in ("start", "turn")]
    assert sorted(after_play) == [("game_over", "Ada"), ("game_over", "Bo")]


async def test_a_turn_that_comes_back_after_a_pause_is_told_again(site, notified):
    ada, bo, _, phone = await on_bos_turn(site)
    await bo.drop(ada)
    await ada.do("pause")
    await site.clock.advance(DAY)
    assert (await waits_for(phone), notified) == (None, [])
    await ada.do("go_on")
    await site.clock.advance(DAY)
    assert (await waits_for(phone), notified) == ("turn", [("turn", "Bo")])


async def test_someone_who_was_looking_when_a_reminder_fell_due_is_told_on_going(site, notified):
    ada, bo, *_ = await on_bos_turn(site, turn_days=1)
    await site.clock.advance(0.6 * DAY)
    await bo.drop(ada)
    await site.clock.advance(1)
    assert notified == [("turn", "Bo")]
