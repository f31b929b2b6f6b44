"""Getting past someone who holds up the table, and giving them longer."""

import pytest

from rummy_protocol.requests import Extend

OVERDUE = 181


async def test_anyone_is_told_how_to_cover_for_an_overdue_turn(evening):
    ada, bo = await evening.game("Ada", "Bo")
    while not ada.client.has_turn:
        await evening.play_on(ada, bo)
        await ada.sync()
    assert "Only the host" in await bo.type("cover")
    assert "your own turn" in await ada.type("cover")
    await evening.clock.advance(OVERDUE)
    assert "Ada is taking a long time. Type cover to" in await bo.board()
    assert "Type cover" not in await ada.board()
    assert "A bot is now playing for Ada." in await bo.type("cover")


async def test_each_of_several_who_are_not_ready_has_a_command(evening):
    ada, bo, cy = await evening.game("Ada", "Bo", "Cy")
    await evening.finish_hand(ada, bo, cy)
    await cy.type("ready")
    await evening.clock.advance(OVERDUE)
    assert "Bo is taking a long time. Type cover 2 to" in await cy.board()
    assert "Name one player" in await cy.type("cover")
    assert "A bot is now playing for Bo." in await cy.type("cover 2")


@pytest.mark.parametrize(
    ("by_host", "advice", "command", "outcome"),
    [
        ([], "Ada has not started the game. Type start", "start", "dealt hand 1, "),
        (["start", "pause"], "Ada has kept the game paused a long time. Type go", "go", "goes on"),
    ],
)
async def test_an_idle_host_can_be_passed(evening, by_host, advice, command, outcome):
    ada, bo = await evening.lobby("Ada", "Bo")
    for line in by_host:
        await ada.type(line)
    assert f"Type {command}" not in await bo.board()
    await evening.clock.advance(OVERDUE)
    assert advice in await bo.board()
    assert outcome in await bo.type(command)


async def test_a_rematch_that_the_host_never_starts(evening):
    ada, bo = await evening.game("Ada", "Bo")
    await ada.type("cover Bo")
    await ada.type("end abandon")
    assert "Type back" not in await bo.board()
    await bo.type("back")
    assert "Type rematch" in await ada.board()
    assert "Type rematch" not in await bo.board()
    await evening.clock.advance(OVERDUE)
    assert "Ada has not started a rematch. Type rematch" in await bo.board()
    await bo.type("rematch")
    assert bo.state.game is None


async def test_a_bare_allow_from_a_guest_answers_the_overdue_claim(evening):
    ada, bo = await evening.game("Ada", "Bo", seats=4)
    await evening.ask(bo, "Cy")
    assert "Type allow" not in await bo.board()
    await evening.clock.advance(OVERDUE)
    await evening.ask(bo, "Di")
    assert "Ada has not answered. Type allow Cy or deny Cy." in await bo.board()
    assert "Say whom: Cy and Di" in await ada.type("deny")
    assert "Cy takes" in await bo.type("allow")


async def test_each_extend_adds_a_minute_and_a_resend_adds_nothing(evening, monkeypatch):
    ada, bo = await evening.game("Ada", "Bo")
    while not bo.client.has_turn:
        await evening.play_on(ada, bo)
        await bo.sync()
    await bo.drop(ada)
    await evening.clock.advance(11)
    sent, request = [], ada.client.request
    monkeypatch.setattr(ada.client, "request", lambda r: sent.append(r) or request(r))
    for extra in (60, 120, 180):
        assert "Bo has been given more time." in await ada.type("extend")
        assert ada.state.room.seats[1].extra_seconds == extra
    await request([command for command in sent if isinstance(command, Extend)][-1])
    assert ada.state.room.seats[1].extra_seconds == 180

    # The usual wait is over, and the countdown that Ada was sent has run down since.
    await evening.clock.advance(150)
    monkeypatch.setattr(type(ada.client), "state_age", 150)
    await ada.type("extend")
    assert ada.state.room.seats[1].extra_seconds == 240
