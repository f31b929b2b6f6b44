"""What a room does by itself, and after how long."""

from collections.abc import Hashable, Iterator, Set
from functools import partial
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rummy_bots.calling import REACTION
from rummy_bots.levels import SLOW_LEVELS
from rummy_engine.game import Game
from rummy_server.room import bot_moves, playing, presence
from rummy_server.room.agenda import Agenda, Duty
from rummy_server.room.state import Draft, Room
from rummy_server.room.table import Table
from rummy_server.settings import Pace

# After a room wakes, the time that everyone has to reconnect before anyone counts as away.
SETTLING_SECONDS = 10
HOST_AWAY_SECONDS = 30

_SETTLING = Duty("settling", SETTLING_SECONDS)


def moment_to_call(step: int) -> Hashable:
    """The key of the pause after a discard, during which a draw is held back."""
    return "moment", step


class Attendance(Struct, frozen=True):
    """Who is there. It follows from the table and the connections, so a move leaves it as it is."""

    present: frozenset[int]  # the seats of people who play for themselves, as are the next
    absent: frozenset[int]
    host: int | None  # a seat
    stand_in: int | None  # a player's id


def attendance(table: Table, here: Set[str]) -> Attendance:
    people = dict(table.playing_people())
    present = frozenset(seat for seat, player in people.items() if player.is_among(here))
    host, stand_in = table.seat_with_id(table.host), presence.next_host(table, here)
    return Attendance(present, frozenset(people) - present, host, stand_in)


def duties(room: Room, who: Attendance, pace: Pace, agenda: Agenda) -> Iterator[Duty]:
    """Unless someone is connected and playing for themselves, there are none: the room sleeps."""
    table, game = room.table, room.game
    if not who.present:
        return
    yield _SETTLING
    has_settled = agenda.is_done(_SETTLING.key)
    awaited = _awaited(table, game, who) if game and has_settled and not table.paused else ()
    if has_settled and who.stand_in is not None:
        if who.host not in who.present:
            seconds = min(HOST_AWAY_SECONDS, table.away_seconds / 2)
            yield Duty("host", seconds, partial(_lend_hosting, who.stand_in))
        elif game and who.host in awaited:
            # Only a host can have a bot cover, so one who has wandered off would stop the game.
            key = ("idle host", table.host, game.step)
            yield Duty(key, 2 * table.away_seconds, partial(_lend_hosting, who.stand_in))
    if table.paused == "gathering" and not who.absent:
        yield Duty("gathered", 0, lambda draft, _: draft.arrange(replace(table, paused=None)))
    if game is None or table.paused:
        return
    if not game.score:
        yield from _turn_duties(table, game, pace)
    elif playing.is_time_to_deal(room):
        yield Duty(("deal", game.step), 0, playing.deal)
    for seat in who.absent.intersection(awaited):
        player = table.player(seat)
        seconds = table.away_seconds + player.extra_seconds
        yield Duty(("cover", player.id), seconds, partial(_cover, seat), shown=("cover", seat))


def _lend_hosting(to: int, draft: Draft, random: Random) -> None:
    presence.lend_hosting(draft, to)


def _cover(seat: int, draft: Draft, random: Random) -> None:
    presence.cover(draft, seat)


def _turn_duties(table: Table, game: Game, pace: Pace) -> Iterator[Duty]:
    held_for = 0.0
    if game.rules.call_rummy and game.discarder is not None:
        # These are listed after every discard, so that the pause says nothing about the pile.
        yield Duty(("calls", game.step), REACTION * pace.call_window, bot_moves.call)
        yield Duty(moment_to_call(game.step), pace.call_window)
        held_for = pace.call_window
    if level := table.bot_level(game.turn):
        yield Duty(
            ("bot", game.step),
            max(pace.bot_delay, held_for),
            partial(bot_moves.move, level),
            thinker=level if level in SLOW_LEVELS else None,
        )
    elif table.turn_seconds:
        key = ("turn", game.turn_began)
        yield Duty(key, table.turn_seconds, bot_moves.finish_turn, shown=("turn", game.turn))


def _awaited(table: Table, game: Game, who: Attendance) -> list[int]:
    """The seats that others are waiting for."""
    if not game.score:
        return [game.turn]
    if game.phase == "hand_over" and any(table.player(seat).ready for seat in who.present):
        return [seat for seat, player in table.playing_people() if not player.ready]
    return []
