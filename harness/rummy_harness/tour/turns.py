"""A turn with the most buttons, and the questions that come before a move."""

from rummy_harness.browser.pages import select
from rummy_harness.games.positions import position
from rummy_harness.games.rigging import rig_position

RULES = {"jokers": 2, "joker_swap": True, "call_rummy": True}
# Two runs take the 9♥.
MELDS = ("6H 7H 8H", "TH JH QH", "4C XX=4D 4S")


async def choices(tourist):
    game = position(
        "9H KS KD 2D 5S AC",
        pile="KC 3D 8S",
        melds=MELDS,
        stock="",
        others=("KH", "QD"),
        discarder=2,
    )
    rig_position(tourist.patch, game)
    ada, bo, _ = await tourist.site.game("Ada", "Bo", "Gran", rules=RULES)
    watching = await tourist.seat(bo)
    await tourist.sees(watching, "page-call-explained")
    yield "may-call", watching
    page = await tourist.seat(ada)
    await tourist.press(page, "page-end-hand")
    await tourist.sees(page, "page-end-hand-question")
    yield "end-the-hand", page
    await tourist.press(page, "page-keep-playing", "page-hint")
    await page.wait_for_selector(".reason")
    yield "hint", page
    await ada.move("take", count=3)
    await page.wait_for_selector(".must-play")
    yield "playing", page
    await ada.move("meld", cards=["KC", "KD", "KS"])
    await page.wait_for_selector(".must-play", state="detached")
    await select(page, "9H")
    await page.wait_for_selector(".meld.fits")
    await tourist.press(page, "page-lay-off")
    await tourist.sees(page, "page-which-way")
    yield "which-way", page
    await tourist.press(page, "page-close")
    await ada.move("discard", card="2D")
    await ada.do("pause")
    await tourist.sees(page, "page-host-paused")
    yield "paused", page
