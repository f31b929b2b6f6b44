"""The bots on offer."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from rummy_bots import easy, normal
from rummy_engine.moves import Call, Move
from rummy_engine.views import PlayerView

Chooser = Callable[[PlayerView, Random], Move]


class Bot(Struct, frozen=True):
    """`choose` is asked on the bot's turn; `call`, whenever it may call "Rummy!"."""

    choose: Chooser
    call: Callable[[PlayerView, Random], Call | None]


LEVELS = {"easy": Bot(easy.choose, easy.call), "normal": Bot(normal.choose, normal.call)}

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
