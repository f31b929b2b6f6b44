"""A host's evening: the lobby, a game with all its dialogs, and looking back."""

from rummy_harness.browser.pages import open_rules, tap_seat
from rummy_harness.games.coaching import ready_made_review
from rummy_harness.servers.sockets import play_out

# Each page of the menu, and something that shows once it has loaded.
MENU = {
    "page-how-to-play": "page-controls",
    "group-values": "page-values-held",
    "page-players-and-invite": "page-copy-link",
    "page-television": "page-television-here",
    "page-this-hand": "page-this-hand",
    "page-host-controls": "page-abandon",
    "page-change-name-here": "page-name-at-table",
    "page-you": "page-forget-me",
}


async def first_game(tourist):
    page = await tourist.open()
    await tourist.press(page, "page-start-table")
    await tourist.field(page, "page-your-name").fill("Ada")
    yield "name", page
    await page.keyboard.press("Enter")
    code = await page.locator(".code").inner_text()
    yield "invite-friends", page
    bo = await tourist.site.enter("join", code=code, name="Bo")
    [cookie] = await page.context.cookies()
    key = {"Authorization": f"Bearer {cookie['value']}"}
    ada = await (await tourist.site.connect(additional_headers=key)).do("resume", code=code)
    for part in (_lobby, _in_play, _results, _looking_back, _own_devices):
        async for screen in part(tourist, page, ada, bo):
            yield screen


async def _lobby(tourist, page, ada, bo):
    await tourist.sees(page, "page-bots-fill-seats", count=2)
    yield "lobby", page
    await tap_seat(page, "Bo")
    yield "seat", page
    await tourist.press(page, "page-close")
    await open_rules(page)
    await tourist.unfold(page, "page-house-rules")
    await tourist.field(page, "option-hands-label").fill("2")
    await page.keyboard.press("Tab")
    await ada.until(lambda state: state["room"]["rules"]["hands"] == 2)
    for group in ("game", "deck", "values", "pile", "melds"):
        if group != "game":
            await tourist.unfold(page, f"group-{group}")
        yield f"house-rules-{group}", page
    await tourist.press(page, "preset-persian")
    await tourist.sees(page, "page-keep-your-rules")
    yield "keep-your-rules", page
    await tourist.press(page, "page-close")
    await tourist.press(page, "page-name-and-settings")
    await tourist.sees(page, "page-allow-hints")
    yield "settings", page
    await tourist.press(page, "page-close")


async def _in_play(tourist, page, ada, bo):
    await tourist.press(page, "page-deal")
    await bo.until(lambda state: state["game"])
    await bo.do("react", reaction="good_game", key="hello")
    await page.wait_for_selector(".hand")
    yield "dealt", page
    await tourist.press(page, "page-menu")
    yield "menu", page
    await tourist.press(page, "page-close")
    for title, loaded in MENU.items():
        await tourist.press(page, "page-menu", title)
        await tourist.sees(page, loaded)
        yield f"menu-{title.partition('-')[2]}", page
        await tourist.press(page, "page-close")
    await tourist.press(page, "page-chat-unread")
    yield "chat", page
    await tourist.press(page, "page-close")


async def _results(tourist, page, ada, bo):
    await play_out(tourist.site, ada, bo)
    await tourist.sees(page, "page-next-hand")
    yield "hand-over", page
    tourist.patch.setattr("rummy_server.workers.bots.BotWorkers.review", ready_made_review)
    await tourist.press(page, "page-review")
    await tourist.sees(page, "page-review-lessons", hand=1)
    yield "review", page
    await tourist.press(page, "page-close")
    await ada.do("deal")
    await play_out(tourist.site, ada, bo)
    await page.wait_for_selector(".highlights")
    yield "game-over", page
    await tourist.press(page, "page-last-hand")
    yield "last-hand", page
    await tourist.press(page, "page-close", "page-scores")
    await page.wait_for_selector(".sheet")
    yield "scores", page
    await tourist.press(page, "page-close", "page-standings")
    await page.wait_for_selector(".standings")
    yield "standings", page
    await tourist.press(page, "page-close")


async def _looking_back(tourist, page, ada, bo):
    await tourist.press(page, "page-past-games")
    await page.wait_for_selector(".past-games small")
    yield "past-games", page
    await page.locator(".past-games button").first.press("Enter")
    await page.wait_for_selector("dialog .chart")
    yield "past-game", page
    await tourist.press(page, "page-replay-hand", hand=1)
    await page.wait_for_selector(".face-up .seat")
    await page.locator(".place input").fill("12")
    yield "replay", page
    await ada.do("rematch")
    await page.reload()
    await page.wait_for_selector(".last-game")
    yield "next-week", page


async def _own_devices(tourist, page, ada, bo):
    await page.goto(page.url.partition("r/")[0])
    await tourist.sees(page, "page-your-games")
    yield "your-games", page
    await tourist.press(page, "page-your-games")
    await page.wait_for_selector("dialog .your-tables")
    yield "all-your-games", page
    await tourist.press(page, "page-close", "page-you", "page-figures")
    await page.wait_for_selector(".rungs")
    yield "figures", page
    await tourist.press(page, "page-back", "page-make-recovery-link")
    await tourist.sees(page, "page-save-as-file")
    yield "recovery-link", page
    await page.reload()
    await tourist.press(page, "page-you", "page-add-device")
    link = await tourist.field(page, "page-link").input_value()
    yield "add-a-device", page
    tablet = await tourist.open(link.split("/", 3)[3])
    await tourist.sees(tablet, "page-link-of", name="Ada")
    yield "device-link", tablet
