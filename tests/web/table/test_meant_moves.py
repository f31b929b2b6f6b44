"""The page makes the move that the player meant, once, and says beforehand what it will do."""

import re

import pytest
from playwright.async_api import expect

from rummy_harness.browser.fingers import Finger, middle_of
from rummy_harness.browser.marks import containing, unmarked
from rummy_harness.browser.pages import (
    accessibility_faults,
    button_named,
    cards_in,
    overlap,
    press,
    resize,
    select,
    shows,
    tap_card,
)
from rummy_harness.browser.tables import rigged_tables
from rummy_harness.games.positions import playing, position

CALL_SECONDS = 600
SELECTED = '.fan [aria-pressed="true"]'


@pytest.fixture
async def tables(tmp_path, browser, monkeypatch):
    async with rigged_tables(tmp_path, browser, monkeypatch, CALL_SECONDS) as tables:
        yield tables


async def tap_places(page, *places):
    for place in places:
        await page.locator(".hand button").nth(place).click(position={"x": 12, "y": 22})


async def test_the_other_joker_is_not_left_selected(tables):
    page, *_ = await tables.open(playing("7C 8C KD XX XX"), jokers=2)
    await tap_places(page, 0, 1, 3)
    await press(page, "Meld")
    await press(page, "7 of clubs, 8 of clubs, joker as 9 of clubs")
    await expect(page.locator(".hand button")).to_have_count(2)
    await expect(page.locator(SELECTED)).to_have_count(0)


async def test_twins_keep_their_places_and_only_the_drawn_one_is_new(tables):
    page, *_ = await tables.open(position("7H 8H 9H 7S", stock="7H 2D"), "desktop", decks=2)
    await page.locator('.hand [data-card="7S"]').press("Shift+ArrowLeft")
    await page.keyboard.press("Shift+ArrowRight")
    await press(page, "Draw")
    new = page.locator(".hand .new")
    await expect(new).to_have_count(1)
    await page.reload()
    await expect(page.locator(".hand button").last).to_have_class("new")
    assert await cards_in(page, "hand") == ["7H", "8H", "9H", "7S", "7H"]

    await tap_places(page, 0, 1, 2)
    await press(page, "Meld")
    await expect(page.locator(".meld")).to_have_count(1)
    assert await cards_in(page, "hand") == ["7S", "7H"]
    await expect(new).to_have_count(1)

    await press(page, "Undo")
    await expect(page.locator(".meld")).to_have_count(0)
    await tap_places(page, 1, 2, 4)
    await press(page, "Meld")
    await expect(page.locator(".meld")).to_have_count(1)
    assert await cards_in(page, "hand") == ["7H", "7S"]
    await expect(new).to_have_count(0)


async def test_passing_says_what_it_does_and_asks_first(tables):
    page, ada, _ = await tables.open(position("KS 2H", stock=""))
    await shows(page, "the stock is empty. Take a gold card, or end the hand")
    await expect(page.locator(".actions button")).to_have_text(["Take", "End the hand", "Hint"])
    await press(page, "End the hand")
    await shows(page, "the hand ends for everyone")
    await page.get_by_role("button", name="Keep playing").press("Enter")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert (await ada.sync())["game"]["phase"] == "draw"
    await press(page, "End the hand")
    await page.get_by_role("button", name="Pass, and end the hand").press("Enter")
    await shows(page, "The stock ran out")


async def test_in_the_pause_for_calls_the_last_choice_is_the_one_made(tables):
    game = position("KS 2H", others=("KD 4S",), turn=1, has_drawn=True)
    page, ada, bo = await tables.open(game, call_rummy=True)
    await page.clock.install()
    await bo.move("discard", card="KD")
    await shows(page, "after a pause for calls")
    await expect(page.locator(".call-pause")).to_be_visible()
    await press(page, "Draw")
    await shows(page, "You will draw after the pause")
    await tap_card(page, "pile", "KD")
    await press(page, "Take 1 card")
    await shows(page, "You will take after the pause")
    await expect(page.locator(".pending")).to_have_text("Take 1 card")

    await tables.site.clock.advance(CALL_SECONDS)
    await page.clock.fast_forward(1000 * CALL_SECONDS)
    await shows(page, "You took K♦")
    assert "KD" in (await ada.sync())["you"]["cards"]


async def test_a_call_overtakes_a_draw_that_waits(tables):
    game = position("KS 2H", melds=["4S 5S 6S"], others=("7S KD",), turn=1, has_drawn=True)
    page, _, bo = await tables.open(game, call_rummy=True)
    await bo.move("discard", card="7S")
    await press(page, "Draw")
    await shows(page, "You will draw after the pause")
    await press(page, "Rummy!")
    await shows(page, "play the 7♠")
    await expect(page.locator(".call-pause")).to_have_count(0)


async def test_a_call_names_its_card_and_its_penalty_and_keeps_the_focus(tables):
    game = position("KS 2H", pile="2C 9S", others=("KD", "QD"), turn=2, discarder=1)
    page, *_ = await tables.open(game, call_rummy=True)
    await shows(page, "If wrong, you can’t call until you have had a turn")
    call = page.get_by_role("button", name="Rummy!")
    await expect(call).not_to_have_class(re.compile("primary"))
    await tap_card(page, "pile", "2C")
    await expect(call).to_contain_text(containing("Rummy! on 2♣"))
    await page.keyboard.press("Escape")
    await expect(call).to_have_text("Rummy!")
    await tap_card(page, "pile", "9S")
    await call.press("Enter")
    await shows(page, "Wrong call")
    await expect(page.locator(SELECTED)).to_have_count(0)
    await expect(page.locator(".hand button").first).to_be_focused()


async def test_a_swap_is_told_from_a_lay_off(tables):
    game = playing("7H KS 2D", melds=["6H XX=7H 8H", "7C 7D 7S"])
    page, ada, _ = await tables.open(game, jokers=2, joker_swap=True)
    await select(page, "7H")
    await press(page, "Lay off")
    await expect(page.locator(".choices button")).to_have_count(2)
    await shows(page, "for this joker")
    await press(page, "Close")

    await press(page, "Hint")
    await expect(page.locator(".actions .hinted")).to_have_text("Swap")
    await press(page, "Swap")
    await shows(page, "You swapped 7♥")
    assert "XX" in (await ada.sync())["you"]["cards"]


async def test_a_forbidden_swap_gives_its_own_reason(tables):
    game = playing("7H KS KD KC 2D", melds=["6H XX=7H 8H"], must_play="KS")
    for joker_swap, reason in ((False, "jokers are not swapped"), (True, "before you swap")):
        page, *_ = await tables.open(game, jokers=2, joker_swap=joker_swap)
        await select(page, "7H")
        await page.locator(".meld").click()
        await shows(page, reason)


async def test_a_hint_that_is_overtaken_by_a_move_is_not_shown(tables):
    page, *_ = await tables.open(position("KS 2H"))
    await button_named(page, "Hint").wait_for()
    # In one task, so that no answer can come between the two.
    await page.locator(".actions button").evaluate_all(
        "buttons => { buttons.at(-1).click(); buttons.at(0).click(); }"
    )
    await shows(page, "You drew")
    assert "Draw from the stock" not in await page.locator(".top").text_content()


async def test_a_reason_stays_while_it_is_true_and_covers_nothing(tables):
    game = position("KC KH KS 6C 6S 2H 9S", pile="6D AC AS", melds=["3D 4D 5D"])
    page, ada, _ = await tables.open(game, "short")
    reason = page.locator(".reason")
    await page.clock.install()
    await press(page, "Hint")
    await expect(reason).to_contain_text(containing("Take down to the 6♦"))
    read_out = await page.locator('.top [aria-live="polite"]').aria_snapshot()
    assert "Take down to the 6 of diamonds" in unmarked(read_out)
    await tap_card(page, "pile", "AC")
    await shows(page, "You can't take the A♣")
    await expect(reason).to_be_hidden()
    await page.clock.fast_forward("00:10")
    await expect(reason).to_be_visible()
    await page.clock.fast_forward("00:10")
    await expect(page.locator(".hinted")).to_have_count(0)
    assert await accessibility_faults(page) == []
    for size in ("short-landscape", "short"):
        await resize(page, size)
        for whole in (".reason p", ".hand", ".pile", ".actions"):
            await expect(page.locator(whole)).to_be_in_viewport(ratio=0.99)
        for read in (".meld", ".draw", ".mine"):
            assert not await overlap(reason, page.locator(read)), (size, read)

    await press(page, "Chat")
    await expect(page.get_by_role("dialog")).not_to_contain_text("Take down")
    await press(page, "Close")
    await button_named(page, "Close the hint").press("Enter")
    await expect(reason).to_have_count(0)
    await expect(page.locator(".hand :focus")).to_have_count(1)

    await press(page, "Hint")
    await reason.wait_for()
    await ada.sync()
    await ada.move("draw")
    await shows(page, "You drew")
    assert "Take down" not in await page.locator(".top").text_content()


async def test_which_way_marks_the_hint(tables):
    page, ada, _ = await tables.open(playing("7C 8C XX KD"), jokers=2)
    [hint] = (await ada.do("hint")).received("hint")
    await press(page, "Hint")
    await page.locator(".actions .hinted").click()
    await expect(page.locator(".choices button")).to_have_count(2)
    assert await accessibility_faults(page) == []
    await page.locator(".choices .hinted").press("Enter")
    await expect(page.locator(".meld")).to_have_count(1)
    assert await cards_in(page, "meld") == hint["move"]["cards"]


async def test_which_way_draws_each_card_at_its_own_end(tables):
    page, *_ = await tables.open(playing("TH XX KD", melds=["6H 7H 8H 9H"]), jokers=2)
    await select(page, "TH", "XX")
    await press(page, "Lay off")
    await expect(page.locator(".choices button")).to_have_text(["6789 + 10J", "5 + 6789 + 10"])


async def test_a_double_tap_makes_one_move(tables):
    page, ada, _ = await tables.open(playing("2C 3C 4C 9C 9D 9S KD QH"))
    finger = await Finger.on(page)

    async def double_tap(name, melds_after):
        """The table has changed by the second tap, which lands a little way from the first."""
        x, y = await middle_of(button_named(page, name))
        await finger.tap((x - 7, y))
        await expect(page.locator(".meld")).to_have_count(melds_after)
        await finger.tap((x + 7, y), after=0.25)

    await ada.move("meld", cards=["2C", "3C", "4C"])
    await expect(page.locator(".meld")).to_have_count(1)
    await select(page, "9C", "9D", "9S")
    await double_tap("Meld", 2)
    await ada.sync()
    assert await page.locator(".toasts p").count() == 0
    await double_tap("Undo", 1)
    await select(page, "KD")
    await expect(page.locator(".actions .primary")).to_have_text("Discard")
    await press(page, "Discard")
    await shows(page, "Bo’s turn")
    assert len((await ada.sync())["game"]["melds"]) == 1


async def test_a_card_dropped_beside_its_place_lands_there(tables):
    page, ada, _ = await tables.open(playing("2C 9D KS"), "desktop")
    for card, row in (("2C", ".hand"), ("9D", ".draw")):
        box = await page.locator(row).bounding_box()
        beside = {"x": box["width"] - 60, "y": box["height"] / 2}
        source = page.locator(f'.hand [data-card="{card}"]')
        await source.drag_to(page.locator(row), target_position=beside)
    await shows(page, "Bo’s turn")
    assert await cards_in(page, "hand") == ["KS", "2C"]
    assert (await ada.sync())["game"]["pile"] == ["2C", "9D"]
