"""Results, score sheets and the host's controls, through a game and its rematch."""

import json
import re

import pytest
from playwright.async_api import expect

from rummy_engine.views import Appraisal
from rummy_harness.browser.marks import containing
from rummy_harness.browser.pages import (
    accessibility_faults,
    answer,
    button_named,
    outage,
    press,
    shows,
)
from rummy_harness.games.rigging import rig
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site, finish_hand

LONG_GAME = {"target": 5000}
SMALL_SCREENS = ({"width": 360, "height": 560}, {"width": 640, "height": 300})


@pytest.fixture
async def site(tmp_path):
    async with Site(tmp_path / "data", ManualClock()) as site:
        yield site


def button(page, name):
    return button_named(page, name)


async def saved_game(page, label):
    async with page.expect_download() as download:
        await button(page, label).last.press("Enter")
    return json.loads((await (await download.value).path()).read_text())["game"]


async def test_a_rematch_leaves_the_last_game_within_reach_and_names_it(site, browser, monkeypatch):
    async def no_lessons(*_):
        return Appraisal()

    monkeypatch.setattr("rummy_server.workers.bots.BotWorkers.review", no_lessons)
    ada, bo = await site.game("Ada", "Bo", rules=LONG_GAME)
    await finish_hand(ada, bo)
    await ada.do("end_game", how="scored")
    page = await browser.seat(site, bo)
    headline = await page.locator(".result h2").inner_text()
    await ada.do("rematch")

    last_game = page.get_by_role("region", name="The last game")
    await expect(last_game).to_contain_text(headline)
    assert await accessibility_faults(page) == []
    await press(page, "Result")
    assert await saved_game(page, "Save game 1’s record") == 1
    await page.keyboard.press("Escape")
    await answer(page, "Review")
    dialog = page.get_by_role("dialog")
    await expect(dialog).to_contain_text("Hand 1: nothing clearly better")
    await ada.do("start")
    await page.wait_for_selector(".hand")
    await expect(dialog).to_contain_text(re.compile("Game 1.*Hand 1: nothing clearly better"))
    await page.keyboard.press("Escape")

    await press(page, "Scores")
    await shows(page, "No hand of this game has been finished yet.")
    await expect(dialog.get_by_role("table")).to_have_count(0)
    await page.get_by_label("Scores of").select_option("Game 1, finished")
    await expect(dialog).to_contain_text(headline)
    await page.keyboard.press("Escape")
    await press(page, "Menu")
    await expect(button(page, "Save the record")).to_have_count(0)
    assert await saved_game(page, "Save game 1’s record") == 1

    await ada.do("end_game", how="abandoned")
    assert await saved_game(page, "Save the record") == 2
    await shows(page, "Deal checked")  # so the page had a part in the rematch's first shuffle


async def test_a_newcomer_to_a_rematch_is_offered_no_review(site, browser):
    ada, bo = await site.game("Ada", "Bo")
    await ada.do("end_game", how="abandoned")
    await bo.do("leave")
    await ada.do("rematch")
    page = await browser.seat(site, await site.enter("join", code=ada.code, name="Cy"))
    await shows(page, "Game abandoned: nobody wins")
    offered = [
        await it.get_attribute("title") for it in await page.locator(".last-game button").all()
    ]
    assert offered == ["Result", "Past games"]


async def test_while_reconnecting_scores_wait_and_orders_are_not_kept_for_later(site, browser):
    ada, bo = await site.game("Ada", "Bo", rules=LONG_GAME)
    await finish_hand(ada, bo)
    page = await browser.open("about:blank")
    await page.route("**/later.js*", lambda route: route.abort())  # a result asks for it at once
    await page.goto(f"{site.url}/r/{ada.code}#{ada.token}")
    await page.wait_for_selector(".result")
    async with outage(site, page):
        await press(page, "Scores")
        await shows(page, "Check your connection.")
        await page.unroute("**/later.js*")
    await expect(page.get_by_role("row", name="Total")).to_be_visible()
    await page.keyboard.press("Escape")
    async with outage(site, page):
        await press(page, "Menu")
        await press(page, "Host controls")
        await button(page, "Abandon the game").press("Enter")
        await shows(page, "Not connected yet.")
        await page.keyboard.press("Escape")
        await answer(page, "Scores")
        await shows(page, "The scores will show when the connection is back.")
    await expect(page.get_by_role("row", name="Total")).to_be_visible()
    assert (await site.resume(bo)).game["phase"] == "hand_over"


async def test_a_hand_that_does_not_count_shows_no_points(site, browser):
    ada, bo = await site.game("Ada", "Bo", rules=LONG_GAME)
    await finish_hand(ada, bo)
    page = await browser.seat(site, bo)
    result = page.locator(".result")
    await expect(result).to_contain_text(containing("Caught \N{MINUS SIGN}"))
    await ada.do("deal")
    await ada.do("end_game", how="abandoned")
    await answer(page, "Last hand")
    await shows(page, "This hand does not count")
    await expect(result.locator(".scored-cards .row + span")).to_have_text(["Held", "Held"])
    await answer(page, "Close")
    await press(page, "Scores")
    rows = page.get_by_role("dialog").locator("tbody tr")
    await expect(rows).to_have_text([re.compile("Ada"), re.compile(r"\u2212\d+"), "2Not counted"])
    assert await accessibility_faults(page) == []


@pytest.mark.parametrize("verdict", ["Deal check failed", "The deal matches"])
async def test_the_deal_check_needs_no_scrolling(site, browser, monkeypatch, verdict):
    if verdict == "Deal check failed":
        rig(monkeypatch, "AC 2C 3C")
    ada, *_ = await site.game("Ada", "Bo", "Cy", "Di")
    await ada.do("end_game", how="abandoned")
    page = await browser.seat(site, ada)
    for screen in SMALL_SCREENS:
        await page.set_viewport_size(screen)
        await expect(page.locator(".verdict", has_text=verdict)).to_be_in_viewport(ratio=0.99)
        await expect(button(page, "Rematch")).to_be_in_viewport(ratio=0.99)
    alert = page.get_by_role("alert").filter(has_text=verdict)
    await expect(alert).to_have_count(int("failed" in verdict))
    await page.locator(".verdict").click()
    await expect(alert).to_be_visible()


async def test_a_refusal_for_want_of_a_connection_goes_when_it_is_back(site, browser):
    ada, bo = await site.game("Ada", "Bo", rules=LONG_GAME)
    await finish_hand(ada, bo)
    page = await browser.seat(site, ada, "short-landscape")
    place = await button(page, "Next hand").bounding_box()
    async with outage(site, page):
        await press(page, "Next hand")
        await shows(page, "Not connected yet.")
        assert await button(page, "Next hand").bounding_box() == place
    assert await page.get_by_text("Not connected yet.").count() == 0


async def test_a_phone_on_its_side_shows_four_players_results_at_once(site, browser):
    players = await site.game("Ada", "Bo", "Cy", "Di", rules=LONG_GAME)
    await finish_hand(*players)
    page = await browser.seat(site, players[0], "short-landscape")
    tallies = page.locator(".tallies li")
    await expect(tallies).to_have_count(4)
    for tally in await tallies.all():
        await expect(tally).to_be_in_viewport(ratio=0.99)


async def test_a_pause_between_hands_promises_no_deal(site, browser):
    ada, bo = await site.game("Ada", "Bo", rules=LONG_GAME)
    await finish_hand(ada, bo)
    page = await browser.seat(site, ada)
    await ada.do("pause")
    await bo.do("ready")
    await press(page, "I’m ready")
    result = page.locator(".result")
    await expect(result.locator("footer button")).to_have_text(["Review"])
    status = result.get_by_role("status")
    await expect(status).to_have_text("The next hand waits until the pause is over.")
    await press(page, "Go on")
    await page.wait_for_selector(".hand")


async def test_host_controls_offer_only_what_can_be_done(site, browser):
    ada, bo = await site.game("Ada", "Bo", rules=LONG_GAME)
    await finish_hand(ada, bo)
    page = await browser.seat(site, ada)

    async def open_controls():
        await button(page, "Menu").press("Enter")
        await button(page, "Host controls").press("Enter")

    await open_controls()
    await press(page, "Deal the next hand now")
    await page.wait_for_selector(".hand")
    await open_controls()
    orders = page.locator("dialog .orders button")
    await expect(orders).to_have_text(["Pause", "End and score the game", "Abandon the game"])
    await ada.do("end_game", how="abandoned")
    await shows(page, "Deal checked")  # dealing early still gave the host's own randomness
    await expect(orders).to_have_count(0)
    await ada.do("rematch")
    await page.wait_for_selector(".lobby")
    await expect(orders).to_have_count(0)
    await expect(page.get_by_role("dialog").get_by_label("Allow hints")).to_be_visible()


async def test_host_controls_close_when_the_hosting_ends(site, browser):
    ada, _ = await site.game("Ada", "Bo")
    page, to_page = await browser.seat(site, ada), []

    def relay(socket):
        socket.connect_to_server()
        to_page.append(socket)

    await page.route_web_socket("**/ws?*", relay)
    await page.reload()
    await press(page, "Menu")
    await press(page, "Host controls")
    await shows(page, "Abandon the game")
    to_page[-1].send(json.dumps(await ada.sync() | {"powers": [], "events": []}))
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_card_values_are_not_blank_before_a_dead_connection_is_noticed(site, browser):
    ada, _ = await site.game("Ada", "Bo")
    page, is_dead = await browser.seat(site, ada), False

    def relay(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda message: is_dead or server.send(message))

    await page.route_web_socket("**/ws?*", relay)
    await page.reload()
    await press(page, "Menu")
    is_dead = True
    await button(page, "Card values").press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("Loading…")
