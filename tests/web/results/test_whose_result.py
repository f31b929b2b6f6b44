"""Every screen names the player whom a seat's result counts for, and says why."""

import pytest
from playwright.async_api import expect

from rummy_harness.browser.marks import containing
from rummy_harness.browser.pages import answer, shows
from rummy_harness.servers.situations import late_friend, removed_leader, won_by_a_borrower
from rummy_harness.servers.sockets import play_out


@pytest.fixture
def site(clocked_site):
    return clocked_site


async def says(part, *sentences):
    for sentence in sentences:
        await expect(part).to_contain_text(containing(sentence))


async def test_a_late_friend_is_nowhere_named_as_the_winner(site, browser):
    ada, cy, bot = await late_friend(site)
    note = f"Cy finished the game in {bot}'s seat. It counts for {bot} (hands dealt: 2 of 3)."
    outcome = f"{bot} wins!", note
    page = await browser.seat(site, cy, "short")
    await says(page.locator(".result"), *outcome)
    await expect(page.locator("h2:focus")).to_have_accessible_description(containing(note))

    dialog = page.locator("dialog").last
    await answer(page, "Scores")
    await says(dialog, *outcome)
    await expect(dialog.locator("tfoot bdi")).to_have_text(["Ada", bot])
    await answer(page, "Close")
    async with page.expect_download() as saving:
        await answer(page, "Save the record")

    await ada.do("rematch")
    await says(page.locator(".last-game"), *outcome)
    await answer(page, "Past games")
    await says(page.locator(".past-games"), *outcome)
    await page.locator(".past-games button").press("Enter")
    await says(dialog.locator(".chart li").first, bot)
    await says(dialog, *outcome)

    home = await browser.open(site.url)
    await home.locator("input[type=file]").set_input_files(await (await saving.value).path())
    await says(home.locator("dialog"), *outcome)
    await says(home.locator(".chart li").first, bot)


async def test_a_leader_who_was_removed_is_named(site, browser):
    page = await browser.seat(site, await removed_leader(site))
    await says(page.locator(".result"), "Bo wins!", "It counts for Bo")


async def test_a_lender_who_comes_back_after_the_game_has_not_won_it(site, browser):
    _, bo = await won_by_a_borrower(site)
    await shows(await browser.seat(site, bo), "Bo (2) wins!")


async def test_a_result_that_was_missed_names_the_same_player(site, browser):
    ada, bo = await site.game("Ada", "Bo", slow=True, rules={"target": 5000})
    page = await browser.seat(site, ada)
    address = page.url
    await page.goto("about:blank")
    await bo.do("leave")
    await play_out(site, ada)
    await ada.do("remove", player=bo.id)
    hands = (await ada.do("end_game", how="scored")).game["hand"]
    await ada.do("rematch")
    await page.goto(address)
    for hand in range(1, hands):
        await shows(page, f"Hand {hand} is over")
        await answer(page, "Next result")
    await says(page.locator(".result"), "Bo wins!", "It counts for Bo")
