"""The tour of every screen, once for each thing that must hold on them all."""

import pytest
from playwright.async_api import expect

from rummy_bots.characters import FACE_OF
from rummy_harness.browser.pages import (
    LAN_HOST,
    accessibility_faults,
    all_text,
    overflows,
    resize,
    viewport_of,
)
from rummy_harness.languages.made_up_language import (
    MADE_UP,
    latin_words,
    made_up_source,
    only_language_beside_english,
)
from rummy_harness.tour import evening, tour
from rummy_harness.tour.positions import EIGHT

pytestmark = pytest.mark.timeout(240)

# Besides names: a language in the list of them, a command, a flag, a television's address, and a
# unit that the browser words.
_OTHER_WORDS = "Bo Olga Nonna Sundays English rummy link backups tv MB"
NOT_TRANSLATED = latin_words(" ".join([*EIGHT, *FACE_OF, LAN_HOST, _OTHER_WORDS]))
# One of each layout. Dialogs, and screens outside a room, are much as on a phone.
OTHERWISE_ON_A_DESKTOP = {
    *(
        "home",
        "lesson-set",
        "lobby",
        "house-rules-values",
        "dealt",
        "menu-how-to-play",
        "game-over",
    ),
    *("replay", "next-week", "asked-for-a-seat", "hint", "taking", "result", "big-hand"),
    *("long-pile", "crowded"),
}
TURNED = {"short": "short-landscape", "short-landscape": "short"}


def size_of(page):
    return next(size for size in TURNED if viewport_of(size) == page.viewport_size)


async def assert_cards_can_be_hit(page):
    for slot in await page.locator(".fan button").all():
        await expect(slot).to_be_in_viewport()
        assert (await slot.bounding_box())["width"] >= 30


async def test_a_made_up_language_leaves_no_english_and_axe_finds_nothing_serious(
    browser, tmp_path
):
    """One tour for both, since it is slow."""

    async def check(name, page):
        assert await accessibility_faults(page) == [], name
        assert await overflows(page) == [], name
        if name == "crowded":
            await assert_cards_can_be_hit(page)

    with only_language_beside_english(tmp_path / "languages", made_up_source()):
        async for name, page in tour(browser, tmp_path / "data", "phone", MADE_UP):
            assert latin_words(await all_text(page)) - NOT_TRANSLATED == set(), name
            await check(name, page)
            if name in OTHERWISE_ON_A_DESKTOP:
                await resize(page, "desktop")
                await check(name, page)
                await resize(page, "phone")


@pytest.mark.parametrize("language", ["de", "ar"])
async def test_nothing_overflows_on_the_smallest_phone_either_way_up(browser, tmp_path, language):
    faults = {}
    async for name, page in tour(browser, tmp_path, "short", language):
        faults[name, size_of(page)] = await overflows(page)
        await resize(page, TURNED[size_of(page)])
        faults[name, size_of(page)] = await overflows(page)
    assert {screen: found for screen, found in faults.items() if found} == {}


@pytest.mark.parametrize(("language", "screen"), [("fr", "replay"), ("pt-BR", "next-week")])
async def test_labels_that_are_longer_than_in_german_fit_too(browser, tmp_path, language, screen):
    faults = {}
    async for name, page in tour(browser, tmp_path, "short", language, [evening.first_game]):
        if name == screen:
            for size in reversed(TURNED):
                await resize(page, size)
                faults[size] = await overflows(page)
    assert faults == {"short": [], "short-landscape": []}


@pytest.mark.parametrize(
    ("label", "fault"),
    [
        ("Karten" * 9, "broken"),
        ("Ziehen " * 40, "spills"),
    ],
)
async def test_the_check_notices_a_label_that_does_not_fit(site, browser, label, fault):
    page = await browser.open(site.url, "short")
    await page.wait_for_selector("button.primary")
    assert await overflows(page) == []
    await page.locator("button.primary").evaluate(
        """(button, label) => {
            button.textContent = label;
            Object.assign(button.style, {height: "60px", overflowWrap: "anywhere"});
        }""",
        label,
    )
    assert any(fault in found for found in await overflows(page))
