"""A turn can be followed by eye and ear, and nothing waits for that."""

import pytest
from playwright.async_api import expect

from rummy_harness.browser.fingers import middle_of
from rummy_harness.browser.pages import answer, press, select, shows, until
from rummy_harness.games.positions import playing
from rummy_harness.games.rigging import rig_position

# Each flight is stopped where it starts, and its two ends are noted.
HOLD_FLIGHTS = """{
    window.flights = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...args) {
        const animation = animate.apply(this, args);
        if (!this.matches(".ghost")) return animation;
        animation.pause();
        flights.push([animation.effect.getComputedTiming().endTime, 0].map((time) => {
            animation.currentTime = time;
            const {x, y, width, height} = this.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        }).reverse());
        return animation;
    };
}"""
LISTEN = """{
    window.heard = [];
    for (const kind of [AudioBufferSourceNode, OscillatorNode]) {
        const start = kind.prototype.start;
        kind.prototype.start = function (...args) {
            heard.push(kind === OscillatorNode ? "note" : "card");
            start.apply(this, args);
        };
    }
    window.AudioContext = class extends AudioContext {
        noted = (window.audio = this);
    };
    navigator.vibrate = () => heard.push("buzz");
}"""
MOVING = {"first_script": HOLD_FLIGHTS, "reduced_motion": "no-preference"}


@pytest.fixture
def sit(tables, browser, monkeypatch):
    """Ada has drawn. Bo can go out, with the 4♦ that he will draw."""

    async def sit(**options):
        rig_position(monkeypatch, playing("2C 5C 9H", others=("KD KH KS",), stock="4D 8D 9D"))
        ada, bo = await tables.site.game("Ada", "Bo")
        return await browser.seat(tables.site, ada, **options), ada, bo

    return sit


async def near(page, selector):
    return pytest.approx(await middle_of(page.locator(selector).last), abs=3)


async def flights(page, count):
    await until(page, f"flights.length >= {count}")
    return await page.evaluate("flights.splice(0)")


async def discard(page):
    await select(page, "2C")
    await answer(page, "Discard")
    await shows(page, "Bo’s turn")


async def test_cards_fly_from_and_to_the_seat_that_moved_them(sit):
    page, _, bo = await sit(**MOVING)
    await discard(page)
    await flights(page, 1)
    await bo.sync()
    await bo.move("draw")
    [(start, end)] = await flights(page, 1)
    bos_face = await near(page, '[data-seat="1"] .avatar')
    assert (start, end) == (await near(page, ".stock .card"), bos_face)
    await bo.move("discard", card="KD")
    [(start, end)] = await flights(page, 1)
    assert (start, end) == (bos_face, await near(page, ".pile .card"))


async def test_a_deal_comes_from_the_dealer_and_can_be_played_on_while_it_flies(tables, browser):
    ada, bo = await tables.site.lobby("Ada", "Bo")
    pages = [await browser.seat(tables.site, player, **MOVING) for player in (ada, bo)]
    await ada.do("start")
    game = (await ada.sync())["game"]
    page = pages[game["turn"]]
    dealt = await flights(page, 14)
    dealers_face = await near(page, f'[data-seat="{game["dealer"]}"] .avatar')
    assert all(start == dealers_face for start, _ in dealt)
    await press(page, "Draw")
    await shows(page, "You drew")
    assert await page.locator(".ghost").count() >= len(dealt)


async def test_nothing_flies_for_someone_who_asks_for_less_motion(sit):
    page, *_ = await sit(first_script=HOLD_FLIGHTS, reduced_motion="reduce")
    await discard(page)
    assert await page.evaluate("[flights.length, document.getAnimations().length]") == [0, 0]


async def test_sound_is_on_until_one_tap_turns_it_off_for_good(sit):
    page, ada, bo = await sit(first_script=LISTEN)

    async def heard_in_bos_turn(card):
        await bo.sync()
        await bo.move("draw")
        await bo.move("discard", card=card)
        await expect(page).to_have_title("▶ Your turn · Rummy 500")
        return set(await page.evaluate("heard.splice(0)"))

    await page.locator(".prompt p").click()
    await until(page, "window.audio?.state === 'running'")
    await discard(page)
    await until(page, "heard.includes('card')")
    assert await heard_in_bos_turn("KD") == {"card", "note", "buzz"}
    await press(page, "Turn the sound off")
    await page.reload()
    await press(page, "Draw")
    await shows(page, "You drew")
    await ada.sync()
    await ada.move("discard", card="5C")
    await shows(page, "Bo’s turn")
    assert await heard_in_bos_turn("KH") == set()


@pytest.mark.parametrize("is_skipped", [False, True])
async def test_the_last_play_is_seen_before_the_result(sit, is_skipped):
    page, _, bo = await sit()
    await discard(page)
    await page.clock.install()
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 60"))
    await bo.sync()
    await bo.move("draw")
    await bo.move("meld", cards=["KD", "KH", "KS"])
    await bo.move("discard", card="4D")
    await expect(page.locator(".prompt")).to_contain_text("went out")
    await bo.do("ready")
    await expect(page.locator('.pile [data-card="4D"]')).to_be_visible()
    if is_skipped:
        await page.keyboard.press("Space")
    else:
        await page.clock.run_for(2000)
    await expect(page.get_by_role("region", name="Result")).to_be_visible()
