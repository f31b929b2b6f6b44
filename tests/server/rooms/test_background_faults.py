"""Background work that raises is logged once, with no card, and is tried again after a wait."""

import asyncio
import logging

import pytest

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site
from rummy_protocol.limits import DAY_SECONDS
from rummy_server.rooms import slow_scheduler
from rummy_server.rooms.cache import RoomCache
from rummy_server.rooms.figures_outbox import FiguresOutbox
from rummy_server.stores import open_store, sweeping
from rummy_server.stores.interface import StoreError
from rummy_server.table.play import bot_moves
from rummy_server.table.timers.pace import Pace


@pytest.fixture
async def site(tmp_path):
    async with Site(tmp_path, ManualClock(), pace=Pace(bot_delay=1)) as site:
        yield site


@pytest.fixture
def fail(site, monkeypatch):
    """Makes a function raise, and returns the list of the times at which it does."""

    def patch(owner, name, error=None):
        times = []

        def broken(*arguments):
            times.append(round(site.clock.now()))
            if len(times) > 100:
                raise asyncio.CancelledError  # or a test that fails would spin for ever
            raise error or KeyError("QS")

        monkeypatch.setattr(owner, name, broken)
        return times

    return patch


def only_error(caplog):
    [line] = [line.getMessage() for line in caplog.records if line.levelno >= logging.ERROR]
    assert "QS" not in caplog.text
    return line


async def bots_turn(site, **fields):
    [ada] = await site.game("Ada", seats=2, **fields)
    while ada.options:
        await ada.plain_move()
    return ada


@pytest.mark.parametrize("error", [KeyError("QS"), Refusal("stale", phrase("refusal-stale-move"))])
async def test_a_timer_backs_off_until_it_works(site, fail, monkeypatch, caplog, error):
    times = fail(bot_moves, "player_view", error)
    ada = await bots_turn(site)
    await site.clock.advance(200)
    assert [time - times[0] for time in times] == [0, 1, 3, 7, 15, 31, 63, 123, 183]
    assert f"room {ada.code}: a timer failed ({type(error).__name__} at " in only_error(caplog)
    monkeypatch.undo()
    await site.clock.advance(70)
    assert (await ada.sync())["you"]["options"]


async def test_a_slow_table_whose_timer_fails_is_woken_ever_less_often(site, fail, caplog):
    times = fail(bot_moves, "player_view")
    await (await bots_turn(site, slow=True)).close()
    await site.pass_time(1200)
    assert 4 < len(times) < 14
    assert "a timer failed" in only_error(caplog)


async def test_a_table_that_cannot_be_woken_keeps_no_other_asleep(site, monkeypatch, caplog):
    tables = []
    for _ in range(2):
        ada, bo = await site.game("Ada", "Bo", slow=True, turn_days=1)
        await ada.close()
        await bo.close()
        tables.append(ada)
    await site.until_no_room_is_open()
    steps = [(await site.stored_room(ada.code)).game.step for ada in tables]

    def next_wake(room, date, next_wake=slow_scheduler.next_wake):
        return {}["QS"] if room.table.code == tables[0].code else next_wake(room, date)

    monkeypatch.setattr(slow_scheduler, "next_wake", next_wake)
    await site.pass_time(1.1 * DAY_SECONDS)
    assert (await site.stored_room(tables[1].code)).game.step > steps[1]
    assert "waking failed" in only_error(caplog)


async def test_a_refresh_is_tried_again(site, monkeypatch, caplog):
    monkeypatch.setattr("rummy_server.background._FIRST_WAIT_SECONDS", 0)
    [ada] = await site.lobby("Ada", seats=2)
    outcomes, has_read = [KeyError("QS")] * 3, asyncio.Event()

    async def read_chat(self):
        if outcomes:
            raise outcomes.pop()
        has_read.set()

    monkeypatch.setattr(RoomCache, "_read_chat", read_chat)
    site.running.registry.on_news(ada.code, "chat")
    await asyncio.wait_for(has_read.wait(), 20)
    assert "refreshing failed" in only_error(caplog)


async def test_figures_that_cannot_be_carried_are_not_tried_at_every_change(site, fail, caplog):
    times = fail(FiguresOutbox, "deliver")
    [ada] = await site.lobby("Ada", seats=2)
    with site.running.registry.holding(ada.code) as room:
        for _ in range(8):
            room._outbox.deliver_soon()
            await ada.sync()
            await site.clock.advance(1)
    assert times == [0, 1, 3, 7]
    assert "carrying figures failed" in only_error(caplog)


async def test_sweeping_goes_on(monkeypatch, caplog):
    monkeypatch.setattr(sweeping, "_SWEEP_SECONDS", 0)
    outcomes = [asyncio.CancelledError(), KeyError("QS"), KeyError("QS")]

    async def sweep():
        raise outcomes.pop()

    with pytest.raises(asyncio.CancelledError):
        await sweeping.keep_sweeping(sweep)
    assert "a sweep failed" in only_error(caplog)


async def test_sqlite_still_writes_after_a_write_that_raises(tmp_path, caplog):
    store = await open_store(tmp_path)
    async with asyncio.timeout(20):
        with pytest.raises(StoreError, match="KeyError"):
            await store._worker.write(lambda db: {}["QS"])
        await store._worker.write(lambda db: None)
    await store.close()
    assert "QS" not in caplog.text
