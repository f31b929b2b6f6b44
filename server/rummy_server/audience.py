"""The connections in one room, and the one place where they are told of it."""

from collections.abc import Sequence

from msgspec import Raw, Struct
from msgspec.structs import replace

from rummy_engine.events import Event
from rummy_engine.views import SeatView, events_seen_by, game_view
from rummy_protocol.limits import MAX_CONNECTIONS_PER_SEAT
from rummy_protocol.replies import PROTOCOL_VERSION, Chat, ChatLine, Countdown, Welcome
from rummy_protocol.wire import encode
from rummy_server.peer import Peer
from rummy_server.room.showing import goodbye_for, own_view, room_view
from rummy_server.room.state import Room
from rummy_server.room.table import Table
from rummy_server.room.tickets import hash_token
from rummy_server.settings import Pace
from rummy_server.visitors import RateLimited


class _State(Struct, tag_field="type", tag="state", gc=False):
    """The protocol's State, with the parts that everyone shares encoded once."""

    room: Raw
    game: Raw
    you: SeatView | None
    events: tuple[Event, ...]
    countdowns: tuple[Countdown, ...]
    muted: tuple[int, ...]


class _Member(Struct, gc=False):
    """A watcher has no token. A claimant has one, but is told nothing until it has a seat."""

    token: str | None
    token_hash: str | None
    is_welcomed: bool = False
    seat: int | None = None
    muted: tuple[int, ...] = ()
    told_muted: tuple[int, ...] = ()


class Audience:
    """Most changes are moves, so whatever follows from the table is kept until that changes."""

    def __init__(self, invite: str, pace: Pace) -> None:
        self._invite = invite
        self._pace = pace
        self._members: dict[Peer, _Member] = {}
        self._seated_at: Table | None = None
        self._told: Room | None = None
        self._told_deadlines: tuple[Countdown, ...] = ()
        self._view = Raw()
        self._view_of: object = None
        self._chat: Sequence[ChatLine] = ()
        self.here: frozenset[str] = frozenset()
        self.watchers = 0

    def __bool__(self) -> bool:
        return bool(self._members)

    def check_room_for(self, token: str | None) -> None:
        if (
            token
            and sum(m.token == token for m in self._members.values()) >= MAX_CONNECTIONS_PER_SEAT
        ):
            raise RateLimited("This seat has too many connections open.", 60)

    def add(self, peer: Peer, token: str | None) -> str | None:
        """Returns the token's hash."""
        member = self._members[peer] = _Member(token, hash_token(token) if token else None)
        self._seated_at = None
        self._count()
        return member.token_hash

    def remove(self, peer: Peer) -> None:
        self._members.pop(peer, None)
        self._count()

    def drop_everyone(self) -> None:
        while self._members:
            self._members.popitem()[0].drop()
        self._count()

    def dismiss_outsiders(self, table: Table) -> None:
        """Call this before `tell`: it also finds each connection's seat."""
        if table is self._seated_at:
            return
        self._seated_at = table
        for peer, member in list(self._members.items()):
            member.seat = table.seat_of(member.token_hash)
            member.muted = () if member.seat is None else table.player(member.seat).muted
            if goodbye := goodbye_for(table, member.token_hash, was_seated=member.is_welcomed):
                self.remove(peer)
                peer.dismiss(goodbye)

    def tell(
        self,
        room: Room,
        here: frozenset[str],
        watchers: int,
        deadlines: tuple[Countdown, ...],
        now: float,
    ) -> None:
        """Send a state to everyone who has not seen this one."""
        told, self._told = self._told, room
        changed = self._update_view(room, here, watchers)
        changed |= not told or room.game is not told.game or deadlines != self._told_deadlines
        self._told_deadlines = deadlines
        news = room.events[len(told.events) :] if told and told.proof == room.proof else room.events
        countdowns = deadlines and tuple(
            replace(c, seconds=round(max(0, c.seconds - now), 1)) for c in deadlines
        )
        public = None
        for peer, member in self._members.items():
            seat, is_new = member.seat, not member.is_welcomed
            is_due = changed or is_new or member.muted != member.told_muted
            if not is_due or (member.token and seat is None):
                continue
            member.is_welcomed, member.told_muted = True, member.muted
            if is_new:
                peer.send(
                    Welcome(PROTOCOL_VERSION, room.table.code, seat, member.token, self._invite)
                )
            public = public or Raw(encode(room.game and game_view(room.game)))
            you = None if seat is None else own_view(room, seat)
            events = events_seen_by(seat, room.events if is_new else news)
            peer.send(_State(self._view, public, you, events, countdowns, member.muted))
            if is_new:
                _pass_on(peer, member, self._chat, history=True)

    def hear(self, chat: Sequence[ChatLine]) -> None:
        """Take the chat's history as it now is, and pass on what is new in it."""
        if chat is self._chat:
            return
        known, self._chat = {line.id for line in self._chat}, chat
        for peer, member in self._members.items():
            if member.is_welcomed:
                _pass_on(
                    peer, member, [line for line in chat if line.id not in known], history=False
                )

    def _update_view(self, room: Room, here: frozenset[str], watchers: int) -> bool:
        """Whether the view of the room has changed."""
        basis = (room.table, here, watchers, room.game and room.game.score and room.proof)
        if basis == self._view_of:
            return False
        old, self._view = self._view, Raw(encode(room_view(room, here, watchers, self._pace)))
        self._view_of = basis
        return self._view != old

    def _count(self) -> None:
        hashes = [member.token_hash for member in self._members.values()]
        self.here, self.watchers = frozenset(filter(None, hashes)), hashes.count(None)


def _pass_on(peer: Peer, member: _Member, lines: Sequence[ChatLine], *, history: bool) -> None:
    if wanted := tuple(line for line in lines if line.player not in member.muted):
        peer.send(Chat(wanted, history))
