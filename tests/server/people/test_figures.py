"""A person's own figures: what counts in them, and that it counts once."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rummy_engine.moves import Discard
from rummy_engine.views import Appraisal, Lesson
from rummy_harness.games.positions import playing
from rummy_harness.games.rigging import rig_position
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.devices import Device
from rummy_harness.servers.sockets import Site
from rummy_protocol.limits import DAY_SECONDS, MAX_RECEIPTS, MAX_SPELLS
from rummy_server.people.figures import Ledger, Sums, figures_of, with_added
from rummy_server.stores.documents import Documents
from rummy_server.stores.interface import StoreError
from rummy_server.workers.bots import BotWorkers


@pytest.fixture(autouse=True)
def _one_turn_from_out(monkeypatch):
    """Seat 0 can go out at once, for 30. No expert has to think, so none is started."""
    rig_position(monkeypatch, playing("KC KD KH 2S", others=("3H 8D",)))
    monkeypatch.setattr(BotWorkers, "warm_up", lambda _: None)


async def sit_down(device, hands=1, **fields):
    ada = await device.enter("create", name="Ada", seats=2, rules={"hands": hands}, **fields)
    return await ada.do("start")


async def go_out(ada):
    await ada.move("meld", cards=["KC", "KD", "KH"])
    return await ada.move("discard", card="2S")


async def record_of(device):
    rows = (await device.own("figures"))["against"]
    return {row["opposition"]: (row["games"], row["wins"]) for row in rows}


async def test_figures_follow_a_person_and_outlive_their_tables(site_on_each_store):
    phone = Device(site_on_each_store)
    ada = await sit_down(phone, hands=2, bots="easy")
    await go_out(ada)
    assert not (await phone.people())[0]["has_figures"]
    await go_out(await ada.do("deal"))
    await ada.do("rematch")
    await ada.do("set_up", bots="expert", rules={"hands": 1})
    await go_out(await ada.do("start"))
    await phone.own("unlist", code=ada.code)

    await site_on_each_store.restart()
    laptop = await phone.another()
    assert (await laptop.people())[0]["has_figures"]
    assert await record_of(laptop) == {"easy": (1, 1), "expert": (1, 1)}
    overall = (await laptop.own("figures"))["overall"]
    assert (overall["hands"], overall["mean_hand"], overall["best_hand"]) == (3, 30, 30)
    assert (overall["reviewed"], overall["mean_lost"]) == (0, None)
    stranger = await Device(site_on_each_store).reply("figures", person=await phone.id())
    assert stranger["code"] == "no_such_person"


@pytest.mark.parametrize("how", ["abandoned", "scored"])
async def test_a_game_that_is_cut_short_is_no_game(site, how):
    ada = await go_out(await sit_down(phone := Device(site), hands=2))
    await ada.do("end_game", how=how)
    assert (await phone.own("figures"))["overall"] is None
    assert ada.room["beaten"] is None


async def test_a_game_counts_against_the_weakest_level_that_it_saw(site):
    ada = await sit_down(phone := Device(site), bots="normal")
    await go_out(await ada.do("set_up", bots="expert"))
    ada = await sit_down(phone, bots="expert")
    await ada.do("add_bot", seat=1, level="easy")
    await go_out(await ada.do("add_bot", seat=1, level="expert"))
    assert await record_of(phone) == {"easy": (1, 1), "normal": (1, 1)}
    assert ada.room["beaten"] == "easy"


async def test_the_ladder_has_every_level_and_against_has_the_released_four(site):
    phone, offered = Device(site), []
    for level in ("sharp", "casual", "strong", "expert"):
        ada = await go_out(await sit_down(phone, bots=level))
        ladder = (await phone.own("figures"))["ladder"]
        offered.append((ada.room["beaten"], ada.room["next_level"], ladder["next_level"]))
    assert offered == [
        ("sharp", "strong", "strong"),
        ("casual", "normal", "strong"),
        ("strong", "expert", "expert"),
        ("expert", None, None),
    ]
    assert [rung["level"] for rung in ladder["rungs"] if not rung["is_beaten"]] == [
        "easy",
        "normal",
    ]
    assert (await phone.people())[0]["ladder"] == ladder
    assert await record_of(phone) == {"easy": (1, 1), "normal": (2, 2), "expert": (1, 1)}
    assert (await ada.do("rematch")).room["beaten"] is None


async def test_a_game_that_is_lost_beats_nobody(site, monkeypatch):
    rig_position(monkeypatch, playing("KC KD KH 2S", others=("3H 8D",), earlier_totals=(0, 400)))
    ada = await go_out(await sit_down(phone := Device(site), bots="casual"))
    ladder = (await phone.own("figures"))["ladder"]
    assert ladder["rungs"][1] == {"level": "casual", "games": 1, "wins": 0, "is_beaten": False}
    assert (ada.room["beaten"], ladder["next_level"]) == (None, "easy")


async def test_a_win_that_a_bot_played_beats_nobody_even_with_no_person(clocked_site):
    [ada] = await clocked_site.game("Ada", seats=2, rules={"hands": 1})
    await ada.do("set_up", turn_seconds=10)
    await clocked_site.clock.advance(10)
    await ada.until(lambda state: state["game"]["winners"])
    assert (ada.game["winners"], ada.room["beaten"]) == ([0], None)


async def test_a_game_with_another_person_counts_against_people_though_they_go(site):
    phone, tablet = Device(site), Device(site)
    ada = await phone.enter("create", name="Ada", seats=2, rules={"hands": 1}, bots="expert")
    bo = await tablet.enter("join", code=ada.code, name="Bo")
    await go_out(await ada.do("start"))
    await (await ada.do("rematch")).do("start")
    await go_out(await ada.do("remove", player=bo.id))
    assert await record_of(phone) == {"people": (2, 2)}
    assert await record_of(tablet) == {"people": (1, 0)}
    assert ada.room["beaten"] is None


@pytest.mark.parametrize(("helped", "counted"), [(1, 2), (2, None)])
async def test_what_a_bot_played_for_you_is_not_yours(site, helped, counted):
    ada = await (phone := Device(site)).enter("create", name="Ada", seats=2, rules={"hands": 3})
    await site.enter("join", code=ada.code, name="Bo")
    await ada.do("start")
    for _ in range(helped):
        await ada.do("cover", player=ada.id)
        await ada.until(lambda state: state["game"]["hand_scores"])
        await (await ada.do("back")).do("deal")
    while not (await go_out(ada)).game["winners"]:
        await ada.do("deal")
    overall = (await phone.own("figures"))["overall"]
    assert (overall and overall["hands"]) == counted


async def test_a_review_counts_once_and_only_for_whoever_played_the_hand(site, monkeypatch):
    async def review(self, hand, seat, *_):
        return Appraisal((lesson(4), lesson(5)) if hand.deal.hand == 1 else ())

    monkeypatch.setattr(BotWorkers, "review", review)
    ada = await go_out(await sit_down(phone := Device(site), hands=3))
    await go_out(await ada.do("deal"))
    await go_out(await ada.do("deal"))
    await ada.do("review", hand=3, seat=1)
    assert (await phone.own("figures"))["overall"]["reviewed"] == 0
    laptop = await (await phone.another()).enter("resume", code=ada.code)
    await asyncio.gather(*(wire.do("review", hand=2) for wire in (ada, laptop)))
    await ada.do("rematch")
    for _ in range(2):
        await ada.do("review", game=1, hand=1)
    overall = (await phone.own("figures"))["overall"]
    assert (overall["hands"], overall["reviewed"], overall["mean_lost"]) == (3, 2, 4.5)


def lesson(points):
    moves = {"made": Discard("KC"), "better": Discard("2S")}
    return Lesson(turn=1, hand=(), pile=(), points=points, key="cause-joker", **moves)


@pytest.mark.parametrize("is_written", [False, True])
async def test_a_crash_on_the_way_neither_loses_a_game_nor_doubles_it(where, is_written):
    write, crashed = Documents._write, asyncio.Event()

    async def crashing(*arguments):
        if is_written:
            await write(*arguments)
        crashed.set()
        die()

    async with Site(where) as site:
        ada = await sit_down(phone := Device(site))
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Documents, "_write", crashing)
            patch.setattr("rummy_server.rooms.figures_outbox.strike_off", die)
            await go_out(ada)
            await crashed.wait()
            await site.restart()
        assert (await site.stored_room(ada.code)).table.owed
        await sit_down(phone)  # so that it is not their latest table
        await phone.tables()
        assert not (await site.stored_room(ada.code)).table.owed
        assert await record_of(phone) == {"normal": (1, 1)}


def die(*_):
    raise StoreError("the server died")


async def test_no_move_waits_for_a_persons_document(site, monkeypatch):
    ada = await sit_down(phone := Device(site))
    load, released = Documents._load, asyncio.Event()

    async def held(*arguments):
        await released.wait()
        return await load(*arguments)

    monkeypatch.setattr(Documents, "_load", held)
    await (await go_out(ada)).do("rematch")
    await go_out(await ada.do("start"))
    released.set()
    assert await record_of(phone) == {"normal": (2, 2)}


async def test_a_merge_carries_figures_and_forgetting_ends_them(tmp_path):
    async with Site(tmp_path, ManualClock()) as site:
        phone, laptop = Device(site), Device(site)
        await go_out(await sit_down(laptop, bots="easy"))
        await record_of(laptop)
        await site.clock.advance(DAY_SECONDS)
        await go_out(await sit_down(phone))
        link, merged = await phone.own("make_link"), await laptop.id()
        for _ in range(2):
            await laptop.reply("use_link", secret=link["url"], merged=merged)
        assert await record_of(phone) == {"easy": (1, 1), "normal": (1, 1)}
        first, second = (await phone.own("figures"))["spells"]
        assert second["since"] - first["since"] == DAY_SECONDS

        person = await phone.id()
        await phone.own("forget_me")
        assert await site.running.registry.services.figures.people.read(person) is None
        await sit_down(phone)
        assert await record_of(phone) == {}


@given(st.lists(st.tuples(st.integers(0, 3 * DAY_SECONDS), st.integers(-200, 300)), min_size=1))
def test_figures_stay_small_and_lose_nothing(games):
    ledger, date, games = Ledger(), 0, games * 15
    for table, (wait, points) in enumerate(games):
        date += wait
        game = Sums(since=date, games={"easy": 1}, hands=1, points=points, best_hand=points)
        for _ in range(2):
            ledger = with_added(ledger, str(table), 1, [game])
    assert len(ledger.spells) <= MAX_SPELLS
    assert len(ledger.receipts) <= MAX_RECEIPTS
    overall, scores = figures_of("", ledger).overall, [points for _, points in games]
    assert (overall.games, overall.best_hand) == (len(games), max(scores))
    assert overall.mean_hand == round(sum(scores) / len(scores))
