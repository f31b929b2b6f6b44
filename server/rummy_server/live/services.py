"""What every room of a server shares."""

from collections.abc import Callable, Coroutine
from random import Random
from typing import Any

from msgspec import Struct, field

from rummy_server.fair_queue import FairQueue
from rummy_server.faults import FaultLog
from rummy_server.live.clock import Clock
from rummy_server.live.directory import Directory
from rummy_server.live.hinter import Hinter
from rummy_server.live.metrics import Metrics
from rummy_server.live.nudger import Nudger
from rummy_server.live.sponsors import Sponsors
from rummy_server.live.thinkers import Thinkers
from rummy_server.live.uploads import Uploads
from rummy_server.settings import Settings
from rummy_server.stores.interface import Store

# Runs work in the background, and keeps its room in memory until that is done.
Spawn = Callable[[Callable[[], Coroutine[Any, Any, object]]], None]


class Services(Struct, frozen=True, kw_only=True):
    settings: Settings
    store: Store
    clock: Clock
    random: Random
    metrics: Metrics
    thinkers: Thinkers
    directory: Directory
    nudger: Nudger
    address: str
    shelf_readers: FairQueue = field(default_factory=lambda: FairQueue(1))
    sponsors: Sponsors = field(default_factory=Sponsors)
    faults: FaultLog = field(default_factory=FaultLog)
    hinter: Hinter = field(default_factory=Hinter)
    uploads: Uploads = field(default_factory=Uploads)
