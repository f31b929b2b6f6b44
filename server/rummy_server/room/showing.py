"""What a room shows of itself."""

from collections.abc import Set

from rummy_bots.levels import LEVELS
from rummy_engine.catalogue import OPTIONS, changes, in_words, preset_of
from rummy_engine.rules import MAX_SEATS, MIN_SEATS, PRESETS, side_of
from rummy_protocol.replies import Catalogue, Occupant, RoomView
from rummy_server.room.state import Room
from rummy_server.settings import Pace

CATALOGUE = Catalogue(
    options=tuple(OPTIONS.values()),
    presets={name: changes(rules) for name, rules in PRESETS.items()},
    bots=tuple(LEVELS),
    seats=tuple(range(MIN_SEATS, MAX_SEATS + 1)),
)


def room_view(room: Room, present: Set[int], pace: Pace) -> RoomView:
    table, rules = room.table, room.table.rules
    seats = tuple(
        Occupant(
            name=player.name,
            bot=player.bot,
            connected=seat in present or player.bot is not None,
            ready=seat in room.ready,
            team=side_of(rules, len(table.seats), seat) if rules.teams else None,
        )
        if player
        else None
        for seat, player in enumerate(table.seats)
    )
    return RoomView(
        code=table.code,
        host=table.host,
        rules=rules,
        preset=preset_of(rules),
        rules_in_words=in_words(rules),
        call_seconds=pace.call_window if rules.call_rummy else None,
        seats=seats,
    )
