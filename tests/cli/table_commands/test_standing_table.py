"""Sitting out, standings and past games, as they are typed."""

import json

from rummy_harness.terminals import Terminal
from rummy_protocol.requests import Join, Resume


async def test_a_host_who_sits_out_runs_the_table(evening):
    ada, bo, cy = await evening.lobby("Ada", "Bo", "Cy")
    await ada.type("sit out")
    assert "Ada is sitting out." in await bo.account()
    assert "Not seated: Ada (host)" in await bo.board()
    assert "Waiting for Ada to start" in await bo.board()

    await cy.drop(ada)
    assert "Cy is away. To deal without them" in await ada.board()
    assert "sit out absent" not in await bo.board()
    assert "Cy is sitting out." in await ada.type("sit out absent")
    await ada.type("start")
    assert "Hand " not in await ada.board()
    assert "Ada is now called Al." in await ada.type("rename Al")
    await ada.type("sit in")
    assert "You will get one after it" in await ada.board()
    assert "between games" in await bo.type("sit out")

    await ada.type("end abandon")
    assert "Type rematch" in await ada.board()
    assert "Al can start a rematch." in await bo.board()
    assert "Bo will sit out the next game." in await ada.type("sit Bo out")
    assert "You are in seat" in await ada.type("rematch")
    assert "You are sitting out." in await bo.board()
    assert (await evening.enter(Resume(cy.code, cy.token))).state.you


async def test_sitting_in_at_a_full_table_waits_for_a_seat(evening):
    ada, bo = await evening.lobby("Ada", "Bo")
    await ada.type("seats 2")
    await bo.type("sit out")
    await evening.enter(Join(ada.code, "Cy"))
    await bo.type("sit in")
    assert "You will get one when there is room." in await bo.board()


async def test_someone_unseated_is_named_like_anyone_else(evening):
    ada, bo = await evening.game("Ada", "Bo")
    await evening.enter(Join(ada.code, "Cy", unseated=True))
    assert "Cy has joined, with no seat." in await bo.account()
    assert "The host has muted Cy." in await ada.type("mute cy for all")
    assert "1 Ada, 2 Bo and Cy" in await ada.type("remove Di")
    assert "Cy is no longer at the table." in await ada.type("remove c")


async def test_standings_and_past_games(evening, tmp_path):
    ada, bo = await evening.game("Ada", "Bo")
    assert "No game has ended" in await bo.type("games")
    await evening.finish_hand(ada, bo)
    await ada.type("end score")
    total = ada.state.game.totals[1]
    for line in ("rematch", "start", "end abandon", "rematch", "title Sun[b]days"):
        await ada.type(line)
    assert "Sun[b]days · Room" in await bo.board()

    def figures(sheet):
        return next(line.split()[1:4:2] for line in sheet.splitlines() if "Bo" in line)

    assert figures(await bo.type("standings")) == ["1", str(total)]
    assert "Only the host" in await bo.type("season new")
    assert "season 2, since 2027-01-" in await ada.type("season new")
    assert "No game has counted" in await bo.type("standings")
    assert figures(await bo.type("standings all")) == ["1", str(total)]

    _, first, second, _ = (await bo.type("games")).splitlines()
    assert (" won: " in first, f"Bo {total}" in first, "Abandoned" in second) == (True,) * 3
    assert "Abandoned" not in await bo.type("games 1")
    assert "game 1 score 1" in await bo.type("game 1")
    assert "caught with" in await bo.type("game 1 score 1")
    await bo.type(f"game 1 save {tmp_path}/a b.json")
    assert json.loads((tmp_path / "a b.json").read_text())["game"] == 1
    for line, complaint in (
        ("game 9", "game 9"),
        ("game 0", "for example"),
        ("game 1 replay 5", "has 1 hand"),
        ("game 1 review 5", "Hand 5 has not"),
    ):
        assert complaint in await bo.type(line)


async def test_a_replay_borrows_the_screen_from_the_table(site):
    ada, _ = await site.game("Ada", "Bo")
    await ada.do("end_game", how="abandoned")
    async with Terminal("resume", ada.code, "--token", ada.token, "--server", site.url) as terminal:
        await terminal.shows("Type rematch")
        terminal.press("game 1 replay\r")
        await terminal.shows("Hand 1 · 1 of 2")
        terminal.press("\x1b[C")
        await terminal.shows("Hand 1 · 2 of 2")
        terminal.press("q")
        await terminal.shows(lambda text: text.endswith("\n>") and "Type rematch" in text)
        terminal.press("games\r")
        await terminal.shows("Abandoned: ")
