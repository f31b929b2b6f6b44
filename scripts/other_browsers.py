"""Plays a whole game against bots in Firefox and in WebKit, by clicks, and photographs it.

scripts/other_browsers.py FOLDER [--size SIZE] [BROWSER...]

It needs Debian's firefox-esr, webkit2gtk-driver, xvfb and xauth. A script error ends it.
"""

import json
import tempfile
import time
from argparse import ArgumentParser
from itertools import count
from pathlib import Path

from rummy_harness.browser.others import firefox, webkit
from rummy_harness.browser.pages import SIZES, viewport_of
from rummy_harness.servers.processes import ServerProcess, running

BROWSERS = {"firefox": firefox, "webkit": webkit}
PATIENCE_SECONDS = 60
DOUBLE_TAP_SECONDS = 0.5  # within which the page ignores a second click in one place

NOTE_ERRORS = """(() => {
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
})()"""
# The middle of the first such button that nothing covers.
FIND = """((selector, words) => {
    for (const button of document.querySelectorAll(selector)) {
        const { x, y, width, height } = button.getBoundingClientRect();
        const middle = [x + width / 2, y + height / 2];
        const isOnTop = button.contains(document.elementFromPoint(...middle));
        const name = button.getAttribute("aria-label") ?? button.textContent;
        if (isOnTop && name.includes(words)) return middle;
    }
    return null;
})"""
BUTTONS = {
    "choice": (".choices .hinted", ""),
    "move": ("body:not(:has(.pending)) [data-move].hinted", ""),
    "hint": ("body:not(:has(.pending, .hinted)) .actions button", "Hint"),
    "next hand": ("button", "Next hand"),
    "rematch": ("button", "Rematch"),
    "solo": ("button", "Play against bots"),
    "menu": ("button", "Menu"),
    "scores": ("button", "Scores"),
    "close": ("dialog button", "Close"),
}


class Player:
    def __init__(self, browser, picture_prefix):
        self._browser, self._picture_prefix = browser, picture_prefix

    def wait_for(self, *names):
        """The name and the place of whichever of these buttons comes first."""
        finds = ", ".join(f"{FIND}(...{json.dumps(BUTTONS[name])})" for name in names)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            errors, *places = self._browser.evaluate(f"[errors, {finds}]")
            assert not errors, errors
            for name, place in zip(names, places, strict=True):
                if place:
                    return name, place
            time.sleep(0.05)
        self.photograph("stuck")
        raise TimeoutError(f"none of these came: {names}")

    def click(self, place):
        self._browser.click(*place)
        time.sleep(DOUBLE_TAP_SECONDS)

    def press(self, name):
        self.click(self.wait_for(name)[1])

    def photograph(self, name):
        time.sleep(2)  # for whatever is moving to settle
        Path(f"{self._picture_prefix}-{name}.png").write_bytes(self._browser.picture())


def play_hand(player, hand):
    """By its hints. Returns whether the game is over."""
    for clicks in count():
        name, place = player.wait_for("choice", "move", "hint", "next hand", "rematch")
        if name in ("next hand", "rematch"):
            break
        if hand == 1 and clicks in (0, 1, 14):
            player.photograph(f"table-{clicks}")
        player.click(place)
    return name == "rematch"


def play_game(player):
    player.wait_for("solo")
    player.photograph("home")
    player.press("solo")
    for hand in count(1):
        if play_hand(player, hand):
            break
        if hand == 1:
            player.photograph("result")
        player.press("next hand")
    player.photograph("winner")
    for dialog in ("menu", "scores"):
        player.press(dialog)
        player.photograph(dialog)
        player.press("close")
    player.wait_for("rematch")
    return hand


def main(folder, size, browsers):
    folder.mkdir(parents=True, exist_ok=True)
    for name in browsers or BROWSERS:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            server = ServerProcess(Path(home, "data"), "--unthrottled", "--quick-hints")
            with running(server), BROWSERS[name](home) as browser:
                browser.resize(**viewport_of(size))
                browser.open(server.url)
                browser.evaluate(NOTE_ERRORS)
                hands = play_game(Player(browser, folder / f"{name}-{size}"))
                width, height = browser.evaluate("[innerWidth, innerHeight]")
        print(f"{name}: a game of {hands} hands at {width}x{height}, with no script error")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", choices=SIZES, default="phone")
    parser.add_argument("browsers", nargs="*", metavar="BROWSER", help=" or ".join(BROWSERS))
    main(**vars(parser.parse_intermixed_args()))
