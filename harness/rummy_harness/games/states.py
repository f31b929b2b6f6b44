"""The state that a server would send for a position."""

from msgspec.structs import replace

from rummy_engine.views import events_seen_by, game_view, seat_view
from rummy_protocol.replies import State
from rummy_server.table.model import Player, Table
from rummy_server.table.state import Room
from rummy_server.table.timers.pace import Pace
from rummy_server.table.views.room import room_view


def state_of(game, name="Bo", seat=0, events=()):
    seats = (Player(1, "Ada", bot="easy"), *[Player(2, name, bot="easy")] * (game.seats - 1))
    table = Table(code="K7QF2M", rules=game.rules, seats=seats, filler="easy", secret="", host=1)
    view = room_view(Room(table, game), set(), 0, Pace())
    view = replace(view, seats=tuple(replace(seat, bot=None) for seat in view.seats))
    return State(view, game_view(game), seat_view(game, seat), events_seen_by(seat, events))
