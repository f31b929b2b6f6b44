"""Looking back: a table's past games, and a saved record."""

import asyncio
from pathlib import Path

import pytest
from playwright.async_api import expect

from rummy_engine.views import Appraisal
from rummy_harness.browser.marks import containing
from rummy_harness.browser.pages import (
    accessibility_faults,
    button_named,
    play_out_hand,
    press,
    shows,
)
from rummy_harness.servers.processes import run_rummy
from rummy_harness.servers.sockets import Site
from rummy_protocol.limits import MAX_UPLOAD_BYTES
from rummy_server.history.uploads import Uploads

RECORD = (Path(__file__).parents[1] / "fixtures/record-v1.json").read_bytes()
HANDS_IN_VIEW = """hands => hands.filter(hand => {
    const [box, view] = [hand, hand.closest(".face-up")].map(it => it.getBoundingClientRect());
    return box.right <= view.right && box.bottom <= view.bottom;
}).length"""


@pytest.fixture
async def limited_site(tmp_path):
    async with Site(tmp_path / "data", throttled=True) as site:
        yield site


async def activate(page, name):
    """By keyboard, since the page takes two quick taps in one place for a double tap."""
    await button_named(page, name).first.press("Enter")


async def choose_file(page, content):
    async with page.expect_file_chooser() as choosing:
        await activate(page, "Open a saved game")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    await (await choosing.value).set_files(file)


async def test_a_past_game_is_replayed_reviewed_and_saved_on_a_small_phone(
    site, browser, monkeypatch
):
    reviewed = []

    async def review(self, hand, seat, *_):
        reviewed.append((hand.deal.hand, seat))
        return Appraisal()

    monkeypatch.setattr("rummy_server.workers.bots.BotWorkers.review", review)
    [ada] = await site.game("Ada", seats=8, bots="easy", rules={"teams": True})
    first_cards = ada.cards
    await play_out_hand(ada)
    first_totals = ada.game["totals"]
    await ada.do("deal")
    await ada.do("end_game", how="scored")
    for _ in range(20):
        await ada.do("rematch")
        await ada.do("start")
        await ada.do("end_game", how="abandoned")
    page = await browser.seat(site, ada, "short")
    await press(page, "Past games")
    await activate(page, "Older games")
    await page.get_by_role("button", name=containing("Game 1, 2 hands")).press("Enter")
    await expect(page.locator(".chart polyline")).to_have_count(4)
    assert await accessibility_faults(page) == []

    await activate(page, "Replay hand 1")
    await shows(page, "dealt hand 1")
    hands = page.locator(".face-up .seat > .row")
    await expect(hands.first.locator(".card")).to_have_count(len(first_cards))
    assert await hands.evaluate_all(HANDS_IN_VIEW) == 8
    assert await accessibility_faults(page) == []
    await press(page, "Next turn")
    await expect(page.locator(".told")).to_contain_text(containing("discarded"))
    await page.keyboard.press("PageDown")
    await shows(page, "dealt hand 2")
    await page.keyboard.press("ArrowLeft")
    totals = [str(total).replace("-", "\N{MINUS SIGN}") for total in first_totals]
    await expect(page.locator(".face-up .figures")).to_have_text(totals)

    await page.go_back()
    await expect(hands).to_have_count(0)
    await activate(page, "Review hand 1")
    await shows(page, "nothing clearly better")
    await page.get_by_label("Review of").select_option(index=3)
    await shows(page, "nothing clearly better")
    assert reviewed == [(1, 0), (1, 3)]
    await page.keyboard.press("Escape")
    async with page.expect_download() as download:
        await page.get_by_role("button", name=containing("Save game 1")).press("Enter")
    saved = (await (await download.value).path()).read_bytes()
    await page.goto(page.url.partition("/r/")[0])
    await choose_file(page, saved)
    await expect(page.locator(".chart polyline")).to_have_count(4)


async def test_a_saved_game_opens_through_lost_connections_and_a_bad_file_says_why(
    limited_site, browser, monkeypatch
):
    page = await browser.open(limited_site.url, "short")
    for content, why in (
        (RECORD[:9000], "cut short or damaged at line"),
        (RECORD.ljust(MAX_UPLOAD_BYTES + 1), "over 1 MiB"),
    ):
        await choose_file(page, content)
        await shows(page, why)
        await activate(page, "Close")

    was_cut, receive = asyncio.Event(), Uploads.receive

    def cut_half_way(self, peer, part, *arguments):
        if part.offset > MAX_UPLOAD_BYTES / 2 and not was_cut.is_set():
            was_cut.set()
            peer.drop()
        return receive(self, peer, part, *arguments)

    monkeypatch.setattr(Uploads, "receive", cut_half_way)
    await choose_file(page, RECORD.ljust(MAX_UPLOAD_BYTES))
    await activate(page, "Replay hand 1")
    await shows(page, "dealt hand 1")
    assert was_cut.is_set()
    await limited_site.stop_server()
    await page.keyboard.press("PageDown")
    await shows(page, "when the connection is back")
    await limited_site.restart()
    await shows(page, "dealt hand 2")


async def test_an_arena_record_is_said_to_have_no_proofs(site, browser, tmp_path):
    folder = tmp_path / "games"
    await run_rummy("arena", "easy", "easy", "--games", 1, "--hands", 1, "--save", folder)
    page = await browser.open(site.url, "short")
    for record, notes in ((min(folder.iterdir()).read_bytes(), 1), (RECORD, 0)):
        await choose_file(page, record)
        await shows(page, "Replay hand 1")
        await expect(page.get_by_text("deals with no proof")).to_have_count(notes)
        await activate(page, "Close")
