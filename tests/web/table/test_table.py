import re

import pytest
from playwright.async_api import expect

from rummy_harness.browser.marks import containing, exactly, unmarked
from rummy_harness.browser.pages import cards_in, press, select, shows, tap_card
from rummy_harness.games.positions import playing
from rummy_harness.games.rigging import rig, rig_position
from rummy_harness.servers.sockets import Site
from rummy_server.table.timers.pace import Pace

RULES = {"deal": 8, "jokers": 1, "joker_swap": True, "call_rummy": True}


@pytest.fixture
async def table(tmp_path, browser, monkeypatch):
    """Ada is to draw, from the pile 6♦ 8♥ K♠. Returns her page and both players' sockets."""
    rig(monkeypatch, "6C 6S 6H 7C 8C 9D XX QH  2C 3C 4D 5H 9S TS JD KD  6D  8H KS 2S 2H 2D")
    async with Site(tmp_path, pace=Pace(bot_delay=0, call_window=0)) as site:
        ada, bo = await site.game("Ada", "Bo", rules=RULES)
        for wire, card in ((ada, "8H"), (bo, "KS")):
            await wire.sync()
            await wire.move("draw")
            await wire.move("discard", card=card)

        async def open_page(size="phone", **options):
            return await browser.seat(site, ada, size, **options), ada, bo

        yield open_page


async def test_a_turn_by_taps(table):
    page, ada, _ = await table()
    await expect(page.locator(".pile .takeable")).to_have_count(3)
    await tap_card(page, "pile", "6D")
    await expect(page.locator('.pile [aria-pressed="true"]')).to_have_count(3)
    await press(page, "Take 3 cards")
    await expect(page.get_by_label(containing("6 of diamonds, must-play"))).to_be_visible()
    await select(page, "KS")
    await press(page, "Discard")
    await shows(page, "play it before you discard")
    await select(page, "KS", "6C", "6D", "6S")
    await press(page, "Meld")
    await expect(page.locator(".laid.near .meld .card")).to_have_count(3)
    await select(page, "6H")
    await page.locator(".meld.fits").click()
    await expect(page.locator(".meld .card")).to_have_count(4)
    await press(page, "Undo")
    await expect(page.locator(".meld .card")).to_have_count(3)

    await select(page, "7C", "8C", "XX")
    await press(page, "Meld")
    await press(page, "7 of clubs, 8 of clubs, joker as 9 of clubs")
    await expect(page.locator(".meld")).to_have_count(2)
    await select(page, "QH")
    await tap_card(page, "melds", "6C")
    await shows(page, "You can't add Q♥")
    await press(page, "Discard")
    await shows(page, "Bo’s turn")
    assert (await ada.sync())["game"]["pile"] == ["QH"]


async def test_a_card_that_cannot_be_taken_says_why(table):
    page, ada, bo = await table()
    await ada.sync()
    await ada.move("draw")
    await ada.move("discard", card="XX")
    await bo.sync()
    await bo.move("take", count=1)
    await bo.move("discard", card="2C")
    await shows(page, "Your turn")
    await tap_card(page, "pile", "KS")
    await shows(page, "You can't take the K♠: it makes no meld")


async def test_no_stray_tap_discards(table):
    page, ada, _ = await table()
    await select(page, "QH")
    await page.get_by_role("button", name="Draw", exact=True).dblclick()
    await shows(page, "play cards, then discard")
    await press(page, "Discard")
    await page.locator('.hand [data-card="QH"]').dblclick(position={"x": 12, "y": 22})
    await select(page, "QH")
    await tap_card(page, "pile", "KS")
    await shows(page, "To discard, select")
    assert (await ada.sync())["game"]["phase"] == "play"


async def drag(page, card, target, at=None):
    source = page.locator(f'.hand [data-card="{card}"]')
    await source.drag_to(
        page.locator(target).first,
        source_position={"x": 12, "y": 22},
        target_position=at or {"x": 14, "y": 24},
    )


async def test_a_turn_by_dragging_and_an_order_that_stays(table):
    page, *_ = await table("desktop", reduced_motion="no-preference")
    await press(page, "By rank")
    await drag(page, "QH", '.hand [data-card="6C"]')
    await page.reload()
    await page.wait_for_selector(".hand")
    assert await cards_in(page, "hand") == ["QH", "6C", "6H", "6S", "7C", "8C", "9D", "XX"]
    await page.locator(".stock").click()
    await expect(page.get_by_label(containing("2 of spades, new"))).to_be_visible()
    await select(page, "6C", "6H", "6S")
    await drag(page, "6H", ".cloth", at={"x": 400, "y": 120})
    await page.wait_for_selector(".meld")
    await drag(page, "XX", ".meld")
    await expect(page.locator(".meld .card")).to_have_count(4)
    await drag(page, "9D", ".pile button")
    await shows(page, "Bo’s turn")
    assert await cards_in(page, "hand") == ["QH", "7C", "8C", "2S"]


async def test_a_card_is_dragged_by_a_finger(table):
    page, *_ = await table()
    touch = await page.context.new_cdp_session(page)
    boxes = [
        await page.locator(f'.hand [data-card="{card}"]').bounding_box() for card in ("XX", "6C")
    ]
    start, end = ([{"x": box["x"] + 12, "y": box["y"] + 22}] for box in boxes)
    for kind, points in (("touchStart", start), ("touchMove", end), ("touchEnd", [])):
        await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    await expect(page.locator(".hand button").first).to_have_attribute("data-card", "XX")


async def tab_to(page, name):
    for _ in range(30):
        await page.keyboard.press("Tab")
        label = await page.evaluate(
            "document.activeElement.ariaLabel ?? document.activeElement.innerText"
        )
        if unmarked(label).startswith(name):
            return
    raise AssertionError(f"Tab never reaches {name}")


async def test_a_turn_by_keyboard_is_read_out(table):
    page, _, bo = await table("desktop")
    for target, keys in (
        ("6 of diamonds", "Space"),
        ("Take 3", "Enter"),
        (
            "6 of clubs",
            "Space ArrowRight ArrowRight ArrowRight Space End ArrowLeft ArrowLeft Space",
        ),
        ("Meld", "Enter"),
    ):
        await expect(page.get_by_role("button", name=containing(target)).first).to_be_visible()
        await tab_to(page, target)
        for key in keys.split():
            await page.keyboard.press(key)
    await expect(page.get_by_role("log")).to_have_text(
        exactly("You melded 6 of clubs, 6 of diamonds, 6 of spades.")
    )
    await page.keyboard.press("Shift+Tab")
    await page.keyboard.press("Space")
    await tab_to(page, "Discard")
    await page.keyboard.press("Enter")
    await bo.until(lambda state: state["game"]["turn"] == 1 and state["game"]["melds"])


async def test_a_bots_plain_moves_make_way_for_its_meld(timed_site, browser, monkeypatch):
    rig_position(monkeypatch, playing("KS 4D", stock="9D 9H", others=("9C 9S 3H JC",)))
    [ada] = await timed_site.game("Ada", seats=2)
    page = await browser.seat(timed_site, ada, "desktop")
    spoken, written = page.get_by_role("log"), page.locator(".latest span")
    await ada.move("discard", card="KS")
    await expect(spoken).to_contain_text("You discarded")
    await timed_site.clock.advance(0.61)
    await expect(written).to_contain_text(["drew"])
    await expect(spoken).to_be_empty()
    await timed_site.clock.advance(0.3)
    await expect(spoken).to_contain_text("melded")
    await expect(written).to_have_text([containing("melded")])


async def test_a_hint_is_shown_and_not_made(table):
    page, ada, _ = await table()
    await ada.sync()
    await ada.move("take", count=3)
    [hint] = (await ada.do("hint")).received("hint")
    await shows(page, "play the 6♦")
    await press(page, "Hint")
    advice, _, plan = hint["reason"].partition("Joker")  # which the page writes in its own way
    await shows(page, advice)
    await shows(page, plan.partition(" ")[2])
    await expect(page.locator(".hinted")).to_have_text("Meld")
    selected = page.locator('.hand [aria-pressed="true"]')
    await expect(selected).to_have_count(len(hint["move"]["cards"]))
    await tap_card(page, "hand", "KS")
    await expect(page.locator(".hinted")).to_have_count(0)
    assert (await ada.sync())["game"]["step"] == hint["step"]


async def test_others_moves_fly_and_rummy_is_called(table):
    page, ada, bo = await table(reduced_motion="no-preference")
    await ada.sync()
    await ada.move("draw")
    await ada.move("meld", cards=["7C", "8C", "XX=9C"])
    await ada.move("discard", card="6C")
    await bo.sync()
    await page.evaluate(
        "flown = 0; new MutationObserver(() => flown++).observe(document.body, {childList: true})"
    )
    await bo.move("draw")
    await bo.move("discard", card="2C")
    await press(page, "Rummy!")
    await expect(page.get_by_label(containing("6 of clubs, must-play"))).to_be_visible()
    assert await page.evaluate("flown") > 0
    await expect(page.locator(".ghost")).to_have_count(0)


async def test_the_host_pauses_times_and_covers_from_the_menu(table):
    page, ada, bo = await table()
    await press(page, "Menu")
    await page.get_by_label("Four colours").check()
    await page.get_by_label("Sound", exact=True).check()
    await expect(page.locator(".hand .D").first).to_have_css("color", "rgb(11, 87, 201)")
    await press(page, "Host controls")
    await page.get_by_label("Time for a turn").select_option("60 seconds")
    await press(page, "Pause")
    await press(page, "Go on")
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"5\d s"))
    await press(page, "Menu")
    await press(page, "Players and invite")
    await page.locator(".seats summary", has_text="Bo").click()
    await press(page, "Have a bot cover")
    await bo.until(lambda state: state["room"]["seats"][1]["covered"])
    await ada.do("end_game", how="abandoned")
    await page.keyboard.press("Escape")
    await shows(page, "Deal check failed")  # these cards were not the shuffle's


async def test_a_double_tap_presses_one_button(table):
    page, ada, _ = await table()
    await tap_card(page, "pile", "KS")
    box = await page.get_by_role("button", name="Take 1 card").bounding_box()
    await page.mouse.dblclick(box["x"] + box["width"] - 8, box["y"] + 20, delay=90)
    await shows(page, "play cards, then discard")
    await drag(page, "QH", ".stock")
    assert (await ada.sync())["events"][0]["type"] == "took"


async def test_back_closes_a_dialog_and_then_goes_home(site, browser):
    page = await browser.open(site.url)
    await press(page, "Play against bots")
    await press(page, "Menu")
    await page.evaluate("history.back()")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await page.evaluate("history.back()")
    await shows(page, "Your games")
