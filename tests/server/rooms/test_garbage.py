"""A server seldom makes a full collection, so what it has finished with must be freed without."""

import asyncio
import gc
import sys
import weakref
from random import Random

import pytest

from rummy_harness.servers import casual_players
from rummy_harness.servers.casual_players import CasualPlayer, Tally
from rummy_harness.servers.light_sockets import LightSocket
from rummy_harness.servers.sockets import Site
from rummy_harness.servers.stores import eventually
from rummy_server.background import FaultLog
from rummy_server.net.answers import Answers
from rummy_server.net.websocket import TidyConnection
from rummy_server.tuning import Collector
from rummy_server.workers import bots


@pytest.fixture(autouse=True)
def no_automatic_collection():
    gc.disable()
    gc.freeze()
    yield
    gc.unfreeze()
    gc.enable()


class Knot:
    def __init__(self):
        self.itself = self


def garbage():
    """The types, of ours and of websockets, that only a collection could free."""
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    gc.set_debug(0)
    kinds = {type(found) for found in gc.garbage}
    gc.garbage.clear()
    ours = ("rummy_server", "rummy_engine", "rummy_protocol", "rummy_bots", "websockets")
    return {kind for kind in kinds if kind.__module__.startswith(ours)}


def has_no_connections():
    return not any(isinstance(it, TidyConnection) for it in gc.get_objects())


async def play_and_vanish(site):
    tally = Tally()
    playing = asyncio.create_task(CasualPlayer(site.settings.port, Random(1), tally).play())
    await eventually(lambda: tally.counts["sheets"] and tally.counts["melded"])
    playing.cancel()
    await asyncio.wait([playing])


async def come_and_go_in_other_ways(site):
    for path in ("/", "/healthz", "/ws", "/with a space"):
        reader, writer = await asyncio.open_connection("127.0.0.1", site.settings.port)
        writer.write(f"GET {path} HTTP/1.1\r\n\r\n".encode())
        await reader.read()
        writer.close()
    socket = await LightSocket(lambda frame: None).open(site.settings.port)
    socket.send("join", code="K7QF2M", name="Ada")
    socket.send("too long" * 1000)
    await socket.closed


@pytest.mark.parametrize("throttled", [True, False])
async def test_rooms_and_connections_leave_no_cycles(where, monkeypatch, throttled):
    monkeypatch.setattr(casual_players, "THINKING_SECONDS", (0, 0))
    monkeypatch.setattr(casual_players, "READING_SECONDS", (0, 0))
    monkeypatch.setattr(casual_players, "SHEETS_A_HAND", 1)
    monkeypatch.setattr(casual_players, "HINTS_A_MOVE", 0 if throttled else 1)  # or refused
    async with Site(where, throttled=throttled) as site:
        gc.collect()
        await play_and_vanish(site)
        await come_and_go_in_other_ways(site)
        await site.until_no_room_is_open()
        await eventually(has_no_connections)
        assert garbage() == set()


async def test_work_in_other_processes_leaves_no_cycles(tmp_path, monkeypatch):
    async with Site(tmp_path, quick_hints=False) as site:
        gc.collect()
        [ada] = await site.game("Ada", seats=2, bots="expert")
        for seconds in (0, 100):  # too late, and in time
            monkeypatch.setattr(bots, "_HINT_SECONDS", seconds)
            await ada.until(lambda state: state["you"]["options"])
            await (await ada.do("hint")).plain_move()
        assert [hint["quick"] for hint in ada.received("hint")] == [True, False]
        await ada.until(lambda state: state["you"]["options"])
        await ada.do("end_game", how="abandoned")
        await ada.do("review")
        await ada.close()
        await site.until_no_room_is_open()
        assert garbage() == set()


async def test_answers_that_were_still_to_come_leave_no_cycles():
    gc.collect()
    answers = Answers(peer=None, faults=FaultLog())
    for _ in range(2):
        await answers.give(lambda _: asyncio.Event().wait(), is_slow=True)
    await answers.close()
    del answers
    await asyncio.sleep(0)  # the callback that woke us holds the tasks
    assert garbage() == set()


def test_many_new_cycles_are_collected_without_a_look_at_older_ones():
    collector, old = Collector(), Knot()
    collector.collect_new()
    old = weakref.ref(old)
    new = [weakref.ref(Knot()) for _ in range(3000)]
    collector.collect_new()
    assert not any(knot() for knot in new)
    assert old()


def test_older_cycles_are_collected_once_the_heap_has_doubled(monkeypatch):
    def is_collected_at(blocks):
        knot = Knot()
        gc.freeze()
        knot = weakref.ref(knot)
        monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
        collector.collect_all_if_grown()
        return knot() is None

    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 100)
    collector = Collector()
    heaps = {200: False, 201: True, 400: False, 50: False, 101: True}
    assert {blocks: is_collected_at(blocks) for blocks in heaps} == heaps
