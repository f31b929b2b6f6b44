"""The round table before the deal, and the menu."""

from playwright.async_api import expect

from rummy_harness.browser.marks import containing
from rummy_harness.browser.pages import answer, button_named, outage, resize, shows, tap_seat
from rummy_harness.browser.tables import NAMES
from rummy_harness.servers.sockets import finish_hand

OVERLAPPING = """() => {
    const parts = [...document.querySelectorAll(".round-table li")].map((seat) => [
        ...seat.querySelectorAll(".avatar, .name-tag"),
    ]);
    const code = new Range();
    code.selectNodeContents(document.querySelector(".way-in .code"));
    parts.push([document.querySelector(".way-in .qr"), code]);
    const boxes = parts.flatMap((own, owner) =>
        own.map((part) => ({ owner, box: part.getBoundingClientRect() })),
    );
    const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    return boxes.flatMap((a) =>
        boxes.filter((b) => a.owner < b.owner && meet(a.box, b.box)).map((b) => [a.owner, b.owner]),
    );
}"""


async def test_a_tap_on_a_seat_offers_what_can_be_done_with_it(site, browser):
    ada, _ = await site.lobby("Ada", "Bo", seats=3)
    page = await browser.seat(site, ada)
    await shows(page, "A bot will play the free seat")
    await tap_seat(page, "Free seat")
    await answer(page, "Expert bot")
    await shows(page, "expert bot")
    await tap_seat(page, "Bo")
    await page.get_by_role("dialog").get_by_role("button", name="Ada").press("Enter")
    await expect(page.locator(".round-table li").first).to_contain_text("Bo")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert await ada.seats("bot") == [None, None, "expert"]


async def test_a_seats_choices_go_when_it_changes_hands(site, browser):
    ada, bo, _ = await site.lobby("Ada", "Bo", "Cy")
    page = await browser.seat(site, ada)
    await tap_seat(page, "Bo")
    await expect(button_named(page, "Remove")).to_be_visible()
    await ada.do("reseat", player=bo.id, seat=2)
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_guest_has_large_cards_and_how_to_play_before_the_deal(site, browser):
    _, bo = await site.lobby("Ada", "Bo")
    page = await browser.seat(site, bo, "short")
    for name in ("Large cards", "How to play", "Rules"):
        await expect(button_named(page, name)).to_be_in_viewport(ratio=1)
    await button_named(page, "Large cards").tap()
    await expect(page.locator("html.large")).to_be_attached()
    await answer(page, "How to play")
    await shows(page, "At this table")


async def test_no_seat_covers_another_or_the_code_and_deal_stays_in_view(site, browser):
    ada, *guests = await site.lobby(*(f"{name} with a long name"[:24] for name in NAMES))
    page = await browser.seat(site, ada)
    await answer(page, "Large cards")
    for count in range(8, 1, -1):
        await expect(page.locator(".round-table li")).to_have_count(count)
        for size in ("phone", "short", "short-landscape"):
            await resize(page, size)
            assert await page.evaluate(OVERLAPPING) == [], (count, size)
            await expect(button_named(page, "Deal")).to_be_in_viewport(ratio=0.99)
        if count > 2:
            await ada.do("remove", player=guests.pop().id)
            await ada.do("set_up", seats=count - 1)


async def test_the_menu_and_its_switches_work_with_no_connection(site, browser):
    _, bo = await site.game("Ada", "Bo")
    page = await browser.seat(site, bo)
    async with outage(site, page):
        await answer(page, "Menu")
        await expect(
            page.get_by_role("link", name=containing("keeps your seat"))
        ).to_be_in_viewport()
        sound = page.get_by_role("checkbox", name="Sound")
        await expect(sound).to_be_checked()
        await sound.click()
        await expect(sound).not_to_be_checked()
        await page.get_by_label("Large cards").check()
        await expect(page.locator("html.large")).to_be_attached()


async def test_an_invite_goes_by_the_devices_own_sharing_where_it_has_any(site, browser):
    [ada] = await site.lobby("Ada", seats=2)
    sharing = "navigator.share = async ({url}) => { window.shared = url }"
    page = await browser.seat(site, ada, first_script=sharing)
    await answer(page, "Send an invite")
    assert await page.evaluate("shared") == page.url


async def test_the_keyboard_goes_on_from_the_heading_when_its_button_goes(site, browser):
    ada, bo = await site.game("Ada", "Bo", rules={"target": 5000})
    await finish_hand(ada, bo)
    page = await browser.seat(site, bo, "desktop")
    await answer(page, "Next hand")
    await shows(page, "Waiting for Ada")
    await expect(page.locator(".result h2")).to_be_focused()
    await ada.do("end_game", how="scored")
    await shows(page, "start a rematch")
    await ada.do("rematch")
    await expect(page.locator(".lobby h1")).to_be_focused()
