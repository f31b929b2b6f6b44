"""Announcements, a change of host, and requests for a seat that last for days."""

import pytest
from playwright.async_api import expect

from rummy_harness.browser.marks import containing, unmarked
from rummy_harness.browser.pages import (
    all_text,
    answer,
    button_named,
    resize,
    shows,
    tap_seat,
    text_on,
)
from rummy_harness.servers.devices import Device
from rummy_harness.servers.situations import away_for, go_back_to_a_backup, lent_seat
from rummy_harness.servers.sockets import allow, give_turn


@pytest.fixture
def site(clocked_site):
    return clocked_site


def questions_on(page):
    asked = []
    page.on("dialog", lambda dialog: asked.append(unmarked(dialog.message)))
    return asked


def alert_with(page, words):
    return page.get_by_role("alert").filter(has_text=containing(words))


async def choose_for(page, name, label):
    await tap_seat(page, name)
    await answer(page, label)


async def test_announcements_are_read_out_and_leave_room_for_the_hand(site, browser):
    ada, bo = await site.game("Ada", "Bo")
    await give_turn(bo, ada)
    await bo.drop(ada)
    await ada.do("cover", player=bo.id)
    await site.clock.advance(10)
    await go_back_to_a_backup(site)
    bo = await (await site.resume(bo)).do("take_over")
    page = await browser.seat(site, bo, "short")
    for words in ("A bot has played for you.", "gone back to Jan 15, 2027", "on Feb 14, 2027"):
        await expect(alert_with(page, words)).to_have_count(1)
    for size in ("short-landscape", "short"):
        await resize(page, size)
        for part in await page.locator(".hand button, .mine button").all():
            await expect(part).to_be_in_viewport(ratio=0.99)

    await button_named(page, "OK").first.press("Enter")
    await expect(page.locator(".notices [role=alert]")).to_have_count(1)
    assert await bo.announced() == ["takeover"]


async def test_a_takeover_is_asked_for_in_the_menu_put_away_and_withdrawn(site, browser):
    ada, bo, cy = await site.lobby("Ada", "Bo", "Cy", slow=True)
    await ada.drop(bo)
    bos, cys = await browser.seat(site, bo), await browser.seat(site, cy)
    asked, _ = questions_on(bos), questions_on(cys)
    assert "take over" not in await all_text(bos)
    for name, asker, other, is_put_away in (("Bo", bos, cys, False), ("Cy", cys, bos, True)):
        news = f"{name} has asked to take over as host."
        await answer(asker, "Menu")
        await answer(asker, "Ask to take over as host")
        await shows(other, news)
        await expect(button_named(other, "Cancel the request")).to_have_count(0)
        if is_put_away:
            await alert_with(asker, news).locator("../..").get_by_text("OK").press("Enter")
            await asker.reload()
            await answer(asker, "Menu")
            await expect(text_on(asker, news)).to_have_count(0)
        await answer(asker, "Stop asking to be host" if is_put_away else "Cancel the request")
        await expect(text_on(other, news)).to_have_count(0)
    assert "unless the host comes back first" in asked[0]


async def test_the_host_confirms_a_borrower_and_hands_over(site, browser):
    ada, _, borrower = await lent_seat(site)
    page = await browser.seat(site, ada)
    asked = questions_on(page)
    await shows(page, "borrowed from Bo")
    await choose_for(page, "Bo (2)", "This is Bo")
    await expect(text_on(page, "borrowed from Bo")).to_have_count(0)
    await choose_for(page, "Bo", "Make host")
    await shows(page, "Bo is the host now.")
    assert "set_up" in (await borrower.sync())["powers"]
    assert [question.partition("? ")[0] for question in asked] == [
        "Are Bo (2) and Bo the same person",
        "Make Bo the host",
    ]


async def test_a_slow_host_asks_for_her_own_seat_and_a_friend_lends_it(site, browser):
    ada, bo = await site.lobby("Ada", "Bo", slow=True)
    await ada.drop(bo)
    page = await browser.open(f"{site.url}/r/{ada.code}")
    outlook = "If Ada does not come for 7 days after the request, another player can lend it"
    await answer(page, "I am Ada")
    await shows(page, outlook)
    assert (await bo.sync())["room"]["claims"] == []
    await answer(page, "Ask for my seat")
    await shows(page, "The request stays on your first screen")
    await shows(page, outlook)
    assert "has been asked" not in await all_text(page)

    home = page.url.partition("r/")[0]
    await page.goto("about:blank")
    await away_for(site, days=7)
    friend = await browser.seat(site, bo)
    await shows(friend, "As Ada has not answered, you may. You can only lend it")
    await answer(friend, "Allow")
    await shows(friend, "borrowed from Ada")
    await page.goto(home)
    await page.locator(f'a[href$="{ada.code}"]').click()
    await shows(page, "borrowed from Ada")


async def test_a_request_is_found_again_and_withdrawn_on_any_device(site, browser):
    [ada] = await site.game("Ada", seats=2, slow=True)
    phone = await browser.open(f"{site.url}/r/{ada.code}")
    table = phone.url

    async def ask_and_go_home():
        await phone.get_by_label("Your name").fill("Cy")
        await answer(phone, "Ask for a seat")
        await shows(phone, "The request stays on your first screen")
        await phone.get_by_role("link", name="Home").click()
        await shows(phone, "You have asked for a seat")

    await ask_and_go_home()
    cy = Device(site)
    cy.key = (await phone.context.cookies())[0]["value"]
    laptop = await browser.open((await cy.own("make_link"))["url"], "desktop")
    await answer(laptop, "Yes, I am Cy")
    await laptop.get_by_role("link", name="You have asked for a seat").click()
    await shows(laptop, "Ada has been asked")
    await laptop.reload()
    await shows(laptop, "Ada has been asked")
    assert len((await ada.sync())["room"]["claims"]) == 1
    await answer(laptop, "Cancel the request")
    await ada.until(lambda state: not state["room"]["claims"])

    await phone.goto(table)  # which must not ask again by itself
    await ask_and_go_home()
    await allow(ada)
    await laptop.goto(table.partition("r/")[0])
    await laptop.get_by_role("link", name="You have been allowed a seat").click()
    await shows(laptop, "seat is yours from the next deal")


async def test_the_first_screen_says_what_a_table_waits_for_and_tells_of_a_restore(site, browser):
    ada, _ = await site.lobby("Ada", "Bo", slow=True)
    page = await browser.seat(site, ada)
    await answer(page, "Menu")
    await expect(button_named(page, "Name, face and devices")).to_be_visible()
    await page.get_by_role("link", name="Home").click()
    await shows(page, "Waiting for you to deal")
    await go_back_to_a_backup(site)
    news = alert_with(page, "has gone back to Jan 15, 2027")
    await expect(news).to_be_visible()
    await answer(page, "OK")
    await expect(news).to_have_count(0)
    await page.reload()
    await shows(page, "Waiting for you to deal")
    await expect(news).to_have_count(0)
