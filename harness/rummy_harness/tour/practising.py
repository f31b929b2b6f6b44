"""Today's deal, and a friend's."""

from rummy_harness.browser.practice import play_practice
from rummy_harness.servers.sockets import finish_hand


async def other_peoples_cards(tourist):
    tourist.patch.setattr("rummy_server.practice.expert.ExpertsScores._play", _ready_made_score)
    ada, bo = await tourist.site.game("Ada", "Bo")
    await finish_hand(ada, bo)
    page = await tourist.seat(ada)
    await tourist.press(page, "page-play-my-deal")
    path = (await tourist.field(page, "page-link").input_value()).split("/", 3)[3]
    yield "play-my-deal", page

    friend = await tourist.open(path)
    await tourist.sees(friend, "page-deal-offer")
    yield "friends-deal", friend
    await tourist.press(friend, "page-play")
    await play_practice(tourist.site, friend)
    yield "two-endings", friend

    page = await tourist.open()
    await tourist.press(page, "page-today")
    await play_practice(tourist.site, page)
    await page.wait_for_selector(".days-scores li + li b")
    yield "todays-result", page
    await tourist.press(page, "page-done")
    await page.wait_for_selector(".today .streak")
    await tourist.press(page, "page-today")
    await tourist.sees(page, "page-first-try-stands")
    yield "todays-scores", page
    await tourist.press(page, "page-share")
    await tourist.sees(page, "page-copy")
    yield "share-today", page


async def _ready_made_score(self, day, secret):
    """A real one would take seconds, after compiling the expert."""
    return 77
