"""Staying yourself: with storage wiped, on other devices, and on one that is shared."""

import re

from playwright.async_api import expect

from rummy_harness.browser.pages import (
    accessibility_faults,
    answer,
    cards_in,
    link_to,
    outage,
    shows,
)


async def holds(page, player):
    await page.wait_for_selector(".hand")
    assert await cards_in(page, "hand") == player.cards


async def open_you(page):
    await answer(page, "Menu")
    await answer(page, "Name, face and devices")


async def link_from(page, button):
    await answer(page, button)
    return await page.get_by_label("Link", exact=True).input_value()


async def stored(page):
    return await page.evaluate("JSON.stringify(localStorage)")


async def test_a_person_outlasts_storage_and_devices_until_forgotten(site, browser):
    ada, bo = await site.game("Ada", "Bo")
    phone = await browser.seat(site, ada)
    table, home = phone.url, phone.url.partition("r/")[0]
    await answer(phone, "Menu")
    await expect(phone.get_by_role("button", name="Name, face and devices")).to_be_visible()
    await phone.get_by_label("Four colours").check()
    await answer(phone, "Name, face and devices")
    recovery = await link_from(phone, "Get a recovery link")
    await phone.evaluate("localStorage.clear()")
    await phone.goto(home)
    await shows(phone, "Playing as Ada")
    await link_to(phone, ada.code).click()
    await holds(phone, ada)
    await open_you(phone)
    link = await link_from(phone, "Add a device")

    # The laptop has been played on, under no name.
    laptop = await browser.open(site.url, "desktop")
    await answer(laptop, "Play against bots")
    await laptop.wait_for_selector(".hand")
    await laptop.goto(link)
    await shows(laptop, "Ada’s link")
    assert laptop.url == home
    await laptop.reload()
    await shows(laptop, "This device was not added. To add it, open the link again.")
    await laptop.goto(link)
    await shows(laptop, "Ada’s link")
    assert await accessibility_faults(laptop) == []
    await laptop.get_by_label("Move those games").check()
    await answer(laptop, "Yes, I am Ada")
    await expect(link_to(laptop, "")).to_have_count(2)
    await laptop.goto(table)
    await holds(laptop, ada)
    assert "not added" not in await laptop.locator(".toasts").inner_text()
    await expect(laptop.locator("html")).to_contain_class("four-colours")

    await shows(phone, "The device has been added.")
    await answer(phone, "Sign out")
    await shows(laptop, "This device has been signed out.")
    await laptop.get_by_role("link", name="Home").click()
    for pasted, words in ((link, "That link has been used"), (recovery, "Ada’s recovery link")):
        await answer(laptop, "Join with a code")
        await laptop.get_by_label("Table code").fill(f"Here: {pasted.upper()}.")
        await laptop.keyboard.press("Enter")
        await shows(laptop, words)
        assert "token" not in await stored(laptop)
        await answer(laptop, "Home" if pasted == link else "Yes, I am Ada")

    await answer(laptop, "Name, face and devices")
    await laptop.get_by_label("Your name").fill("Addie")
    await laptop.keyboard.press("Enter")
    await bo.until(lambda state: state["room"]["seats"][0]["name"] == "Addie")
    await answer(phone, "Forget me")
    await shows(phone, "Play against bots")
    await shows(laptop, "This device has been signed out.")
    assert not re.search(f"Ad|{ada.code}", await stored(phone))


async def test_two_people_share_a_tablet_and_a_third_joins_without_a_seat(site, browser):
    [ada] = await site.lobby("Ada", seats=2, slow=True, table_name="Sundays")
    tablet = await browser.seat(site, ada, "tablet")
    table = tablet.url
    await open_you(tablet)
    await answer(tablet, "I am someone else")
    await shows(tablet, "This is a slow table")
    await expect(tablet.get_by_role("heading", name="Sundays")).to_be_visible()
    await expect(tablet.get_by_label("Your name")).to_have_value("")
    await tablet.get_by_label("Your name").fill("Bo")
    await tablet.keyboard.press("Enter")
    await shows(tablet, "Waiting for Ada to deal")
    await ada.do("start")
    await ada.sync()
    await answer(tablet, "Menu")
    await tablet.get_by_label("Four colours").check()
    await tablet.get_by_role("link", name="Home").click()
    await shows(tablet, "Playing as Bo")

    await answer(tablet, "I am Ada")
    await answer(tablet, "No thanks")
    await expect(tablet.get_by_text("recovery link")).to_have_count(0)
    await shows(tablet, "Sundays")
    await link_to(tablet, ada.code).click()
    await holds(tablet, ada)
    await expect(tablet.locator("html")).not_to_contain_class("four-colours")
    await tablet.evaluate("localStorage.clear()")
    await tablet.reload()
    await holds(tablet, ada)

    # A link that names nobody, or someone who is no longer here, shows nobody's cards.
    await tablet.goto(f"{table}?as=0123456789abcdef")
    await shows(tablet, "Who is playing?")
    await tablet.goto(table)
    await answer(tablet, "I am someone else")
    await tablet.get_by_label("Your name").fill("Cy")
    await answer(tablet, "Join without a seat")
    await ada.until(lambda state: [one["name"] for one in state["room"]["unseated"]] == ["Cy"])
    await tablet.wait_for_selector(".room")
    assert await cards_in(tablet, "hand") == []


async def test_someone_else_who_comes_by_a_code_is_not_shown_the_owners_cards(site, browser):
    [ada] = await site.game("Ada", seats=2)
    phone = await browser.seat(site, ada)
    await answer(phone, "Menu")
    await expect(phone.get_by_role("button", name="Name, face and devices")).to_be_visible()
    await phone.get_by_role("link", name="Home").click()
    await answer(phone, "I am someone else")
    await answer(phone, "Join with a code")
    await phone.get_by_label("Table code").fill(ada.code)
    await phone.keyboard.press("Enter")
    await answer(phone, "Just watch")
    await answer(phone, "Ask to play")
    await expect(phone.get_by_label("Your name")).to_have_value("")


async def test_a_recovery_link_is_not_replaced_by_one_that_nobody_sees(site, browser):
    [ada] = await site.game("Ada", seats=2)
    phone = await browser.seat(site, ada)
    await open_you(phone)
    recovery = await link_from(phone, "Get a recovery link")
    await answer(phone, "Back")
    async with outage(site, phone):
        await answer(phone, "Replace the recovery link")
        await shows(phone, "when the connection is back")
        await answer(phone, "Back")
    await link_from(phone, "Add a device")
    await phone.goto(recovery)
    await shows(phone, "Ada’s recovery link")
