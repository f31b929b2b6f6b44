import asyncio
import re

import pytest
from playwright.async_api import expect

from rummy_harness.browser.marks import unmarked
from rummy_harness.browser.pages import cards_in, open_rules, press, shows
from rummy_harness.servers.processes import Rummy, ServerProcess, run_rummy


async def follow_hints(page, after_move=None):
    """Play to the end of the game by pressing Hint, and then the button that it lights."""
    next_thing = page.get_by_role("button", name="Hint").or_(
        page.locator(".result .primary, .winner h2")
    )
    while True:
        label = await next_thing.first.inner_text(timeout=60_000)
        if label != "Hint":
            await shows(page, "Deal checked")
            if label != "Next hand":
                return
            await next_thing.first.click()
            await expect(page.locator(".hand")).to_be_visible(timeout=60_000)
            continue
        await press(page, "Hint")
        await page.locator(".actions .hinted").click()
        choice = page.locator(".choices button").first
        await page.wait_for_selector("body:not(:has(.hinted)), .choices")
        if await choice.is_visible():
            await choice.click()
            await expect(page.locator(".hinted")).to_have_count(0)
        if after_move:
            await after_move()


@pytest.mark.timeout(240)
async def test_a_phone_a_desktop_a_terminal_and_a_bot_finish_a_game(browser, tmp_path):
    server = ServerProcess(tmp_path / "data", "--unthrottled")
    server.start()
    try:
        desktop = await browser.open(f"{server.url}/#new", "desktop")
        await desktop.get_by_label("Your name").fill("Ada")
        await desktop.keyboard.press("Enter")
        await open_rules(desktop)
        await desktop.get_by_text("House rules").click()
        await desktop.get_by_role("textbox", name="Points to win").fill("50")
        await press(desktop, "Done")
        code = await desktop.locator(".code").inner_text()
        phone = await browser.open(f"{server.url}/r/{code}")
        await phone.get_by_label("Your name").fill("Bo")
        await press(phone, "Join")
        await shows(phone, "House rules · To 50")
        mishaps = ["reload", "restart"]

        async def mishap():
            if mishaps and await phone.get_by_text("Your turn").is_visible():
                before = await cards_in(phone, "hand"), await cards_in(phone, "pile")
                if mishaps.pop() == "reload":
                    await phone.reload()
                else:
                    server.kill()
                    await shows(phone, "Reconnecting…")
                    await asyncio.to_thread(server.start)
                    await expect(phone.get_by_text("Reconnecting…")).to_have_count(0)
                await shows(phone, "Your turn")
                assert (await cards_in(phone, "hand"), await cards_in(phone, "pile")) == before

        async with Rummy(
            "join", f"{server.url}/r/{code}", "--name", "Cy", "--auto", "normal"
        ) as cy:
            await shows(desktop, "Cy")
            await press(desktop, "Deal")
            await asyncio.gather(follow_hints(desktop), follow_hints(phone, mishap), cy.finish())

        assert (cy.code, mishaps) == (0, [])
        winner = unmarked(await phone.locator(".result h2").inner_text()).split()[0]
        assert f"{winner} wins with" in cy.output.replace(" (you)", "")
        async with phone.expect_download() as download:
            await press(phone, "Save the record")
        assert (await run_rummy("verify", await (await download.value).path())).code == 0
        await press(phone, "Scores")
        await expect(phone.get_by_role("row", name="Total")).to_be_visible()
        await press(desktop, "Review")
        await expect(
            desktop.get_by_role("dialog").get_by_text(re.compile(r"Hand \d+: "))
        ).to_be_visible(timeout=90_000)
        await press(desktop, "Close")
        await press(desktop, "Rematch")
        await shows(desktop, "1 win")
    finally:
        server.kill()
