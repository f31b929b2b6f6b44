"""No move waits for a review or a hint, in a program or at a terminal. A script's lines do."""

import asyncio
import json

import pytest

from rummy_client import Client
from rummy_engine.moves import Draw
from rummy_engine.views import Appraisal
from rummy_harness.servers.processes import run_rummy
from rummy_harness.servers.sockets import finish_hand, mover
from rummy_harness.terminals import Terminal
from rummy_protocol.replies import Review, SheetPart, Standings
from rummy_protocol.requests import AskReview, AskSheet, AskStandings, Resume
from rummy_server.help.hints import Hints
from rummy_server.history.reader import History
from rummy_server.workers.bots import BotWorkers


class Gate:
    """Work on the server stops here until the test lets it pass."""

    def __init__(self):
        self._stopped = asyncio.Queue()

    async def stop(self):
        self._stopped.put_nowait(passing := asyncio.Event())
        await passing.wait()

    async def reached(self):
        """Returns the function that lets it pass."""
        return (await asyncio.wait_for(self._stopped.get(), 20)).set


@pytest.fixture
def gate(monkeypatch):
    """Before each review and each hint, and between a sheet's frames and its `ok`."""
    gate, quick_hint, sheet = Gate(), Hints.quick_hint, History.sheet

    async def held_review(*arguments):
        await gate.stop()
        return Appraisal((), None)

    async def held_hint(*arguments):
        await gate.stop()
        return await quick_hint(*arguments)

    async def held_sheet(*arguments):
        async for part in sheet(*arguments):
            yield part
        await gate.stop()

    monkeypatch.setattr(BotWorkers, "review", held_review)
    monkeypatch.setattr(Hints, "quick_hint", held_hint)
    monkeypatch.setattr(History, "sheet", held_sheet)
    return gate


@pytest.fixture
async def player(site):
    """Who is to draw in a second hand."""
    ada, bo = await site.game("Ada", "Bo", rules={"target": 10_000})
    await finish_hand(ada, bo)
    return await mover(await ada.do("deal"), bo)


def resuming(site, player):
    return "resume", player.code, "--token", player.token, "--server", site.url


async def kinds(answer):
    return [type(reply) for reply in await asyncio.wait_for(answer, 20)]


async def test_a_program_moves_while_it_waits_and_each_answer_has_its_own_frames(
    site, player, gate
):
    async with Client(site.url, Resume(player.code, player.token)) as client:
        review = asyncio.create_task(client.request(AskReview()))
        finish_review = await gate.reached()
        sheet = asyncio.create_task(client.request(AskSheet()))
        finish_sheet = await gate.reached()
        assert await kinds(client.request(AskStandings())) == [Standings]
        await client.move(Draw())
        assert client.state.game.phase == "play"
        finish_review()
        assert await kinds(review) == [Review]
        finish_sheet()
        assert await kinds(sheet) == [SheetPart]


async def test_an_answer_that_a_restart_cuts_short_is_asked_for_afresh(site, player, gate):
    async with Client(site.url, Resume(player.code, player.token)) as client:
        sheet = asyncio.create_task(client.request(AskSheet()))
        await gate.reached()
        assert await kinds(client.request(AskStandings())) == [Standings]
        await site.restart()
        finish_sheet = await gate.reached()
        await client.move(Draw())
        finish_sheet()
        assert await kinds(sheet) == [SheetPart]


async def test_a_person_moves_on_and_is_shown_a_review_but_no_hint_for_a_position_that_has_gone(
    site, player, gate
):
    async with Terminal(*resuming(site, player), rows=100) as terminal:
        await terminal.shows("Your turn")
        terminal.press("review 9\r")
        await terminal.shows("> review 9: ")
        terminal.press("game 1 review\r")
        finish_review = await gate.reached()
        terminal.press("hint\rdraw\r")
        finish_hint = await gate.reached()
        await terminal.shows("You drew")
        finish_hint()
        terminal.press("hint\r")
        (await gate.reached())()
        await terminal.shows("Type ok")
        finish_review()
        assert (await terminal.shows("nothing clearly better")).count("Type ok") == 1
        terminal.press("review\r")
        await gate.reached()
        terminal.press("quit\r")
        assert await asyncio.to_thread(terminal.process.wait) == 0


async def test_a_script_waits_for_each_answer_and_sees_a_ref_only_where_one_ends(
    site, player, gate
):
    script = asyncio.create_task(run_rummy(*resuming(site, player), "--json", typed="hint\nok\n"))
    (await gate.reached())()
    ended = await script
    frames = [json.loads(line) for line in ended.output.splitlines()]
    assert (ended.code, [frame["type"] for frame in frames].count("hint")) == (0, 1)
    assert {frame["type"] for frame in frames if "ref" in frame} == {"ok"}
