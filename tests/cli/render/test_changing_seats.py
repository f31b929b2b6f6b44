"""What the terminal says as seats and the hosting change hands."""

import pytest

from rummy_client import TurnedAway
from rummy_protocol.requests import Resume, Watch


async def lend_hosts_seat(evening):
    """Ada goes, Bo stands in, and lends her seat to someone who asks in her name."""
    ada, bo = await evening.game("Ada", "Bo")
    await ada.drop(bo)
    await evening.clock.advance(41)
    return ada, bo, await evening.admit(bo, "Ada")


async def test_a_late_friend_watches_and_is_seated_at_the_deal(evening):
    [ada] = await evening.game("Ada", seats=2)
    bot = ada.state.room.seats[1].label
    cy = await evening.admit(ada, "Cy")
    assert "Seat 2 is yours from the next deal. Until then, you watch." in await cy.board()
    assert f"Seat 2 ({bot}) goes to Cy at the next deal." in await ada.board()
    assert "only watching" in await cy.type("draw")
    await evening.finish_hand(ada)
    await ada.type("ready")
    assert "Cy (you)" in await cy.board()

    told = await cy.account()
    for once in (
        "dealt hand 1, ",
        "Score after hand 1",
        "dealt hand 2, ",
        "You are in seat 2 now.",
    ):
        assert told.count(once) == 1
    assert told.count(" discarded ") == (await ada.account()).count(" discarded ") > 0
    told_host = await ada.account()
    assert told_host.count(f"Cy has taken {bot}'s seat.") == 1
    assert not any(said in told_host for said in ("Cy sat down", "no longer"))

    await ada.type("end abandon")
    assert (await cy.account()).count("Deal not fully checked") == 2


async def test_someone_seated_between_hands_is_not_credited_with_the_last(evening):
    [ada] = await evening.game("Ada", seats=2)
    bot = ada.state.room.seats[1].label
    await evening.finish_hand(ada)
    cy = await evening.admit(ada, "Cy")
    told = await cy.account()
    assert f"{bot} played" in told
    assert not any(said in told for said in ("You ", "(you)", "FAILED"))

    await cy.type("ready")
    await ada.type("ready")
    await ada.type("end abandon")
    assert "✓ Deal checked" in await cy.account()
    rows = [line.split() for line in (await ada.type("score")).splitlines()]
    assert (rows[0], rows[1][0], rows[2], rows[3][0]) == (["Hand", "Ada", bot], "1", ["Cy"], "2")


async def test_after_a_game_the_seat_comes_with_the_rematch(evening):
    [ada] = await evening.game("Ada", seats=2)
    assert "nobody wins" in await ada.type("end score")
    assert "The game is over, and nobody wins." in await ada.board()
    cy = await evening.admit(ada, "Cy")
    assert "Seat 2 is yours from the rematch." in await cy.board()
    await ada.type("rematch")
    assert "2. Cy (you)" in await cy.board()


async def test_a_waiting_friend_outlasts_a_restart_and_hears_nothing_twice(evening):
    [ada] = await evening.game("Ada", seats=2)
    cy = await evening.admit(ada, "Cy")
    await evening.site.restart()
    told = await cy.account()
    assert "Connected again." in told
    assert told.count("dealt hand 1, ") == 1
    await evening.finish_hand(ada)
    await ada.type("ready")
    assert "You are in seat 2 now." in await cy.account()


async def test_a_stand_in_is_shown_as_one_and_offered_only_what_they_may_do(evening):
    ada, bo = await evening.lobby("Ada", "Bo")
    await ada.drop(bo)
    await evening.clock.advance(41)
    shown, told = await bo.board(), await bo.account()
    assert "Bo (you, stand-in host)" in shown
    assert "Type start" in shown
    assert "help lobby" not in shown
    assert told.count("Bo keeps the game moving") == 1
    assert "is the host" not in told


async def test_an_owner_watches_the_borrowers_hand_and_then_has_the_seat_back(evening):
    ada, bo, borrower = await lend_hosts_seat(evening)
    await evening.finish_hand(bo)
    await bo.type("deal")
    owner = await evening.enter(Resume(ada.code, ada.token))
    assert "Seat 1 is yours from the next deal." in await owner.board()
    assert "Ada is back, and has their seat again after this hand." in await bo.account()
    with pytest.raises(TurnedAway, match="gone back to Ada"):
        await finish_and_see_off(evening, bo, borrower)

    told = await owner.account()
    assert "You are in seat 1 now." in told
    assert (told.count("dealt hand 2, "), told.count("Score after hand 2")) == (1, 1)
    assert "Ada (2) played" in told
    assert not any(said in told for said in ("(you)", "FAILED"))
    assert (await bo.account()).count("Ada's seat is theirs again.") == 1


async def finish_and_see_off(evening, stayer, leaver):
    await evening.finish_hand(stayer, leaver)
    await evening.clock.advance(0)
    await leaver.sync()


async def test_the_host_takes_back_a_promise(evening):
    [ada] = await evening.game("Ada", seats=2)
    cy = await evening.admit(ada, "Cy")
    assert "Cy is no longer waiting for a seat." in await ada.type("deny")
    with pytest.raises(TurnedAway, match="no longer promised"):
        await cy.sync()


async def test_a_winner_who_is_removed_keeps_the_result_and_stays_on_the_tally(evening):
    ada, _ = await evening.game("Ada", "Bo")
    await ada.type("cover Bo")  # a bot melds, and Ada never does
    await evening.finish_hand(ada)
    assert "Bo wins with" in await ada.type("end score")
    assert (await ada.type("remove Bo")).count("Bo is no longer at the table.") == 1
    latecomer = await evening.enter(Watch(ada.code))
    assert "Bo wins with" in await latecomer.account()
    await ada.type("rematch")
    assert "Games won: Bo 1 (no seat now)." in await ada.board()
    await ada.type("start")
    assert "Games won: Bo 1 (no seat now)." in await ada.type("end abandon")
