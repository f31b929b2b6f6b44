"""What a room does by itself, and after how long."""

from collections.abc import Hashable, Iterator
from functools import partial

from msgspec.structs import replace

from rummy_bots.levels.calling import REACTION
from rummy_engine.game import Game
from rummy_engine.numbering import Seat, Step
from rummy_protocol.messages import PlayerId
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.model import Table
from rummy_server.table.play import bot_moves, playing
from rummy_server.table.seats import away
from rummy_server.table.state import Draft, Room, slow_turn
from rummy_server.table.timers.attendance import Attendance
from rummy_server.table.timers.common import bots_next_move, renewing, takeover_timers
from rummy_server.table.timers.overdue import awaited, waits
from rummy_server.table.timers.pace import Pace
from rummy_server.table.timers.schedule import Schedule, Timer
from rummy_server.table.timers.slow import slow_timers

# After a room wakes, the time that everyone has to reconnect before anyone counts as away.
SETTLING_SECONDS = 10
HOST_AWAY_SECONDS = 30

_SETTLING = Timer("settling", SETTLING_SECONDS)


def moment_to_call(step: Step) -> Hashable:
    """The key of the pause after a discard, during which a draw is held back."""
    return "moment", step


def timers(room: Room, who: Attendance, pace: Pace, schedule: Schedule) -> Iterator[Timer]:
    """Unless someone is there who plays for themselves, or soon will, a live room sleeps."""
    if room.table.takeover:
        yield from takeover_timers(room.table)
    if room.table.slow:
        yield from slow_timers(room, who, pace)
    elif who.present or who.is_anyone_waiting or _deputy(room, who):
        yield from _timers_when_awake(room, who, pace, schedule)
    elif who.is_anyone_connected:
        # The clocks only stand still, or covering everyone for a moment would restart them.
        for timer in _timers_when_awake(room, who, pace, schedule):
            yield replace(timer, is_stopped=True, shown=None, thinker=None)


def _timers_when_awake(
    room: Room, who: Attendance, pace: Pace, schedule: Schedule
) -> Iterator[Timer]:
    table, game = room.table, room.game
    yield _SETTLING
    if who.has_host_come and table.hosts_visit:
        yield renewing(table.hosts_visit)
    has_settled = schedule.is_done(_SETTLING.key)
    if table.stand_in and who.is_host_connected:
        yield Timer("host back", 0, partial(_change, stand_in=None))
    elif has_settled and not who.is_table_run and (deputy := _deputy(room, who)):
        seconds = min(HOST_AWAY_SECONDS, table.away_seconds / 2)
        yield Timer("host away", seconds, partial(_stand_in, deputy))
    if who.is_lender_waiting and not room.is_hand_in_play:
        yield Timer("lender back", 0, away.welcome_lenders_back)
    if table.paused == "gathering" and not who.absent:
        yield Timer("gathered", 0, partial(_change, paused=None))
    if who.has_company:
        yield from waits(room, who, schedule)
    if game is None or table.paused:
        return
    if not game.score:
        yield from _turn_timers(room, game, pace)
    elif playing.is_time_to_deal(room):
        yield Timer(("deal", game.step), 0, playing.deal)
    if has_settled and who.absent:
        yield from _countdowns_to_cover(table, game, who)


def _deputy(room: Room, who: Attendance) -> PlayerId | None:
    """Those who sat out last week may be the only ones to come this week."""
    is_between_games = room.game is None or room.game.phase == "game_over"
    return who.deputy or (who.senior_unseated if is_between_games else None)


def _countdowns_to_cover(table: Table, game: Game, who: Attendance) -> Iterator[Timer]:
    for seat in who.absent.intersection(awaited(table, game, who)):
        player = table.player(seat)
        yield Timer(
            ("cover", player.id),
            table.away_seconds,
            partial(_cover, seat),
            shown=("cover", seat),
            added=player.extra_seconds,
        )


def _change(draft: Draft, circumstances: Circumstances, **fields: None) -> None:
    draft.arrange(replace(draft.table, **fields))


def _stand_in(player: PlayerId, draft: Draft, circumstances: Circumstances) -> None:
    draft.arrange(replace(draft.table, stand_in=None if player == draft.table.host else player))


def _cover(seat: Seat, draft: Draft, circumstances: Circumstances) -> None:
    away.cover(draft, seat)


def _turn_timers(room: Room, game: Game, pace: Pace) -> Iterator[Timer]:
    table, held_for = room.table, 0.0
    if game.rules.call_rummy and game.discarder is not None:
        # These are listed after every discard, so that the pause says nothing about the pile.
        leeway = (1 - REACTION) * pace.call_window
        reaction = pace.call_window - pace.varied(leeway, table.code, game.step)
        yield Timer(("calls", game.step), reaction, bot_moves.call)
        yield Timer(moment_to_call(game.step), pace.call_window)
        held_for = pace.call_window
    if table.bot_level(game.turn):
        yield bots_next_move(room, pace, held_for)
    player = table.player(game.turn)
    if table.turn_seconds and player.is_person and not slow_turn(table, game):
        # It runs on while a bot covers, so that leaving and returning wins no time.
        yield Timer(
            ("turn", game.turn_began),
            table.turn_seconds,
            bot_moves.finish_turn,
            shown=None if player.covered else ("turn", game.turn),
            added=player.extra_seconds,
        )
