"""A hand in play is shown only to the person it was dealt to."""

import pytest

from rummy_harness.games.random_play import cards_named
from rummy_harness.servers.sockets import allow, finish_hand, next_hand, play_out
from rummy_server.table.timers.live import HOST_AWAY_SECONDS, SETTLING_SECONDS

ENDLESS = {"target": 10_000}


@pytest.fixture
def site(timed_site):
    return timed_site


def notices(wire):
    return [(n["kind"], n["message"]) for state in wire.received("state") for n in state["notices"]]


def kinds(wire):
    return [frame["type"] for frame in wire.frames if frame["type"] not in ("ok", "error")]


@pytest.fixture
async def hostless(site):
    """Ada has won a game, and dropped just after the next deal. Bo stands in."""
    ada, bo = await site.game("Ada", "Bo", rules=ENDLESS)
    while True:
        await finish_hand(ada, bo)
        await ada.do("end_game", how="scored")
        await ada.do("rematch")
        await ada.do("start")
        if ada.room["seats"][0]["wins"]:
            break
    await ada.drop(bo)
    await site.clock.advance(SETTLING_SECONDS + HOST_AWAY_SECONDS + 1)
    await bo.until(lambda state: state["room"]["stand_in"])
    return ada, bo


@pytest.fixture
async def lent(site, hostless):
    """Bo has claimed in Ada's name, allowed it himself, and been dealt the next hand as her."""
    ada, bo = hostless
    impostor = await site.enter("claim", code=ada.code, name="Ada")
    await allow(bo)
    await next_hand(site, bo)
    await impostor.until(lambda state: True)
    return ada, bo, impostor


async def test_a_stand_in_who_claims_in_the_hosts_name_sees_nothing(site, hostless):
    ada, bo = hostless
    impostor = await site.enter("claim", code=ada.code, name="Ada", watch=True)
    await allow(bo)
    await impostor.until(lambda state: True)
    for request in ({"type": "hint"}, {"type": "plays", "cards": ada.cards[:1]}):
        assert await impostor.refused(**request) == "not_seated"
    assert not cards_named(impostor.frames) & {*ada.cards}
    back = await site.resume(ada)
    assert (back.cards, back.room["host"], back.room["stand_in"]) == (ada.cards, 0, False)
    assert await impostor.goodbye() == "claim_refused"
    assert "Ada is back" in impostor.received("goodbye")[0]["message"]


async def test_a_host_who_claims_the_bots_seats_sees_nothing(site):
    [ada] = await site.game("Ada", seats=3)
    for seat in (1, 2):
        spy = await site.enter("claim", code=ada.code, name="Spy", seat=seat, watch=True)
        await allow(ada)
        await spy.do("leave")
        assert {state["you"] for state in spy.received("state")} == {None}
        assert cards_named(spy.frames) == {*ada.game["pile"]}
    assert (await ada.seats("bot"), ada.room["promised"]) == ([None, "normal", "normal"], [])


async def test_a_claimant_who_did_not_ask_to_watch_hears_nothing_until_the_deal(site):
    [ada] = await site.game("Ada", seats=2, rules=ENDLESS)
    bo = await site.enter("claim", code=ada.code, name="Bo")
    await allow(ada)
    await ada.do("chat", text="soon")
    await play_out(site, ada)
    await bo.do("ping")
    assert kinds(bo) == ["waiting"]
    await ada.do("ready")
    await bo.do("ping")
    assert kinds(bo) == ["waiting", "welcome", "state", "chat"]
    assert (bo.welcome["seat"], bo.game["hand"], len(bo.cards)) == (1, 2, 13)


async def test_a_claimant_watches_through_a_restart_and_everyone_is_told(site):
    ada, cy = await site.game("Ada", "Cy", seats=3, rules=ENDLESS)
    bot = ada.room["seats"][2]["label"]
    bo = await site.enter("claim", code=ada.code, name="Bo", watch=True)
    await allow(ada)
    await ada.do("answer", claim=ada.room["promised"][0]["id"], allow=True)  # a repeat
    await bo.until(lambda state: True)
    assert (bo.welcome["seat"], bo.state["you"], bo.state["next_seat"]) == (None, None, 2)
    await cy.sync()
    assert notices(cy) == [("promised", f"Bo takes {bot}'s seat at the next deal.")]
    assert await (await site.connect()).refused("claim", code=ada.code, name="Di") == "room_full"
    await site.restart()
    ada, cy, bo = [await site.resume(wire) for wire in (ada, cy, bo)]
    await next_hand(site, ada, cy)
    await bo.until(lambda state: state["you"])
    assert [welcome["seat"] for welcome in bo.received("welcome")] == [None, 2]
    await cy.sync()
    assert notices(cy) == [("given", f"Bo has taken {bot}'s seat.")]


async def test_a_lost_token_gets_the_seat_but_not_the_hand_in_play(site):
    ada, bo = await site.game("Ada", "Bo", rules=ENDLESS)
    await bo.drop(ada)
    phone = await site.enter("claim", code=ada.code, name="Bo", watch=True)
    await allow(ada)
    assert await ada.seats("covered") == [False, True]
    await next_hand(site, ada)
    await phone.until(lambda state: state["you"])
    assert {state["you"] for state in phone.received("state") if state["game"]["hand"] == 1} == {
        None
    }
    assert (phone.id, await ada.seats("covered")) == (bo.id, [False, False])
    assert [kind for kind, _ in notices(ada)] == ["promised", "reclaimed"]


async def test_between_hands_a_claimant_sits_down_at_once(site):
    [ada] = await site.game("Ada", seats=2, rules=ENDLESS)
    await play_out(site, ada)
    names = ada.room["players"]
    bo = await site.enter("claim", code=ada.code, name="Bo")
    await allow(ada)
    await bo.until(lambda state: True)
    assert (bo.seat, bo.game["hand"], bo.room["players"]) == (1, 1, names)


async def test_a_promise_outlasts_the_game_and_the_removal_of_the_seats_player(site):
    ada, bo = await site.game("Ada", "Bo")
    await bo.do("leave")
    di = await site.enter("claim", code=ada.code, name="Di")
    await allow(ada)
    await ada.do("remove", player=bo.id)
    await ada.do("end_game", how="abandoned")
    await ada.do("rematch")
    assert (await di.until(lambda state: True))["you"]["seat"] == 1


async def test_the_game_goes_on_for_a_claimant_whom_everyone_has_left(site):
    [ada] = await site.game("Ada", seats=2, rules=ENDLESS)
    bo = await site.enter("claim", code=ada.code, name="Bo")
    await allow(ada)
    await ada.do("leave")
    await site.clock.advance(600)
    await bo.until(lambda state: True)
    assert (bo.game["hand"], bo.room["host"]) == (2, 1)


async def test_a_claimant_who_has_gone_by_the_deal_keeps_nobody_waiting(site):
    [ada] = await site.game("Ada", seats=2, rules=ENDLESS)
    bo = await site.enter("claim", code=ada.code, name="Bo", key="bo")
    await allow(ada)
    await bo.close()
    await next_hand(site, ada)
    assert await ada.seats("covered") == [False, True]
    await site.enter("claim", code=ada.code, name="Bo", key="bo")
    assert await ada.seats("covered") == [False, False]


async def test_a_stand_in_keeps_the_game_moving_and_no_more(site):
    ada, bo, cy = await site.game("Ada", "Bo", "Cy")
    await ada.drop(bo)
    await site.clock.advance(SETTLING_SECONDS + HOST_AWAY_SECONDS + 1)
    for request in (
        {"type": "remove", "player": cy.id},
        {"type": "end_game", "how": "abandoned"},
        {"type": "set_up", "locked": True},
        {"type": "pause"},
        {"type": "mute", "player": cy.id, "for_everyone": True},
    ):
        assert await bo.refused(**request) == "not_host"
        assert request["type"] not in bo.state["powers"]
    await bo.do("cover", player=ada.id)
    await site.resume(ada)
    assert ((await bo.sync())["powers"], (await cy.sync())["powers"]) == ([], [])
    assert notices(cy) == [
        ("stand_in", "Bo keeps the game moving while the host is away."),
        ("host", "Ada is the host again."),
    ]


async def test_a_lent_seat_carries_neither_the_hosts_powers_nor_their_wins(lent):
    ada, bo, impostor = lent
    seat = impostor.room["seats"][0]
    assert (seat["label"], seat["wins"], seat["id"] != ada.id) == ("Ada (2)", 0, True)
    owner = ada.room["seats"][0]
    assert impostor.room["former"] == [
        {"name": "Ada", "wins": owner["wins"], "face": owner["face"]}
    ]
    assert await impostor.refused("remove", player=bo.id) == "not_host"
    await bo.do("leave")
    assert (await impostor.sync())["room"]["stand_in"]
    assert await impostor.refused("end_game", how="scored") == "not_host"


async def test_the_owner_watches_the_borrowers_hand_and_then_has_the_seat_back(site, lent):
    ada, bo, impostor = lent
    back = await site.resume(ada)
    assert (back.state["you"], back.state["next_seat"]) == (None, 0)
    assert not cards_named(back.frames) & {*impostor.cards}
    while (await bo.sync())["game"]["hand_scores"] is None:
        mover = bo if bo.options else impostor
        await mover.sync()
        await mover.plain_move()
    await back.until(lambda state: state["you"])
    assert await impostor.goodbye() == "unseated"
    assert (back.id, back.room["host"], back.room["stand_in"]) == (ada.id, 0, False)
    assert await back.seats("wins") == [seat["wins"] for seat in ada.room["seats"]]
    assert back.room["players"] == ["Ada (2)", "Bo"]
    await bo.sync()
    assert [kind for kind, _ in notices(bo)][-3:] == ["lent", "returned", "host"]


async def test_an_owner_who_comes_back_to_nobody_still_gets_the_seat(site, lent):
    await site.restart()
    back = await site.resume(lent[0])
    await site.clock.advance(1000)
    await back.until(lambda state: state["you"])
    assert back.room["host"] == 0


async def test_a_seat_lent_in_the_lobby_goes_back_when_its_borrower_leaves(site):
    ada, bo = await site.lobby("Ada", "Bo")
    await ada.drop(bo)
    await site.clock.advance(SETTLING_SECONDS + HOST_AWAY_SECONDS + 1)
    borrower = await site.enter("claim", code=ada.code, name="Ada")
    await allow(bo)
    await borrower.do("leave")
    assert await bo.seats("id") == [ada.id, bo.id]
    assert (await site.resume(ada)).room["host"] == 0


async def test_of_two_who_ask_for_one_bots_seat_the_second_asks_for_another(site):
    [ada] = await site.game("Ada", seats=3, rules=ENDLESS)
    for name in ("Bo", "Cy", "Di"):
        last = await site.enter("claim", code=ada.code, name=name, seat=1)
    await allow(ada)
    asking = [(claim["name"], claim["seat"]) for claim in ada.room["claims"]]
    assert asking == [("Cy", 2), ("Di", 2)]
    await allow(ada)
    assert await last.goodbye() == "claim_refused"
    await next_hand(site, ada)
    assert await ada.seats("name") == ["Ada", "Bo", "Cy"]


async def test_someone_who_sits_down_unasked_leaves_the_bots_seat_that_is_asked_for(site):
    [ada] = await site.lobby("Ada", seats=3)
    for seat in (1, 2):
        await ada.do("add_bot", seat=seat)
    await site.enter("claim", code=ada.code, name="Bo")
    await site.enter("join", code=ada.code, name="Cy", unseated=True)
    await allow(ada)
    assert await ada.seats("name") == ["Ada", "Bo", "Cy"]


async def test_nobody_is_said_to_borrow_their_own_seat(lent):
    _, bo, _ = lent
    promise = "Someone who says they are Ada has that seat on loan from the next deal."
    assert ("promised", promise) in notices(bo)
