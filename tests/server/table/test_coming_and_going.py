import pytest

from rummy_harness.servers.sockets import finish_hand, give_turn, mover
from rummy_server.table.timers.live import HOST_AWAY_SECONDS, SETTLING_SECONDS

WEEKS = 3 * 7 * 24 * 60 * 60


@pytest.fixture
def site(timed_site):
    return timed_site


@pytest.fixture
def wait(site):
    return site.clock.advance


@pytest.fixture
async def pair(site, wait):
    """Ada hosts, and it is Bo's turn."""
    ada, bo = await site.game("Ada", "Bo")
    await wait(SETTLING_SECONDS + 1)
    await give_turn(bo, ada)
    return ada, bo


async def countdowns(wire):
    return [tuple(countdown.values()) for countdown in (await wire.sync())["countdowns"]]


async def test_a_bot_covers_after_a_visible_countdown_and_hands_back_in_mid_turn(site, wait, pair):
    ada, bo = pair
    await bo.drop(ada)
    assert await countdowns(ada) == [("cover", 1, 90)]
    await wait(89)
    assert await countdowns(await site.resume(ada)) == [("cover", 1, 1)]
    await wait(1.5)
    assert (await ada.seats("covered"), await countdowns(ada)) == ([False, True], [])
    await wait(1)
    bo = await site.resume(bo)
    step = bo.game["step"]
    await wait(60)
    assert (await bo.seats("covered"), bo.game["step"], bo.game["phase"]) == (
        [False] * 2,
        step,
        "play",
    )
    await bo.plain_move()


async def test_nobody_is_counted_down_while_no_one_waits_for_them(wait, pair):
    ada, bo = pair
    await give_turn(ada, bo)
    await bo.drop(ada)
    await wait(600)
    assert (await countdowns(ada), await ada.seats("covered")) == ([], [False, False])


async def test_a_refresh_or_an_old_socket_closing_late_unseats_no_one(site, wait, pair):
    ada, old = pair
    new = await site.resume(old)
    await old.close()
    await wait(600)
    assert (await ada.seats("connected"), await ada.seats("covered")) == ([True] * 2, [False] * 2)
    await new.move("draw")


async def test_the_host_extends_the_countdown_or_cuts_it_short(site, wait, pair):
    ada, bo = pair
    await ada.do("set_up", away_seconds=30)
    await bo.drop(ada)
    await wait(20)
    await ada.do("extend", player=bo.id)
    assert await countdowns(ada) == [("cover", 1, 70)]
    await ada.do("cover", player=bo.id)
    assert await ada.seats("covered") == [False, True]


async def test_a_restart_starts_no_countdown_unfairly(site, wait, pair):
    ada, bo = pair
    await bo.drop(ada)
    await wait(80)
    await site.restart()
    ada = await site.resume(ada)
    await wait(SETTLING_SECONDS - 1)
    assert await countdowns(ada) == []
    await wait(2)
    assert await countdowns(ada) == [("cover", 1, 90)]


async def test_someone_who_has_wandered_off_is_covered_until_they_act(wait, pair):
    ada, bo = pair
    await ada.do("cover", player=bo.id)
    await wait(1.1)
    await bo.sync()
    await bo.plain_move()
    assert await ada.seats("covered") == [False, False]
    await ada.do("cover", player=bo.id)
    await bo.do("back")
    assert await ada.seats("covered") == [False, False]


async def test_leaving_hands_the_seat_and_the_hosting_over_at_once(site, pair):
    ada, bo = pair
    second_tab = await site.resume(ada)
    await ada.do("leave")
    assert await ada.goodbye() == await second_tab.goodbye() == "left"
    assert (await bo.seats("covered"), bo.room["host"]) == ([True, False], 1)
    ada = await site.resume(ada)
    assert (await ada.seats("covered"), ada.room["host"]) == ([False, False], 1)


async def test_an_emptied_lobby_is_hosted_by_whoever_comes_next(site):
    [ada] = await site.lobby("Ada", seats=2)
    await ada.do("leave")
    bo = await site.enter("join", code=ada.code, name="Bo")
    assert (await bo.seats("name"), bo.room["host"]) == (["Bo", None], 0)


async def test_hosting_is_lent_while_the_host_is_away_and_comes_back(site, wait, pair):
    ada, bo = pair
    await ada.do("pause")
    await ada.drop(bo)
    await wait(HOST_AWAY_SECONDS - 1)
    assert await bo.refused("go_on") == "not_host"
    await wait(2)
    await bo.do("go_on")
    assert await bo.refused("remove", player=ada.id) == "bad_seat"
    await site.restart()
    assert (await site.resume(ada)).room["host"] == 0


async def test_the_next_hand_waits_for_the_absent_only_so_long(wait, pair):
    ada, bo = pair
    await finish_hand(ada, bo)
    await bo.drop(ada)
    assert await countdowns(ada) == []
    await ada.do("ready")
    await wait(90.5)
    assert (await ada.sync())["game"]["hand"] == 2


async def test_the_host_deals_without_waiting(pair):
    ada, bo = pair
    await finish_hand(ada, bo)
    for _ in range(2):
        await ada.do("deal")
    assert (await bo.sync())["game"]["hand"] == 2


async def test_a_turn_timer_is_off_by_default_and_an_undo_does_not_restart_it(wait, pair):
    ada, bo = pair
    assert await countdowns(bo) == []
    await ada.do("set_up", turn_seconds=30)
    await wait(20)
    await bo.move("take", count=1)
    await bo.move("undo")
    assert await countdowns(bo) == [("turn", 1, 10)]
    await wait(10.5)
    assert await countdowns(bo) == [("turn", 0, 30)]
    assert bo.state["events"][0] == {"type": "timed_out", "seat": 1}
    await ada.do("set_up", turn_seconds=None)
    assert await countdowns(bo) == []


async def test_a_timer_does_not_play_out_a_game_that_everyone_walked_away_from(site, wait, pair):
    ada, _ = pair
    await ada.do("set_up", turn_seconds=10)
    await wait(WEEKS)
    assert (await ada.seats("covered"), ada.game["hand"], site.clock.is_idle) == (
        [True] * 2,
        1,
        True,
    )


async def test_a_pause_stops_moves_bots_and_timers(site, wait, pair):
    ada, bo = pair
    await ada.do("set_up", turn_seconds=30)
    await ada.do("pause")
    await site.restart()
    ada, bo = await site.resume(ada), await site.resume(bo)
    await wait(600)
    assert (bo.options, await countdowns(bo)) == (None, [])
    assert await bo.refused("move", step=bo.game["step"], move={"type": "draw"}) == "paused"
    await ada.do("go_on")
    assert await countdowns(bo) == [("turn", 1, 30)]
    assert bo.options["draw"]


async def adjourn(site, *players):
    await site.restart()
    await site.clock.advance(WEEKS)
    return await site.resume(players[0])


async def test_an_adjourned_game_wakes_paused_until_everyone_is_back(site, wait, pair):
    step = pair[0].game["step"]
    ada = await adjourn(site, *pair)
    await wait(3600)
    assert (await ada.seats("connected"), ada.room["paused"]) == ([True, False], "gathering")
    bo = await site.resume(pair[1])
    await bo.until(lambda state: state["room"]["paused"] is None)
    assert (bo.game["step"], await mover(ada, bo)) == (step, bo)


async def test_any_player_may_go_on_without_the_rest(site, pair):
    bo = await adjourn(site, pair[1])
    await bo.do("go_on")
    assert (await bo.seats("covered"), bo.room["paused"]) == ([True, False], None)


async def test_one_person_among_bots_wakes_to_play_at_once(site):
    [ada] = await site.game("Ada", seats=3)
    again = await adjourn(site, ada)
    assert (again.room["paused"], again.game) == (None, ada.game)


async def test_a_host_who_has_wandered_off_does_not_stop_the_game(wait, pair):
    ada, bo = pair
    await give_turn(ada, bo)
    await wait(179)
    assert await bo.refused("cover", player=ada.id) == "not_host"
    await wait(2)
    await bo.do("cover", player=ada.id)
    await ada.do("back")
    assert ada.room["host"] == 0


async def test_a_game_wakes_paused_even_if_a_bot_was_covering(site, pair):
    await pair[0].do("cover", player=pair[1].id)
    ada = await adjourn(site, *pair)
    assert (await ada.seats("covered"), ada.room["paused"]) == ([False, False], "gathering")


async def test_a_game_wakes_paused_even_if_a_claim_comes_first(site, wait, pair):
    await site.restart()
    await wait(WEEKS)
    await site.enter("claim", code=pair[0].code, name="Bo")
    assert (await site.resume(pair[0])).room["paused"] == "gathering"


async def test_the_hosts_pause_outlasts_a_long_sleep(site, wait, pair):
    await pair[0].do("pause")
    await adjourn(site, *pair)
    bo = await site.resume(pair[1])
    await wait(5)
    assert (await bo.sync())["room"]["paused"] == "host"
