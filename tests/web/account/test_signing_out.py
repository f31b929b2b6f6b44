"""What ends with a signing out: the browser's key, and a recovery link that it has had."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from rummy_harness.browser.marks import containing
from rummy_harness.browser.pages import answer, cards_in, link_to, shows, text_on
from rummy_harness.servers.devices import Device
from rummy_harness.servers.sockets import Site

ENDED = "Your recovery link no longer works"


async def paste_link(page, maker):
    await answer(page, "Join with a code")
    await page.get_by_label("Table code").fill((await maker.own("make_link"))["url"])
    await page.keyboard.press("Enter")
    await answer(page, f"Yes, I am {(await maker.people())[0]['name']}")
    await shows(page, "Your games")


async def copy_of_cookie(site, page):
    copy = Device(site)
    [copy.key] = (cookie["value"] for cookie in await page.context.cookies())
    return copy


async def link_again(site, browser, url, *, is_by_itself):
    phone, bos_phone = Device(site), Device(site)
    ada = await (await phone.enter("create", name="Ada", seats=2)).do("start")
    await bos_phone.enter("create", name="Bo")
    tablet = await browser.open(url, ignore_https_errors=True)
    await tablet.evaluate("window.isFirstLoad = true")
    for owner in (bos_phone, phone):
        await paste_link(tablet, owner)
    copy = await copy_of_cookie(site, tablet)

    if is_by_itself:
        await answer(tablet, "Name, face and devices")
        await tablet.locator(".devices li", has_text="This device").get_by_role("button").click()
        await shows(tablet, "Playing as Bo")
    else:
        await phone.sign_out(copy)
    await paste_link(tablet, phone)
    await shows(tablet, "I am Bo")
    assert await tablet.evaluate("window.isFirstLoad")

    await link_to(tablet, ada.code).click()
    await tablet.wait_for_selector(".hand")
    assert await cards_in(tablet, "hand") == ada.cards
    assert [person["name"] for person in await copy.people()] == ["Bo"]
    assert (await copy.reply("resume", code=ada.code))["code"] == "not_seated"


@pytest.mark.parametrize("is_by_itself", [False, True])
async def test_a_browser_is_linked_again_and_its_old_cookie_is_not(site, browser, is_by_itself):
    await link_again(site, browser, site.url, is_by_itself=is_by_itself)


async def test_the_new_cookie_comes_through_a_tls_proxy(tmp_path, caddy, browser):
    async with Site(tmp_path / "data", public_url=caddy.url) as site:
        await asyncio.to_thread(caddy.start_before, site.url)
        await link_again(site, browser, caddy.url, is_by_itself=True)


async def test_a_recovery_link_that_has_ended_is_told_of_until_there_is_another(site, browser):
    lost = Device(site)
    await lost.enter("create", name="Ada")
    await lost.own("make_link", recovery=True)
    page = await browser.open(site.url)
    await paste_link(page, lost)
    await answer(page, "Name, face and devices")
    await page.locator(".devices li").first.get_by_role("button").click()
    await expect(text_on(page.locator("dialog"), ENDED)).to_be_visible()
    await page.reload()
    await shows(page, ENDED)
    await answer(page, "Get a recovery link")
    await shows(page, "It is shown only now")
    await expect(text_on(page, ENDED)).to_have_count(0)


async def test_two_devices_of_a_kind_are_told_apart_when_one_is_signed_out(site, browser):
    first = Device(site)
    await first.enter("create", name="Ada")
    second = await first.another()
    page = await browser.open(site.url)
    await paste_link(page, first)
    await answer(page, "Name, face and devices")
    row = page.locator(".devices li").filter(has_text=containing("Terminal 2"))
    async with page.expect_event("dialog") as asked:
        await row.get_by_role("button").click()
    assert re.search(r"Terminal\W+2.*\n\W*Added .*\d:\d\d", (await asked.value).message)
    await expect(page.locator(".devices li")).to_have_count(2)
    assert (len(await first.people()), len(await second.people())) == (1, 0)
