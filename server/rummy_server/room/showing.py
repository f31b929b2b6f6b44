"""What a room shows of itself."""

from collections.abc import Set

from rummy_protocol.replies import Occupant, RoomView
from rummy_server.room.state import Room


def room_view(room: Room, present: Set[int]) -> RoomView:
    table = room.table
    seats = tuple(
        Occupant(
            name=player.name,
            bot=player.bot,
            connected=seat in present or player.bot is not None,
            ready=seat in room.ready,
        )
        if player
        else None
        for seat, player in enumerate(table.seats)
    )
    return RoomView(code=table.code, host=table.host, rules=table.rules, seats=seats)
