"""The lobby's rules: what the host chooses is what is dealt, and everyone can read it."""

from playwright.async_api import expect

from rummy_harness.answering import answer
from rummy_harness.browsers import accessibility_faults, press, shows

DEAL = "Deal, with bots in the free seats"


async def house_rules(site, browser, **fields):
    [ada] = await site.lobby("Ada", seats=4, **fields)
    phone = await browser.seat(site, ada)
    await phone.set_viewport_size({"width": 360, "height": 560})
    await phone.get_by_text("House rules").click()
    return ada, phone


async def test_a_refused_target_holds_up_the_deal_until_it_is_corrected(site, browser):
    ada, phone = await house_rules(site, browser)
    target = phone.get_by_role("textbox", name="Points to win")
    await target.fill("20")
    await phone.get_by_text("House rules").click()
    await press(phone, DEAL)
    await expect(target).to_be_focused()
    await expect(target).to_have_attribute("aria-invalid", "true")
    await expect(phone.get_by_text("Choose a whole number from 50 to 10,000.")).to_be_in_viewport()
    assert (await ada.sync())["game"] is None

    await target.fill("1,000")
    # As on an iPhone, where a tap on a button leaves the focus in the field.
    await phone.get_by_role("button", name=DEAL).dispatch_event("click")
    dealt = await ada.until(lambda state: state["game"])
    assert dealt["room"]["rules"]["target"] == 1000


async def test_a_preset_asks_before_it_undoes_a_choice(site, browser):
    ada, phone = await house_rules(site, browser, rules={"jokers": 2})
    dialog = phone.get_by_role("dialog")
    await press(phone, "Quick")
    await expect(dialog).to_contain_text("Each deck has 2 wild jokers")
    await phone.go_back()
    await expect(dialog).to_have_count(0)
    assert (await ada.sync())["room"]["rules"]["target"] == 500

    await press(phone, "Quick")
    await answer(phone, "Keep my rules, and add Quick")
    await ada.until(lambda state: state["room"]["rules"]["target"] == 250)
    assert ada.room["rules"]["jokers"] == 2
    await phone.get_by_role("textbox", name="Points to win").fill("300")
    await press(phone, "Partnership")
    await expect(dialog).to_contain_text("Play to 300 points.")
    await answer(phone, "Start afresh with Partnership")
    await ada.until(lambda state: state["room"]["preset"] == "partnership")
    await answer(phone, "Marathon")
    await ada.until(lambda state: state["room"]["preset"] == "marathon")


async def test_a_choice_is_read_in_full_and_one_that_is_refused_does_not_stay(site, browser):
    _, phone = await house_rules(site, browser)
    await phone.get_by_text("The cards dealt to each player.").click()
    usual = phone.get_by_label("Deal 13 cards each to two players, else 7")
    await phone.get_by_label("Deal 13 cards each.").click()
    await shows(phone, "leaves under 10 in the stock. Deal 10 each, or use two decks.")
    await expect(usual).to_be_checked()
    choices = phone.locator(".rule[open] label")
    overflows = "labels => labels.map(label => label.scrollWidth > label.clientWidth)"
    assert await choices.evaluate_all(overflows) == [False] * 10
    assert await accessibility_faults(phone) == []


async def test_a_guest_reads_the_timer_the_hints_and_the_bots_level(site, browser):
    ada, bo = await site.lobby("Ada", "Bo", seats=3)
    guest = await browser.seat(site, bo)
    await shows(guest, "Turns are not timed.")
    await ada.do("set_up", turn_seconds=30, hints=False, bots="easy")
    for words in ("A turn may take 30 seconds.", "Hints are off.", "at the easy level."):
        await shows(guest, words)
