"""What a result shows of a hand and of a game, and looking back on them."""

import asyncio

import pytest
from playwright.async_api import expect

from rummy_engine.views import Appraisal
from rummy_harness.browser.marks import containing, exactly, unmarked
from rummy_harness.browser.pages import accessibility_faults, answer, button_named, shows
from rummy_harness.games.coaching import ready_made_review
from rummy_harness.games.positions import playing
from rummy_harness.games.rigging import rig_position
from rummy_harness.servers.situations import late_friend
from rummy_harness.servers.sockets import give_turn

LONG_NAME = "Bartholomew Fitzgerald X"
# Every figure that is drawn in the first tally, and what a screen reader has at that moment.
NOTE_THE_COUNT = """
window.counted = [];
new MutationObserver(() => {
    const gain = document.querySelector(".gain");
    if (gain) counted.push([gain.firstChild.textContent, gain.lastChild.textContent]);
}).observe(document, {subtree: true, childList: true, characterData: true});
"""


@pytest.fixture
def site(clocked_site):
    return clocked_site


@pytest.fixture
def reviewed(monkeypatch):
    seats = []

    async def review(self, hand, seat, *_):
        seats.append(seat)
        return Appraisal()

    monkeypatch.setattr("rummy_server.workers.bots.BotWorkers.review", review)
    return seats


async def ada_goes_out(site, monkeypatch, totals, names=("Ada", "Bo"), **rules):
    """She scores 6 + 30 + 5. Bo has 27 on the table, and each of the others holds 10."""
    others = ("KD",) * (len(names) - 1)
    melds = "2H 3H 4H", "6C 6D 6S"
    game = playing("AC 2C 3C QC QD QS 5H", melds=melds, others=others, earlier_totals=totals)
    rig_position(monkeypatch, game)
    ada, *rest = await site.game(*names, rules=rules)
    await ada.move("meld", cards=["AC", "2C", "3C"])
    await ada.move("meld", cards=["QC", "QD", "QS"])
    await ada.move("lay_off", meld=0, cards=["5H"])
    return ada, *rest


async def texts(locator):
    await expect(locator.first).to_be_visible()
    return [unmarked(text).strip() for text in await locator.all_text_contents()]


async def test_melds_lie_apart_with_their_points_in_a_result_and_on_the_sheet(
    site, browser, monkeypatch
):
    ada, _ = await ada_goes_out(site, monkeypatch, (100, 130))
    page = await browser.seat(site, ada)
    await expect(page.locator(".result hgroup > *")).to_have_text(
        ["You went out!", exactly("Only 6 behind Bo now")]
    )
    captions = ["+6", "+30", "Laid off +5", "+9", "+18", "Caught \N{MINUS SIGN}10"]
    assert await texts(page.locator(".scored-cards .row + span")) == captions
    assert await texts(page.locator(".tally-line :is(.gain, b)")) == ["+41", "141", "+17", "147"]
    await answer(page, "Scores")
    await expect(page.locator("dialog .scored-cards .row + span")).to_have_text(
        [exactly(caption) for caption in captions]
    )
    await page.locator("dialog .went-out").scroll_into_view_if_needed()
    assert await accessibility_faults(page) == []


async def test_a_winner_who_never_gave_a_name_is_not_called_by_one(site, browser, monkeypatch):
    player, bo = await ada_goes_out(site, monkeypatch, (480, 0), ("Player", "Bo"))
    await shows(await browser.seat(site, player), "You win!")
    await shows(await browser.seat(site, bo), "Player wins!")


async def test_partners_share_a_score_and_a_crown(site, browser, monkeypatch):
    names = "Ada", "Bo", "Cy", "Di"
    ada, *_ = await ada_goes_out(site, monkeypatch, (480, 490) * 2, names, teams=True)
    page = await browser.open(f"{site.url}/r/{ada.code}")
    await answer(page, "Just watch")
    await shows(page, "Ada and Cy win!")
    await shows(page, "511 points · one hand · from behind")
    await expect(page.locator(".winner .avatar")).to_have_count(2)
    assert await texts(page.locator(".highlights p")) == ["Ada+41", "Bo\N{MINUS SIGN}10"]
    # A legend has nothing but names and totals: any other number would be read as a rank.
    assert await texts(page.locator(".chart li")) == ["Ada and Cy511", "Bo and Di497"]
    await answer(page, "Last hand")
    assert await texts(page.locator(".tally-line :is(h3, .gain)")) == [
        *("Ada and Cy", "+31", "Bo and Di", "+7")
    ]


async def test_points_count_up_but_are_spoken_at_once(site, browser, monkeypatch):
    ada, _ = await ada_goes_out(site, monkeypatch, (0, 0))
    for motion, first in (("no-preference", "0"), ("reduce", "+41")):
        page = await browser.seat(site, ada, first_script=NOTE_THE_COUNT, reduced_motion=motion)
        await expect(page.locator(".gain").first).to_have_text("+41")
        drawn, spoken = zip(*await page.evaluate("counted"), strict=True)
        assert (drawn[0], drawn[-1], set(spoken)) == (first, "+41", {"+41"})


@pytest.mark.parametrize(
    ("totals", "rules", "seat", "sentence"),
    [
        ((100, 0), {}, 0, "You lead by 124"),
        ((100, 300), {}, 0, "Bo leads by 176"),
        ((100, 110), {}, 1, "Ada takes the lead, by 14"),
        ((100, 124), {}, 0, "The lead is shared"),
        ((100, 124), {"hands": 1}, 0, "The lead is shared: one more hand"),
    ],
)
async def test_a_sentence_says_how_the_race_stands(
    site, browser, monkeypatch, totals, rules, seat, sentence
):
    players = await ada_goes_out(site, monkeypatch, totals, **rules)
    page = await browser.seat(site, players[seat])
    await expect(page.locator(".result hgroup p")).to_have_text(exactly(sentence))


async def test_a_long_name_leaves_every_column_of_the_sheet_in_view(site, browser):
    [ada] = await site.game(LONG_NAME.replace(" ", "W"), seats=8, bots="easy")
    await ada.do("end_game", how="abandoned")
    page = await browser.seat(site, ada, "short")
    await answer(page, "Scores")
    await page.locator(".sheet tfoot").evaluate("it => it.scrollIntoView({block: 'center'})")
    totals = page.locator(".sheet tfoot td")
    await expect(totals).to_have_count(8)
    for total in await totals.all():
        await expect(total).to_be_in_viewport(ratio=0.99)


async def test_a_review_opens_on_your_seat_though_it_counts_for_another(site, browser, reviewed):
    _, cy, _ = await late_friend(site)
    page = await browser.seat(site, cy)
    await answer(page, "Past games")
    await page.locator(".past-games button").press("Enter")
    await answer(page, "3")
    await answer(page, "Review hand 3")
    await shows(page, "nothing clearly better")
    assert reviewed == [1]


async def test_a_review_is_still_offered_after_a_change_of_name(site, browser, reviewed):
    ada, bo = await site.game("Ada", "Bo")
    await ada.do("end_game", how="abandoned")
    await bo.do("rename", name="Cy")
    page = await browser.seat(site, bo)
    await expect(page.locator(".result").get_by_role("button", name="Review")).to_be_visible()
    await ada.do("rematch")
    await page.locator(".last-game").get_by_role("button", name="Review").press("Enter")
    await shows(page, "nothing clearly better")
    assert reviewed == [1]


async def test_a_review_shows_its_first_lesson_at_once_and_why_as_cards(site, browser, monkeypatch):
    the_rest = asyncio.Event()

    async def review(*arguments):
        found = await ready_made_review(*arguments)
        await the_rest.wait()
        return found

    monkeypatch.setattr("rummy_server.workers.bots.BotWorkers.review", review)
    ada, _ = await ada_goes_out(site, monkeypatch, (0, 0))
    page = await browser.seat(site, ada)
    await answer(page, "Review")
    await expect(page.locator(".cause b")).to_have_text(["+27", "+30", "7 at risk"])
    await expect(page.locator(".pile-then .row .marked")).to_have_count(4)
    await expect(button_named(page, "Next lesson")).to_be_disabled()
    the_rest.set()
    await expect(button_named(page, "Next lesson")).to_be_enabled()
    await answer(page, "Next lesson")
    await shows(page, "Your best move")
    await answer(page, "Done")
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_all_that_was_missed_can_be_read_with_large_cards_on_a_small_phone(site, browser):
    ada, *others = await site.game("Ada", "Bo", "Cy", "Di", slow=True)
    for player in (others[0], ada):
        await give_turn(player, ada, *others)
    large = "localStorage['rummy large'] = true"
    page = await browser.seat(site, ada, "short", first_script=large)
    await expect(page.locator("html")).to_have_class(containing("large"))
    await expect(page.locator(".notice", has=button_named(page, "Show"))).to_be_in_viewport(ratio=1)
    await answer(page, "Show")
    moves = page.locator(".missed-moves li")
    await expect(moves).to_have_count(6)
    for move in await moves.all():
        await expect(move).to_be_in_viewport(ratio=1)
    await answer(page, "OK")
    await expect(button_named(page, "Show")).to_have_count(0)
