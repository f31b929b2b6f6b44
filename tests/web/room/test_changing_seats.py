"""Seats that are asked for, promised, lent and given back, and the results that outlast them."""

import pytest
from playwright.async_api import expect

from rummy_harness.browser.marks import containing
from rummy_harness.browser.pages import (
    accessibility_faults,
    answer,
    cards_in,
    play_out_hand,
    press,
    shows,
    text_on,
)
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site

LONG_GAME = {"target": 5000}
UNTIL_A_STAND_IN = 41  # seconds: ten for the room to settle, and thirty for the host


@pytest.fixture
async def site(tmp_path):
    async with Site(tmp_path / "data", ManualClock()) as site:
        yield site


async def ask_for_a_seat(browser, site, code, name):
    page = await browser.open(f"{site.url}/r/{code}")
    await page.get_by_label("Your name").fill(name)
    await press(page, "Ask for a seat")
    await shows(page, "Waiting for an answer")
    return page


async def allow(host):
    [claim] = (await host.until(lambda state: state["room"]["claims"]))["room"]["claims"]
    await host.do("answer", claim=claim["id"], allow=True)


async def assert_no_saved_seat(page):
    await page.get_by_role("link", name="Home").click()
    await shows(page, "Play against bots")
    await expect(page.get_by_text("Your games")).to_have_count(0)


async def test_a_late_friend_watches_and_is_seated_at_the_deal(site, browser):
    [ada] = await site.game("Ada", seats=2, rules=LONG_GAME)
    bot = ada.room["seats"][1]["label"]
    host = await browser.seat(site, ada)
    friend = await ask_for_a_seat(browser, site, ada.code, "Cy")
    await press(host, "Allow")
    await shows(host, f"Cy has {bot}’s seat from the next deal.")
    await shows(friend, f"{bot}’s seat is yours from the next deal.")
    await friend.reload()
    await shows(friend, f"{bot}’s seat is yours from the next deal.")
    assert await cards_in(friend, "hand") == []
    assert await accessibility_faults(friend) == []

    await play_out_hand(ada)
    await press(host, "Next hand")
    await expect(friend.locator(".hand [data-card]")).to_have_count(13)
    await expect(friend.get_by_text("from the next deal")).to_have_count(0)
    news = f"Cy has taken {bot}'s seat."
    await expect(host.locator(".notices[aria-live]")).to_contain_text(containing(news))
    await press(host, "Scores")
    await expect(host.locator("dialog .handovers[aria-live]")).to_contain_text(containing(news))
    await press(host, "OK")
    await expect(text_on(host, news)).to_have_count(0)

    await ada.do("end_game", how="abandoned")
    await shows(friend, "The deal matches the server’s proof")
    await expect(host.locator("tbody tr:first-child bdi")).to_have_text(["Ada", bot, "Ada", "Cy"])


async def test_a_hand_keeps_its_names_when_someone_sits_down_after_it(site, browser):
    [ada] = await site.game("Ada", seats=2, rules=LONG_GAME)
    bot = ada.room["seats"][1]["label"]
    await play_out_hand(ada)
    friend = await ask_for_a_seat(browser, site, ada.code, "Cy")
    await allow(ada)
    await shows(friend, "The deal matches the server’s proof")
    assert await ada.seats("label") == ["Ada", "Cy"]
    await expect(friend.locator(".tallies bdi")).to_have_text([bot, "Ada"])
    await answer(friend, "Menu")
    await answer(friend, "This hand")
    await expect(friend.locator("dialog .lines")).to_contain_text(containing(bot))
    await expect(friend.locator("dialog .lines")).not_to_contain_text("You")
    await answer(friend, "Close")
    await expect(friend.get_by_role("button", name="Review")).to_have_count(0)
    await press(friend, "Next hand")
    await ada.until(lambda state: state["room"]["seats"][1]["ready"])
    await ada.do("ready")
    await ada.do("end_game", how="abandoned")
    await shows(friend, "Deal checked")


async def test_a_promise_that_ends_says_so_and_leaves_no_saved_seat(site, browser):
    [ada] = await site.game("Ada", seats=2)
    host = await browser.seat(site, ada)
    for is_hosts_doing in (True, False):
        friend = await ask_for_a_seat(browser, site, ada.code, "Cy")
        await press(host, "Allow")
        await shows(friend, "seat is yours")
        await (press(host, "Take back") if is_hosts_doing else press(friend, "Give it up"))
        taken_back, given_up = "That seat is no longer promised to you.", "You have given up the"
        await shows(friend, taken_back if is_hosts_doing else given_up)
        await expect(host.get_by_text("from the next deal")).to_have_count(0)
        await assert_no_saved_seat(friend)


async def test_after_a_game_nobody_won_a_seat_is_promised_for_the_rematch(site, browser):
    ada, _ = await site.game("Ada", "Bo", seats=3)
    await ada.do("end_game", how="abandoned")
    friend = await ask_for_a_seat(browser, site, ada.code, "Cy")
    await allow(ada)
    await shows(friend, "seat is yours from the rematch.")
    await shows(friend, "Game abandoned: nobody wins")
    await ada.do("rematch")
    await expect(friend.locator(".round-table li").last).to_contain_text(containing("Cy you"))


async def test_a_lent_seat_goes_back_to_its_owner_after_the_hand(site, browser):
    ada, bo = await site.game("Ada", "Bo", rules=LONG_GAME)
    owner = await browser.seat(site, ada)
    await owner.goto("about:blank")
    await ada.drop(bo)
    await site.clock.advance(UNTIL_A_STAND_IN)
    stand_in = await browser.seat(site, bo)
    borrower = await browser.open(f"{site.url}/r/{bo.code}")
    await press(borrower, "I am Ada")
    await shows(borrower, "the seat can only be lent")
    await shows(stand_in, "You can only lend it")
    await allow(bo)
    await shows(stand_in, "Someone who says they are Ada has that seat on loan from the next deal.")
    await play_out_hand(bo)
    await bo.do("ready")
    await borrower.wait_for_selector(".hand")

    await owner.goto(borrower.url)
    await shows(owner, "You have your seat back from the next deal.")
    assert await cards_in(owner, "hand") == []
    await shows(borrower, "This seat goes back to Ada after this hand.")
    await bo.do("cover", player=(await bo.seats("id"))[0])
    await play_out_hand(bo)
    await shows(owner, "Ada's seat is theirs again.")
    await shows(owner, "The deal matches the server’s proof")
    await expect(owner.locator(".tallies bdi")).to_have_text(["Ada (2)", "Bo"])
    await shows(borrower, "Your seat has gone back to Ada.")
    await assert_no_saved_seat(borrower)


async def test_a_winner_who_is_removed_keeps_the_result_and_the_win(site, browser):
    ada, bo = await site.game("Ada", "Bo", rules=LONG_GAME)
    await bo.do("leave")  # a bot wins for Bo, against someone who never melds
    await play_out_hand(ada)
    await ada.do("remove", player=bo.id)
    await ada.do("end_game", how="scored")
    host = await browser.seat(site, ada)
    await shows(host, "Bo wins!")
    await shows(host, "Games won: Bo 1 (no longer seated)")
    await press(host, "Rematch")
    await shows(host, "Game 2 · Bo leads with 1 win")
    await press(host, "Menu")
    await press(host, "Players and invite")
    await shows(host, "No longer seated: Bo (1 win)")
