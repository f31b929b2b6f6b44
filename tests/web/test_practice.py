"""Today's deal, a friend's deal and a second try, in the page."""

import re

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from rummy_harness.browser.pages import answer, button_named, cards_in, shows, until
from rummy_harness.browser.practice import play_practice, practice_of
from rummy_harness.servers.sockets import finish_hand
from rummy_harness.tour.evening import ready_made_review


async def hand_on(page):
    await page.wait_for_selector(".hand [data-card]")
    return sorted(await cards_in(page, "hand"))


async def test_todays_deal_outlasts_a_reload_and_back_and_is_then_shared(
    clocked_site, browser, monkeypatch
):
    async def play(self, day, secret):
        return 77

    monkeypatch.setattr("rummy_server.practice.expert.ExpertsScores._play", play)
    page = await browser.open(clocked_site.url)
    await answer(page, "Today’s deal")
    await answer(page, "Draw")
    await shows(page, "Discard")
    cards = await hand_on(page)
    await page.reload()
    assert await hand_on(page) == cards
    await page.go_back()
    await shows(page, "Your hand is waiting")
    await expect(page.locator(".your-tables")).to_have_count(0)
    await answer(page, "Today’s deal")
    assert await hand_on(page) == cards

    wire = await play_practice(clocked_site, page)
    await shows(page, "+77")
    await expect(page.locator(".verdict")).to_have_count(0)
    await answer(page, "Share")
    text, points = await page.locator("textarea").input_value(), wire.game["hand_scores"][0]
    assert f"I made \N{MINUS SIGN}{-points}\n🦈 The expert made +77\n" in text
    assert text.endswith("/deal/today")
    await page.go_back()
    await answer(page, "Done")
    await shows(page, f"You made \N{MINUS SIGN}{-points}")
    assert wire.code not in await page.evaluate("JSON.stringify(Object.keys(localStorage))")


async def test_the_next_person_on_a_tablet_gets_a_try_of_their_own(clocked_site, browser):
    page = await browser.open(clocked_site.url)
    await answer(page, "Today’s deal")
    first = await (await practice_of(clocked_site, page)).plain_move()
    await page.go_back()
    await answer(page, "I am someone else")
    await page.go_forward()
    await page.get_by_label("Your name").fill("Bo")
    await page.keyboard.press("Enter")
    second = await practice_of(clocked_site, page)
    assert (second.game["step"], second.room["seats"][0]["name"]) == (1, "Bo")
    assert second.code != first.code


async def test_a_friend_pastes_my_link_and_sees_my_score_at_the_end(clocked_site, browser):
    ada, bo = await clocked_site.game("Ada", "Bo")
    dealt = sorted(ada.cards)
    await finish_hand(ada, bo)
    page = await browser.seat(clocked_site, ada)
    await answer(page, "Play my deal")
    link = await page.get_by_label("Link", exact=True).input_value()

    friend = await browser.open(link[:-4])
    await shows(friend, "That is not a whole link to a deal.")
    await friend.get_by_role("link", name="Home").click()
    await answer(friend, "Join with a code")
    await friend.get_by_role("textbox").fill(f" Try this: {link[:-9]} {link[-9:]} dear ")
    await friend.keyboard.press("Enter")
    await shows(friend, "Ada’s deal")
    await answer(friend, "Play")
    assert await hand_on(friend) == dealt
    await play_practice(clocked_site, friend)
    theirs = friend.locator(".tallies li").last
    await expect(theirs).to_contain_text(
        re.compile(f"Ada.*\N{MINUS SIGN}{-ada.game['hand_scores'][0]}")
    )
    await answer(friend, "Play again")
    assert await hand_on(friend) == dealt


async def test_a_past_lesson_is_tried_again_and_my_seat_is_kept(clocked_site, browser, monkeypatch):
    ada, bo = await clocked_site.game("Ada", "Bo", rules={"target": 5000})
    await finish_hand(ada, bo)
    then = [state for state in ada.received("state") if state["you"]["options"]][5]
    await ada.do("deal")

    async def review(*arguments):
        found = await ready_made_review(*arguments)
        return replace(found, lessons=(replace(found.lessons[0], step=then["game"]["step"]),))

    monkeypatch.setattr("rummy_server.workers.bots.BotWorkers.review", review)
    page, warnings = await browser.seat(clocked_site, ada), []
    page.on("dialog", lambda dialog: warnings.append(dialog.message))
    for name in ("Scores", "Review hand 1", "Try it again"):
        await answer(page, name)
    await expect(button_named(page, "Leave the practice")).to_be_visible()
    assert await hand_on(page) == sorted(then["you"]["cards"])
    assert "a bot may play your cards" in warnings[0]
    await play_practice(clocked_site, page)
    await shows(page, "The first time")
    await answer(page, "Done")
    await shows(page, "Hand 2")
    assert await hand_on(page) == sorted(ada.cards)
    await until(page, "!history.state.layers")


@pytest.mark.usefixtures("no_cookies")
async def test_with_no_person_a_reload_resumes_and_nobody_else_gets_in(clocked_site, browser):
    page = await browser.open(f"{clocked_site.url}/deal/today")
    await answer(page, "Play")
    wire = await (await practice_of(clocked_site, page)).plain_move()
    await page.reload()
    assert await hand_on(page) == sorted(wire.cards)
    await page.goto(page.url.replace("deal/today", f"r/{wire.code}"))
    await expect(page.get_by_role("link", name="Home")).to_be_visible()
    await expect(page.locator(".hand")).to_have_count(0)
