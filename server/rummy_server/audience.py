"""The connections in one room, and the one place where they are told of it."""

from msgspec import Struct

from rummy_engine.game import Game
from rummy_engine.views import events_seen_by, game_view, seat_view
from rummy_protocol.replies import RoomView, State
from rummy_server.peer import Peer
from rummy_server.room.state import Room
from rummy_server.room.table import Table


class _Member(Struct):
    token_hash: str | None
    is_new: bool = True


class Audience:
    def __init__(self) -> None:
        self._members: dict[Peer, _Member] = {}
        self._told_view: RoomView | None = None
        self._told_game: Game | None = None
        self._told_events = 0

    def __bool__(self) -> bool:
        return bool(self._members)

    def add(self, peer: Peer, token_hash: str | None) -> None:
        self._members[peer] = _Member(token_hash)

    def remove(self, peer: Peer) -> None:
        self._members.pop(peer, None)

    def drop_everyone(self) -> None:
        while self._members:
            self._members.popitem()[0].drop()

    def present(self, table: Table) -> set[int]:
        """The seats that have a connection."""
        here = {member.token_hash for member in self._members.values()}
        return {seat for seat, ticket in table.people() if ticket.token_hash in here}

    def tell(self, room: Room, view: RoomView) -> None:
        """Send a state to everyone who has not seen this one."""
        game, told = room.game, self._told_game
        changed = game is not told or view != self._told_view
        same_hand = game and told and game.hand == told.hand
        news = room.events[self._told_events if same_hand else 0 :]
        self._told_view, self._told_game, self._told_events = view, game, len(room.events)
        public = game_view(game) if game else None
        for peer, member in self._members.items():
            if changed or member.is_new:
                seat = room.table.seat_of(member.token_hash)
                you = None if seat is None else seat_view(game, seat)
                events = events_seen_by(seat, room.events if member.is_new else news)
                peer.send(State(view, public, you, events))
                member.is_new = False
