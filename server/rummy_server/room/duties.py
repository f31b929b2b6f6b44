"""What a room does by itself, and after how long."""

import logging
from collections.abc import Iterator, Set
from contextlib import contextmanager
from functools import partial
from random import Random

from rummy_bots.calling import REACTION, first_call
from rummy_bots.fallback import any_legal_move
from rummy_bots.levels import LEVELS
from rummy_engine.game import Game
from rummy_engine.views import player_view
from rummy_server.room.agenda import Duty
from rummy_server.room.playing import make_move, moment_to_call
from rummy_server.room.state import Draft, Room
from rummy_server.settings import Pace

logger = logging.getLogger(__name__)


def duties(room: Room, present: Set[int], pace: Pace) -> Iterator[Duty]:
    """`present` are the seats with a connection. With none, the room sleeps."""
    game = room.game
    if not present or game is None or game.score:
        return
    bot_delay = pace.bot_delay
    if game.rules.call_rummy and game.discarder is not None:
        # These are listed after every discard, so that the pause says nothing about the pile.
        yield Duty(("calls", game.step), REACTION * pace.call_window, partial(_call, game))
        yield Duty(moment_to_call(game), pace.call_window)
        bot_delay = max(bot_delay, pace.call_window)
    if level := room.table.player(game.turn).bot:
        yield Duty(("bot", game.step), bot_delay, partial(_move_bot, game, level))


def _call(game: Game, draft: Draft, random: Random) -> None:
    bots = {seat: LEVELS[player.bot] for seat, player in draft.table.players() if player.bot}
    with _surviving_a_bot(draft):
        if caller := first_call(bots, game, draft.room.events, random):
            make_move(draft, caller[0], game.step, caller[1])


def _move_bot(game: Game, level: str, draft: Draft, random: Random) -> None:
    view = player_view(game, game.turn, draft.room.events)
    assert view.you.options
    with _surviving_a_bot(draft):
        return make_move(draft, game.turn, game.step, LEVELS[level].choose(view, random))
    return make_move(draft, game.turn, game.step, any_legal_move(view.you.options))


@contextmanager
def _surviving_a_bot(draft: Draft) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Its message may name cards, so that is not logged.
        logger.error("room %s: a bot failed (%s)", draft.table.code, type(error).__name__)
