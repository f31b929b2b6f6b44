"""Bots' moves, which take the same path as people's. No fault in a bot stops a game."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from rummy_bots.levels import LEVELS, SLOW_LEVELS, any_legal_move
from rummy_bots.levels.calling import first_call
from rummy_engine.moves import Move
from rummy_engine.numbering import Seat, all_seats
from rummy_engine.views import player_view
from rummy_server.table.announcements import announce
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.facts import RanOutOfTime
from rummy_server.table.play.playing import make_move
from rummy_server.table.players import Untold
from rummy_server.table.results.crediting import note_help, note_opposition
from rummy_server.table.state import Draft

logger = logging.getLogger(__name__)

# After this many in a row a bot covers, so that a table which everyone has walked away from sleeps.
_TIMEOUTS_BEFORE_COVER = 3


def move(
    level: str, draft: Draft, circumstances: Circumstances, thought: Move | None = None
) -> None:
    """A slow level's move is `thought` out elsewhere. Without one, its stand-in moves."""
    game = draft.game
    view = player_view(game, game.turn, draft.room.events)
    assert view.you.options
    _note_moving_for(draft, game.turn)
    if level in SLOW_LEVELS and not thought:
        _own_up_to(draft, SLOW_LEVELS[level])
    with _surviving_a_bot(draft):
        chosen = thought or LEVELS[SLOW_LEVELS.get(level, level)].choose(view, circumstances.random)
        return make_move(draft, game.turn, game.step, chosen)
    _own_up_to(draft, "easy")
    return make_move(draft, game.turn, game.step, any_legal_move(view.you.options))


def call(draft: Draft, circumstances: Circumstances) -> None:
    game, table = draft.game, draft.table
    bots = {
        seat: LEVELS[level] for seat in all_seats(game.seats) if (level := table.bot_level(seat))
    }
    with _surviving_a_bot(draft):
        if caller := first_call(bots, game, draft.room.events, circumstances.random):
            _note_moving_for(draft, caller[0])
            make_move(draft, caller[0], game.step, caller[1])


def finish_turn(draft: Draft, circumstances: Circumstances) -> None:
    """For a player whose time has run out."""
    seat = draft.game.turn
    if not (player := draft.table.player(seat)).covered:
        timeouts = player.timeouts + 1
        covered = timeouts >= _TIMEOUTS_BEFORE_COVER
        draft.arrange(draft.table.with_player_changed(seat, timeouts=timeouts, covered=covered))
        draft.add(RanOutOfTime(seat))
    play_out_turn(draft, circumstances)


def play_missed_turn(draft: Draft, circumstances: Circumstances) -> None:
    """At a slow table, where however many are missed, the next turn is the player's own again."""
    draft.add(RanOutOfTime(draft.game.turn))
    play_out_turn(draft, circumstances)


def play_out_turn(draft: Draft, circumstances: Circumstances) -> None:
    seat = draft.game.turn
    while draft.game.turn == seat and not draft.game.score:
        move("normal", draft, circumstances)


def _note_moving_for(draft: Draft, seat: Seat) -> None:
    note_help(draft, seat)
    announce(draft, Untold("bot_moved"), draft.table.player(seat))


def _own_up_to(draft: Draft, weaker_level: str) -> None:
    """A bot that only covers for someone is nobody's opposition."""
    if draft.table.player(draft.game.turn).bot:
        note_opposition(draft, weaker_level)
        announce(draft, Untold("weaker_bot"), *(player for _, player in draft.table.people()))


@contextmanager
def _surviving_a_bot(draft: Draft) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Its message may name cards, so that is not logged.
        logger.error("room %s: a bot failed (%s)", draft.table.code, type(error).__name__)
