"""The first screen, and the guided hand."""

from playwright.async_api import expect

from rummy_server.help.tutorial_script import SCENES

SHOWN = ("hand", "set", "lay-off", "dig", "caught", "end")


async def guided_hand(tourist):
    page = await tourist.open()
    await tourist.sees(page, "page-teach-me-offer")
    yield "home", page
    await tourist.press(page, "page-learn")
    await tourist.sees(page, "page-controls")
    yield "learn", page
    await tourist.press(page, "page-teach-me")
    for step, scene in enumerate(SCENES, 1):
        await tourist.sees(page, "tutorial-progress", step=step, steps=len(SCENES))
        if (name := scene.key.removeprefix("tutorial-")) in SHOWN:
            yield f"lesson-{name}", page
        if scene.wants:
            await _follow_the_pointer(page)
        elif step < len(SCENES):
            await tourist.press(page, "tutorial-next")
    await tourist.press(page, "tutorial-play")
    await page.wait_for_selector(".room:not(.tutorial) .hand")
    await page.goto(page.url.partition("r/")[0])
    await tourist.sees(page, "page-your-games")
    await tourist.press(page, "page-new-game")
    await tourist.sees(page, "page-length")
    yield "against-bots", page


async def _follow_the_pointer(page):
    instruction = page.locator(".instruction")
    while not await page.locator("[data-move][data-pointed]").count():
        before = await instruction.text_content()
        await page.locator("[data-card][data-pointed]").first.dispatch_event("click")
        await expect(instruction).not_to_have_text(before)
    await page.locator("[data-move][data-pointed]").press("Enter")
