"""The bots on offer."""

from collections.abc import Callable
from random import Random

from rummy_bots import easy, normal
from rummy_engine.moves import Move
from rummy_engine.views import PlayerView

Bot = Callable[[PlayerView, Random], Move]

LEVELS: dict[str, Bot] = {"easy": easy.choose, "normal": normal.choose}

NAMES = (
    "Juniper",
    "Basil",
    "Clover",
    "Hazel",
    "Sorrel",
    "Maple",
    "Fennel",
    "Willow",
    "Thyme",
    "Poppy",
    "Alder",
    "Indigo",
)
