"""What every room of a server shares."""

from collections.abc import Callable, Coroutine
from random import Random
from typing import Any

from msgspec import Struct, field

from rummy_server.background import FaultLog
from rummy_server.clock import Clock
from rummy_server.help.hints import Hints
from rummy_server.history.uploads import Uploads
from rummy_server.limits.fair_queue import FairQueue
from rummy_server.metrics import Metrics
from rummy_server.people.repository import Repository
from rummy_server.push.notifier import Notifier
from rummy_server.rooms.sponsors import Sponsors
from rummy_server.settings import Settings
from rummy_server.stores.interface import Store
from rummy_server.workers.bots import BotWorkers

# Runs work in the background, and keeps its room in memory until that is done.
Spawn = Callable[[Callable[[], Coroutine[Any, Any, object]]], None]


class Services(Struct, frozen=True, kw_only=True):
    settings: Settings
    store: Store
    clock: Clock
    random: Random
    metrics: Metrics
    bot_workers: BotWorkers
    repository: Repository
    notifier: Notifier
    address: str
    shelf_readers: FairQueue = field(default_factory=lambda: FairQueue(1))
    sponsors: Sponsors = field(default_factory=Sponsors)
    faults: FaultLog = field(default_factory=FaultLog)
    hinter: Hints = field(default_factory=Hints)
    uploads: Uploads = field(default_factory=Uploads)
