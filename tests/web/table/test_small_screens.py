"""A crowded table on a small phone: all can be reached, and no scroll is a move."""

import pytest
from playwright.async_api import expect

from rummy_harness.browser.fingers import Finger, easing, middle_of, steady
from rummy_harness.browser.marks import containing
from rummy_harness.browser.pages import (
    SMALL_PHONES,
    button_named,
    cards_in,
    overlap,
    press,
    resize,
    select,
    shows,
    until,
    viewport_of,
)
from rummy_harness.browser.tables import FOURTEEN_MELDS, crowded
from rummy_harness.games.positions import playing, position

# Those of the elements that a finger would miss: on a card it aims at the rank, else at the middle.
MISSED = """(elements, mayScroll) => elements.filter(element => {
    if (mayScroll) element.scrollIntoView({block: "center", inline: "center"});
    const {x, y, width, height} = element.getBoundingClientRect();
    const aim = element.dataset.card ? [x + 18, y + 16] : [x + width / 2, y + height / 2];
    const hit = document.elementFromPoint(...aim);
    return width < 30 || height < 30 || !element.contains(hit);
}).map(element => element.ariaLabel ?? element.textContent)"""


async def missed(page, selector, may_scroll=False):
    elements = page.locator(selector)
    assert await elements.count() > 0, selector
    return await elements.evaluate_all(MISSED, may_scroll)


async def ask_for_seat(tables, host, player):
    await player.drop(host)
    await tables.site.enter("claim", code=host.code, name="Vic", seat=player.seat)


async def test_every_card_and_button_of_a_crowded_table_can_be_hit(tables):
    page, ada, bo, cy, di, *_ = await tables.open(crowded(has_drawn=True), "narrow", jokers=2)
    await ask_for_seat(tables, ada, bo)
    await shows(page, "Vic asks for")
    await resize(page, "narrow")
    assert await missed(page, ".meld") == []

    await ada.do("set_up", turn_seconds=600)
    for player in (cy, di):
        await ask_for_seat(tables, ada, player)
    await expect(page.locator(".notice")).to_have_count(4)
    for size in SMALL_PHONES:
        await resize(page, size)
        assert await missed(page, ".hand button, .actions button, .prompt button") == [], size
        assert await missed(page, ".stock, .bar button") == [], size
        assert await missed(page, ".meld, .pile button, .notice button", True) == [], size
        assert await page.evaluate("scrollY + document.querySelector('main').scrollTop") == 0, size


async def test_what_matters_is_scrolled_to_and_arrows_show_the_rest(tables):
    page, ada, bo, *_ = await tables.open(crowded(has_drawn=True), "short", jokers=2)
    await ask_for_seat(tables, ada, bo)
    await expect(page.locator(".meld").last).not_to_be_in_viewport(ratio=1)
    await select(page, "JH")
    await expect(page.locator(".meld.fits")).to_be_in_viewport(ratio=1)

    await expect(page.locator(".pile button").last).to_be_in_viewport(ratio=1)
    await expect(page.locator(".pile button").nth(12)).not_to_be_in_viewport()
    await page.locator(".draw .more.before").click()
    await expect(page.locator(".pile button").nth(12)).to_be_in_viewport(ratio=1)


async def test_one_tap_too_many_on_an_arrow_lays_nothing_off(tables):
    page, ada, *_ = await tables.open(crowded(has_drawn=True), "short", jokers=2)
    finger, arrow = await Finger.on(page), page.locator(".melds .more.after")
    await select(page, "JH")
    await expect(page.locator(".meld.fits")).to_be_in_viewport()
    await page.locator(".melds .view").evaluate("view => view.scrollTo(0, 0)")
    point = await middle_of(arrow)
    for _ in range(12):
        await finger.tap(point)
    await expect(page.locator(".meld.fits")).to_be_in_viewport()
    assert await page.evaluate(
        "([x, y]) => !document.elementFromPoint(x, y).closest('.spread')", point
    )
    assert "JH" in (await ada.sync())["you"]["cards"]


async def test_no_scroll_is_a_move_but_a_held_card_is_carried(tables):
    page, ada, *_ = await tables.open(crowded(45, has_drawn=True), "short-landscape", jokers=2)
    finger = await Finger.on(page)
    order = await cards_in(page, "hand")
    card = page.locator(".hand button").nth(14)
    pile = page.locator(".discards")
    await select(page, "JH")
    await page.locator(".hand button").first.scroll_into_view_if_needed()

    for area, (x, y) in ((".mine", (0, -110)), (".melds", (0, 60)), (".draw", (90, 0))):
        # On its side, even this many melds all fit.
        await resize(page, "short" if area == ".melds" else "short-landscape")
        view = page.locator(f"{area} .view")
        await expect(page.locator(".meld.fits")).to_have_count(1)
        scrolled = await view.evaluate("view => view.scrollTop + view.scrollLeft")
        start = await middle_of(view)
        await finger.swipe(start, (start[0] + x, start[1] + y))
        await expect(view).not_to_have_js_property("scrollTop" if y else "scrollLeft", scrolled)

    # Here the hand has no need to scroll, and a swipe still plays nothing.
    await resize(page, "phone")
    x, y = await middle_of(card)
    await finger.swipe((x, y), (x, (await middle_of(pile))[1]))
    await shows(page, "To drag a card, first hold it")
    await finger.swipe((x, y), await middle_of(page.locator(".meld").last))
    await finger.swipe((x - 130, y - 30), (x + 100, (await pile.bounding_box())["y"] + 140))
    assert (await ada.sync())["game"]["step"] == 1
    assert sorted(await cards_in(page, "hand")) == sorted(order)

    carried = await card.get_attribute("data-card")
    await finger.carry(await middle_of(card), await middle_of(pile))
    await shows(page, "Bo’s turn")
    assert (await ada.sync())["game"]["pile"][-1] == carried


async def test_however_a_finger_moves_where_it_can_scroll_it_changes_nothing(tables):
    page, ada, *_ = await tables.open(crowded(31, has_drawn=True), "short-landscape", jokers=2)
    finger = await Finger.on(page)
    order = await cards_in(page, "hand")
    await select(page, "JH")
    await expect(page.locator(".meld.fits")).to_be_in_viewport()
    hand = page.locator(".mine .view")
    manners = ((0, steady), (0, easing), (0.4, steady))

    for x, y in ((0, -100), (-70, -60), (90, -20)):
        for hold, pace in manners:
            await hand.evaluate("view => view.scrollTo(0, 0)")
            start = await middle_of(hand)
            await finger.swipe(start, (start[0] + x, start[1] + y), hold, 1.1, pace)
            if not x:
                await expect(hand).not_to_have_js_property("scrollTop", 0)
            assert await cards_in(page, "hand") == order, (x, y, hold, pace)
    for place in (".meld.fits", ".draw .view", ".actions .primary"):
        for hold, pace in manners:
            await page.locator(place).first.scroll_into_view_if_needed()
            x, y = await middle_of(page.locator(place).first)
            await finger.swipe((x, y), (x - 25, y - 25), hold, 1.1, pace)
    assert (await ada.sync())["game"]["step"] == 1

    await finger.tap(await middle_of(button_named(page, "Discard")))
    await shows(page, "Bo’s turn")
    assert (await ada.sync())["game"]["pile"][-1] == "JH"


async def test_a_finger_drags_nothing_on_a_page_that_is_zoomed_in(tables):
    page, ada, _ = await tables.open(playing("2C 9D KS"))
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1.05})
    await until(page, "visualViewport.scale > 1")
    finger = await Finger.on(page)
    card, pile = page.locator('.hand [data-card="9D"]'), page.locator(".discards")
    await finger.carry(await middle_of(card), await middle_of(pile))
    await page.locator('.hand [data-card="KS"]').press("Space")
    await button_named(page, "Discard").press("Enter")
    await shows(page, "Bo’s turn")
    assert (await ada.sync())["you"]["cards"] == ["2C", "9D"]


async def test_a_few_melds_fill_a_desktop(tables):
    page, *_ = await tables.open(playing("KS 2H", melds=["6H 7H 8H", "QC QD QS"]), "desktop")
    melded = await page.locator(".meld .card").first.bounding_box()
    piled = await page.locator(".stock .card").bounding_box()
    assert melded["width"] == piled["width"] > 80


async def test_news_is_whole_and_toasts_cover_nothing_that_is_read(tables):
    game = position("KS 2H", melds=["6H 7H 8H"], others=("KD", "QD"), discarder=2)
    page, _, bo, _ = await tables.open(game, call_rummy=True)
    await bo.move("call")
    news = page.locator(".latest span").last
    await expect(news).to_contain_text(containing("Bo called “Rummy!” wrongly"))
    toast = page.locator(".toasts p")
    bubble = page.locator(".speech")
    await page.clock.install()  # so that the toast stays
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 60"))
    await bo.do("chat", text="Oh no, I was quite sure of that one. " * 3)
    await expect(bubble).to_contain_text("Oh no")
    await press(page, "Take")
    await expect(toast.first).to_contain_text("pile")
    for size in SMALL_PHONES:
        await page.set_viewport_size(viewport_of(size))
        await page.clock.run_for(100)
        await expect(news).to_be_in_viewport(ratio=1)
        for read in (news, *map(page.locator, (".meld", ".draw", ".mine", ".bar"))):
            assert not await overlap(toast.first, read), size
            assert not await overlap(bubble, read), size
    await press(page, "Menu")
    for size in SMALL_PHONES:
        await page.set_viewport_size(viewport_of(size))
        await expect(toast.last).to_contain_text("Oh no")
        await expect(toast.last).to_be_in_viewport(ratio=1)
        assert not await overlap(toast.last, page.locator("dialog header")), size


@pytest.mark.parametrize("is_large", [False, True])
async def test_the_timer_and_the_hand_are_whole_over_melds_and_a_long_pile(tables, is_large):
    pile = "2C 9C 3D 9D KD 2H 8H QH 4S 5S TS KS"
    game = playing("AC 6C JC 4D JD 3H KH 7S", pile=pile, melds=FOURTEEN_MELDS[:5])
    page, ada, _ = await tables.open(game, "short", jokers=2)
    await page.evaluate("large => { localStorage['rummy large'] = large }", is_large)
    await page.reload()
    await page.wait_for_selector(".hand")
    await ada.do("set_up", turn_seconds=600)
    for size in SMALL_PHONES:
        await resize(page, size)
        await expect(page.locator(".notice"), size).to_be_in_viewport(ratio=0.9)
        await expect(page.locator(".mine .more"), size).to_have_count(0)


async def test_melds_that_fit_have_no_arrow_after_the_phone_is_turned(tables):
    game = playing("KS 2H", melds=FOURTEEN_MELDS[:8], others=("KD",) * 3)
    page, *_ = await tables.open(game, "phone", jokers=2)
    for size in ("narrow", "short-landscape", "short"):
        await resize(page, size)
        await expect(page.locator(".meld").last).to_be_in_viewport(ratio=1)
        await expect(page.locator(".melds .more:visible"), size).to_have_count(0)
