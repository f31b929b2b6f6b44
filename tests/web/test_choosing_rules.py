"""The lobby's rules: what the host chooses is what is dealt, and everyone can read it."""

import pytest
from playwright.async_api import expect

from rummy_harness.browser.marks import containing, exactly, unmarked
from rummy_harness.browser.pages import (
    accessibility_faults,
    answer,
    button_named,
    open_rules,
    outage,
    play_out_hand,
    press,
    shows,
    until,
)


async def house_rules(site, browser, **fields):
    [ada] = await site.lobby("Ada", seats=4, **fields)
    phone = await browser.seat(site, ada)
    await phone.set_viewport_size({"width": 360, "height": 560})
    await open_rules(phone)
    await phone.locator("summary", has_text="House rules").click()
    return ada, phone


async def test_a_refused_target_stays_in_view_until_it_is_corrected(site, browser):
    ada, phone = await house_rules(site, browser)
    target = phone.get_by_role("textbox", name="Points to win")
    await target.fill("20")
    await phone.locator("summary", has_text="House rules").click()
    await press(phone, "Done")
    await expect(target).to_be_focused()
    await expect(target).to_have_attribute("aria-invalid", "true")
    await expect(phone.get_by_text("Choose a whole number from 50 to 10,000.")).to_be_in_viewport()
    assert (await ada.sync())["game"] is None

    await target.fill("1,000")
    # As on an iPhone, where a tap on a button leaves the focus in the field.
    await phone.get_by_role("button", name="Done").dispatch_event("click")
    await expect(phone.get_by_role("dialog")).to_have_count(0)
    await answer(phone, "Deal")
    dealt = await ada.until(lambda state: state["game"])
    assert dealt["room"]["rules"]["target"] == 1000


async def test_a_preset_asks_before_it_undoes_a_choice(site, browser):
    ada, phone = await house_rules(site, browser, rules={"jokers": 2})
    dialog = phone.get_by_role("dialog", name="Keep your rules?")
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
    for group in ("Decks and jokers", "Card values", "The pile and", "Melding and going"):
        await phone.locator("summary", has_text=group).click()
    cards_each = phone.get_by_role("combobox", name="Cards each")
    await cards_each.select_option(label="13")
    await shows(phone, "leaves under 10 in the stock. Deal 10 each, or use two decks.")
    await expect(cards_each.locator(":checked")).to_have_text("Auto")
    choices = phone.locator(".rule [role=radiogroup] label")
    overflows = "labels => labels.map(label => label.scrollWidth > label.clientWidth)"
    assert await choices.evaluate_all(overflows) == [False] * 14
    assert await accessibility_faults(phone) == []


async def test_a_guest_reads_the_timer_the_hints_and_the_bots_level(site, browser):
    ada, bo = await site.lobby("Ada", "Bo", seats=3)
    guest = await browser.seat(site, bo)
    await open_rules(guest)
    await shows(guest, "Turns are not timed.")
    await ada.do("set_up", turn_seconds=30, hints=False, bots="easy")
    for words in ("A turn may take 30 seconds.", "Hints are off.", "at the easy level."):
        await shows(guest, words)


async def test_own_rules_are_kept_by_name_and_a_new_table_starts_with_the_last(site, browser):
    phone = await browser.open(f"{site.url}/#new", "short")
    await phone.get_by_label("Your name").fill("Ada")
    await phone.keyboard.press("Enter")
    await phone.get_by_label("Seats").first.select_option(label="2 seats")
    await open_rules(phone)
    await press(phone, "Sprint")
    await phone.locator("summary", has_text="House rules").click()
    await expect(phone.get_by_role("textbox", name="Points to win")).to_have_count(0)
    for group in ("Decks and jokers", "Card values", "The pile and"):
        await phone.locator("summary", has_text=group).click()
    await expect(phone.get_by_role("textbox", name="Joker")).to_have_count(0)
    await phone.get_by_role("combobox", name="Cards each").select_option(label="13")
    await phone.get_by_role("textbox", name="Ace", exact=True).fill("11")
    await phone.get_by_role("textbox", name="Queen of spades").fill("40")
    await answer(phone, "2 to 9 in hand: 2\N{EN DASH}9")
    await answer(phone, "Put back: Ace")
    await phone.get_by_role("checkbox", name='Call "Rummy!"').click()
    await shows(phone, "to take a pile card that plays")
    await expect(phone.locator("summary", has_text="Card values")).to_contain_text("2 changed")
    await phone.get_by_label("A name for these rules").fill("<b>Gran</b>")
    await phone.keyboard.press("Enter")
    await shows(phone, "Your rules are kept")
    await answer(phone, "Quick")
    await shows(phone, "Play to 250 points.")
    await answer(phone, "<b>Gran</b>")
    await shows(phone, "Left in hand, 2 to 9 cost 5")

    # Thirteen cards each don't suit four seats, nor do calls suit a slow game.
    await phone.goto(phone.url.partition("r/")[0] + "#new")
    await phone.get_by_label("Slow game").check()
    await answer(phone, "Start a table")
    await shows(phone, 'starts with your last rules, but nobody calls "Rummy!"')
    code = await phone.locator(".code").inner_text()
    room = (await (await site.enter("watch", code=code)).sync())["room"]
    kept = {"deal": 13, "queen_of_spades_points": 40, "held_scoring": "five_ten", "hands": 3}
    assert (room["options"], len(room["seats"])) == (kept, 2)
    await open_rules(phone)
    await answer(phone, "Delete <b>Gran</b>")
    await expect(button_named(phone, "<b>Gran</b>")).to_have_count(0)
    await answer(phone, "Done")
    await expect(phone.get_by_role("dialog")).to_have_count(0)
    for name in ("Deal", "Menu", "Card values"):
        await answer(phone, name)
    await expect(phone.get_by_role("row", name="Queen of spades 40 40")).to_be_visible()


async def test_changes_are_marked_from_the_card_that_they_began_with(site, browser):
    ada, phone = await house_rules(site, browser, rules={"preset": "book"})
    marks = phone.locator("mark")
    await expect(marks).to_have_count(0)
    await phone.locator("summary", has_text="Decks and jokers").click()
    jokers = phone.get_by_role("combobox", name="Jokers in each deck")
    await jokers.select_option(label="0")
    await expect(marks).to_have_text([containing("1 changed from By the book"), "1 changed"])
    await answer(phone, "Put back: Jokers in each deck")
    await ada.until(lambda state: state["room"]["preset"] == "book")
    await jokers.select_option(label="1")
    await shows(phone, "Each deck has 1 wild joker.")
    await phone.reload()
    await open_rules(phone)
    await shows(phone, "1 changed from By the book")

    for name, reply in (("classic", "is a preset"), ("\u200b", "a name"), ("Gran", "are kept")):
        await phone.get_by_label("A name for these rules").fill(name)
        await phone.keyboard.press("Enter")
        await expect(phone.locator(".toasts")).to_contain_text(reply)
    await ada.do("set_up", rules={"preset": "book", "jokers": 1, "target": 300})
    await shows(phone, "1 changed from Gran")
    await phone.get_by_label("A name for these rules").fill("gran")
    await phone.keyboard.press("Enter")
    await expect(marks).to_have_count(0)
    await expect(phone.get_by_text("Your own rules")).to_have_count(1)


async def tap_while_typing(page, name):
    """As on an iPhone, where a tap on a button leaves the focus in the field."""
    await page.get_by_role("button", name=name).last.dispatch_event("click")


async def test_keep_takes_the_number_being_typed_and_needs_the_server(site, browser):
    ada, phone = await house_rules(site, browser, rules={"jokers": 1})
    target = phone.get_by_role("textbox", name="Points to win")
    await phone.get_by_label("A name for these rules").fill("Gran")
    async with outage(site, phone):
        await answer(phone, "Keep")
        await shows(phone, "Not connected yet")
        await expect(button_named(phone, "Gran")).to_have_count(0)

    await target.fill("20")
    await tap_while_typing(phone, exactly("Keep"))
    await expect(target).to_have_attribute("aria-invalid", "true")
    await expect(target).to_be_focused()
    await target.fill("350")
    await tap_while_typing(phone, exactly("Keep"))
    await shows(phone, "Your rules are kept")
    await phone.reload()
    await open_rules(phone)
    await expect(button_named(phone, "Gran")).to_have_attribute("aria-pressed", "true")
    assert (await site.resume(ada)).room["options"] == {"jokers": 1, "target": 350}


@pytest.mark.usefixtures("no_cookies")
async def test_rules_are_not_said_to_be_kept_where_nothing_is_stored(site, browser):
    [ada] = await site.lobby("Ada", seats=4, rules={"jokers": 1})
    no_storage = "Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})"
    phone = await browser.seat(site, ada, first_script=no_storage)
    await open_rules(phone)
    await phone.get_by_label("A name for these rules").fill("Gran")
    await answer(phone, "Keep")
    await shows(phone, "This browser stores nothing")


async def test_no_button_of_the_lobby_loses_what_is_being_typed(site, browser):
    [ada] = await site.lobby("Ada", seats=6)
    phone = await browser.seat(site, ada)
    await open_rules(phone)
    await phone.locator("summary", has_text="House rules").click()
    await shows(phone, "Use two decks: about")
    await phone.get_by_role("textbox", name="Points to win").fill("350")
    await tap_while_typing(phone, "Use two decks: about")
    await shows(phone, "Use two decks for 6 or more players.")
    await phone.get_by_role("textbox", name="Points to win").fill("360")
    await tap_while_typing(phone, "Close")

    await answer(phone, "Table’s name, bots and timers")
    name = phone.get_by_role("textbox", name="Table’s name")
    await name.fill("S" * 200)
    await tap_while_typing(phone, "Save")
    await expect(name).to_have_attribute("aria-invalid", "true")
    await name.fill("Sundays")
    await tap_while_typing(phone, "Close")
    await answer(phone, "Deal")
    room = (await ada.until(lambda state: state["game"]))["room"]
    assert (room["name"], room["rules"]["target"]) == ("Sundays", 360)


async def test_the_choice_of_bots_answers_keep_and_keeps_the_number_being_typed(site, browser):
    phone = await browser.open(site.url)
    await answer(phone, "Change")
    await phone.get_by_text("House rules", exact=True).click()
    target = phone.get_by_role("textbox", name="Points to win")
    await target.fill("300")
    await target.press("Tab")
    await answer(phone, "Keep")
    await expect(phone.locator("dialog .toasts")).to_contain_text("a name")
    await target.fill("350")
    await tap_while_typing(phone, "Close")
    await expect(phone.locator(".solo-choice")).to_contain_text("350")


async def test_a_bots_team_comes_before_its_level_which_a_narrow_tile_cuts_off(site, browser):
    [ada] = await site.game("Ada", seats=4, rules={"teams": True})
    phone = await browser.seat(site, ada, "short")
    await shows(phone, "team A · normal bot")


async def test_six_take_the_second_deck_in_one_tap(site, browser):
    [ada] = await site.lobby("Ada", seats=6)
    phone = await browser.seat(site, ada)
    await shows(phone, "This game will take about")
    await phone.get_by_role("button", name="Use two decks: about").click()
    await open_rules(phone)
    await shows(phone, "Use two decks for 6 or more players.")


async def test_a_short_game_by_the_book_is_counted_in_hands_and_each_deal_is_checked(site, browser):
    rules = {"preset": "book", "hands": 2, "next_dealer": "best_score"}
    [ada] = await site.lobby("Ada", seats=5, rules=rules)
    phone = await browser.seat(site, ada)
    await shows(phone, "This game will take 2 hands.")
    await press(phone, "Deal")
    for hand in range(1, 100):
        title = f"Hand {hand} of 2" if hand <= 2 else f"Hand {hand} · tie-break"
        await expect(phone.locator(".bar h1")).to_have_text(exactly(title))
        await play_out_hand(ada)
        await shows(phone, "Deal checked")
        if ada.game["winners"]:
            break
        await expect(phone.get_by_text("one more hand")).to_have_count(0 if hand < 2 else 1)
        await answer(phone, "Next hand")
    await answer(phone, "Past games")
    await phone.get_by_role("dialog").get_by_role("button", name="Game 1").click()
    await shows(phone, "A race of 2 hands")


async def test_rules_kept_under_a_used_name_replace_it_only_after_a_yes(site, browser):
    ada, phone = await house_rules(site, browser, rules={"jokers": 1})
    name, gran = phone.get_by_label("A name for these rules"), button_named(phone, "Gran")
    await name.fill("Gran")
    await answer(phone, "Keep")
    await expect(gran).to_have_attribute("aria-pressed", "true")
    await ada.do("set_up", rules={"jokers": 2})
    await phone.evaluate("() => { confirm = question => { window.asked = question } }")
    await name.fill("GRAN")
    await answer(phone, "Keep")
    await until(phone, "window.asked")
    assert unmarked(await phone.evaluate("asked")) == "Replace your rules “Gran” with these?"
    await gran.click()
    await answer(phone, "Start afresh with Gran")
    await ada.until(lambda state: state["room"]["options"] == {"jokers": 1})
