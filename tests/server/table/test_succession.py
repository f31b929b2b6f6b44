"""No table is left for good with nobody who can run it, and no guest gets it sooner."""

import pytest

from rummy_harness.servers.devices import Device
from rummy_harness.servers.sockets import allow, finish_hand, play_out
from rummy_harness.servers.stores import DAY


@pytest.fixture
def site(clocked_site):
    return clocked_site


async def away_for(site, seconds):
    await site.restart()
    await site.pass_time(seconds)


async def answers_overdue(wire):
    return [wait["claim"] for wait in (await wire.sync())["overdue"] if wait["request"] == "answer"]


async def with_hosts_seat_lent(site):
    """After a game at a live table: Ada's old connection, her new one and its device, and Bo."""
    old = await Device(site).enter("create", name="Ada", seats=2, rules={"hands": 1})
    bo = await site.enter("join", code=old.code, name="Bo")
    await finish_hand(await old.do("start"), bo)
    await (await old.do("rematch")).drop(bo)
    await site.clock.advance(60)
    phone = Device(site)
    new = await phone.enter("claim", code=old.code, name="Ada")
    await allow(bo)
    await new.sync()
    return old, new, phone, bo


async def test_a_slow_host_who_asks_for_her_own_seat_is_told_what_can_happen(site):
    for others, key in ((["Bo"], "waiting-for-hosts-seat"), ([], "waiting-for-lone-hosts-seat")):
        ada, *_ = await site.game("Ada", *others, seats=2, slow=True)
        await site.restart()
        door = await site.enter("peek", code=ada.code, name="Ada")
        assert door.received("peek")[0]["prospects"]["outlook"]["key"] == key
        [waiting] = (await door.do("claim", code=ada.code, name="Ada")).received("waiting")
        assert (waiting["key"], waiting["answerer"]) == (key, "nobody")


async def test_another_player_may_lend_it_after_seven_days_without_her(timed_site, notified):
    site, phone = timed_site, Device(timed_site)
    ada = await Device(site).enter("create", name="Ada", seats=2, slow=True)
    bo = await phone.enter("join", code=ada.code, name="Bo")
    await away_for(site, 30 * DAY)
    notified.clear()
    laptop = Device(site)
    await laptop.enter("claim", code=ada.code, name="Ada")
    await away_for(site, 7 * DAY - 60)
    bo = await site.resume(bo)
    [claim] = bo.room["claims"]
    assert await bo.refused("answer", claim=claim["id"], allow=True) == "not_host"
    assert notified == [("answer", "Ada")]

    await away_for(site, 120)
    assert (notified[1:], (await phone.tables())[0]["waits_for"]) == ([("answer", "Bo")], "answer")
    await allow(await site.resume(bo))
    borrower = await laptop.enter("resume", code=ada.code)
    assert (borrower.room["seats"][0]["borrowed_from"], borrower.state["powers"]) == ("Ada", [])
    assert (await site.resume(ada)).seat == 0


async def test_a_visit_by_the_host_starts_a_claims_seven_days_again(site):
    ada, bo = await site.game("Ada", "Bo", seats=3, slow=True)
    await site.enter("claim", code=ada.code, name="Cy")
    await site.clock.advance(8 * DAY)
    assert await answers_overdue(bo) == []
    await away_for(site, 6 * DAY)
    await site.resume(ada)
    await away_for(site, 6 * DAY)
    assert await answers_overdue(await site.resume(bo)) == []
    await away_for(site, DAY + 60)
    assert len(await answers_overdue(await site.resume(bo))) == 1


@pytest.mark.parametrize("name", ["Ada", "Cy"])
async def test_a_claim_on_a_slow_players_seat_ends_when_they_come(site, name):
    ada, bo, cy = await site.game("Ada", "Bo", "Cy", slow=True)
    await site.restart()
    impostor = await site.enter("claim", code=ada.code, name=name)
    await site.resume(ada if name == "Ada" else cy)
    assert await impostor.goodbye() == "claim_refused"
    await away_for(site, 8 * DAY)
    assert (await site.resume(bo)).room["claims"] == []


async def test_a_slow_player_is_told_when_their_seat_is_asked_for(site, notified):
    ada, _ = await site.lobby("Ada", "Gus", seats=3, slow=True)
    phone = Device(site)
    await phone.enter("join", code=ada.code, name="Cy")
    await site.restart()
    for _ in range(2):
        guest = await site.enter("claim", code=ada.code, name="Cy", watch=True)
    await site.clock.advance(1)
    assert (notified, (await phone.tables())[0]["waits_for"]) == ([("come", "Cy")], "come")
    await site.clock.advance(7 * DAY)
    await guest.sync()
    assert guest.received("waiting")[-1]["key"] == "waiting-others-asked"


async def test_an_old_claim_on_her_seat_does_not_outlast_the_host_going_slow(site):
    ada, bo = await site.game("Ada", "Bo")
    await ada.drop(bo)
    await (await site.enter("claim", code=ada.code, name="Ada")).close()
    ada = await (await site.resume(ada)).do("set_up", slow=True)
    assert ada.room["claims"] == []


async def test_the_host_hands_over_to_a_person_with_a_place_of_their_own(site):
    ada, bo, cy = await site.game("Ada", "Bo", "Cy", seats=4)
    assert await bo.refused("make_host", player=bo.id) == "not_host"
    await cy.do("leave")
    for id in (cy.id, ada.room["seats"][3]["id"]):
        assert await ada.refused("make_host", player=id) == "bad_seat"
    assert await ada.refused("make_host", player=99) == "no_such_player"
    await ada.do("make_host", player=bo.id)
    assert (ada.state["powers"], ada.state["notices"][0]["message"]) == ([], "Bo is the host now.")
    await bo.do("pause")


async def test_a_host_who_lost_her_data_gets_her_table_back_through_a_friend(timed_site):
    site = timed_site
    old, new, phone, bo = await with_hosts_seat_lent(site)
    assert (await bo.sync())["room"]["may_take_over"] == [bo.id]
    assert await new.refused("take_over") == "not_host"
    assert await bo.refused("confirm_owner", player=new.id) == "not_host"
    await bo.do("take_over")
    assert await new.announced() == ["takeover"]

    await away_for(site, 30 * DAY - 60)
    assert (await site.stored_room(old.code)).table.host == old.id
    await site.pass_time(120)
    assert (await site.stored_room(old.code)).table.host == bo.id

    bo, new = await site.resume(bo), await phone.enter("resume", code=old.code)
    assert await bo.refused("make_host", player=new.id) == "bad_seat"
    for _ in range(2):
        await bo.do("confirm_owner", player=new.id)
    await bo.do("make_host", player=new.id)
    rows = (await new.do("standings")).received("standings")[0]["rows"]
    assert sorted((row["name"], row["games"]) for row in rows) == [("Ada", 1), ("Bo", 1)]
    assert (await phone.own("figures"))["overall"] is None
    assert len((await phone.people())[0]["devices"]) == 1
    assert (
        await (await site.connect()).refused("resume", code=old.code, token=old.token)
        == "bad_token"
    )
    await new.do("set_up", hints=False)


async def test_an_owner_who_is_waiting_for_their_seat_cannot_be_confirmed_away(site):
    ada, bo, cy = await site.game("Ada", "Bo", "Cy", rules={"target": 10_000})
    await finish_hand(ada, bo, cy)
    for player in (ada, cy):
        await player.drop(bo)
    await site.clock.advance(60)
    borrower = await site.enter("claim", code=ada.code, name="Cy")
    await allow(bo)
    await bo.do("deal")
    ada, cy = await site.resume(ada), await site.resume(cy)
    await borrower.sync()
    assert await ada.refused("confirm_owner", player=borrower.id) == "bad_seat"
    await play_out(site, ada, bo, borrower)
    assert await borrower.goodbye() == "unseated"


@pytest.mark.parametrize(("days", "news"), [(29, "takeover_ended"), (31, "host_replaced")])
async def test_the_host_is_told_and_stays_host_only_by_coming_in_time(site, notified, days, news):
    phone = Device(site)
    ada = await phone.enter("create", name="Ada", seats=2)
    bo = await site.enter("join", code=ada.code, name="Bo")
    assert await bo.refused("take_over") == "not_host"
    await ada.drop(bo)
    await bo.do("take_over")
    assert (notified, (await phone.tables())[0]["waits_for"]) == ([("takeover", "Ada")], "takeover")
    await away_for(site, days * DAY)
    assert await (await site.resume(ada)).announced() == [news]
    assert await (await site.resume(bo)).announced() == [news if days < 30 else "now_host"]
    await away_for(site, 5 * DAY)
    assert ("set_up" in (await site.resume(ada)).state["powers"]) == (days < 30)


async def test_a_takeover_ends_when_whoever_asked_withdraws_or_leaves(site):
    ada, bo, cy = await site.lobby("Ada", "Bo", "Cy")
    await ada.drop(bo)
    await bo.do("take_over")
    assert await cy.refused("take_over") == "not_host"
    await cy.do("take_over", on=False)
    assert cy.room["takeover"]["player"] == bo.id
    await bo.do("take_over", on=False)
    assert await bo.refused("take_over") == "too_many_changes"
    await (await cy.do("take_over")).do("leave")
    assert (await bo.sync())["room"]["takeover"] is None


async def test_someone_whom_the_host_never_saw_must_wait_until_she_is_long_gone(site):
    [ada] = await site.lobby("Ada", seats=2, slow=True)
    await site.clock.advance(5.9 * DAY)  # with her tab left open
    await away_for(site, DAY)
    stranger = await site.enter("join", code=ada.code, name="Eve")
    await away_for(site, 88.9 * DAY)
    assert await (await site.resume(stranger)).refused("take_over") == "not_host"
    await away_for(site, 2 * DAY)
    await (await site.resume(stranger)).do("take_over")
