"""The timers that live tables and slow ones have alike."""

from collections.abc import Iterator
from functools import partial

from rummy_bots.levels import SLOW_LEVELS
from rummy_protocol.limits import DAY_SECONDS
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.model import HostsVisit, Table
from rummy_server.table.play import bot_moves
from rummy_server.table.seats.succession import keep_track_of_host, take_over
from rummy_server.table.state import Draft, Room
from rummy_server.table.timers.pace import Pace
from rummy_server.table.timers.schedule import Timer


def bots_next_move(room: Room, pace: Pace, held_for: float = 0) -> Timer:
    """Of the bot whose turn it is."""
    table, game = room.table, room.game
    assert game
    seconds = pace.varied(pace.bot_pause(table.bot_pace, room.events[-1]), table.code, game.step)
    if held_for:
        seconds = max(seconds, held_for + pace.lateness(table.code, game.step))
    level = table.bot_level(game.turn)
    assert level
    thinker = level if level in SLOW_LEVELS else None
    return Timer(
        ("bot", game.step, level), seconds, partial(bot_moves.move, level), thinker=thinker
    )


def takeover_timers(table: Table) -> Iterator[Timer]:
    if table.takeover:
        yield Timer(("takeover", table.takeover.at), 0, take_over, date=table.takeover.at)


def renewing(visit: HostsVisit) -> Timer:
    """For a host who stays for days, with nothing else to write."""
    return Timer(("host's visit", visit.at), 0, _note_visit, date=visit.at + DAY_SECONDS)


def _note_visit(draft: Draft, circumstances: Circumstances) -> None:
    keep_track_of_host(draft, circumstances.here, int(circumstances.date))
