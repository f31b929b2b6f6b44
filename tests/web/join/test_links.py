"""Codes, links, the seats that a browser remembers, and its Back button."""

import json
import re
import time
from pathlib import Path

import pytest
from playwright.async_api import expect

from rummy_harness.browser.marks import exactly
from rummy_harness.browser.pages import (
    accessibility_faults,
    answer,
    cards_in,
    link_to,
    press,
    shows,
)

VECTORS = Path(__file__).parents[2] / "vectors/codes.json"

DAY = 24 * 3600


def wrong_guesses(page):
    """A list that gathers the refusals which count against the page's address."""
    codes = []

    def note(frame):
        if (code := json.loads(frame).get("code")) in ("no_such_room", "bad_token"):
            codes.append(code)

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    return codes


async def remember(page, key, value):
    await page.evaluate(
        "([key, text]) => localStorage[key] = text", [f"rummy {key}", json.dumps(value)]
    )


def old_seat(code, token, days_ago=0):
    """With only the fields that every version of the page has saved."""
    at = (time.time() - days_ago * DAY) * 1000
    return {"code": code, "token": token, "players": "Ada, Bo", "over": False, "at": at}


async def holds(page, player):
    await page.wait_for_selector(".hand")
    assert await cards_in(page, "hand") == player.cards


def test_a_code_is_found_in_whatever_is_pasted_as_the_server_would_find_it(call_in_node):
    codes, token = json.loads(VECTORS.read_bytes()), "a-_B" * 8
    readings = {text: (code, None) for text, code in codes.items()} | {
        f"<https://x.test/r/p9483n/#{token}>.": ("P9483N", token),
        "P9483O": ("P9483O", None),
    }
    links = call_in_node("join/links.js", "readLink", [[text] for text in readings])
    assert [(link["code"], link["token"]) for link in links] == list(readings.values())


async def test_a_wrong_code_can_be_corrected_and_a_pasted_link_keeps_its_seat(site, browser):
    ada, _ = await site.game("Ada", "Bo")
    phone = await browser.open(f"{site.url}/r/AAAAAA")
    field = phone.get_by_label("Table code")
    await expect(field).to_have_value("AAAAAA")
    await phone.get_by_role("link", name="Home").click()
    await press(phone, "Join with a code")
    await field.fill("AAAAAC")
    await press(phone, "Join")
    await shows(phone, "There is no room with that code")
    await expect(field).to_have_value("AAAAAC")
    await field.fill(f"{site.url}/r/{ada.code}#{ada.token}")
    await press(phone, "Join")
    await holds(phone, ada)


async def test_a_mangled_link_finds_a_seat_that_an_earlier_version_saved(site, browser):
    ada, _ = await site.game("Ada", "Bo")
    phone = await browser.open(site.url)
    home, guesses = phone.url, wrong_guesses(phone)
    await remember(phone, "seats", [old_seat(ada.code, ada.token)])
    for ending in (".", "?from=chat#_=_"):
        await phone.goto(f"{home}r/{ada.code}{ending}")
        await holds(phone, ada)
        assert phone.url == f"{home}r/{ada.code}"
    assert guesses == []


@pytest.mark.usefixtures("no_cookies")
async def test_a_link_to_another_seat_asks_first_and_both_seats_are_kept(site, browser):
    ada, bo = await site.game("Ada", "Bo")
    phone = await browser.seat(site, ada)
    table = phone.url
    await phone.goto(f"{table}#{bo.token}")
    await shows(phone, "Who is playing?")
    assert bo.token not in phone.url
    await press(phone, "Open the link’s seat")
    await holds(phone, bo)
    await phone.reload()
    await holds(phone, bo)

    await press(phone, "Menu")
    await phone.get_by_role("link", name="Home").click()
    await phone.get_by_role("link", name="Resume").click()
    await expect(phone.get_by_role("button")).to_have_text(
        [exactly("Play as Bo"), exactly("Play as Ada"), "I am someone else"]
    )
    await ada.do("remove", player=bo.id)
    await answer(phone, "Play as Bo")
    await shows(phone, "That seat is no longer yours.")
    await answer(phone, "Play as Ada")
    await holds(phone, ada)


async def test_expired_games_are_marked_at_few_guesses_and_any_can_be_removed(site, browser):
    ada, _ = await site.game("Ada", "Bo")
    phone = await browser.open(site.url)
    guesses = wrong_guesses(phone)
    gone = [old_seat(f"AAAAA{digit}", "x" * 32, days_ago=40) for digit in "2345"]
    await remember(phone, "seats", [old_seat(ada.code, ada.token, days_ago=2), *gone])
    for expired in (3, 4):
        await phone.reload()
        await expect(phone.get_by_role("link", name="Expired")).to_have_count(expired)
        assert len(guesses) == expired
    await phone.reload()
    await shows(phone, "Playing as Ada")
    await expect(phone.get_by_role("link").first).to_have_attribute("href", re.compile(ada.code))
    assert len(guesses) == 4
    assert await accessibility_faults(phone) == []
    await answer(phone, "Your games")
    await answer(phone, "Remove game AAAAA2")
    await answer(phone, f"Remove game {ada.code}")
    await expect(link_to(phone, ada.code)).to_have_count(0)
    await phone.reload()
    await expect(phone.get_by_role("link")).to_have_text([re.compile("Expired")] * 3)


async def test_a_refused_name_is_not_kept_and_never_blocks_a_game(site, browser):
    [ada] = await site.lobby("Ada", seats=2)
    phone = await browser.open(f"{site.url}/r/{ada.code}")
    await phone.get_by_label("Your name").fill("A" * 29)
    await press(phone, "Join")
    await shows(phone, "A name is 1 to 24 characters long")
    await phone.reload()
    await expect(phone.get_by_label("Your name")).to_have_value("")

    await remember(phone, "name", "A" * 29)
    await phone.goto(phone.url.partition("r/")[0])
    await press(phone, "Play against bots")
    await phone.wait_for_selector(".hand")


async def test_back_closes_a_dialog_and_no_closed_one_is_left_in_the_history(site, browser):
    phone = await browser.open(site.url)
    home, dialog = phone.url, phone.get_by_role("dialog")
    await press(phone, "Join with a code")
    await phone.go_back()
    await answer(phone, "Start a table")
    await phone.get_by_label("Your name").fill("Ada")
    await phone.keyboard.press("Enter")
    await press(phone, "Menu")
    table = phone.url
    await answer(phone, "How to play")
    await phone.go_back()
    await expect(dialog).to_have_count(0)
    assert phone.url == table

    for close in (lambda: answer(phone, "Close"), lambda: dialog.press("Escape"), phone.reload):
        await press(phone, "Menu")
        await expect(dialog).to_be_visible()
        await close()
        await expect(dialog).to_have_count(0)
        await expect(phone.locator(".room")).to_be_visible()
        await history_settles(phone)
    await press(phone, "Menu")
    await phone.get_by_role("link", name="Home").click()
    await shows(phone, "Your games")

    for step, text, address in (
        ("back", "Invite friends", table),
        ("back", "Your games", home),
        ("forward", "Invite friends", table),
        ("forward", "Your games", home),
    ):
        await phone.evaluate(f"setTimeout(() => history.{step}())")
        await shows(phone, text)
        assert phone.url == address


async def history_settles(page):
    await page.evaluate("""async () => {
        while (history.state.layers) await new Promise(requestAnimationFrame);
    }""")
