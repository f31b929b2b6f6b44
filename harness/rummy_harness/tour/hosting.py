"""A host who loses her browser's data, a friend who takes over, and a server that is restored."""

from rummy_harness.browser.pages import button_named, tap_seat
from rummy_harness.servers.devices import Device
from rummy_harness.servers.situations import go_back_to_a_backup, lent_seat, removed_leader


async def lost_and_found(tourist):
    site = tourist.site
    page = await tourist.seat(await removed_leader(site))
    await page.wait_for_selector(".changes-of-hands")
    yield "changed-hands", page

    ada, _, _ = await lent_seat(site)
    page = await tourist.seat(ada)
    await tap_seat(page, "Bo (2)")
    await button_named(page, tourist.words("page-remove")).scroll_into_view_if_needed()
    yield "borrower", page

    ada, bo = await site.game("Ada", "Bo", slow=True)
    await ada.drop(bo)
    page = await tourist.open(f"r/{ada.code}")
    await tourist.press(page, "page-i-am", name="Ada")
    await tourist.sees(page, "page-ask-for-my-seat")
    yield "hosts-seat", page
    await tourist.press(page, "page-ask-for-my-seat")
    await tourist.sees(page, "page-request-is-listed")
    yield "waiting-for-days", page

    own = Device(site)
    [own.key] = (cookie["value"] for cookie in await page.context.cookies())
    await (lost := await own.another()).own("make_link", recovery=True)
    await own.sign_out(lost)
    await go_back_to_a_backup(site)
    await page.goto(page.url.partition("r/")[0])
    for key in ("listed-asked", "notice-recovery-link-ended"):
        await tourist.sees(page, key)
    yield "own-news", page

    friend = await tourist.seat(bo)
    await tourist.press(friend, "page-menu", "page-take-over")
    await tourist.sees(friend, "page-cancel-request")
    yield "announcements", friend
