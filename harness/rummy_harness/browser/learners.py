"""Three people who know no rules and do what the page says, each with one way of using it."""

import re

from playwright.async_api import expect

from rummy_engine.cards import parse_cards
from rummy_harness.browser.fingers import Finger
from rummy_harness.browser.marks import unmarked
from rummy_harness.browser.pages import button_named

SPOKEN_CARD = r"\w+ of (?:clubs|diamonds|hearts|spades)"
MOST_KEYS = 40


class ByTouch:
    """Reads what is drawn, and puts a finger where the thing is drawn."""

    card_names = r"\w+[♣♦♥♠]"

    def __init__(self, page):
        self.page = page
        self._finger = None

    async def read(self, status):
        drawn = status.locator('[aria-hidden="true"]')
        return unmarked(await (drawn if await drawn.count() else status).inner_text())

    async def press(self, name):
        await self._tap(button_named(self.page, name))

    async def pick(self, name):
        [card] = parse_cards(name)
        await self._tap(self.page.locator(f'[data-pointed][data-card="{card}"]'))

    async def _tap(self, control):
        self._finger = self._finger or await Finger.on(self.page)
        box = await control.bounding_box()
        await self._finger.tap((box["x"] + 14, box["y"] + 20))


class ByScreenReader:
    """Knows only the accessibility tree, and activates what it finds there."""

    card_names = SPOKEN_CARD

    def __init__(self, page):
        self.page = page

    async def read(self, status):
        return unmarked(await status.aria_snapshot()).strip("-'\" ")

    async def press(self, name):
        await button_named(self.page, name).dispatch_event("click")

    async def pick(self, name):
        card = self.page.get_by_role("button", name=_beginning_with(name))
        await card.dispatch_event("click")


class ByKeyboard(ByScreenReader):
    """Has the keys that the guide names: Tab, the arrows along cards, and Enter."""

    async def press(self, name):
        await self._enter(button_named(self.page, name))

    async def pick(self, name):
        await self._enter(self.page.get_by_role("button", name=_beginning_with(name)))

    async def _enter(self, control):
        for _ in range(MOST_KEYS):
            key = await control.evaluate(_KEY_TOWARDS)
            if key == "Enter":
                break
            await self.page.keyboard.press(key)
        else:
            await expect(control).to_be_focused(timeout=1)
        await self.page.keyboard.press("Enter")


_KEY_TOWARDS = """control => {
    const focused = document.activeElement;
    if (focused === control) return "Enter";
    const isAhead = focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (control.closest(".fan")?.contains(focused)) return isAhead ? "ArrowRight" : "ArrowLeft";
    return isAhead ? "Tab" : "Shift+Tab";
}"""


def _beginning_with(name):
    marks = "[\u2068\u2069]*"
    return re.compile(f"^{marks}" + f"{marks} {marks}".join(name.split()))
