"""Makes the pictures of the README and the guides, from a real game: scripts/guide_pictures.py

The machine needs pngquant, and for a phone's look the font Roboto.
"""

import asyncio
import subprocess
import tempfile
from pathlib import Path
from random import Random

import msgspec

from rummy_bots.levels import find_bot
from rummy_engine.views import PlayerView
from rummy_harness.browser.pages import CHROMIUM, Browser, launched, resize, tap_card, until
from rummy_harness.browser.practice import practice_of
from rummy_harness.servers.devices import Device
from rummy_harness.servers.owners import owner_link
from rummy_harness.tour import tour
from rummy_protocol.limits import DAY_SECONDS

PICTURES = Path(__file__).parent.parent / "docs/pictures"
PHONE = "phone"


async def game_night(tourist):
    host = await tourist.open()
    await tourist.press(host, "page-start-table")
    await tourist.field(host, "page-your-name").fill("Ada")
    await tourist.press(host, "page-start-table")
    code = await host.locator(".code").inner_text()
    yield "invite", host

    page = await tourist.open(f"r/{code}")
    await tourist.field(page, "page-your-name").fill("Gran")
    yield "join", page
    await tourist.press(page, "page-join")
    await tourist.sees(page, "page-waiting-for-deal", name="Ada")

    ada, gran = [await connection_of(tourist, each, code) for each in (host, page)]
    others = [await tourist.site.enter("join", code=code, name=name) for name in ("Bo", "Theo")]
    players = [ada, gran, *others]
    await ada.do("start")
    await play_until(players, lambda: is_worth_a_picture(gran))
    depth = max(gran.options["take"])
    await page.reload()  # so that the page has caught up
    await until(page, "document.fonts.size > 0")
    await tap_card(page, "pile", gran.game["pile"][-depth])
    yield "turn", page
    await resize(page, "desktop")
    yield "desktop", page

    await resize(page, PHONE)
    await play_until(players, lambda: gran.game["tallies"])
    await tourist.sees(page, "page-next-hand")
    yield "result", page


async def looking_after_it(tourist):
    site = tourist.site
    await site.clock.advance(3 * 3600)
    await site.game("Gran", "Theo", table_name="A turn a day", slow=True)
    await site.clock.advance(2 * 3600)
    await site.lobby("Bo", "Kim", "Lou", table_name="Office lunch")
    page = await tourist.open("me#" + (await owner_link(site)).split("#")[1])
    await tourist.field(page, "page-your-name").fill("Ada")
    await tourist.press(page, "page-be-owner")
    await page.get_by_role("radio", name=tourist.words("page-server-tables")).click()
    yield "server", page


async def practising(tourist):
    """The expert's score and the review are the server's own. Bots stand in for the people."""
    site = tourist.site
    page = await tourist.open()
    [cookie] = await page.context.cookies()
    devices = {name: Device(site) for name in ("Gran", "Ada", "Bo")}
    devices["Gran"].key = cookie["value"]
    table = await devices["Gran"].enter("create", name="Gran")
    for name in ("Ada", "Bo"):
        await devices[name].enter("join", code=table.code, name=name)

    async def play_today(name, level):
        await play_as(level, site, await devices[name].enter("create", name=name, practice="today"))

    for _ in range(2):
        await play_today("Gran", "easy")
        site.clock.jump(DAY_SECONDS)
    await play_today("Ada", "strong")
    await play_today("Bo", "casual")
    await page.reload()
    await tourist.press(page, "page-today")
    await play_as("easy", site, await practice_of(site, page))
    await page.wait_for_selector(".days-scores")
    await page.wait_for_selector(".days-scores small", state="detached", timeout=120_000)
    yield "today", page

    await tourist.press(page, "page-review")
    await page.wait_for_selector(".review-steps:not(:has(:disabled))")
    yield "lesson", page


async def play_as(level, site, player):
    """To the end of a hand against bots."""
    bot, random = find_bot(level), Random(0)
    while not (state := await player.sync())["game"]["tallies"]:
        if not player.options:
            await site.clock.advance(1)
            continue
        events = [event for each in player.received("state") for event in each["events"]]
        view = msgspec.convert(
            state | {"rules": player.room["rules"], "events": events}, PlayerView
        )
        await player.move(**msgspec.to_builtins(bot.choose(view, random)))


async def connection_of(tourist, page, code):
    [cookie] = await page.context.cookies()
    key = {"Authorization": f"Bearer {cookie['value']}"}
    return await (await tourist.site.connect(additional_headers=key)).do("resume", code=code)


def is_worth_a_picture(player):
    """Everyone has melded, and this player can dig in a pile that fits one row."""
    game = player.game
    can_dig = player.options and any(depth > 1 for depth in player.options["take"])
    owners = {meld["owner"] for meld in game["melds"]}
    return can_dig and game["hand"] > 1 and len(owners) == 4 and len(game["pile"]) < 9


async def play_until(players, is_reached):
    while True:
        for player in players:
            await player.sync()
        if is_reached():
            return
        host = players[0]
        if host.game["tallies"]:
            await host.do("deal")
            continue
        mover = players[host.game["turn"]]
        await mover.do("hint", quick=True)
        await mover.move(**mover.received("hint")[-1]["move"])


def shrunk(picture: bytes) -> bytes:
    command = "pngquant", "--speed=1", "--strip", "-"
    return subprocess.run(command, input=picture, stdout=subprocess.PIPE, check=True).stdout


async def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        async with launched(CHROMIUM) as chromium, Browser(chromium) as browser:
            stages = game_night, looking_after_it, practising
            async for name, page in tour(browser, Path(data), PHONE, stages=stages):
                await page.wait_for_timeout(150)
                (PICTURES / f"{name}.png").write_bytes(shrunk(await page.screenshot()))


if __name__ == "__main__":
    asyncio.run(main())
