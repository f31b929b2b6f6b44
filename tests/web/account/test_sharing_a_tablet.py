"""Once someone else is playing, nothing but choosing a person again shows their cards."""

import pytest
from playwright.async_api import expect

from rummy_harness.browser.pages import answer, cards_in, shows, until

ASKING = "Who is playing?"
# Each hand that is ever drawn, in any tab and for however short a time.
NOTE_HANDS = """new MutationObserver(() => {
    const cards = [...document.querySelectorAll(".hand [data-card]")].map(it => it.dataset.card);
    if (cards.length) localStorage["seen " + cards.join(" ")] = "yes";
}).observe(document, {subtree: true, childList: true})"""


async def holds(page, player):
    await page.wait_for_selector(".hand")
    assert await cards_in(page, "hand") == player.cards


async def was_seen(page, player):
    """Since this was last asked."""
    return await page.evaluate(
        "key => [key in localStorage, delete localStorage[key]][0]",
        f"seen {' '.join(player.cards)}",
    )


async def switch(page, button):
    for name in ("Menu", "Name, face and devices", button):
        await answer(page, name)


async def another_tab(page, url):
    tab = await page.context.new_page()
    await tab.goto(url)
    return tab


@pytest.fixture
async def shared(site, browser):
    """Ada and Bo at one table, and their tablet, which shows Ada's cards."""
    ada, bo = await site.game("Ada", "Bo")
    tablet = await browser.seat(site, bo, "tablet", first_script=NOTE_HANDS)
    await until(tablet, "history.state.person")
    await tablet.goto(f"{tablet.url}#{ada.token}")
    await answer(tablet, "Open the link’s seat")
    await holds(tablet, ada)
    await until(tablet, "history.state.person")
    assert await was_seen(tablet, ada)
    assert await was_seen(tablet, bo)
    return tablet, ada, bo


async def test_back_forward_and_reloading_ask_after_a_switch(shared):
    tablet, ada, bo = shared
    await switch(tablet, "I am Bo")
    await holds(tablet, bo)
    await was_seen(tablet, ada)
    await tablet.reload()
    await holds(tablet, bo)
    for step in (tablet.go_back, tablet.reload):
        await step()
        await shows(tablet, ASKING)
    assert not await was_seen(tablet, ada)

    await was_seen(tablet, bo)
    await answer(tablet, "Play as Ada")
    await holds(tablet, ada)
    await tablet.reload()
    await holds(tablet, ada)
    await tablet.go_forward()
    await shows(tablet, ASKING)
    assert not await was_seen(tablet, bo)


@pytest.mark.parametrize("has_cookie", [True, False])
async def test_someone_else_who_watches_is_never_the_owner(site, browser, request, has_cookie):
    if not has_cookie:
        request.getfixturevalue("no_cookies")
    ada, _ = await site.game("Ada", "Bo")
    tablet = await browser.seat(site, ada, first_script=NOTE_HANDS)
    table = tablet.url
    await holds(tablet, ada)
    if has_cookie:
        await switch(tablet, "I am someone else")
    else:
        await tablet.goto(f"{table}?as=anyone")
        await answer(tablet, "I am someone else")
    await answer(tablet, "Just watch")
    await shows(tablet, "watching")
    await was_seen(tablet, ada)
    await tablet.reload()
    await shows(tablet, "watching")
    await tablet.go_back()
    await shows(tablet, ASKING)
    await shows(await another_tab(tablet, table), ASKING)
    assert not await was_seen(tablet, ada)
    await answer(tablet, "Play as Ada")
    await holds(tablet, ada)


async def test_other_tabs_and_a_notices_link_follow_a_switch(shared):
    tablet, ada, _ = shared
    table, home = tablet.url, tablet.url.partition("r/")[0]
    notices_link = f"{table}?as={await tablet.evaluate('history.state.person')}"
    twin = await another_tab(tablet, notices_link)
    await holds(twin, ada)
    first_screen, other_first_screen = [await another_tab(tablet, home) for _ in range(2)]
    await shows(other_first_screen, "Playing as Ada")

    await answer(first_screen, "I am Bo")
    await shows(other_first_screen, "Playing as Bo")
    for tab in (tablet, twin):
        await shows(tab, ASKING)
    await was_seen(tablet, ada)
    await first_screen.goto(notices_link)
    await shows(first_screen, ASKING)
    await tablet.evaluate("localStorage.removeItem('rummy playing')")
    await tablet.reload()
    await shows(tablet, ASKING)
    assert not await was_seen(tablet, ada)


async def test_another_name_in_a_form_is_a_switch(shared):
    tablet, *_ = shared
    other = await another_tab(tablet, tablet.url.partition("r/")[0] + "#new")
    await expect(other.get_by_label("Your name")).to_have_value("Ada")
    await other.get_by_label("Your name").fill("Cy")
    await answer(other, "Start a table")
    await shows(tablet, ASKING)
    await shows(other, "Invite friends")
    await other.reload()
    await shows(other, "Invite friends")


async def test_one_newcomers_request_is_not_the_next_ones(site, browser):
    [ada] = await site.game("Ada", seats=3)
    tablet = await browser.seat(site, ada)
    await switch(tablet, "I am someone else")
    await tablet.get_by_label("Your name").fill("Cy")
    await answer(tablet, "Ask for a seat")
    await shows(tablet, "Cancel the request")
    await tablet.reload()
    await shows(tablet, "Cancel the request")

    other = await another_tab(tablet, tablet.url.partition("?")[0])
    await answer(other, "I am someone else")
    await expect(tablet.get_by_label("Your name")).to_have_value("")


async def test_a_page_goes_into_the_browsers_cache_with_no_cards(shared):
    tablet, *_ = shared
    # Playwright turns that cache off.
    cards_left = await tablet.evaluate("""() => {
        dispatchEvent(new PageTransitionEvent("pagehide", {persisted: true}));
        return document.querySelectorAll(".card").length;
    }""")
    assert cards_left == 0
