"""The guided hand and then a real one, by doing only what the screen says."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.async_api import expect

from rummy_harness.browser.learners import ByKeyboard, ByScreenReader, ByTouch
from rummy_harness.browser.marks import containing
from rummy_harness.browser.pages import (
    accessibility_faults,
    answer,
    button_named,
    cards_in,
    select,
    shows,
)
from rummy_harness.games.rigging import rig
from rummy_server.people.access import SERVER_NAME

# The learner's seven cards, each bot's, the upcard and the stock: a hand of a few turns.
SHORT_HAND = "7C 7D 7H 3S 4S 5S KD  2C 4C 6D 8D TH QH JC  2D 3C 5H 9S TC QS AH  9D  6S"


def count_stored(site):
    """Rooms and people alike."""
    with closing(sqlite3.connect(site.settings.store / "rooms.sqlite3")) as database:
        query = "SELECT count(*) FROM rooms WHERE code != ?"
        return database.execute(query, (SERVER_NAME,)).fetchone()[0]


async def follow_the_guide(learner):
    """Returns at the last step."""
    page = learner.page
    progress = page.get_by_role("heading", name="Step")
    status = page.get_by_role("region", name="What to do").get_by_role("status")
    while True:
        step = await progress.inner_text()
        now, last = re.findall(r"\d+", step)
        if now == last:
            return
        words = await learner.read(status)
        if cards := re.findall(learner.card_names, words):
            before = await status.text_content()
            await learner.pick(cards[0])
            await expect(status).not_to_have_text(before)
        else:
            named = re.search(r"Now tap (.+)\.", words)
            await learner.press(named[1] if named else "Next")
            await expect(progress).not_to_have_text(step)


async def follow_the_hints(learner):
    """Returns when the hand is over."""
    page = learner.page
    result, question = page.get_by_role("region", name="Result"), page.get_by_role("dialog")
    status = page.get_by_role("region", name="Your hand").get_by_role("status")
    hinted = status.filter(has_text="to follow the hint")
    while True:
        await button_named(page, "Hint").or_(result).wait_for()
        if await result.count():
            return
        await learner.press("Hint")
        await hinted.wait_for()
        await learner.press(re.search(r"tap (.+)", await learner.read(status))[1])
        await page.locator("body:not(:has(.hinted)), dialog").first.wait_for()
        if await question.count():
            choices = question.locator(".choices button").filter(has_not_text="Keep playing")
            await choices.first.press("Enter")
            await expect(hinted).to_have_count(0)


@pytest.mark.parametrize(
    ("way", "size", "is_shuffled"),
    [
        (ByTouch, "short", True),
        (ByKeyboard, "narrow", False),
        (ByScreenReader, "short-landscape", False),
    ],
)
async def test_a_newcomer_learns_and_then_plays_a_real_hand(
    site, browser, monkeypatch, way, size, is_shuffled
):
    if not is_shuffled:
        rig(monkeypatch, SHORT_HAND)
    learner = way(page := await browser.open(site.url, size))
    await shows(page, "New to Rummy?")
    await learner.press("Teach me")
    await follow_the_guide(learner)
    await shows(page, "If you get stuck, tap Hint.")
    await shows(page, "You will play against 2 easy bots.")
    assert count_stored(site) == 0
    await learner.press("Play against easy bots")
    await expect(page.locator(".players small", has_text=containing("easy bot"))).to_have_count(2)
    await follow_the_hints(learner)
    assert count_stored(site) > 0
    if is_shuffled:
        await shows(page, "Deal checked")


async def test_wrong_tries_a_reload_a_restart_and_skipping(site, browser):
    page = await browser.open(site.url, "short")
    await answer(page, "Teach me")
    await answer(page, "Next")
    await answer(page, "Take")
    await shows(page, "Not yet, but no harm done.")
    await shows(page, "Keys: Tab moves on")
    await answer(page, "Draw")
    await shows(page, "three sevens")
    await select(page, "3H", "4H", "5H")
    await answer(page, "Meld")
    await shows(page, "that move is allowed too")
    await shows(page, "again to put it back")
    assert await accessibility_faults(page) == []

    await page.reload()
    await shows(page, "Step 3 of")
    await site.stop_server()
    await shows(page, "Reconnecting")
    await site.restart()
    await expect(page.get_by_text("Reconnecting")).to_have_count(0)
    await select(page, "7C", "7D", "7S")
    await answer(page, "Meld")
    await shows(page, "Step 4 of")
    assert len(await cards_in(page, "hand")) == 7

    await answer(page, "Skip")
    await shows(page, "New to Rummy?")
    await page.wait_for_function("() => !history.state?.layers")
    await page.reload()
    await shows(page, "New to Rummy?")
    await answer(page, "Play against bots")
    await shows(page, "Your turn")
    await page.go_back()
    await shows(page, "Your games")
    await expect(page.get_by_text("New to Rummy?")).to_have_count(0)
    await answer(page, "Learn")
    await answer(page, "Teach me")
    await shows(page, "Step 1 of")


async def test_a_second_person_is_still_new_after_a_reload_in_the_guided_hand(site, browser):
    page = await browser.open(f"{site.url}/#new", "short")
    await page.get_by_label("Your name").fill("Gran")
    await page.keyboard.press("Enter")
    await page.locator(".code").wait_for()
    await page.goto(page.url.partition("/r/")[0])
    await answer(page, "I am someone else")
    await answer(page, "Teach me")
    await shows(page, "Step 1 of")
    await page.reload()
    await shows(page, "Step 1 of")
    await follow_the_guide(ByScreenReader(page))
    await answer(page, "Play against easy bots")
    await page.get_by_label("Your name").fill("Kit")
    await page.keyboard.press("Enter")
    await expect(page.locator(".players small", has_text=containing("easy bot"))).to_have_count(2)
    await expect(page.locator(".players")).to_contain_text("Kit")


async def test_the_pointer_draws_nothing_over_a_card(site, browser):
    page = await browser.open(site.url, "short", reduced_motion="no-preference")
    await answer(page, "Teach me")
    await answer(page, "Next")
    await answer(page, "Draw")
    pointed = page.locator(".hand [data-pointed]")
    await expect(pointed).to_have_count(3)
    for slot in await pointed.all():
        assert await slot.evaluate("slot => getComputedStyle(slot, '::after').display") == "none"
        await expect(slot.locator(".card")).to_have_css(
            "box-shadow", re.compile(r"^[^,]+,[^,]+,[^,]+inset$")
        )
        await expect(slot.locator(".card")).to_have_css("outline-style", "none")
