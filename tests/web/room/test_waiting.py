"""Stand-ins, countdowns, and getting past someone who holds up the table."""

import json

import pytest
from playwright.async_api import expect

from rummy_harness.browser.pages import (
    answer,
    button_named,
    open_rules,
    play_out_hand,
    press,
    shows,
    text_on,
)
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site, give_turn

UNTIL_SETTLED = 11
UNTIL_A_STAND_IN = 41
UNTIL_OVERDUE = 181


@pytest.fixture
async def site(tmp_path):
    async with Site(tmp_path / "data", ManualClock()) as site:
        yield site


async def test_a_stand_in_is_named_and_has_only_a_stand_ins_buttons(site, browser):
    ada, bo, cy = await site.lobby("Ada", "Bo", "Cy", seats=4)
    page = await browser.seat(site, bo)
    await ada.drop(cy)
    await site.clock.advance(UNTIL_A_STAND_IN)
    await shows(page, "Bo keeps the game moving while the host is away.")
    await open_rules(page)
    await shows(page, "Turns are not timed.")
    await expect(page.locator(".lobby select, .rule-cards")).to_have_count(0)
    for name in ("Close", "Menu", "Players and invite"):
        await answer(page, name)
    await shows(page, "you · stand-in host")
    await expect(page.locator(".seats button")).to_have_text(["Mute", "Sit out", "Mute"])
    await answer(page, "Close")

    await press(page, "Deal")
    await shows(page, "you · stand-in")
    await press(page, "Menu")
    await expect(page.get_by_role("button", name="Host controls")).to_have_count(0)
    await press(page, "Players and invite")
    offered = page.locator(".seats .seat2 button")
    await expect(offered).to_have_text(["Mute", "Have a bot cover"])
    await press(page, "Close")
    await site.enter("claim", code=bo.code, name="Di")
    await press(page, "Allow")
    await shows(page, "from the next deal")
    await expect(page.get_by_role("button", name="Take back")).to_have_count(0)

    await site.resume(ada)
    await shows(page, "Ada is the host again.")
    await expect(text_on(page, "keeps the game moving")).to_have_count(0)
    await expect(page.get_by_text("stand-in")).to_have_count(0)


async def test_a_stand_ins_notice_goes_when_a_host_with_no_seat_is_back(site, browser):
    ada, bo = await site.lobby("Ada", "Bo")
    page = await browser.seat(site, bo)
    await ada.do("sit_out")
    await ada.close()
    await bo.until(lambda state: any(not it["connected"] for it in state["room"]["unseated"]))
    await site.clock.advance(UNTIL_A_STAND_IN)
    await shows(page, "Bo keeps the game moving while the host is away.")
    await site.resume(ada)
    await expect(text_on(page, "keeps the game moving")).to_have_count(0)


async def test_a_guest_gets_past_an_idle_host_at_every_wait(site, browser):
    ada, bo = await site.lobby("Ada", "Bo", seats=3, rules={"target": 5000})
    page = await browser.seat(site, bo)

    async def get_past(words, label):
        button = button_named(page, label)
        await expect(button).to_have_count(0)
        await site.clock.advance(UNTIL_OVERDUE)
        await shows(page, words)
        # By keyboard: these buttons share a spot, and the page ignores a double tap's second half.
        await button.press("Enter")
        await expect(text_on(page, words)).to_have_count(0)

    await get_past("waited a long time for Ada to deal.", "Deal now")
    while not (await ada.sync())["you"]["options"]:
        if (await bo.sync())["you"]["options"]:
            await bo.plain_move()
    await get_past("waited a long time for Ada to play.", "Have a bot cover")
    await ada.do("pause")
    await get_past("waited a long time for Ada to end the pause.", "Go on")
    claimant = await site.enter("claim", code=ada.code, name="Cy")
    await get_past("As Ada has not answered, you may.", "Deny")
    assert await claimant.goodbye() == "claim_refused"

    await play_out_hand(bo)
    await ada.do("back")
    await bo.do("ready")
    await get_past("waited a long time for Ada to be ready.", "Have a bot cover")
    await shows(page, "Hand 2")
    await ada.do("end_game", how="abandoned")
    await get_past("waited a long time for Ada to start a rematch.", "Rematch")
    await shows(page, "Send an invite")


async def test_wait_longer_adds_a_minute_each_time_and_a_resend_adds_nothing(site, browser):
    ada, bo = await site.game("Ada", "Bo")
    await give_turn(bo, ada)
    await bo.drop(ada)
    await site.clock.advance(UNTIL_SETTLED)
    page, sent = await browser.seat(site, ada), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    await page.clock.set_fixed_time(0)
    await page.reload()
    for seconds_left in (149, 209, 269):
        await press(page, "Wait longer")
        await expect(page.get_by_role("timer")).to_have_text(f"{seconds_left} s")
    last = [request for request in map(json.loads, sent) if request["type"] == "extend"][-1]
    await ada.do("extend", player=last["player"], seconds=last["seconds"])
    assert await ada.seats("extra_seconds") == [0, 180]

    await site.clock.advance(249)
    await page.reload()
    await press(page, "Wait longer")
    await expect(page.get_by_role("timer")).to_have_text("80 s")
