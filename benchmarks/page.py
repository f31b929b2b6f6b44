"""How the page keeps up on a slow phone: .venv/bin/python benchmarks/page.py

Chromium, with a phone's screen, its art and its motion, at full speed and with its CPU slowed.
"""

import asyncio
import statistics
import tempfile
from itertools import pairwise
from pathlib import Path

import pytest

from rummy_harness.browser.fingers import middle_of
from rummy_harness.browser.pages import CHROMIUM, Browser, button_named, launched, until
from rummy_harness.browser.tables import NAMES, crowded, rigged_tables
from rummy_harness.games.positions import position
from rummy_harness.games.rigging import rig_position

SLOWDOWNS = (1, 4)
ROUNDS = 7
TAP_BUDGET_MS = 100
FRAME_MS = 1000 / 60
PHONE = {"reduced_motion": "no-preference", "device_scale_factor": 2, "is_mobile": True}
TABLES = {
    "four seats": position(
        "JH QS KS KD 9C 4D 5S 7H 2C",
        pile="3D QC 8S KC 6H",
        melds=("2H 3H 4H", "8H 9H TH", "AC AD AS", "JC JD JS"),
        others=("2S 3S 8D",) * 3,
    ),
    "crowded": crowded(),
}

# The browser's own measure, from the touch to the frame that shows the answer. It reports
# nothing under 16 ms, and rounds to 8.
WATCH_TAPS = """{
    window.taps = [];
    const note = (list) => taps.push(...list.getEntries().filter((tap) => tap.interactionId));
    new PerformanceObserver(note).observe({type: "event", durationThreshold: 16});
}"""
# Each frame from when the deal's cards set off until they landed.
WATCH_FRAMES = """() => {
    window.times = [];
    window.hasLanded = false;
    new MutationObserver((_, observer) => {
        const ghost = document.querySelector(".ghost");
        if (!ghost) return;
        observer.disconnect();
        ghost.getAnimations()[0].ready.then(() => requestAnimationFrame(note));
    }).observe(document.body, {childList: true});
    function note() {
        times.push(performance.now());
        if (document.querySelector(".ghost")) requestAnimationFrame(note);
        else hasLanded = true;
    }
}"""
WATCH_FOR_THE_DEAL = """{
    const parse = JSON.parse;
    JSON.parse = (text) => {
        if (text?.includes?.('"dealt"')) window.dealtAt = performance.now();
        return parse(text);
    };
}"""


async def slowed_page(browser, site, player, slowdown):
    page = await browser.seat(site, player, first_script=WATCH_TAPS + WATCH_FOR_THE_DEAL, **PHONE)
    await until(page, "document.fonts.size > 0")
    await page.wait_for_timeout(300)
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    return page


async def time_tap(page, target):
    box = await target.bounding_box()
    is_card = await target.get_attribute("data-card")
    point = (box["x"] + 12, box["y"] + 22) if is_card else await middle_of(target)
    clicks = await page.evaluate("performance.eventCounts.get('click')")
    await page.touchscreen.tap(*point)
    await page.wait_for_timeout(900)
    await until(page, f"performance.eventCounts.get('click') > {clicks}")
    # Measures are handed over with a later frame.
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100)))")
    return max(await page.evaluate("taps.splice(0).map((tap) => tap.duration)"), default=16)


async def taps_of_a_turn(browser, site, patch, game, slowdown):
    rig_position(patch, game)
    players = await site.game(*NAMES[: game.seats], rules={"jokers": 2})
    page = await slowed_page(browser, site, players[0], slowdown)
    targets = {
        "a card of the pile": page.locator(".pile button").last,
        "Draw": button_named(page, "Draw"),
        "a card of the hand": page.locator('.hand [data-card="JH"]').first,
        "a meld, to lay off": page.locator(".meld.fits").first,
        "Menu": button_named(page, "Menu"),
    }
    times = {name: await time_tap(page, target) for name, target in targets.items()}
    await page.context.close()
    return times


async def frames_of_a_deal(browser, site, seats, slowdown):
    """The wait for the table, the share of 60 frames a second that followed, and the longest."""
    host, *_ = await site.lobby(*NAMES[:seats])
    page = await slowed_page(browser, site, host, slowdown)
    await page.evaluate(WATCH_FRAMES)
    await host.do("start")
    await page.wait_for_timeout(2500)
    await until(page, "hasLanded")
    dealt_at, times = await page.evaluate("[dealtAt, times]")
    await page.context.close()
    gaps = [later - earlier for earlier, later in pairwise(times)]
    return times[0] - dealt_at, len(gaps) * FRAME_MS / sum(gaps), max(gaps)


async def show_taps(browser, site, patch, slowdown):
    for table, game in TABLES.items():
        turns = [await taps_of_a_turn(browser, site, patch, game, slowdown) for _ in range(ROUNDS)]
        for name in turns[0]:
            times = [turn[name] for turn in turns]
            median = statistics.median(times)
            print(
                f"  {table}, {name}: {median:.0f} ms, {median / TAP_BUDGET_MS:.2f} of the budget;"
                f" at worst {max(times):.0f} ms"
            )


async def show_deals(browser, site, slowdown):
    for seats in (2, 4, 8):
        deals = [await frames_of_a_deal(browser, site, seats, slowdown) for _ in range(ROUNDS)]
        wait, share, gap = map(statistics.median, zip(*deals, strict=True))
        print(
            f"  a deal to {seats}: sets off after {wait:.0f} ms, and has {share:.2f} of its frames;"
            f" the longest takes {gap:.0f} ms"
        )


async def main():
    async with launched(CHROMIUM) as chromium, Browser(chromium) as browser:
        for slowdown in SLOWDOWNS:
            print(f"CPU slowed {slowdown} times, medians of {ROUNDS}")
            with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
                async with rigged_tables(Path(folder), browser, patch) as tables:
                    await show_deals(browser, tables.site, slowdown)
                    await show_taps(browser, tables.site, patch, slowdown)


if __name__ == "__main__":
    asyncio.run(main())
