import pytest

from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.devices import Device
from rummy_harness.servers.sockets import Site, allow, finish_hand, next_hand, play_out
from rummy_harness.servers.stores import DAY, Machine
from rummy_protocol.limits import MAX_PEOPLE


async def standings(wire, **fields):
    await wire.do("standings", **fields)
    return {row.pop("name"): row for row in wire.received("standings")[-1]["rows"]}


async def games_of(wire, **fields):
    return {name: row["games"] for name, row in (await standings(wire, **fields)).items()}


async def short_game(host, *players):
    """One hand, from the lobby and back. Returns the game as it ended."""
    await host.do("start")
    await finish_hand(*players)
    ended = (await host.do("end_game", how="scored")).game
    await host.do("rematch")
    return ended


async def test_standings_add_up_the_games_that_count_season_by_season(site_on_each_store):
    ada, bo = players = await site_on_each_store.lobby("Ada", "Bo")
    games = [await short_game(ada, *players) for _ in range(2)]
    await ada.do("start")
    await finish_hand(ada, bo)
    await ada.do("end_game", how="abandoned")
    await ada.do("end_game", how="scored")
    await site_on_each_store.restart()
    ada = await site_on_each_store.resume(ada)
    rows = await standings(ada)
    for seat, name in enumerate(("Ada", "Bo")):
        assert rows[name] == {
            "player": seat + 1,
            "face": ada.room["seats"][seat]["face"],
            "games": 2,
            "wins": sum(seat in game["winners"] for game in games),
            "points": sum(game["totals"][seat] for game in games),
            "best_hand": max(game["hand_scores"][seat] for game in games),
        }
    ranks = [(row["wins"], row["points"]) for row in rows.values()]
    assert ranks == sorted(ranks, reverse=True)

    assert await (await site_on_each_store.resume(bo)).refused("new_season") == "not_host"
    for _ in range(2):
        await ada.do("new_season")
    assert await games_of(ada) == {"Ada": 0, "Bo": 0}
    assert ada.received("standings")[-1]["season"] == 2
    assert await standings(ada, all_time=True) == rows


async def test_a_game_that_a_bot_mostly_played_counts_for_nobody(timed_site):
    [ada] = await timed_site.game("Ada", seats=2, rules={"target": 5000})
    await next_hand(timed_site, ada)
    await play_out(timed_site, ada)
    bo = await timed_site.enter("claim", code=ada.code, name="Bo")
    await allow(ada)
    await ada.do("deal")
    await play_out(timed_site, ada, bo)
    await ada.do("end_game", how="scored")
    assert await games_of(ada) == {"Ada": 1, "Bo": 0}


async def test_the_host_sits_out_a_week_stays_host_and_loses_nothing(timed_site):
    ada, bo, cy = players = await timed_site.lobby("Ada", "Bo", "Cy")
    await ada.do("start")
    assert await ada.refused("sit_out", on=True) == "already_started"
    await finish_hand(*players)
    await ada.do("end_game", how="scored")
    await ada.do("sit_out", on=True)
    await ada.do("rematch")
    assert (ada.state["you"], ada.state["player"], ada.room["host_player"]) == (None, 1, 1)
    await ada.do("start")
    await ada.do("chat", text="Good luck")
    await timed_site.clock.advance(60)
    assert await bo.refused("end_game", how="scored") == "not_host"
    await play_out(timed_site, bo, cy)
    assert (await ada.sync())["you"] is None
    for kind, fields in (("end_game", {"how": "scored"}), ("rematch", {})):
        await ada.do(kind, **fields)

    await timed_site.restart()
    ada = await timed_site.resume(ada)
    assert ada.welcome["seat"] is None
    await ada.do("sit_out", on=False)
    assert (await ada.seats("name"), ada.room["host"]) == (["Ada", "Bo", "Cy"], 0)
    assert await games_of(ada) == {"Ada": 1, "Bo": 2, "Cy": 2}


async def test_others_can_play_while_an_unseated_host_is_away(timed_site):
    ada, bo = await timed_site.lobby("Ada", "Bo")
    await ada.do("sit_out")
    await bo.sync()
    await ada.close()
    await bo.until(lambda state: not state["room"]["unseated"][0]["connected"])
    await timed_site.clock.advance(60)
    await bo.do("start")
    assert "end_game" in (await timed_site.resume(ada)).state["powers"]


async def test_those_who_sat_out_last_week_can_play_though_nobody_else_comes(timed_site):
    ada, bo = await timed_site.game("Ada", "Bo")
    cy = await timed_site.enter("join", code=ada.code, name="Cy", unseated=True)
    await timed_site.restart()
    cy = await timed_site.resume(cy)
    await timed_site.clock.advance(60)
    assert (await cy.sync())["powers"] == []
    await (await timed_site.resume(ada)).do("end_game", how="abandoned")

    await timed_site.restart()
    cy = await timed_site.resume(cy)
    await timed_site.clock.advance(60)
    await cy.do("rematch")
    for absent in (ada, bo):
        await cy.do("sit_out", player=absent.id)
    assert (await cy.do("start")).cards
    assert "end_game" in (await timed_site.resume(ada)).state["powers"]


async def test_a_game_needs_a_person(site):
    [ada] = await site.lobby("Ada", seats=2)
    await ada.do("sit_out")
    assert await ada.refused("start") == "not_seated"


async def test_a_ninth_person_gets_the_seat_of_one_who_is_absent(site):
    host, absent, *_ = await site.lobby(*"ABCDEFGH")
    assert await (await site.connect()).refused("join", code=host.code, name="I") == "room_full"
    ninth = await site.enter("join", code=host.code, name="I", unseated=True)
    assert await ninth.refused("sit_out", on=False) == "room_full"
    assert await ninth.refused("sit_out", player=absent.id) == "not_host"
    await absent.drop(host)
    await host.do("sit_out", player=absent.id)
    assert (await ninth.sync())["you"]["seat"] == ninth.welcome["seat"] == 1

    absent = await site.resume(absent)
    assert absent.state["you"] is None
    await ninth.do("sit_out")
    assert (await absent.sync())["you"]["seat"] == 1


async def test_someone_who_asks_to_wait_gets_the_next_seat_of_a_full_lobby(site):
    ada, bo = await site.lobby("Ada", "Bo")
    await bo.do("sit_out")
    cy = await site.enter("join", code=ada.code, name="Cy")
    assert await bo.refused("sit_out", on=False) == "room_full"
    await bo.do("sit_out", on=False, wait=True)
    await cy.do("leave")
    assert await bo.seats("name") == ["Ada", "Bo"]


@pytest.mark.parametrize("listed_in", ["claims", "promised"])
async def test_an_unseated_person_withdraws_their_own_claim_by_sitting_out(timed_site, listed_in):
    [ada] = await timed_site.game("Ada", seats=3)
    bos = [await timed_site.enter("join", code=ada.code, name="Bo", unseated=True) for _ in "12"]
    for seat, bo in enumerate(bos, 1):
        token = bo.token
        await bo.do("claim", code=ada.code, name="Bo", seat=seat)
        await bo.do("resume", code=ada.code, token=token)
        if listed_in == "promised":
            await allow(ada)
    await bos[0].do("sit_out")
    [left] = (await ada.sync())["room"][listed_in]
    assert (left["player"], len(ada.room["unseated"])) == (bos[1].state["player"], 2)


async def test_a_table_has_24_people_at_most(site):
    host, _ = await site.game("Ada", "Bo")
    for number in range(MAX_PEOPLE - 2):
        last = await site.enter("join", code=host.code, name=str(number), unseated=True)
    late = await site.connect()
    assert await late.refused("join", code=host.code, name="Z", unseated=True) == "room_full"
    await host.do("remove", player=last.state["player"])
    assert await last.goodbye() == "unseated"
    await host.do("set_up", locked=True)
    assert await late.refused("join", code=host.code, name="Z", unseated=True) == "room_locked"


async def test_one_who_sat_out_can_ask_for_a_bots_seat_and_is_the_same_player(timed_site):
    ada, bo = players = await timed_site.lobby("Ada", "Bo")
    await short_game(ada, *players)
    await bo.do("sit_out")
    await ada.do("start")
    await bo.do("claim", code=ada.code, name="Bo", watch=True)
    await allow(ada)
    assert (await bo.sync())["you"] is None
    await next_hand(timed_site, ada)
    assert ((await bo.sync())["player"], bo.seat, bo.room["unseated"]) == (2, 1, [])
    assert await games_of(ada) == {"Ada": 1, "Bo": 1}


@pytest.mark.parametrize("is_seated", [True, False])
async def test_everyone_is_told_of_a_new_season_in_which_nobody_has_won(site, is_seated):
    ada, bo = players = await site.lobby("Ada", "Bo")
    await short_game(ada, *players)
    for player in players:
        await player.do("sit_out", on=not is_seated)

    def wins():
        return sum(one["wins"] for one in bo.room["seats"] + bo.room["former"] if one)

    assert wins() > 0
    await ada.do("new_season")
    assert ((await bo.sync())["room"]["season"], wins()) == (2, 0)


async def test_an_unseated_host_can_ask_for_a_bots_seat_and_go_on_hosting(timed_site):
    ada, bo = await timed_site.lobby("Ada", "Bo")
    token = ada.token
    await ada.do("sit_out")
    await ada.do("start")
    await ada.do("claim", code=ada.code, name="Ada")
    await ada.do("resume", code=ada.code, token=token)
    await allow(ada)
    await play_out(timed_site, bo)
    await ada.do("deal")
    assert ((await ada.sync())["player"], ada.seat, ada.room["host"]) == (1, 0, 0)


@pytest.mark.parametrize("request_type", ["leave", "sit_out"])
async def test_a_claim_goes_when_its_unseated_maker_leaves_or_sits_down(site, request_type):
    ada, bo = await site.lobby("Ada", "Bo", seats=3, slow=True)
    token = bo.token
    await bo.do("sit_out")
    await ada.do("add_bot", seat=2)
    await bo.do("claim", code=ada.code, name="Bo")
    await bo.do("resume", code=ada.code, token=token)
    assert len(bo.room["claims"]) == 1
    await bo.do(request_type, **{"on": False} if request_type == "sit_out" else {})
    assert (await ada.sync())["room"]["claims"] == []


@pytest.mark.parametrize("when", ["lobby", "game over"])
async def test_someone_who_is_removed_and_comes_back_has_their_results(site, when):
    [ada] = await site.lobby("Ada", seats=3)
    phone = Device(site)
    bo = await phone.enter("join", code=ada.code, name="Bo")
    cy = await site.enter("join", code=ada.code, name="Cy")
    await ada.do("start")
    await finish_hand(ada, bo, cy)
    await ada.do("end_game", how="scored")
    if when == "lobby":
        await ada.do("rematch")
    before = await standings(ada)
    for player in (bo, cy):
        await ada.do("remove", player=player.id)
    assert await (await phone.connect()).refused("resume", code=ada.code) == "not_seated"
    impostor = await Device(site).enter("join", code=ada.code, name="Bo", unseated=True)
    assert impostor.state["player"] != 2
    await impostor.do("leave")
    assert (await phone.enter("join", code=ada.code, name="Bo")).id == 2
    assert (await site.enter("join", code=ada.code, name="cy")).id == 3
    await ada.do("rematch")
    assert await standings(ada) == before
    assert await ada.seats("name") == ["Ada", "Bo", "Cy"]


async def test_a_new_name_is_the_same_player_and_passes_for_nobody(site):
    ada, bo = await site.game("Ada", "Bo")
    await ada.do("rename", name="bo")
    assert (await bo.seats("label"), await bo.seats("id")) == (["bo (2)", "Bo"], [1, 2])
    assert [notice["message"] for notice in ada.state["notices"]] == ["Ada is now called bo (2)."]
    assert await ada.refused("rename", name="\u200b") == "bad_name"
    await site.restart()
    assert await (await site.resume(bo)).seats("label") == ["bo (2)", "Bo"]


async def test_a_table_keeps_its_name_and_outlives_a_hundred_games(site):
    ada, _ = await site.lobby("Ada", "Bo", table_name=" Sunday night ")
    for _ in range(101):
        for kind, fields in (("start", {}), ("end_game", {"how": "abandoned"}), ("rematch", {})):
            await ada.do(kind, **fields)
    assert (ada.room["name"], ada.room["games"]) == ("Sunday night", 101)
    assert await ada.refused("set_up", table_name="x" * 41) == "bad_name"
    assert (await ada.do("set_up", table_name="")).room["name"] is None


async def test_a_table_outlasts_a_month_once_two_people_have_finished_a_game(where):
    async with Site(where, ManualClock()) as site:
        [alone] = await site.game("Ada", seats=2)
        await play_out(site, alone)
        assert (await alone.do("end_game", how="scored")).room["kept_days"] == 30
        ada, _ = players = await site.lobby("Ada", "Bo")
        await short_game(ada, *players)
        assert ada.room["kept_days"] == 400
        slow = await site.enter("create", name="Ada", slow=True)
    async with Machine(where) as machine:
        store = await machine.start()
        for days, kept in ((32, {ada.code, slow.code}), (367, {ada.code, slow.code}), (3, set())):
            await machine.run(days * DAY)
            await machine.run(120)
            codes = (alone.code, ada.code, slow.code)
            assert {code for code in codes if (await store.load(code))[1]} == kept
