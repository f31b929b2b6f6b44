"""The first screen, and what a newcomer can choose before the first deal."""

import pytest
from playwright.async_api import expect

from rummy_harness.browser.marks import containing, exactly
from rummy_harness.browser.pages import (
    answer,
    cards_in,
    link_to,
    outage,
    overflows,
    pick,
    resize,
    shows,
)
from rummy_harness.servers.devices import Device
from rummy_harness.servers.sockets import give_turn
from rummy_harness.tour.positions import EIGHT
from rummy_protocol.faces import FACES, checked_face


async def first_screen_of(browser, site, device):
    """Of another device of the same person's."""
    page = await browser.open((await device.own("make_link"))["url"], "short")
    await page.get_by_role("button", name="Yes, I am").click()
    await shows(page, "Your games")
    return page


async def test_the_table_that_waits_for_you_has_the_gold_button(site, browser):
    phone = Device(site)
    ada = await phone.enter("create", name="Ada", seats=8, slow=True)
    others = [await site.enter("join", code=ada.code, name=name) for name in EIGHT[1:]]
    await ada.do("start")
    await give_turn(ada, *others)
    quiet = await phone.enter("create", name="Ada", table_name="Cousins")
    page = await first_screen_of(browser, site, phone)

    await expect(page.get_by_role("heading")).to_have_text(exactly("Your turn, Ada"))
    await expect(page.locator(".your-tables a")).to_have_text([containing("Cousins")])
    await expect(link_to(page, quiet.code)).to_contain_text("Not dealt yet")
    for size in ("short-landscape", "short"):
        await resize(page, size)
        assert await overflows(page) == []
        await expect(page.locator(".primary")).to_be_in_viewport(ratio=1)
    await page.locator(".primary").click()
    await page.wait_for_selector(".hand")
    assert await cards_in(page, "hand") == ada.cards


async def test_a_face_is_chosen_by_its_name_or_by_keys_and_shown_at_the_table(site, browser):
    phone = Device(site)
    ada = await phone.enter("create", name="Ada")
    page = await first_screen_of(browser, site, phone)
    await answer(page, "Name, face and devices")
    radios = page.get_by_role("radio")
    await expect(radios).to_have_count(len(FACES))
    names = await radios.evaluate_all("radios => radios.map(radio => radio.ariaLabel)")
    assert [checked_face(name) for name in names] == list(FACES)

    await pick(page, "Your face", "Owl")
    for _ in range(3):
        await page.keyboard.press("ArrowRight")
    await ada.until(lambda state: state["room"]["seats"][0]["face"] == "polar-bear")
    await expect(page.locator(".own-face .avatar")).to_have_attribute("data-face", "polar-bear")


@pytest.mark.parametrize(
    ("is_invited", "help_button", "way_in"),
    [(False, "Learn", "Play against bots"), (True, "How to play", "Join")],
)
async def test_a_newcomer_has_large_cards_and_the_rules_before_sitting_down(
    site, browser, is_invited, help_button, way_in
):
    [ada] = await site.lobby("Ada", seats=2)
    page = await browser.open(f"{site.url}/r/{ada.code}" if is_invited else site.url, "short")
    if is_invited:
        await expect(page.get_by_role("listitem")).to_have_text(["Ada", "Free seat"])
        await page.get_by_label("Your name").fill("Gran")
    await page.get_by_label("Large cards").check()
    await answer(page, help_button)
    await shows(page, "A run is three or more cards")
    await answer(page, "Close")
    await answer(page, way_in)
    await page.wait_for_selector(".room")
    await expect(page.locator("html")).to_contain_class("large")


async def test_a_dialog_that_cannot_be_fetched_says_so_in_view_and_then_opens(site, browser):
    page = await browser.open(site.url, "short")
    await shows(page, "Shall we play?")
    async with outage(site, page):
        await answer(page, "New game")
        await expect(page.get_by_text("This could not be loaded")).to_be_in_viewport()
    await expect(page.get_by_role("dialog", name="New game")).to_be_visible()
