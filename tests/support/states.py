"""The state that a server would send for a position."""

from rummy_engine.views import events_seen_by, game_view, seat_view
from rummy_protocol.replies import State
from rummy_server.room.showing import room_view
from rummy_server.room.state import Room
from rummy_server.room.table import Player, Table
from rummy_server.settings import Pace


def state_of(game, name="Bo", seat=0, events=()):
    seats = (Player("Ada"), *[Player(name)] * (game.seats - 1))
    table = Table(code="K7QF2M", rules=game.rules, seats=seats, host=0, filler="easy")
    view = room_view(Room(table, game), set(range(game.seats)), Pace())
    return State(view, game_view(game), seat_view(game, seat), events_seen_by(seat, events))
