"""Nothing waits for a slow answer, and one that comes too late does no harm."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_engine.views import Appraisal
from rummy_harness.browser.pages import button_named, press, shows
from rummy_harness.servers.sockets import finish_hand, give_turn
from rummy_protocol.errors import ErrorCode
from rummy_server.help.hints import Hints
from rummy_server.workers.bots import BotWorkers


class Held:
    """Stands in for slow work, which lasts until it is let go."""

    def __init__(self, work):
        self.begun, self.let_go, self._work = asyncio.Event(), asyncio.Event(), work

    async def __call__(self, *arguments):
        self.begun.set()
        await self.let_go.wait()
        return await self._work(*arguments)


@pytest.fixture
def review(monkeypatch):
    async def no_lessons(*_):
        return Appraisal()

    monkeypatch.setattr(BotWorkers, "review", held := Held(no_lessons))
    yield held
    held.let_go.set()


async def reviewing(site, browser, review):
    ada, bo = await site.game("Ada", "Bo", rules={"target": 10_000})
    await finish_hand(ada, bo)
    page = await browser.seat(site, ada)
    await page.clock.install()
    async with page.expect_websocket() as opened:
        await page.reload()
    await press(page, "Review")
    await review.begun.wait()
    return page, await opened.value, bo


def is_a(kind, **fields):
    return lambda frame: json.loads(frame).items() >= ({"type": kind} | fields).items()


async def test_next_hand_and_a_move_do_not_wait_for_a_closed_review(site, browser, review):
    page, socket, bo = await reviewing(site, browser, review)
    await press(page, "Close")
    await bo.do("ready")
    await press(page, "Next hand")
    await bo.until(lambda state: state["game"]["hand"] == 2)
    while bo.game["turn"] == 1:
        await bo.plain_move()
    await press(page, "Draw")
    await expect(page.locator(".hand [data-card]")).to_have_count(14)
    await press(page, "Scores")
    await expect(page.get_by_role("dialog")).to_contain_text("Total")

    async with socket.expect_event("framereceived", is_a("review")):
        review.let_go.set()
    await press(page, "Close")
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_long_review_keeps_its_socket_as_pings_are_answered(site, browser, review):
    page, socket, _ = await reviewing(site, browser, review)
    async with socket.expect_event("framereceived", is_a("ok", ref=-1)):
        await page.clock.fast_forward(20_000)
    review.let_go.set()
    await shows(page, "nothing clearly better")
    assert not socket.is_closed()


@pytest.mark.parametrize("is_refused", [False, True])
async def test_a_hint_that_a_move_has_overtaken_is_dropped(site, browser, monkeypatch, is_refused):
    async def hint(*arguments, honest=Hints.quick_hint):
        if is_refused:
            raise Refusal(ErrorCode.BUSY, phrase("server-too-busy-to-replay"))
        return await honest(Hints(), *arguments)

    monkeypatch.setattr(Hints, "quick_hint", held := Held(hint))
    ada, bo = await site.game("Ada", "Bo")
    await give_turn(ada, ada, bo)
    page = await browser.seat(site, ada)
    async with page.expect_websocket() as opened:
        await page.reload()
    socket = await opened.value
    await press(page, "Hint")
    await held.begun.wait()
    await press(page, "Draw")
    await expect(button_named(page, "Discard")).to_be_visible()

    async with socket.expect_event("framereceived", is_a("error" if is_refused else "hint")):
        held.let_go.set()
    await press(page, "Scores")  # by when the page has taken that in
    await shows(page, "No hand")
    assert await page.locator(".reason, .toasts p").count() == 0
