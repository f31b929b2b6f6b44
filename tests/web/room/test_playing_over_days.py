"""A game played over days, on a page that is closed between turns."""

import re

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from rummy_engine.proof import Proof
from rummy_harness.browser.marks import containing, exactly
from rummy_harness.browser.pages import (
    accessibility_faults,
    answer,
    button_named,
    press,
    resize,
    shows,
)
from rummy_harness.browser.tables import FOURTEEN_MELDS
from rummy_harness.games.positions import position
from rummy_harness.games.rigging import rig_position
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site, finish_hand, give_turn
from rummy_protocol.limits import DAY_SECONDS
from rummy_server.table.timers.pace import Pace
from rummy_server.table.views.room import own_view

CHECKED, UNCHECKED, FAILED = "Deal checked", "The deal matches", "Deal check failed"


@pytest.fixture
async def site(tmp_path):
    async with Site(tmp_path / "data", ManualClock(), pace=Pace(bot_delay=1)) as site:
        yield site


async def put_away(page):
    """Once its entropy has arrived. Returns the way back."""
    await page.wait_for_function(
        """() => Object.keys(localStorage).filter((key) => key.startsWith("rummy deal "))
            .every((key) => JSON.parse(localStorage[key]).notes.at(-1).coming.isSent)"""
    )
    address = page.url
    await page.goto("about:blank")
    return address


async def play_hand(site, *players):
    await finish_hand(*players)
    await site.clock.advance(1)


async def test_results_wait_to_be_read_and_their_deals_are_checked(site, browser):
    page = await browser.open(site.url, "short")
    await shows(page, "play live or over days")
    await press(page, "Start a table")
    await page.get_by_label("Your name").fill("Ada")
    await page.get_by_label("Table’s name").fill("Across the sea")
    await page.get_by_label("Slow game").check()
    await page.get_by_label("Time for a turn").select_option("3 days")
    await press(page, "Start a table")
    code = await page.locator(".code").inner_text()
    bo = await site.enter("join", code=code, name="Bo")
    assert (bo.room["name"], bo.room["slow"], bo.room["turn_days"]) == ("Across the sea", True, 3)
    [cookie] = await page.context.cookies()
    ada = await site.connect(additional_headers={"Authorization": f"Bearer {cookie['value']}"})
    await ada.do("resume", code=code)
    await ada.do("set_up", seats=2, rules={"target": 5000})
    await press(page, "Deal")
    await bo.until(lambda state: state["game"])
    await give_turn(bo, ada)
    await shows(page, "Bo’s turn. You can close this page.")
    await shows(page, "Bo has until")

    address = await put_away(page)
    for _ in range(3):
        await play_hand(site, ada, bo)
    await give_turn(bo, ada)
    await give_turn(ada, bo)
    await page.goto(address)
    for hand, verdict in ((1, CHECKED), (2, CHECKED), (3, UNCHECKED)):
        await shows(page, f"Hand {hand} is over")
        await shows(page, verdict)
        if hand == 2:
            assert await accessibility_faults(page) == []
            await page.reload()
            await shows(page, verdict)
        await button_named(page, "Continue" if hand == 3 else "Next result").press("Enter")
    await answer(page, "Show")
    await expect(page.get_by_role("dialog")).to_contain_text(containing("Bo discarded"))
    await answer(page, "OK")
    await shows(page, ", or a bot will.")

    await play_hand(site, ada, bo)
    await shows(page, "Hand 4 is over")
    await ada.until(lambda state: state["game"]["hand"] == 5)
    await expect(page.locator("h1")).to_have_text(exactly("Across the sea"))
    await expect(button_named(page, "Next hand")).to_have_count(0)
    await button_named(page, "Continue").press("Enter")
    await page.wait_for_selector(".hand")
    await expect(page.locator("h1")).to_contain_text("Hand 5")

    new_device = await browser.seat(site, bo)
    await shows(new_device, "Hand 4 is over")
    await shows(new_device, UNCHECKED)

    await ada.do("set_up", turn_days=None)
    await give_turn(bo, ada)
    await site.clock.advance(0)
    site.clock.jump(7 * DAY_SECONDS)
    await site.clock.advance(1)
    await press(page, "Have a bot play this turn")
    await ada.until(lambda state: state["you"]["options"])


@pytest.mark.parametrize("cheat", ["other cards", "another secret"])
async def test_a_proof_that_agrees_only_with_itself_fails(site, browser, monkeypatch, cheat):
    ada, bo = await site.lobby("Ada", "Bo", slow=True, rules={"target": 5000})
    page = await browser.seat(site, ada)

    def other_cards(room, seat):
        return replace(own_view(room, seat), cards=own_view(room, 1 - seat).cards)

    with monkeypatch.context() as server:
        if cheat == "other cards":
            server.setattr("rummy_server.rooms.subscriber.own_view", other_cards)
        else:
            server.setattr(
                "rummy_server.table.play.playing.Proof", lambda _, e: Proof("07" * 32, e)
            )
        await ada.do("start")
        await page.wait_for_selector(".hand")
        address = await put_away(page)
    await play_hand(site, ada, bo)
    await page.goto(address)
    await shows(page, FAILED)


async def test_two_people_on_one_tablet_each_check_a_rematch_that_they_missed(site, browser):
    ada, bo = await site.lobby("Ada", "Bo", slow=True)
    page = await browser.open(f"{site.url}/healthz")
    table = page.url.replace("healthz", f"r/{ada.code}")
    seats = {"Ada": f"{table}#{ada.token}", "Bo": f"{table}#{bo.token}"}

    async def take_up(name):
        await page.goto(seats[name])
        await page.wait_for_selector(".room, .entry-screen button")
        if await page.locator(".entry-screen").count():
            await page.get_by_role("button", name=re.compile(f"{name}|link")).click()

    await ada.do("start")
    for name in seats:
        await take_up(name)
        await page.wait_for_selector(".hand")
        await put_away(page)
    for _ in range(2):
        await ada.do("end_game", how="abandoned")
        await ada.do("rematch")
        await ada.do("start")
    for name in seats:
        await take_up(name)
        await shows(page, UNCHECKED)  # the first deal was before this tablet came
        await press(page, "Next result")
        await shows(page, CHECKED)
        await put_away(page)


async def test_a_final_result_is_shown_after_a_rematch_only_if_it_was_not_seen(site, browser):
    ada, bo = await site.lobby("Ada", "Bo", slow=True)
    page = await browser.seat(site, bo)
    await ada.do("start")
    await ada.do("end_game", how="abandoned")
    await shows(page, "Waiting for Ada")
    address = await put_away(page)
    await ada.do("rematch")
    await ada.do("start")
    await page.goto(address)
    await page.wait_for_selector(".hand")

    await page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    await ada.do("end_game", how="abandoned")
    await shows(page, "Waiting for Ada")
    await ada.do("rematch")
    await press(page, "Continue")
    await page.wait_for_selector(".lobby")


async def test_results_are_still_read_and_checked_once_the_table_is_live(site, browser):
    ada, bo = await site.lobby("Ada", "Bo", slow=True, rules={"target": 5000})
    page = await browser.seat(site, ada)
    await press(page, "Deal")
    await page.wait_for_selector(".hand")
    address = await put_away(page)
    for _ in range(2):
        await play_hand(site, ada, bo)
    await ada.do("set_up", slow=False)
    await page.goto(address)
    for way_on in ("Next result", "Continue"):
        await shows(page, CHECKED)
        await button_named(page, way_on).press("Enter")
        await page.reload()
    await page.wait_for_selector(".hand")
    await finish_hand(ada, bo)
    await ada.do("deal")
    await expect(page.locator("h1")).to_contain_text("Hand 4")
    await expect(page.locator(".hand")).to_be_visible()


async def test_notices_leave_room_for_the_melds_on_a_small_phone(site, browser, monkeypatch):
    game = position(
        "2H 9S KD", melds=FOURTEEN_MELDS[:6], others=("KH QH",) * 3, stock="JD 3H 8S 4S 7H TD"
    )
    rig_position(monkeypatch, game)
    ada, *others = await site.game("Ada", "Bo", "Cy", "Di", slow=True, turn_days=3)
    for player in (others[0], ada):
        await give_turn(player, ada, *others)
    page = await browser.seat(site, ada, "short")
    await expect(page.locator(".notice:visible")).to_have_count(2)
    for size in ("short-landscape", "short"):
        await resize(page, size)
        assert (await page.locator(".melds").bounding_box())["height"] >= 100
        await expect(button_named(page, "Draw")).to_be_in_viewport(ratio=1)
    for _ in ("draw", "discard"):
        await ada.plain_move()
    await shows(page, "plain http")

    total = page.locator(".players .figures b").first
    await total.evaluate("it => { it.textContent = '-1,070' }")
    assert await total.evaluate("it => it.parentNode.scrollWidth <= it.parentNode.clientWidth")
