"""Getting into a room. Each way in returns the token that the connection is to hold."""

from msgspec.structs import replace

from rummy_engine.choosing import choose_rules
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import MAX_CLAIMS, MAX_WATCHERS
from rummy_protocol.replies import Waiting
from rummy_protocol.requests import Answer, Claim, Create, Entrance, Join, Resume, Watch
from rummy_protocol.text import checked_name
from rummy_server.room import presence, tickets
from rummy_server.room.playing import new_secret
from rummy_server.room.scene import Scene
from rummy_server.room.state import Draft
from rummy_server.room.table import Claimant, Player, Table


class CodeTaken(Exception):
    """Someone else's room has this code."""


def enter(draft: Draft, code: str, request: Entrance, scene: Scene) -> str | None:
    """A request that can have a key must have one by now."""
    if isinstance(request, Watch):
        check_unlocked(draft.table)
        if scene.watchers >= MAX_WATCHERS:
            raise Refusal(ErrorCode.ROOM_FULL, f"{MAX_WATCHERS} people are watching already.")
        return None
    if draft.exists:
        presence.wake(draft, scene)
    if isinstance(request, Resume):
        token = request.token.strip()
        if draft.table.seat_of(tickets.hash_token(token)) is None:
            raise Refusal(
                ErrorCode.BAD_TOKEN, "That token holds no seat here. Join again to ask for one."
            )
    else:
        token = _token_by_key(draft, code, request, scene)
    if (seat := draft.table.seat_of(tickets.hash_token(token))) is not None:
        presence.come_back(draft, seat)
    return token


def answer(draft: Draft, request: Answer, scene: Scene) -> None:
    """The host's word on a claim. A seat that changes hands gets a new token."""
    table = draft.table
    claimant = next((c for c in table.claimants if c.id == request.claim), None)
    if claimant is None:
        raise Refusal(ErrorCode.NO_SUCH_PLAYER, "That request for a seat is no longer open.")
    if not request.allow:
        others = tuple(other for other in table.claimants if other is not claimant)
        draft.arrange(replace(table, claimants=others))
        return
    seat = table.find(claimant.target)
    _check_claimable(table, seat, scene)
    if _is_called(table, seat, claimant.name):
        table = table.altering(seat, ticket=claimant.ticket, entropy="")
    else:
        table = table.seating(seat, Player(claimant.id, claimant.name, claimant.ticket))
    others = tuple(other for other in table.claimants if other.target != claimant.target)
    draft.arrange(replace(table, claimants=others))
    presence.come_back(draft, seat)


def _token_by_key(draft: Draft, code: str, request: Create | Join | Claim, scene: Scene) -> str:
    assert request.key
    if draft.exists and (token := tickets.token_for(draft.table, request.key)):
        return token
    name, ticket = checked_name(request.name), tickets.issue(request.key, scene.random)
    if isinstance(request, Create):
        _open(draft, code, request, scene)
    table = draft.table
    if isinstance(request, Claim):
        target = table.player(_seat_to_claim(table, request.seat, name, scene))
        _queue(draft, Claimant(table.last_id + 1, name, ticket, target.id), scene)
    else:
        draft.arrange(table.seating(_free_seat(draft), Player(table.last_id + 1, name, ticket)))
    draft.count_change()
    return _token_by_key(draft, code, request, scene)


def _open(draft: Draft, code: str, request: Create, scene: Scene) -> None:
    if draft.exists:
        raise CodeTaken
    rules = choose_rules(request.rules, request.seats)
    seats, secret = (None,) * request.seats, new_secret(scene.random)
    draft.arrange(Table(code=code, rules=rules, seats=seats, filler=request.bots, secret=secret))


def _free_seat(draft: Draft) -> int:
    check_unlocked(draft.table)
    if None not in draft.table.seats:
        why = "This game has started" if draft.room.game else "Every seat is taken"
        advice = "You can watch, or claim a bot's seat or your own."
        raise Refusal(ErrorCode.ROOM_FULL, f"{why}. {advice}")
    return draft.table.seats.index(None)


def _seat_to_claim(table: Table, asked: int | None, name: str, scene: Scene) -> int:
    own = [seat for seat, _ in table.people() if _is_called(table, seat, name)]
    if asked is None and len(own) > 1:
        away = [seat for seat in own if not table.player(seat).is_among(scene.here)]
        if len(own := away or own[:1]) > 1:
            raise Refusal(ErrorCode.BAD_SEAT, f"More than one {name} is away. Say which seat.")
    wanted = {c.target for c in table.claimants if c.ticket.token_hash in scene.here}
    vacated = [seat for seat, player in table.players() if player.bot or player.left]
    vacated.sort(key=lambda seat: table.player(seat).id in wanted)
    seat = next(iter(own + vacated), None) if asked is None else asked
    # A lock is against newcomers, not against a player whose phone has died.
    if seat not in own:
        check_unlocked(table)
    if seat is None:
        why = f"No bot has a seat, and no disconnected player is called {name}."
        raise Refusal(ErrorCode.ROOM_FULL, why)
    _check_claimable(table, seat, scene)
    if seat not in own and table.player(seat).id in (table.host, table.absent_host):
        raise Refusal(ErrorCode.BAD_SEAT, "The host's seat can be claimed only in the host's name.")
    return seat


def _is_called(table: Table, seat: int, name: str) -> bool:
    """Whether someone of this name is that seat's person, rather than a newcomer to it."""
    player, label = table.player(seat), table.labels()[seat]
    return not player.bot and name.casefold() in (player.name.casefold(), label.casefold())


def _check_claimable(table: Table, seat: int, scene: Scene) -> None:
    if seat not in table.labels():
        raise Refusal(ErrorCode.BAD_SEAT, "Nobody has that seat. If it is free, just join.")
    if table.player(seat).is_among(scene.here):
        advice = "A dead connection takes up to a minute to be noticed. Or choose another seat."
        raise Refusal(ErrorCode.BAD_SEAT, f"{table.labels()[seat]} is still connected. {advice}")


def _queue(draft: Draft, claimant: Claimant, scene: Scene) -> None:
    waiting = draft.table.claimants
    if len(waiting) >= MAX_CLAIMS:
        waiting = tuple(other for other in waiting if other.ticket.token_hash in scene.here)
    if len(waiting) >= MAX_CLAIMS:
        raise Refusal(ErrorCode.ROOM_FULL, "Too many people are waiting for the host already.")
    draft.arrange(replace(draft.table, claimants=(*waiting, claimant), last_id=claimant.id))


def check_unlocked(table: Table) -> None:
    if table.locked:
        raise Refusal(ErrorCode.ROOM_LOCKED, "The host has locked this room.")


def waiting_notice(table: Table, token_hash: str | None) -> Waiting | None:
    for claimant in table.claimants:
        seat = table.seat_with_id(claimant.target)
        if claimant.ticket.token_hash == token_hash and seat is not None:
            who = "The host has been asked"
            if claimant.target in (table.host, table.absent_host):
                who = "Within a minute, another player who is there will be asked"
            return Waiting(f"{who} to give you {table.labels()[seat]}'s seat.")
    return None
