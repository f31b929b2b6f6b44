"""Playing a page's practice for it, by a socket of the test's own."""

from rummy_harness.servers.sockets import play_out


async def practice_of(site, page):
    await page.wait_for_selector(".hand [data-card]")
    place = await page.evaluate("history.state")
    return await site.enter("resume", code=place["code"], token=place["token"])


async def play_practice(site, page):
    """The site needs a manual clock."""
    await play_out(site, wire := await practice_of(site, page))
    await page.wait_for_selector(".practice-result")
    return wire
