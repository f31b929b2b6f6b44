import pytest

from rummy_harness.games.random_play import cards_named
from rummy_harness.servers.sockets import allow, finish_hand, mover, next_hand

HOST_ONLY = [
    ("set_up", {"seats": 3}),
    ("add_bot", {"seat": 2}),
    ("reseat", {"player": 1, "seat": 1}),
    ("remove", {"player": 1}),
    ("answer", {"claim": 1, "allow": True}),
    ("start", {}),
    ("deal", {}),
    ("cover", {"player": 1}),
    ("extend", {"player": 1}),
    ("pause", {}),
    ("end_game", {"how": "scored"}),
    ("rematch", {}),
]


@pytest.fixture
def site(site_on_each_store):
    return site_on_each_store


async def test_only_the_host_runs_the_table(site):
    ada, bo = await site.lobby("Ada", "Bo", seats=4)
    for wire in (bo, await site.enter("watch", code=ada.code)):
        assert {await wire.refused(kind, **fields) for kind, fields in HOST_ONLY} == {"not_host"}
    assert await bo.refused("mute", player=ada.id, for_everyone=True) == "not_host"


async def test_seats_bots_and_places_are_arranged_and_kept(site):
    ada, bo = await site.lobby("Ada", "Bo", seats=3)
    await ada.do("set_up", seats=6)
    await ada.do("add_bot", seat=2, level="easy")
    for _ in range(2):  # a repeat changes nothing more
        await ada.do("add_bot", seat=3)
        await ada.do("reseat", player=bo.id, seat=5)
        await ada.do("reseat", player=ada.id, seat=2)
    assert await ada.seats("bot") == ["easy", None, None, "normal", None, None]
    await ada.do("remove", player=ada.room["seats"][3]["id"])
    await ada.do("set_up", seats=4, rules={"teams": True})
    await site.restart()
    bo = await site.resume(bo)
    assert (await bo.seats("name"))[1:] == [None, "Ada", "Bo"]
    assert (bo.welcome["seat"], bo.room["host"]) == (3, 2)


async def test_an_arrangement_that_cannot_be_is_refused(site):
    ada, bo, _ = await site.lobby("Ada", "Bo", "Cy", seats=4, rules={"teams": True})
    assert await ada.refused("set_up", seats=5) == "bad_rules"
    assert await ada.refused("set_up", seats=2, rules={"teams": False}) == "bad_seat"
    for seat in (-1, 1, 4):
        assert await ada.refused("add_bot", seat=seat) == "bad_seat"
    assert await ada.refused("remove", player=99) == "no_such_player"
    assert await ada.refused("remove", player=ada.id) == "bad_seat"
    await ada.do("start")
    assert await ada.refused("reseat", player=bo.id, seat=0) == "already_started"


@pytest.mark.parametrize("started", [False, True])
async def test_a_removed_player_hears_no_more_and_their_token_stops_working(site, started):
    ada, bo = await (site.game if started else site.lobby)("Ada", "Bo")
    await ada.do("remove", player=bo.id)
    assert await bo.goodbye() == "unseated"
    assert await bo.refused("ready") == "not_seated"
    assert bo.frames[-2]["type"] == "goodbye"
    assert await bo.refused("resume", code=ada.code, token=bo.token) == "bad_token"
    assert await ada.seats("bot") == [None, "normal" if started else None]


async def test_a_locked_room_lets_in_only_its_players(site):
    ada, bo = await site.lobby("Ada", "Bo", seats=4)
    await ada.do("add_bot", seat=2)
    watcher = await site.enter("watch", code=ada.code)
    await ada.do("set_up", locked=True)
    assert await watcher.goodbye() == "room_locked"
    for kind, fields in (("watch", {}), ("join", {"name": "Cy"}), ("claim", {"name": "Cy"})):
        assert await watcher.refused(kind, code=ada.code, **fields) == "room_locked"
    await (await site.resume(bo)).close()
    await bo.drop(ada)
    await watcher.do("claim", code=ada.code, name="bo")


async def test_people_with_one_name_are_told_apart(site):
    players = await site.game("Ada", "ada", "Ada (2)")
    assert await players[0].seats("name") == ["Ada", "ada", "Ada (2)"]
    assert await players[0].seats("label") == ["Ada", "ada (2)", "Ada (2) (2)"]


async def test_names_that_read_alike_are_told_apart(site):
    names = ["Ines", "In\u200bes", "Zoë", "Zoe\u0308", "Jo B", "\uff2ao  B"]
    players = await site.lobby(*names)
    labels = [f"{name} (2)" if seat % 2 else name for seat, name in enumerate(names)]
    assert await players[0].seats("label") == labels


async def test_a_second_sam_who_names_no_seat_asks_for_the_first_bots(site):
    ada, _ = await site.game("Ada", "Sam", seats=4)
    await site.enter("claim", code=ada.code, name="Sam")
    assert [claim["seat"] for claim in (await ada.sync())["room"]["claims"]] == [2]


async def test_the_wait_for_the_absent_cannot_be_turned_off(site):
    [ada] = await site.lobby("Ada", seats=2)
    answer = await ada.ask("set_up", away_seconds=None, hints=False)
    assert (answer["code"], "10 to 3600" in answer["message"]) == ("bad_message", True)
    assert (await ada.sync())["room"]["hints"]


async def test_a_late_friend_takes_a_bots_seat_and_sees_nothing_until_the_host_agrees(timed_site):
    site = timed_site
    [ada] = await site.game("Ada", seats=2)
    bo = await site.enter("claim", code=ada.code, name="Bo", key="bo's key")
    assert await bo.refused("record") == await bo.refused("sheet") == "not_seated"
    await site.restart()
    bo = await site.enter("claim", code=ada.code, name="Bo", key="bo's key")
    ada = await site.resume(ada)
    assert [frame["type"] for frame in bo.frames] == ["waiting", "ok"]
    [claim] = ada.room["claims"]
    assert (claim["name"], claim["seat"]) == ("Bo", 1)
    await ada.do("answer", claim=claim["id"], allow=True)
    await next_hand(site, ada)
    await bo.until(lambda state: True)
    assert (bo.welcome["seat"], len(bo.cards)) == (1, 13)
    assert await (await site.resume(bo)).seats("bot") == [None, None]


async def test_a_refused_or_outbid_claimant_is_told_and_shown_nothing(timed_site):
    [ada] = await timed_site.game("Ada", seats=2)
    claimants = [await timed_site.enter("claim", code=ada.code, name=name) for name in "BCD"]
    first, second, _ = (await ada.sync())["room"]["claims"]
    await ada.do("answer", claim=first["id"], allow=False)
    await ada.do("answer", claim=second["id"], allow=True)
    for loser in (claimants[0], claimants[2]):
        assert await loser.goodbye() == "claim_refused"
        assert not cards_named(loser.frames)


async def test_a_lost_seat_is_claimed_back_and_the_old_token_stops_working(timed_site):
    site = timed_site
    ada, bo = await site.game("Ada", "Bo")
    phone = await site.connect()
    assert await phone.refused("claim", code=ada.code, name="Bo", seat=1) == "bad_seat"
    assert await phone.refused("claim", code=ada.code, name="Bo") == "bad_seat"
    assert await phone.refused("claim", code=ada.code, name="Cy") == "room_full"
    await bo.drop(ada)
    await phone.do("claim", code=ada.code, name="Bo")
    [claim] = (await ada.sync())["room"]["claims"]
    back = await site.resume(bo)
    assert await ada.refused("answer", claim=claim["id"], allow=True) == "bad_seat"
    await back.drop(ada)
    await ada.do("answer", claim=claim["id"], allow=True)
    await next_hand(site, ada)
    await phone.until(lambda state: True)
    assert (phone.id, phone.game["hand"], len(phone.cards)) == (bo.id, 2, 13)
    assert (
        await (await site.connect()).refused("resume", code=ada.code, token=bo.token) == "bad_token"
    )
    await (await mover(ada, phone)).move("draw")


async def test_claims_are_bounded(timed_site):
    [ada] = await timed_site.game("Ada", seats=2)
    claimants = [await timed_site.enter("claim", code=ada.code, name="Bo") for _ in range(4)]
    late = await timed_site.connect()
    assert await late.refused("claim", code=ada.code, name="Cy") == "room_full"
    await claimants[0].close()
    await ada.until(lambda state: len(state["room"]["claims"]) == 3)
    await late.do("claim", code=ada.code, name="Cy")


async def test_a_rematch_returns_to_the_lobby_with_a_tally_and_the_step_goes_on(site):
    ada, bo, cy = await site.game("Ada", "Bo", "Cy", rules={"jokers": 1})
    assert await ada.refused("rematch") == "not_over"
    await finish_hand(ada, bo, cy)
    step, totals = ada.game["step"], ada.game["totals"]
    wins = [int(total == max(totals)) for total in totals]
    await ada.do("pause")
    await cy.do("leave")
    await ada.do("end_game", how="scored")
    assert (ada.game["phase"], ada.game["step"]) == ("game_over", step)
    assert ada.game["winners"] == [seat for seat, won in enumerate(wins) if won]
    await ada.do("rematch")
    await site.restart()
    ada = await site.resume(ada)
    assert (ada.game, ada.room["rules"]["jokers"], await ada.seats("wins")) == (
        None,
        1,
        [*wins[:2], None],
    )
    await ada.do("set_up", seats=2, rules={"preset": "quick"})
    await ada.do("start")
    assert (ada.game["step"], ada.game["hand"], ada.room["games"]) == (step + 1, 1, 2)
    await ada.do("end_game", how="abandoned")
    assert (ada.game["winners"], await ada.seats("wins")) == ([], wins[:2])


async def test_claims_go_to_the_right_seats(timed_site):
    site = timed_site
    ada, *sams = await site.game("Ada", "Sam", "Sam", seats=5)
    for sam in sams:
        await sam.drop(ada)
    assert await (await site.connect()).refused("claim", code=ada.code, name="Sam") == "bad_seat"
    claimants = [await site.enter("claim", code=ada.code, name=n) for n in ("sam (2)", "X", "Y")]
    assert "Sam (2)'s seat" in claimants[0].frames[0]["message"]
    for claim in (await ada.sync())["room"]["claims"]:
        await ada.do("answer", claim=claim["id"], allow=True)
    await ada.do("cover", player=sams[0].id)
    await next_hand(site, ada)
    assert await ada.seats("label") == ["Ada", "Sam", "Sam (2)", "X", "Y"]


async def test_a_newcomer_inherits_the_totals_but_not_the_identity(timed_site):
    ada, bo = await timed_site.game("Ada", "Bo")
    await ada.do("mute", player=bo.id, for_everyone=True)
    await bo.do("leave")
    di = await timed_site.enter("claim", code=ada.code, name="Di")
    await allow(ada)
    await next_hand(timed_site, ada)
    await di.do("chat", text="hello")
    assert (di.seat, di.game["totals"], di.id != bo.id) == (bo.seat, ada.game["totals"], True)
    await ada.drop(di)
    stranger = await timed_site.connect()
    assert await stranger.refused("claim", code=ada.code, name="Ed", seat=0) == "bad_seat"


async def test_seated_bots_follow_the_tables_level_unless_given_their_own(timed_site):
    [host] = await timed_site.lobby("Ada", seats=4)
    await host.do("add_bot", seat=1, level="normal")
    await host.do("start")
    await host.do("set_up", bots="easy")
    assert await host.seats("bot") == [None, "normal", "easy", "easy"]
    await host.do("add_bot", seat=3, level="normal")
    await host.do("add_bot", seat=1)
    assert await host.seats("bot") == [None, "easy", "easy", "normal"]
    assert await host.refused("add_bot", seat=0) == "already_started"


@pytest.mark.parametrize(("pace", "seconds"), [("relaxed", 1.2), ("normal", 0.6), ("fast", 0.3)])
async def test_the_bots_pace_can_be_changed_during_their_pause(timed_site, pace, seconds):
    [host] = await timed_site.game("Ada", seats=2, bot_pace="relaxed")
    while host.options:
        await host.plain_move()
    step = (await host.do("set_up", bot_pace=pace)).game["step"]
    await timed_site.clock.advance(seconds - 0.01)
    assert (await host.sync())["game"]["step"] == step
    await timed_site.clock.advance(0.02)
    assert (await host.sync())["game"]["step"] == step + 1
