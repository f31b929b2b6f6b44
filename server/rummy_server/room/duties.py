"""What a room does by itself, and after how long."""

import logging
from collections.abc import Callable, Hashable, Iterator, Set
from random import Random

from msgspec import Struct

from rummy_bots.fallback import any_legal_move
from rummy_bots.levels import LEVELS
from rummy_engine.game import Game
from rummy_engine.views import player_view
from rummy_server.room.playing import make_move
from rummy_server.room.state import Draft, Room
from rummy_server.settings import Pace

logger = logging.getLogger(__name__)


class Duty(Struct, frozen=True):
    """To be done once a duty with this `key` has been listed for `seconds` without a break."""

    key: Hashable
    seconds: float
    act: Callable[[Draft, Random], None]


def duties(room: Room, present: Set[int], pace: Pace) -> Iterator[Duty]:
    """`present` are the seats with a connection. With none, the room sleeps."""
    game = room.game
    if present and game and not game.score and (level := room.table.player(game.turn).bot):
        yield Duty(
            ("bot", game.step),
            pace.bot_delay,
            lambda draft, random: _move_bot(draft, game, level, random),
        )


def _move_bot(draft: Draft, game: Game, level: str, random: Random) -> None:
    view = player_view(game, game.turn, draft.room.events)
    assert view.you.options
    try:
        make_move(draft, game.turn, game.step, LEVELS[level](view, random))
    except Exception as error:
        # A faulty bot must not stop the game. Its message may name cards, so it is not logged.
        logger.error("room %s: the %s bot failed (%s)", draft.table.code, level, type(error))
        make_move(draft, game.turn, game.step, any_legal_move(view.you.options))
