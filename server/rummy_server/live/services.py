"""What every room of a server shares."""

from random import Random

from msgspec import Struct

from rummy_server.live.clock import Clock
from rummy_server.live.metrics import Metrics
from rummy_server.live.thinkers import Thinkers
from rummy_server.settings import Settings
from rummy_server.stores.interface import Store


class Services(Struct, frozen=True, kw_only=True):
    settings: Settings
    store: Store
    clock: Clock
    random: Random
    metrics: Metrics
    thinkers: Thinkers
    address: str
