"""The chat, over a long evening and a bad connection."""

from itertools import count
from unicodedata import normalize

import pytest
import regex
from playwright.async_api import expect

from rummy_harness.browser.pages import button_named, outage, press, shows, text_on, until
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site
from rummy_protocol.limits import MAX_CHAT_LENGTH

UNREAD = "Chat, unread"


@pytest.fixture
async def site(tmp_path):
    async with Site(tmp_path / "data", ManualClock()) as site:
        yield site


async def open_chat(page):
    """Its lines, and its field."""
    await page.get_by_role("button", name="Chat").press("Enter")
    dialog = page.get_by_role("dialog")
    return dialog.locator(".lines p"), dialog.get_by_label("Message")


async def say(field, text):
    await field.fill(text)
    await field.press("Enter")


async def test_a_line_said_offline_stays_in_view_and_is_sent_once(site, browser):
    ada, bo = await site.lobby("Ada", "Bo")
    page = await browser.seat(site, bo)
    lines, field = await open_chat(page)
    async with outage(site, page):
        await say(field, "Still here")
        await expect(lines).to_contain_text(["Bo Still hereThis will be sent when"])
    await expect(page.locator(".unsent")).to_have_count(0)
    await expect(lines).to_have_text(["Bo Still here"])
    ada = await site.resume(ada)
    assert [line["text"] for line in ada.received("chat")[0]["lines"]] == ["Still here"]


async def test_chat_follows_the_newest_line_unless_the_reader_has_scrolled_back(site, browser):
    ada, bo = await site.lobby("Ada", "Bo")
    for number in range(50):
        await ada.do("chat", text=f"line {number}")
    page = await browser.seat(site, bo)
    lines, field = await open_chat(page)
    await expect(lines.last).to_have_text("Ada line 49")
    await expect(lines.last).to_be_in_viewport()
    for number in range(50, 105):
        await ada.do("chat", text=f"line {number}")
    await expect(lines.last).to_have_text("Ada line 104")
    await expect(lines.last).to_be_in_viewport()
    assert await text_on(page, "Ada: line").count() == 0, "a toast covers the open chat"

    await page.locator("dialog .lines").evaluate(
        "list => new Promise(done => { list.onscrollend = done; list.scrollTop = 200; })"
    )
    await ada.do("chat", text="one more")
    await expect(lines.last).to_have_text("Ada one more")
    await expect(lines.last).not_to_be_in_viewport()
    await say(field, "mine")
    await expect(lines.last).to_have_text("Bo mine")
    await expect(lines.last).to_be_in_viewport()


async def test_a_message_is_as_long_as_the_server_allows_and_no_text_is_lost(site, browser):
    ada, bo = await site.lobby("Ada", "Bo")
    page = await browser.seat(site, bo)
    lines, field = await open_chat(page)
    longest = "🙂" * MAX_CHAT_LENGTH
    await say(field, longest + "!")
    await shows(page, f"Too long to send: {MAX_CHAT_LENGTH + 1} of {MAX_CHAT_LENGTH} characters.")
    await page.keyboard.press("Escape")
    await expect(page.locator("dialog")).to_have_count(0)  # the page hears of it a frame later
    await open_chat(page)
    await expect(field).to_have_value(longest + "!")
    await say(field, longest)
    await expect(lines).to_have_text([f"Bo {longest}"])

    await say(field, "a\x07bell")
    await shows(page, "control characters")
    await expect(field).to_have_value("a\x07bell")
    await ada.do("mute", player=bo.id, on=True, for_everyone=True)
    await shows(page, "The host has muted you.")
    await expect(field).to_have_count(0)


async def test_lines_missed_while_muted_come_back_in_their_places(site, browser):
    ada, bo, cy = await site.lobby("Ada", "Bo", "Cy")
    page = await browser.seat(site, bo)
    await ada.do("chat", text="one")
    await bo.do("mute", player=ada.id, on=True)
    await ada.do("chat", text="two")
    await cy.do("chat", text="three")
    await press(page, UNREAD)
    lines = page.locator("dialog .lines p")
    await expect(lines).to_have_text(["Cy three"])
    await bo.do("mute", player=ada.id, on=False)
    await ada.do("chat", text="four")
    await expect(lines).to_have_text(["Ada one", "Ada two", "Cy three", "Ada four"])


async def test_chat_is_unread_for_each_player_at_each_table(site, browser):
    ada, bo, cy = await site.lobby("Ada", "Bo", "Cy")
    di, bo_elsewhere = await site.lobby("Di", "Bo")
    for speaker in (ada, di):
        await speaker.do("chat", text="Hello")
    tablet = await browser.open(site.url)
    url, names = tablet.url.rstrip("/"), (f"Visit {number}" for number in count())

    async def finds_unread(player, host):
        await tablet.goto("about:blank")
        await tablet.goto(f"{url}/r/{player.code}#{player.token}")
        if player is cy:
            await press(tablet, "Open the link’s seat")
        await tablet.wait_for_selector(".room")
        await host.do("set_up", table_name=(name := next(names)))
        await shows(tablet, name)  # so the chat, which was sent first, has come
        is_unread = await button_named(tablet, UNREAD).count() == 1
        await open_chat(tablet)
        await until(tablet, f"'rummy read {player.code} {player.id}' in localStorage")
        return is_unread

    places = (bo, ada), (bo_elsewhere, di), (bo, ada), (cy, ada)
    visits = [await finds_unread(*place) for place in places]
    assert visits == [True, True, False, True]


async def test_stacked_accents_are_cut_down_wherever_they_are_shown(site, browser):
    ada, bo = await site.lobby("A" + "\u0301\u0302" * 20, "Bo", table_name="ก" + "\u0e49" * 40)
    page = await browser.seat(site, bo)
    await shows(page, "Waiting for A\u0301\u0302 to deal")
    lines, _ = await open_chat(page)
    await ada.do("chat", text="e" + "\u0489\u200d" * 100)
    await expect(lines).to_have_count(1)
    stacks = regex.findall(r"(?:\p{M}\p{Cf}*)+", await page.locator("body").text_content())
    assert {len(regex.findall(r"\p{M}", stack)) for stack in stacks} == {2, 4}


async def test_scripts_that_stack_their_marks_are_shown_whole(site, browser):
    ada, bo = await site.lobby("Ada", "Bo")
    page = await browser.seat(site, bo)
    lines, _ = await open_chat(page)
    words = normalize("NFD", "Nguyễn Việt ที่นี่ ज़िंदगी फ़ूँक བསྒྲུབས་ཧཱུྃ لِلَّهِ ٱلرَّحْمَٰنِ လျှို့ 1️⃣ 👩‍❤️‍👨")
    await ada.do("chat", text=words)
    assert words in await lines.text_content()
