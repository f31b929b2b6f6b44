"""Getting into a room. Each way in returns the token that the connection is to hold."""

from rummy_engine.choosing import choose_rules
from rummy_engine.numbering import Seat, seat_holding
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import MAX_WATCHERS_IN_ALL
from rummy_protocol.requests import Claim, Create, Entrance, Join, Resume, Watch
from rummy_protocol.text import checked_name
from rummy_server.room import claims, presence, seating, tickets
from rummy_server.room.circumstances import Circumstances
from rummy_server.room.playing import new_secret
from rummy_server.room.state import Draft
from rummy_server.room.table import Player, Table


class CodeTaken(Exception):
    """Someone else's room has this code."""


def enter(draft: Draft, code: str, request: Entrance, circumstances: Circumstances) -> str | None:
    """A request that can have a key must have one by now."""
    if isinstance(request, Watch):
        claims.check_unlocked(draft.table)
        if circumstances.watchers >= MAX_WATCHERS_IN_ALL:
            why = phrase("refusal-watchers-full", count=circumstances.watchers)
            raise Refusal(ErrorCode.ROOM_FULL, why)
        return None
    if draft.exists:
        presence.wake(draft, circumstances)
    if isinstance(request, Resume):
        token = request.token.strip()
    else:
        token = _token_by_key(draft, code, request, circumstances)
    _take_place(draft, tickets.hash_token(token), circumstances)
    return token


def _take_place(draft: Draft, token_hash: str, circumstances: Circumstances) -> None:
    """Give the token whatever it has a right to now."""
    table, here = draft.table, circumstances.here | {token_hash}
    if table.next_seat_of(token_hash) is not None:
        if not draft.room.is_hand_in_play:
            seating.return_lent_seats(draft, here)
    elif former := table.aside_with(token_hash):
        seating.seat_former_player(draft, former, _free_seat(draft), here)
    elif (seat := table.seat_of(token_hash)) is not None:
        presence.come_back(draft, seat)
    elif not table.claimant_with(token_hash):
        why = phrase("refusal-bad-token")
        raise Refusal(ErrorCode.BAD_TOKEN, why)


def _token_by_key(
    draft: Draft, code: str, request: Create | Join | Claim, circumstances: Circumstances
) -> str:
    assert request.key
    if draft.exists and (token := tickets.token_for(draft.table, request.key)):
        return token
    name, ticket = checked_name(request.name), tickets.issue(request.key, circumstances.random)
    if isinstance(request, Create):
        _open(draft, code, request, circumstances)
    if isinstance(request, Claim):
        claims.ask(draft, name, ticket, request.seat, circumstances)
    else:
        table = draft.table
        draft.arrange(table.with_player(_free_seat(draft), Player(table.next_id, name, ticket)))
    return _token_by_key(draft, code, request, circumstances)


def _open(draft: Draft, code: str, request: Create, circumstances: Circumstances) -> None:
    if draft.exists:
        raise CodeTaken
    rules = choose_rules(request.rules, request.seats)
    seats, secret = (None,) * request.seats, new_secret(circumstances.random)
    draft.arrange(Table(code=code, rules=rules, seats=seats, filler=request.bots, secret=secret))


def _free_seat(draft: Draft) -> Seat:
    claims.check_unlocked(draft.table)
    if None not in draft.table.seats:
        why = (
            phrase("refusal-full-and-started") if draft.room.game else phrase("refusal-seats-taken")
        )
        raise Refusal(ErrorCode.ROOM_FULL, why)
    return seat_holding(draft.table.seats, None)
