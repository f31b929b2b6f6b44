"""Everyone at one table: where seats and melds lie, and what can be seen of a turn."""

import re
from itertools import combinations

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from rummy_engine.melds import Meld, kind_of
from rummy_harness.browser.fingers import Finger, middle_of
from rummy_harness.browser.pages import (
    button_named,
    cards_in,
    overlap,
    press,
    resize,
    select,
    shows,
    until,
)
from rummy_harness.browser.tables import crowded, rigged_tables
from rummy_harness.games.positions import playing, position

RUNS = (
    "2C 3C 4C",
    "5C 6C 7C",
    "2D 3D 4D",
    "5D 6D 7D",
    "2H 3H 4H",
    "5H 6H 7H",
    "2S 3S 4S",
    "5S 6S 7S",
)


def with_a_meld_each(seats):
    game = playing("8C KS KD", others=("KH QH",) * (seats - 1))
    runs = [tuple(run.split()) for run in RUNS[:seats]]
    melds = (Meld(kind_of(run), run, (seat,) * 3, seat) for seat, run in enumerate(runs))
    return replace(game, melds=tuple(melds))


async def nearest_seat(page, meld):
    x, y = await middle_of(meld)
    faces = [await middle_of(face) for face in await page.locator(".seat .avatar").all()]
    return faces.index(min(faces, key=lambda face: abs(complex(face[0] - x, face[1] - y))))


@pytest.mark.parametrize(
    ("seats", "size"), [(2, "short"), (4, "phone"), (5, "desktop"), (8, "desktop")]
)
async def test_melds_lie_before_their_owners_and_the_pile_has_the_middle(tables, seats, size):
    page, *_ = await tables.open(with_a_meld_each(seats), size)
    for seat in range(seats):
        assert await nearest_seat(page, page.locator(f'[data-meld="{seat}"]')) == seat
    for one, other in combinations(await page.locator(".meld, .plate, .draw").all(), 2):
        assert not await overlap(one, other)
    pile_x, _ = await middle_of(page.locator(".draw"))
    assert pile_x == pytest.approx(page.viewport_size["width"] / 2, abs=2)


async def test_a_card_that_is_laid_off_wears_a_face_and_so_does_a_meld_that_is_not_before_its_owner(
    tables,
):
    page, *_ = await tables.open(with_a_meld_each(4))
    faces = page.locator(".meld .avatar").filter(visible=True)
    own_face = await page.locator(".own .avatar").get_attribute("data-face")
    await expect(faces).to_have_count(0)
    await select(page, "8C")
    await page.locator(".meld.fits").click()
    await expect(faces).to_have_attribute("data-face", own_face)
    await expect(page.locator('.meld [data-card="8C"] .avatar')).to_be_visible()

    page, *_ = await tables.open(crowded(), "short", jokers=2)
    await expect(page.locator(".meld .avatar").filter(visible=True)).to_have_count(14)


async def test_of_two_moves_that_will_work_one_is_solid_gold(tables):
    page, *_ = await tables.open(playing("9H KS", melds=["6H 7H 8H"]))
    await select(page, "9H")
    await expect(page.locator(".primary")).to_have_text("Lay off")
    await expect(page.locator(".outlined")).to_have_text("Discard")


async def test_what_is_said_comes_from_the_speakers_seat_and_goes(tables):
    page, _, bo, cy = await tables.open(playing("2C 5C", others=("KD", "QD")))
    await page.clock.install()
    await bo.do("chat", text="<b>Your go</b>")
    await cy.do("react", reaction="ha_ha")
    await expect(page.locator('[data-seat="1"] .speech')).to_have_text("<b>Your go</b>")
    await expect(page.locator('[data-seat="2"] .speech')).to_have_text("😄 Ha ha!")
    await expect(page.get_by_role("alert")).to_contain_text("Ha ha!")
    await page.clock.fast_forward("00:10")
    await expect(page.locator(".speech")).to_have_count(0)


async def test_alone_with_bots_there_is_no_chat(site, browser):
    page = await browser.open(site.url, "desktop")
    await press(page, "Play against bots")
    await expect(page.locator(".corner-log")).to_contain_text("dealt")
    await expect(button_named(page, "Chat")).to_have_count(0)
    await expect(page.get_by_role("textbox")).to_have_count(0)


async def test_a_dialog_shows_your_turn_and_its_clock_and_close_stays_in_view(tables):
    page, ada, bo = await tables.open(playing("2C 5C", others=("KD QD",)), "short")
    await ada.do("set_up", turn_seconds=600)
    await ada.sync()
    await ada.move("discard", card="2C")
    await press(page, "Menu")
    await press(page, "How to play")
    header = page.locator("dialog header")
    await expect(page.locator("dialog .card").first).to_be_visible()
    await expect(header).not_to_contain_text("Your turn")
    await bo.sync()
    await bo.move("draw")
    await bo.move("discard", card="KD")
    for size in ("short", "short-landscape"):
        await resize(page, size)
        assert await page.locator("dialog").evaluate(
            "dialog => (dialog.scrollTop = 9999, dialog.scrollTop)"
        )
        for part in (
            header.get_by_text("Your turn"),
            header.get_by_role("timer"),
            button_named(page, "Close"),
        ):
            await expect(part).to_be_in_viewport(ratio=1)
    await expect(header.get_by_role("timer")).to_have_text(re.compile(r"\d{3}"))


async def test_swiping_the_pile_past_its_start_does_not_go_back(
    tmp_path, full_browser, monkeypatch
):
    async with rigged_tables(tmp_path, full_browser, monkeypatch) as tables:
        page, *_ = await tables.open(crowded(), "short", jokers=2)
        await page.evaluate("history.pushState('here', '')")
        await page.locator(".draw .view").evaluate("view => view.scrollTo(0, 0)")
        finger = await Finger.on(page)
        _, y = await middle_of(page.locator(".draw"))
        await finger.swipe((130, y), (355, y))
        await finger.tap(await middle_of(button_named(page, "Draw")))
        await shows(page, "You drew")
        assert await page.evaluate("history.state") == "here"


async def test_cards_are_plain_until_the_art_comes_and_it_is_asked_for_again(tables, browser):
    _, ada, _ = await tables.open(position("KS 5C"))
    page = await browser.open("about:blank")
    await page.route("**/art.css", lambda route: route.abort())
    await page.goto(f"{tables.site.url}/r/{ada.code}#{ada.token}")
    king = page.locator('.hand [data-card="KS"]')
    await press(page, "Draw")
    await shows(page, "You drew")
    assert "KS" in await cards_in(page, "hand")
    await expect(king.locator(".figure")).to_have_css("background-image", "none")
    await page.unroute("**/art.css")
    await expect(king.locator(".figure")).to_have_css("background-image", re.compile("svg"))
    await until(page, "document.fonts.check('700 1em Fraunces') && document.fonts.size > 0")
