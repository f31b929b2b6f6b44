"""Nobody can hold up a table for long, whether by neglect or on purpose."""

import pytest

from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site, finish_hand, give_turn

OVERDUE = 180


@pytest.fixture
def site(timed_site):
    return timed_site


@pytest.fixture
def wait(site):
    return site.clock.advance


@pytest.fixture
async def trio(site, wait):
    """Ada hosts, and it is Bo's turn."""
    ada, bo, cy = await site.game("Ada", "Bo", "Cy")
    await give_turn(ada, bo, cy)
    await wait(11)
    await give_turn(bo, ada, cy)
    return ada, bo, cy


async def overdue(wire):
    return [(wait["request"], wait["seat"]) for wait in (await wire.sync())["overdue"]]


async def countdowns(wire):
    return {clock["kind"]: clock["seconds"] for clock in (await wire.sync())["countdowns"]}


async def test_the_third_player_gets_past_two_who_have_wandered_off(wait, trio):
    ada, bo, cy = trio
    await wait(OVERDUE - 1)
    assert (await overdue(cy), await cy.refused("cover", player=bo.id)) == ([], "not_host")
    await wait(2)
    assert (await overdue(cy), await overdue(bo)) == ([("cover", 1)], [])
    assert await cy.refused("cover", player=ada.id) == "not_host"
    await cy.do("cover", player=bo.id)
    await give_turn(ada, cy)
    await wait(OVERDUE + 1)
    await cy.do("cover", player=ada.id)
    await wait(20)
    assert (await cy.sync())["game"]["turn"] == 2


async def test_a_watcher_ends_no_wait(site, wait, trio):
    watcher = await site.enter("watch", code=trio[0].code)
    await wait(OVERDUE + 1)
    assert await overdue(watcher) == []
    assert await watcher.refused("cover", player=trio[1].id) == "not_host"


async def test_a_connected_host_stays_host_however_long_they_think(wait, trio):
    ada, bo, cy = trio
    await give_turn(ada, bo, cy)
    await wait(3600)
    await bo.do("cover", player=ada.id)
    await wait(3600)
    assert ((await ada.sync())["room"]["host"], ada.room["stand_in"]) == (0, False)
    await ada.do("pause")


async def test_no_play_undo_or_return_restarts_the_wait_for_a_turn(site, wait, trio):
    _, bo, cy = trio
    for _ in range(4):
        await wait(OVERDUE / 4 + 1)
        await bo.move("take", count=1)
        await bo.move("undo")
        await bo.do("leave")
        bo = await site.resume(bo)
    await cy.do("cover", player=bo.id)
    await bo.do("back")
    assert bo.game["turn"] == 2


async def test_leaving_and_returning_wins_no_time_on_a_turns_timer(site, wait, trio):
    ada, bo, _ = trio
    await ada.do("set_up", turn_seconds=10)
    await wait(6)
    await bo.do("leave")
    bo = await site.resume(bo)
    assert await countdowns(bo) == {"turn": 4}
    await wait(4.5)
    assert (await bo.sync())["game"]["turn"] == 2


async def test_covering_everyone_for_a_moment_restarts_no_clock(wait, trio):
    ada, _, cy = trio
    await give_turn(*trio)
    await ada.do("set_up", turn_seconds=300)
    for _ in range(3):
        await wait(OVERDUE / 4 + 1)
        for player in trio:
            await ada.do("cover", player=player.id)
        for player in trio:
            await player.do("back")
    await wait(OVERDUE / 4 + 1)
    assert (await overdue(cy), await countdowns(cy)) == (
        [("cover", 0)],
        {"turn": 120},
    )  # as it fell overdue


async def test_a_claim_that_the_host_cannot_see_does_not_fall_overdue(site, wait):
    ada, bo = await site.lobby("Ada", "Bo", seats=3)
    await ada.do("add_bot", seat=2)
    hidden = await site.enter("claim", code=ada.code, name="Di", key="di")
    await ada.sync()
    await hidden.close()
    await ada.until(lambda state: not state["room"]["claims"])
    await wait(OVERDUE + 1)
    await site.enter("claim", code=ada.code, name="Di", key="di")
    claim = (await bo.sync())["room"]["claims"][0]["id"]
    assert await bo.refused("answer", claim=claim, allow=True) == "not_host"


async def test_whoever_is_never_ready_is_covered_and_the_hand_dealt(wait, trio):
    ada, bo, cy = trio
    await finish_hand(*trio)
    await wait(3600)
    await cy.do("ready")
    assert await overdue(cy) == []
    await wait(OVERDUE + 1)
    assert await overdue(cy) == [("cover", 0), ("cover", 1)]
    for idle in (ada, bo):
        await cy.do("cover", player=idle.id)
    assert cy.game["hand"] == 2


async def test_a_lobby_is_dealt_without_a_host_who_has_stopped_choosing(site, wait):
    [ada] = await site.lobby("Ada", seats=3)
    await wait(3600)
    bo = await site.enter("join", code=ada.code, name="Bo")
    await wait(OVERDUE - 1)
    await ada.do("set_up", rules={"jokers": 2})
    await wait(OVERDUE - 1)
    await ada.do("set_up", hints=False)
    assert await bo.refused("start") == "not_host"
    await wait(2)
    assert await bo.refused("set_up", seats=2) == "not_host"
    await bo.do("start")
    assert bo.room["host"] == 0


async def test_pauses_in_a_turn_add_up_and_the_others_may_end_them(wait, trio):
    ada, bo, cy = trio
    await wait(100)
    await ada.do("pause")
    await wait(OVERDUE - 10)
    await ada.do("go_on")
    await wait(50)
    await ada.do("pause")
    await wait(9)
    assert await cy.refused("go_on") == "not_host"
    await wait(2)
    await cy.do("go_on")
    assert await ada.refused("pause") == "too_many_changes"
    # Bo's own wait stood still meanwhile, at 150 seconds.
    await wait(29)
    assert await overdue(cy) == []
    await wait(2)
    await cy.do("cover", player=bo.id)
    await ada.do("pause")


async def test_a_claim_that_the_host_ignores_is_answered_by_anyone_as_a_loan(site, wait, trio):
    ada, bo, cy = trio
    await bo.do("leave")
    di = await site.enter("claim", code=ada.code, name="Di", watch=True)
    claim = (await cy.sync())["room"]["claims"][0]["id"]
    await wait(OVERDUE - 1)
    assert await cy.refused("answer", claim=claim, allow=True) == "not_host"
    await wait(2)
    await cy.do("answer", claim=claim, allow=True)
    await ada.do("end_game", how="abandoned")
    await wait(OVERDUE + 1)
    await cy.do("rematch")
    assert (await di.sync())["you"]["seat"] == 1
    assert (await site.resume(bo)).seat == 1


async def test_a_resent_extend_counts_once_and_a_later_one_adds_more(wait, trio):
    ada, bo, _ = trio
    await bo.drop(ada)
    for _ in range(2):
        await ada.do("extend", player=bo.id)
    assert await countdowns(ada) == {"cover": 150}
    await wait(140)
    for _ in range(2):
        await ada.do("extend", player=bo.id, seconds=70)
    assert await countdowns(ada) == {"cover": 70}


async def test_an_extension_holds_back_the_turns_timer_for_that_turn_alone(site, wait, trio):
    ada, bo, cy = trio
    await ada.do("set_up", turn_seconds=30)
    await bo.drop(ada)
    assert await countdowns(ada) == {"turn": 30, "cover": 30}
    await ada.do("extend", player=bo.id)
    await wait(80)
    assert await countdowns(await site.resume(ada)) == {"turn": 10, "cover": 10}
    bo = await site.resume(bo)
    assert await countdowns(bo) == {"turn": 10}
    await give_turn(cy, ada, bo)
    await give_turn(bo, ada, cy)
    assert await countdowns(bo) == {"turn": 30}


async def test_one_players_changes_use_up_nobody_elses(tmp_path, monkeypatch):
    monkeypatch.setattr("rummy_server.table.state.MAX_TABLE_CHANGES", 6)
    async with Site(tmp_path, ManualClock()) as site:
        ada, bo, cy = await site.game("Ada", "Bo", "Cy")
        for number in range(6):
            await bo.do("mute", player=cy.id, on=number % 2 == 0)
        assert await bo.refused("mute", player=cy.id) == "too_many_changes"
        await cy.drop(ada)
        for _ in range(10):
            await (await site.enter("claim", code=ada.code, name="Pest", seat=2)).close()
        await site.enter("claim", code=ada.code, name="Cy")
        await ada.do("pause")
        await ada.do("cover", player=cy.id)
        await bo.do("leave")
