"""Every screen of the page in turn, in any language, for screenshots and for checks."""

from itertools import count

import pytest

from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site
from rummy_harness.tour import (
    evening,
    hosting,
    learning,
    owning,
    positions,
    practising,
    strangers,
    television,
    turns,
)
from rummy_harness.tour.tourist import Tourist
from rummy_server.table.timers.pace import Pace

STAGES = (
    learning.guided_hand,
    evening.first_game,
    strangers.ways_in,
    strangers.slow_table,
    turns.choices,
    positions.hard_to_reach,
    practising.other_peoples_cards,
    hosting.lost_and_found,
    television.whole_game,
    owning.looking_after_it,
)


async def tour(browser, folder, size, language="en", stages=STAGES):
    """Yields each screen's name, and the page that shows it."""
    seeds = count(1)
    async with Site(folder, ManualClock(), pace=Pace(bot_delay=1, call_window=0), seed=5) as site:
        for stage in stages:
            with pytest.MonkeyPatch.context() as patch:
                async with Tourist(browser, site, size, language, patch, seeds) as tourist:
                    async for screen in stage(tourist):
                        yield screen
