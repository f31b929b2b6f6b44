"""What every room of a server shares."""

from collections.abc import Callable, Coroutine
from random import Random
from typing import Any, Protocol

from msgspec import Struct, field

from rummy_server.background import FaultLog
from rummy_server.clock import Clock
from rummy_server.metrics import Metrics
from rummy_server.rooms.sponsors import Sponsors
from rummy_server.settings import Settings
from rummy_server.stores.interface import Store
from rummy_server.table.model import Table
from rummy_server.table.players import Credit
from rummy_server.table.pushes import Push
from rummy_server.workers.bots import BotWorkers

# Runs work in the background, and keeps its room in memory until that is done.
Spawn = Callable[[Callable[[], Coroutine[Any, Any, object]]], None]


class Figures(Protocol):
    async def add_to_figures(self, code: str, credit: Credit, date: int) -> None:
        """A repeat changes nothing."""


class Pushes(Protocol):
    def send(self, push: Push, table: Table) -> None:
        """This never waits."""


class Services(Struct, frozen=True, kw_only=True):
    settings: Settings
    store: Store
    clock: Clock
    random: Random
    metrics: Metrics
    bot_workers: BotWorkers
    figures: Figures
    notifier: Pushes
    address: str
    sponsors: Sponsors = field(default_factory=Sponsors)
    faults: FaultLog = field(default_factory=FaultLog)
