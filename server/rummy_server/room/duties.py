"""What a room does by itself, and after how long."""

from collections.abc import Hashable, Iterator, Set
from functools import partial
from random import Random

from msgspec.structs import replace

from rummy_bots.calling import REACTION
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


def duties(room: Room, here: Set[str], pace: Pace, agenda: Agenda) -> Iterator[Duty]:
    """Unless someone is connected and playing for themselves, there are none: the room sleeps."""
    table, game = room.table, room.game
    if not any(player.is_among(here) for _, player in table.playing_people()):
        return
    yield _SETTLING
    has_settled = agenda.is_done(_SETTLING.key)
    if has_settled:
        yield from _hosting_duties(room, here)
    if table.paused == "gathering" and all(p.is_among(here) for _, p in table.playing_people()):
        yield Duty("gathered", 0, lambda draft, _: draft.arrange(replace(table, paused=None)))
    if game is None or table.paused:
        return
    if playing.is_time_to_deal(room):
        yield Duty(("deal", game.step), 0, playing.deal)
    if not game.score:
        yield from _turn_duties(table, game, pace)
    for seat in _awaited(table, game, here) if has_settled else ():
        player = table.player(seat)
        if not player.is_among(here):
            yield Duty(
                ("cover", player.id),
                table.away_seconds + player.extra_seconds,
                partial(_cover, seat),
                shown=("cover", seat),
            )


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
            ("bot", game.step), max(pace.bot_delay, held_for), partial(bot_moves.move, level)
        )
    elif table.turn_seconds:
        key = ("turn", game.turn_began)
        yield Duty(key, table.turn_seconds, bot_moves.finish_turn, shown=("turn", game.turn))


def _awaited(table: Table, game: Game, here: Set[str]) -> list[int]:
    """The people whom others are waiting for."""
    people = dict(table.playing_people())
    if not game.score:
        return [game.turn] if game.turn in people else []
    if game.phase == "hand_over" and any(p.ready and p.is_among(here) for p in people.values()):
        return [seat for seat, player in people.items() if not player.ready]
    return []


def _hosting_duties(room: Room, here: Set[str]) -> Iterator[Duty]:
    table, game = room.table, room.game
    if (stand_in := presence.next_host(table, here)) is None:
        return

    def lend(draft: Draft, random: Random) -> None:
        presence.lend_hosting(draft, stand_in)

    if not any(p.id == table.host and p.is_among(here) for _, p in table.playing_people()):
        yield Duty("host", min(HOST_AWAY_SECONDS, table.away_seconds / 2), lend)
    elif (
        game and not table.paused and table.seat_with_id(table.host) in _awaited(table, game, here)
    ):
        # Only a host can have a bot cover, so one who has wandered off would stop the game.
        yield Duty(("idle host", table.host, game.step), 2 * table.away_seconds, lend)
