"""What a slow table does by itself. It waits for nobody to be connected, and counts in dates."""

from collections.abc import Iterator
from functools import partial
from math import inf

from rummy_protocol.limits import DAY_SECONDS, SLOW_PATIENCE_DAYS
from rummy_protocol.messages import PlayerId
from rummy_protocol.replies import Overdue
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.model import Table, Wait
from rummy_server.table.play import bot_moves, playing
from rummy_server.table.players import Player
from rummy_server.table.seats import away
from rummy_server.table.state import Draft, Room, slow_turn
from rummy_server.table.timers import slow_waits
from rummy_server.table.timers.attendance import Attendance, attendance
from rummy_server.table.timers.common import bots_next_move, renewing, takeover_timers
from rummy_server.table.timers.pace import NO_PAUSES, Pace
from rummy_server.table.timers.schedule import Timer
from rummy_server.table.timers.slow_waits import with_wait_changed


def slow_timers(room: Room, who: Attendance, pace: Pace) -> Iterator[Timer]:
    table, game = room.table, room.game
    if who.is_lender_waiting and not room.is_hand_in_play:
        yield Timer("lender back", 0, away.welcome_lenders_back)
    if who.has_host_come and table.hosts_visit:
        yield renewing(table.hosts_visit)
    if any(table.player(seat).covered for seat in away.stayers_of(table)):
        yield Timer("uncover", 0, _uncover)
    if slow_waits.are_up_to_date(room, has_host_come=who.has_host_come):
        for wait in table.waits:
            yield from _while_waiting(room, wait, who)
    else:
        # Dated, so that the scheduler looks ever less often while a host stays and stops a clock.
        stopped_at = max(filter(None, (wait.stopped_at for wait in table.waits)), default=None)
        yield Timer("waits", 0, slow_waits.bring_up_to_date, date=stopped_at)

    # With nobody, bots would play on for nobody.
    has_players = who.present or who.absent or who.is_lender_waiting or any(table.granted())
    if not (has_players and game and game.phase != "game_over") or table.paused:
        return
    if game.score:
        seconds = pace.varied(pace.bot_delay, table.code, game.step)
        yield Timer(("deal", game.step), seconds, playing.deal)
    elif table.bot_level(game.turn):
        yield bots_next_move(room, pace)


def next_wake(room: Room, date: float) -> float | None:
    """The date at which the room has something to do if nobody comes, which may be now."""
    timers = list(takeover_timers(room.table))
    if room.table.slow:
        timers += slow_timers(room, attendance(room.table, frozenset(), frozenset()), NO_PAUSES)
    return min((timer.date or date for timer in timers if timer.act), default=None)


def turn_due_at(room: Room) -> int | None:
    """When a bot will play this turn: never sooner after the reminder than was meant."""
    table, wait = room.table, slow_turn(room.table, room.game)
    if not (table.slow and table.turn_days and wait and wait.stopped_at is None):
        return None
    due_at = wait.since + table.turn_days * DAY_SECONDS
    return max(due_at, (wait.reminded_at or 0) + table.warning_seconds)


def falling_overdue(room: Room, wait: Wait) -> Iterator[Timer]:
    """After which any other player may get past it."""
    if wait.stopped_at is not None or wait.kind == "come":  # that is got past by an answer
        return
    claim = PlayerId(wait.about) if wait.kind == "answer" else None
    seat = room.table.seat_with_id(wait.player)
    remedy = Overdue("cover" if wait.kind == "turn" else wait.kind, seat, claim)
    key = "overdue", wait.kind, wait.about, wait.since
    yield Timer(key, 0, date=_overdue_at(wait), opens=(remedy,))


def _while_waiting(room: Room, wait: Wait, who: Attendance) -> Iterator[Timer]:
    table, key = room.table, (wait.kind, wait.about)
    yield from falling_overdue(room, wait)

    remind_at = inf
    if wait.kind == "turn" and (due_at := turn_due_at(room)):
        if wait.reminded_at is None:
            remind_at = due_at - table.warning_seconds
            yield Timer(("remind", *key), 0, partial(_remind, wait), date=remind_at)
        else:
            yield Timer(("deadline", *key), 0, bot_moves.play_missed_turn, date=due_at)

    can_be_told = _awaited(table, wait).whose and wait.player not in who.looking
    # A reminder that comes first serves as the notice too.
    if can_be_told and wait.is_open and wait.tell_at is not None and wait.tell_at < remind_at:
        yield Timer(("tell", *key), 0, partial(_tell, wait), date=wait.tell_at)
    if wait.kind == "answer" and wait.stopped_at is None and not wait.is_passed_on:
        yield Timer(("pass on", *key), 0, partial(_pass_on, wait), date=_overdue_at(wait))


def _awaited(table: Table, wait: Wait) -> Player:
    assert wait.player
    return table.player_with_id(wait.player)


def _overdue_at(wait: Wait) -> int:
    return wait.since + SLOW_PATIENCE_DAYS * DAY_SECONDS


def _uncover(draft: Draft, circumstances: Circumstances) -> None:
    """The promise of a seat has ended, and its player may be days from coming back."""
    draft.arrange(away.with_stayers_uncovered(draft.table))


# Only the server that stores the note sends the push, so each goes once.


def _tell(wait: Wait, draft: Draft, circumstances: Circumstances) -> None:
    draft.arrange(with_wait_changed(draft.table, wait, tell_at=None))
    draft.push(_awaited(draft.table, wait), wait.kind, circumstances.looking)


def _remind(wait: Wait, draft: Draft, circumstances: Circumstances) -> None:
    is_sent = draft.push(_awaited(draft.table, wait), "reminder", circumstances.looking)
    noted = {"tell_at": None if is_sent else wait.tell_at, "reminded_at": int(circumstances.date)}
    draft.arrange(with_wait_changed(draft.table, wait, **noted))


def _pass_on(wait: Wait, draft: Draft, circumstances: Circumstances) -> None:
    were_asked = any(other.is_passed_on for other in draft.table.waits)
    draft.arrange(with_wait_changed(draft.table, wait, is_passed_on=True))
    for _, player in () if were_asked else draft.table.playing_people():
        if player.id != wait.player:
            draft.push(player, "answer", circumstances.looking)
