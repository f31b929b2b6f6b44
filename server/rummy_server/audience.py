"""The connections in one room, and the one place where they are told of it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.views import events_seen_by, game_view
from rummy_protocol.replies import (
    PROTOCOL_VERSION,
    Chat,
    ChatLine,
    Countdown,
    RoomView,
    State,
    Welcome,
)
from rummy_server.peer import Peer
from rummy_server.room.showing import goodbye_for, own_view
from rummy_server.room.state import Room
from rummy_server.room.table import Table
from rummy_server.room.tickets import hash_token


class _Member(Struct):
    """A watcher has no token. A claimant has one, but is told nothing until it has a seat."""

    token: str | None
    token_hash: str | None
    is_welcomed: bool = False
    muted: tuple[int, ...] = ()


class Audience:
    def __init__(self, invite: str) -> None:
        self._invite = invite
        self._members: dict[Peer, _Member] = {}
        self._told: Room | None = None
        self._told_of: tuple[RoomView, tuple[Countdown, ...]] | None = None
        self._chat: Sequence[ChatLine] = ()

    def __bool__(self) -> bool:
        return bool(self._members)

    @property
    def here(self) -> set[str]:
        return {member.token_hash for member in self._members.values() if member.token_hash}

    @property
    def watchers(self) -> int:
        return sum(member.token is None for member in self._members.values())

    def add(self, peer: Peer, token: str | None) -> str | None:
        """Returns the token's hash."""
        member = self._members[peer] = _Member(token, hash_token(token) if token else None)
        return member.token_hash

    def remove(self, peer: Peer) -> None:
        self._members.pop(peer, None)

    def drop_everyone(self) -> None:
        while self._members:
            self._members.popitem()[0].drop()

    def dismiss_outsiders(self, table: Table) -> None:
        for peer, member in list(self._members.items()):
            if goodbye := goodbye_for(table, member.token_hash, was_seated=member.is_welcomed):
                del self._members[peer]
                peer.dismiss(goodbye)

    def tell(
        self, room: Room, view: RoomView, deadlines: tuple[Countdown, ...], now: float
    ) -> None:
        """Send a state to everyone who has not seen this one."""
        told, self._told = self._told, room
        changed = not told or room.game is not told.game or (view, deadlines) != self._told_of
        self._told_of = view, deadlines
        news = room.events[len(told.events) :] if told and told.proof == room.proof else room.events
        public = game_view(room.game) if room.game else None
        countdowns = tuple(replace(c, seconds=round(max(0, c.seconds - now), 1)) for c in deadlines)
        for peer, member in self._members.items():
            seat = room.table.seat_of(member.token_hash)
            if member.token and seat is None:
                continue
            is_new, member.is_welcomed = not member.is_welcomed, True
            was_muted, member.muted = (
                member.muted,
                () if seat is None else room.table.player(seat).muted,
            )
            if is_new:
                peer.send(Welcome(PROTOCOL_VERSION, view.code, seat, member.token, self._invite))
            if changed or is_new or member.muted != was_muted:
                you = None if seat is None else own_view(room, seat)
                events = events_seen_by(seat, room.events if is_new else news)
                peer.send(State(view, public, you, events, countdowns, member.muted))
            if is_new:
                _pass_on(peer, member, self._chat)

    def hear(self, chat: Sequence[ChatLine]) -> None:
        """Take the chat's history as it now is, and pass on what is new in it."""
        known, self._chat = {line.id for line in self._chat}, chat
        for peer, member in self._members.items():
            if member.is_welcomed:
                _pass_on(peer, member, [line for line in chat if line.id not in known])


def _pass_on(peer: Peer, member: _Member, lines: Sequence[ChatLine]) -> None:
    if wanted := tuple(line for line in lines if line.player not in member.muted):
        peer.send(Chat(wanted))
