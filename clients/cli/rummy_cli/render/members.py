"""A table's people, whether or not they have a seat."""

from rummy_protocol.messages import PlayerId
from rummy_protocol.replies import Occupant, RoomView, State, Unseated

Member = Occupant | Unseated


def members(room: RoomView) -> dict[PlayerId, Member]:
    """With the bots."""
    everyone: list[Member] = [*filter(None, room.seats), *room.unseated]
    return {member.id: member for member in everyone}


def own_member(state: State) -> Member | None:
    if state.you:
        return state.room.seats[state.you.seat]
    return next((member for member in state.room.unseated if member.id == state.player), None)


def wants_seat(state: State) -> bool:
    """Whether this connection's player is unseated, and will sit down when they can."""
    member = own_member(state)
    return isinstance(member, Unseated) and member.wants_seat


def absent_players(state: State) -> list[Occupant]:
    seated = filter(None, state.room.seats)
    return [player for player in seated if not (player.connected or player.sitting_out)]
