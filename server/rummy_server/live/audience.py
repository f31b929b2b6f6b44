"""The connections in one room, and the one place where they are told of it."""

from collections.abc import Sequence

from msgspec import Raw, Struct
from msgspec.structs import replace

from rummy_engine.events import Event
from rummy_engine.numbering import Seat
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_engine.views import SeatView, events_seen_by, game_view
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import MAX_CLAIMS, MAX_CONNECTIONS_PER_SEAT, MAX_WATCHERS
from rummy_protocol.player_id import PlayerId
from rummy_protocol.replies import (
    PROTOCOL_VERSION,
    Chat,
    ChatLine,
    Countdown,
    Notice,
    Overdue,
    Waiting,
    Welcome,
)
from rummy_protocol.requests import Claim
from rummy_protocol.wire import encode
from rummy_server.live.peer import Peer
from rummy_server.live.throttle import RateLimited
from rummy_server.room.claims import waiting_notice
from rummy_server.room.hosting import overdue_for, powers_of
from rummy_server.room.notices import notices
from rummy_server.room.pace import Pace
from rummy_server.room.showing import goodbye_for, own_view, room_view
from rummy_server.room.state import Room
from rummy_server.room.table import Claimant, Player, Table
from rummy_server.room.tickets import hash_token


class _State(Struct, tag_field="type", tag="state", gc=False):
    """The protocol's State, with the parts that everyone shares encoded once."""

    room: Raw
    game: Raw
    you: SeatView | None
    events: tuple[Event, ...]
    countdowns: tuple[Countdown, ...]
    muted: tuple[PlayerId, ...]
    powers: tuple[str, ...]
    overdue: tuple[Overdue, ...]
    notices: tuple[Notice, ...]
    next_seat: Seat | None


class _Member(Struct, gc=False):
    """A watcher has no token. A claimant has one, and is told nothing until it is allowed."""

    token: str | None
    token_hash: str | None
    will_watch: bool  # while it waits for its seat; if not, it is told nothing until it has that
    is_owed_notice: bool  # of how its claim stands
    told_waiting: Waiting | None = None
    is_welcomed: bool = False
    holder: Player | Claimant | None = None
    seat: Seat | None = None
    next_seat: Seat | None = None
    powers: tuple[str, ...] = ()
    muted: tuple[PlayerId, ...] = ()
    told_muted: tuple[PlayerId, ...] = ()

    def find_place(self, table: Table) -> None:
        seat = table.seat_of(self.token_hash)
        if self.seat is None and seat is not None:
            self.is_welcomed = False
        self.seat, self.holder = seat, table.holder_of(self.token_hash)
        self.next_seat = table.next_seat_of(self.token_hash) if seat is None else None
        self.powers = powers_of(table, seat)
        self.muted = self.holder.muted if isinstance(self.holder, Player) else ()

    @property
    def is_told(self) -> bool:
        is_watching = self.token is None or (self.will_watch and self.next_seat is not None)
        return self.seat is not None or is_watching


class Audience:
    """Most changes are moves, so whatever follows from the table is kept until that changes."""

    def __init__(self, invite: str, pace: Pace) -> None:
        self._invite = invite
        self._pace = pace
        self._members: dict[Peer, _Member] = {}
        self._seated_at: Table | None = None
        self._told: Room | None = None
        self._told_times: object = None
        self._view = Raw()
        self._view_of: object = None
        self._chat: Sequence[ChatLine] = ()
        self.here: frozenset[str] = frozenset()
        self.watchers = 0

    def __bool__(self) -> bool:
        return bool(self._members)

    def check_room_for(self, peer: Peer, token: str | None, table: Table) -> None:
        """Watchers and claims are counted by address, so that nobody can take all the places."""
        others = {other: member for other, member in self._members.items() if other is not peer}
        neighbours = [member for other, member in others.items() if other.address == peer.address]
        if token is None:
            if sum(member.token is None for member in neighbours) >= MAX_WATCHERS:
                why = phrase("server-too-many-watchers", count=MAX_WATCHERS)
                raise Refusal(ErrorCode.ROOM_FULL, why)
            return
        if claimant := table.claimant_with(hash_token(token)):
            hashes = {member.token_hash for member in neighbours if member.token != token}
            rivals = [other for other in table.claimants if other.target == claimant.target]
            if sum(rival.ticket.token_hash in hashes for rival in rivals) >= MAX_CLAIMS:
                raise Refusal(ErrorCode.ROOM_FULL, phrase("server-too-many-claims"))
        same_seat = [other for other, member in others.items() if member.token == token]
        for other in same_seat:
            other.drop_if_dead()  # it is often what this one comes to replace
        if len(same_seat) >= MAX_CONNECTIONS_PER_SEAT:
            raise RateLimited("server-too-many-connections", 10)

    def add(self, peer: Peer, token: str | None, claim: Claim | None) -> str | None:
        """Returns the token's hash."""
        token_hash = hash_token(token) if token else None
        self._members[peer] = _Member(token, token_hash, not claim or claim.watch, bool(claim))
        self._seated_at = None
        self._count()
        return token_hash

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
            if goodbye := goodbye_for(table, member.token_hash, member.holder):
                self.remove(peer)
                peer.dismiss(goodbye)
            else:
                member.find_place(table)

    def tell(
        self,
        room: Room,
        here: frozenset[str],
        watchers: int,
        deadlines: tuple[Countdown, ...],
        overdue: tuple[Overdue, ...],
        now: float,
    ) -> None:
        """Send a state to everyone who has not seen this one."""
        told, self._told = self._told, room
        changed = self._update_view(room, here, watchers)
        table, times = room.table, (deadlines, overdue)
        changes = tuple(notices(told.table, room)) if told and told.table is not table else ()
        changed |= not told or room.game is not told.game or times != self._told_times
        changed |= bool(changes)
        self._told_times = times
        news = room.events[len(told.events) :] if told and told.proof == room.proof else room.events
        countdowns = deadlines and tuple(
            replace(due, seconds=round(max(0, due.seconds - now), 1)) for due in deadlines
        )
        public = None
        for peer, member in self._members.items():
            if member.is_owed_notice:
                _tell_claimant(peer, member, waiting_notice(room, member.token_hash, here))
            seat, is_new = member.seat, not member.is_welcomed
            is_due = changed or is_new or member.muted != member.told_muted
            if not (is_due and member.is_told):
                continue
            member.is_welcomed, member.told_muted = True, member.muted
            if is_new:
                peer.send(Welcome(PROTOCOL_VERSION, table.code, seat, member.token, self._invite))
            public = public or Raw(encode(room.game and game_view(room.game)))
            state = _State(
                room=self._view,
                game=public,
                you=None if seat is None else own_view(room, seat),
                events=events_seen_by(seat, room.events if is_new else news),
                countdowns=countdowns,
                muted=member.muted,
                powers=member.powers,
                overdue=overdue and overdue_for(table, member.token_hash, overdue),
                notices=changes,
                next_seat=member.next_seat,
            )
            peer.send(state)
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


def _tell_claimant(peer: Peer, member: _Member, notice: Waiting | None) -> None:
    """Once; and again whenever that stops being true, unless it is to hear nothing more."""
    is_first = member.told_waiting is None
    if notice and notice != member.told_waiting and (is_first or not member.is_told):
        peer.send(notice)
    member.told_waiting = notice
    member.is_owed_notice = bool(notice) and member.will_watch and not member.is_told


def _pass_on(peer: Peer, member: _Member, lines: Sequence[ChatLine], *, history: bool) -> None:
    if wanted := tuple(line for line in lines if line.player not in member.muted):
        peer.send(Chat(wanted, history))
