"""What makes the table easier: How to play, large cards, sorting by melds, and reactions."""

from playwright.async_api import expect

from rummy_harness.browser.marks import containing
from rummy_harness.browser.pages import accessibility_faults, cards_in, press, resize, select, shows
from rummy_harness.games.positions import playing

TWENTY = "2C 5C 9C JC KC AD 3D 7D 9D QD KD 4H 5H 6H 7H TH 2S 7S JS QS"
HIDDEN = """elements => elements.filter(element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    const aim = element.dataset.card ? [x + 18, y + 16] : [x + width / 2, y + height / 2];
    const isCut = !element.dataset.card && element.scrollHeight > element.clientHeight;
    return isCut || !element.contains(document.elementFromPoint(...aim));
}).map(element => element.ariaLabel ?? element.textContent)"""


async def close_dialog(page):
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_twenty_large_cards_are_grouped_on_a_small_phone(tables):
    page, *_ = await tables.open(playing(TWENTY), "short", ace_runs="low")
    card = page.locator(".hand .card").first
    usual = (await card.bounding_box())["width"]
    await press(page, "Menu")
    await page.get_by_label("Large cards").check()
    await close_dialog(page)
    await press(page, "By rank")
    await page.get_by_role("button", name="By melds").press("Enter")
    await expect(page.get_by_label(containing("7 of spades, in meld 2"))).to_be_visible()

    await page.reload()
    await expect(page.locator('[data-group^="meld"]')).to_have_count(6)
    assert (await cards_in(page, "hand"))[:6] == ["4H", "5H", "6H", "7D", "7H", "7S"]
    assert (await card.bounding_box())["width"] > 1.25 * usual
    await expect(page.locator(".actions button .icon")).to_have_count(5)
    for size in ("short-landscape", "narrow", "short"):
        await resize(page, size)
        controls = page.locator(".hand button, .actions button, .prompt button, .bar button")
        assert await controls.evaluate_all(HIDDEN) == [], size

    await select(page, "4H", "5H", "6H")
    await press(page, "Meld")
    await expect(page.get_by_label(containing("7 of spades, in meld 1"))).to_be_visible()


async def test_how_to_play_follows_the_table_and_a_reaction_takes_one_tap(tables):
    page, _, bo = await tables.open(playing("2C 5C"), "short", ace_runs="high", jokers=2)
    await press(page, "Menu")
    await press(page, "How to play")
    await shows(page, "An ace is always high")
    await shows(page, "Each deck has 2 jokers")
    await expect(page.locator(".point").get_by_label(containing("ace of"))).to_have_count(1)
    assert await accessibility_faults(page) == []
    await close_dialog(page)

    await bo.do("react", reaction="oh_no")
    await shows(page, "Bo: 😮 Oh no!")
    await page.get_by_role("button", name="Chat").click()
    await press(page, "🙏 Thanks!")
    await expect(page.locator("dialog .lines p")).to_have_text(["Bo 😮 Oh no!", "Ada 🙏 Thanks!"])
