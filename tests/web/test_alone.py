"""One person against bots: choosing the game, changing the bots, and seeing how it went."""

from playwright.async_api import expect

from rummy_harness.browser.marks import containing
from rummy_harness.browser.pages import (
    accessibility_faults,
    answer,
    button_named,
    overflows,
    pick,
    press,
    select,
    shows,
)
from rummy_harness.games.positions import playing
from rummy_harness.games.rigging import rig_position
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site
from rummy_protocol.limits import DAY_SECONDS
from rummy_server.workers.bots import BotWorkers


async def go_out(page):
    await select(page, "KC", "KD", "KH")
    await press(page, "Meld")
    await expect(page.locator(".hand [data-card]")).to_have_count(0)


async def win_a_sprint(page):
    for _ in range(2):
        await go_out(page)
        await answer(page, "Next hand")
    await go_out(page)


async def choose(page, label, option):
    await page.get_by_role("combobox", name=label).select_option(label=option)


async def test_a_choice_is_repeated_and_its_games_are_counted(tmp_path, browser, monkeypatch):
    rig_position(monkeypatch, playing("KC KD KH", others=("3H", "8D")))
    async with Site(tmp_path, ManualClock()) as site:
        page = await browser.open(site.url, "short")
        home = page.url
        await shows(page, "2 normal bots · To 500")
        await press(page, "Play against bots")
        await answer(page, "Menu")
        await answer(page, "Bots’ pace and level")
        await page.get_by_role("combobox", name="’s level").first.select_option(label="Easy")
        await expect(page.locator("option:checked", has_text="Mixed")).to_have_count(1)
        await choose(page, "Level of all bots", "Normal")
        await expect(
            page.locator(".players small", has_text=containing("normal bot"))
        ).to_have_count(2)
        await choose(page, "Level of all bots", "Easy")
        await expect(page.locator(".players small", has_text=containing("easy bot"))).to_have_count(
            2
        )
        await answer(page, "Close")

        await page.evaluate("localStorage.clear()")
        await page.goto(home)
        await shows(page, "2 easy bots · To 500")
        await answer(page, "Name, face and devices")
        await shows(page, "Your devices")
        await expect(button_named(page, "Your figures")).to_have_count(0)
        await answer(page, "Close")
        await press(page, "New game")
        await pick(page, "Length", "3 hands")
        await pick(page, "Bots’ pace", "Fast")
        await expect(page.get_by_role("button", name="Classic")).to_have_attribute(
            "aria-pressed", "true"
        )
        assert await accessibility_faults(page) == []
        await answer(page, "Deal")
        await win_a_sprint(page)
        await answer(page, "Your figures")
        await expect(page.locator(".rungs li", has_text="Pip")).to_contain_text("Won 1 of 1")
        await answer(page, "Close")
        await site.clock.advance(DAY_SECONDS)
        await answer(page, "Rematch")
        await win_a_sprint(page)

        await page.goto(home)
        await shows(page, "2 easy bots · 3 hands · Fast")
        await press(page, "Name, face and devices")
        await press(page, "Your figures")
        await shows(page, "Over 6 hands, your mean is 30")
        await expect(page.get_by_role("row", name="1 1 30")).to_have_count(2)
        assert await accessibility_faults(page) == []


async def test_each_win_offers_the_next_level_in_one_tap(site, browser, monkeypatch):
    rig_position(monkeypatch, playing("KC KD KH", others=("3H", "8D")))
    monkeypatch.setattr(BotWorkers, "warm_up", lambda _: None)
    page = await choosing_a_game(site, browser)
    home = page.url
    await pick(page, "Level of all bots", "Easy")
    await shows(page, "Looks only a few cards")
    await pick(page, "Length", "3 hands")
    await answer(page, "Deal")
    await win_a_sprint(page)
    await shows(page, "You beat the easy level!")
    await page.set_viewport_size({"width": 320, "height": 568})
    assert (await accessibility_faults(page), await overflows(page)) == ([], [])
    await answer(page, "Play Muffin")
    await expect(page.locator(".players small", has_text=containing("casual bot"))).to_have_count(2)
    await win_a_sprint(page)
    await expect(page.locator(".stairs .tick")).to_have_count(2)

    await page.goto(home)
    await expect(page.get_by_role("img", name="2 of 6 beaten")).to_be_attached()
    await answer(page, "Next up: Bramble")
    await win_a_sprint(page)
    await page.goto(home)
    for button in ("Name, face and devices", "Your figures", "Play Pepper"):
        await answer(page, button)
    await expect(page.locator(".players [data-face=monkey-face]")).to_be_visible()


async def choosing_a_game(site, browser):
    page = await browser.open(site.url)
    await answer(page, "Change")
    return page


async def test_a_card_of_rules_leaves_the_length_as_it_was_chosen(site, browser):
    page = await choosing_a_game(site, browser)
    await pick(page, "Length", "3 hands")
    for card in ("Persian", "Classic", "Five-ten"):
        await answer(page, card)
        await expect(button_named(page, card)).to_have_attribute("aria-pressed", "true")
    await answer(page, "Deal")
    await shows(page, "Hand 1 of 3")


async def test_partners_for_three_are_refused_at_once_and_not_remembered(site, browser):
    page = await choosing_a_game(site, browser)
    partnership = button_named(page, "Partnership")
    await partnership.click()
    await shows(page, "Teams need 4, 6 or 8 seats")
    await expect(partnership).to_have_attribute("aria-pressed", "false")
    await pick(page, "Seats", "4")
    await partnership.click()
    await expect(partnership).to_have_attribute("aria-pressed", "true")
    await pick(page, "Seats", "3")
    await answer(page, "Close")
    await answer(page, "Play against bots")
    await shows(page, "team A")
