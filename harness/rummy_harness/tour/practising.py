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

    await tourist.press(friend, "page-done", "page-today")
    await play_practice(tourist.site, friend)
    await friend.wait_for_selector(".days-scores li + li b")
    yield "todays-result", friend
    await tourist.press(friend, "page-done")
    await friend.wait_for_selector(".today .streak")
    await tourist.press(friend, "page-today")
    await tourist.sees(friend, "page-first-try-stands")
    yield "todays-scores", friend
    await tourist.press(friend, "page-share")
    await tourist.sees(friend, "page-copy")
    yield "share-today", friend


async def _ready_made_score(self, day, secret):
    """A real one would take seconds, after compiling the expert."""
    return 77
