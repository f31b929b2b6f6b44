"""A table that a family comes back to: its name, sitting out, and the standings."""

from playwright.async_api import expect

from rummy_harness.browser.marks import containing, exactly
from rummy_harness.browser.pages import accessibility_faults, answer, press, shows, tap_seat
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site, finish_hand, play_out


async def test_a_host_with_no_seat_runs_a_table_of_24(tmp_path, browser):
    async with Site(tmp_path / "data", ManualClock()) as site:
        ada, bo, cy = await site.lobby("Ada", "Bo", "Cy", table_name="Sundays")
        di, ed, *crowd = [
            await site.enter("join", code=ada.code, name=name, unseated=True)
            for name in ("Di", "Ed", *(f"Second cousin number {n}" for n in range(19)))
        ]
        for cousin in crowd:
            await cousin.do("sit_out")
            await cousin.close()
        page = await browser.seat(site, ada, "short")
        await expect(page.locator(".lobby h1")).to_have_text(exactly("Sundays"))
        await shows(page, "Waiting for a seat (2)")
        await press(page, "Sitting out (19)")
        await page.locator("summary", has_text="Sitting out (19)").click()
        await shows(page, "Second cousin number 18")
        await answer(page, "Close")
        await cy.close()
        await shows(page, "Cy is not here. Sit them out to make room for Di.")
        await press(page, "Sit them out")
        await di.until(lambda state: state["you"])
        await tap_seat(page, "Ada")
        await press(page, "Sit this game out")
        await ed.until(lambda state: state["you"])
        await press(page, "Sit down")
        await shows(page, "You are in line")
        await press(page, "Sit out instead")
        await shows(page, "You are sitting out.")
        assert await accessibility_faults(page) == []
        assert await page.locator(".lobby").evaluate("it => it.scrollWidth <= it.clientWidth")

        await press(page, "Deal")
        await bo.until(lambda state: state["game"])
        await press(page, "Menu")
        await press(page, "Change my name here")
        await page.get_by_label("Your name at this table").fill(" Gran ")
        await page.keyboard.press("Enter")
        await press(page, "Chat")
        await page.get_by_role("dialog").get_by_label("Message").fill("Play nicely")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("dialog")).to_contain_text(containing("Gran Play nicely"))
        await page.keyboard.press("Escape")
        await finish_hand(bo, di, ed)
        await press(page, "Menu")
        await press(page, "Host controls")
        await press(page, "End and score the game")
        await press(page, "Rematch")

        await bo.do("standings")
        expected = [row["name"] for row in bo.received("standings")[-1]["rows"] if row["games"]]
        assert sorted(expected) == ["Bo", "Di", "Ed"]
        await shows(page, "Game 2")
        await press(page, "Standings")
        await expect(page.locator("dialog .standings bdi")).to_have_text(expected)
        assert await accessibility_faults(page) == []
        await press(page, "Start a new season")
        await shows(page, "Season 2, since")
        await expect(page.locator(".standings")).to_have_count(0)
        await press(page, "All time")
        await expect(page.locator("dialog .standings bdi")).to_have_text(expected)
        await page.keyboard.press("Escape")

        await ed.do("sit_out")
        await press(page, "Deal")
        await press(page, "Ask for a bot’s seat")
        await shows(page, "You have asked for")
        await press(page, "Sit out instead")
        await press(page, "Ask for a bot’s seat")
        await press(page, "Allow")
        await shows(page, "seat is yours from the next deal")
        await play_out(site, bo, di)
        await press(page, "Deal now")
        await page.wait_for_selector(".hand")
