"""The bots on offer."""

import sys
from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import cast

from msgspec import Struct

from rummy_bots.levels import easy, greedy, normal
from rummy_bots.levels.attention import forgetful, short_sighted
from rummy_engine.moves import Call, Discard, Draw, Move, Pass
from rummy_engine.options import Options
from rummy_engine.views import PlayerView

Chooser = Callable[[PlayerView, Random], Move]

_CASUAL_DEPTH = 3


class Bot(Struct, frozen=True):
    """`choose` is asked on the bot's turn; `call`, whenever it may call "Rummy!"."""

    choose: Chooser
    call: Callable[[PlayerView, Random], Call | None] = lambda view, random: None
    reads_messages: bool = False  # ours never do, so their views need no wording


def _choose_casually(view: PlayerView, random: Random) -> Move:
    return normal.choose(forgetful(short_sighted(view, _CASUAL_DEPTH)), random)


def _trained(level: str) -> Bot:
    def choose(view: PlayerView, random: Random) -> Move:
        # Loading Numba takes a second and 100 MB, which only these levels should cost.
        return cast(Move, import_module("rummy_bots.levels.expert").LEVELS[level](view, random))

    return Bot(choose, normal.call)


LEVELS = {
    "easy": Bot(easy.choose, easy.call),
    "casual": Bot(_choose_casually, easy.call),
    "normal": Bot(normal.choose, normal.call),
    "sharp": _trained("sharp"),
    "strong": _trained("strong"),
    "expert": _trained("expert"),
}
# These need the compiled model, which a server's own process can't wait for. Each has a stand-in.
SLOW_LEVELS = {"sharp": "normal", "strong": "normal", "expert": "normal"}


def find_bot(name: str) -> Bot:
    """A level, `greedy`, or `module:function`, ready to play. Raises LookupError."""
    module, colon, function = name.partition(":")
    if not colon:
        if name in SLOW_LEVELS:
            import_module("rummy_bots.search.warming").warm_up()
        if bot := (LEVELS | {"greedy": Bot(greedy.choose)}).get(name):
            return bot
        raise LookupError(f"{name!r} is not {', '.join(LEVELS)}, greedy or module:function.")
    if "" not in sys.path:
        sys.path.append("")  # the current folder
    try:
        choose = getattr(import_module(module.removesuffix(".py")), function)
    except Exception as error:
        raise LookupError(f"Can't load the bot {name}: {error!r}") from None
    return Bot(choose, reads_messages=True)


def any_legal_move(options: Options) -> Move:
    """The move to make when a real bot has failed."""
    if options.discard:
        return Discard(options.discard[0])
    if options.melds:
        return options.melds[0]
    if options.lay_offs:
        return options.lay_offs[0]
    return Draw() if options.draw else Pass()
