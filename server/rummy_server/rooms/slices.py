"""Going through a very long hand a slice at a time, with the event loop left free in between.

No real hand is that long, so none waits here. A thread would not do: the loop would wait for the
interpreter's lock at every step of every move. Nor would a process, as the room must come back.
"""

import asyncio
from collections.abc import Sequence

from rummy_server.limits.fair_queue import FairQueue
from rummy_server.limits.work import FREE, Bill
from rummy_server.table.facts import Fact
from rummy_server.table.state import Room, folded

MOVES_IN_A_SLICE = 500  # a few milliseconds' work
_REST_SECONDS = 0.005

_slices = FairQueue(1)  # a process has one event loop, however many servers use it


async def make_way(code: str, moves: int) -> None:
    """Call it before any work that grows with a hand's moves."""
    if moves > MOVES_IN_A_SLICE:
        async with _slices.turn(code):
            await asyncio.sleep(_REST_SECONDS)


async def folded_in_slices(room: Room, facts: Sequence[Fact], bill: Bill = FREE) -> Room:
    for start in range(0, len(facts), MOVES_IN_A_SLICE):
        await make_way(room.table.code, len(facts))
        with bill.working():
            room = folded(room, facts[start : start + MOVES_IN_A_SLICE])
    return room
