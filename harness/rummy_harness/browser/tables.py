"""A page at a chosen position of a real game."""

from contextlib import asynccontextmanager

from rummy_engine.cards import DECK
from rummy_harness.games.positions import position
from rummy_harness.games.rigging import rig_position
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site
from rummy_server.table.timers.pace import Pace

NAMES = ("Ada", "Bo", "Bartholomew Fitzgerald X", "Gran", "Δάφνη", "Zoë 🙂", "Sam", "Mo")
FOURTEEN_MELDS = (
    *("2C 3C 4C", "5D 6D 7D 8D", "9H XX=TH JH", "QC QD QS", "AS 2S 3S", "KC KD KH KS", "4H 5H 6H"),
    *("7C 8C 9C", "TC TD TS", "2D 3D 4D", "6S 7S 8S 9S", "AC AD AH", "5C 5D 5S", "JC JD JS"),
)


class Tables:
    def __init__(self, site, browser, monkeypatch):
        self.site, self._browser, self._monkeypatch = site, browser, monkeypatch

    async def open(self, game, size="phone", **rules):
        """Ada's page, followed by each player's socket."""
        rig_position(self._monkeypatch, game)
        players = await self.site.game(*NAMES[: game.seats], rules=rules)
        return await self._browser.seat(self.site, players[0], size), *players


@asynccontextmanager
async def rigged_tables(folder, browser, monkeypatch, call_window=0):
    pace = Pace(bot_delay=0, call_window=call_window)
    async with Site(folder, ManualClock(), pace=pace) as site:
        yield Tables(site, browser, monkeypatch)


def crowded(held=30, **fields):
    """Eight seats, 14 melds and a pile of 25. Ada's J♥ fits the last meld, and no other."""
    others = [card for card in DECK if card != "JH"]
    return position(
        " ".join(["JH", *others[: held - 1]]),
        pile=" ".join(others[-25:]),
        melds=FOURTEEN_MELDS,
        others=("2H 3H 8H",) * 7,
        earlier_totals=(345, -20, 405, 60) * 2,
        **fields,
    )
