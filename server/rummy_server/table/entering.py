"""Getting into a room. Each way in returns the token that the connection is to hold."""

from collections.abc import Set

from msgspec.structs import replace

from rummy_engine.choosing import choose_rules
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import MAX_WATCHERS_IN_ALL
from rummy_protocol.requests import Claim, Create, Entrance, Join, Resume, SetUp, Watch
from rummy_protocol.text import checked_name
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.model import Table
from rummy_server.table.play import lobby, practice
from rummy_server.table.play.playing import new_secret
from rummy_server.table.players import Claimant, Player, Ticket
from rummy_server.table.seats import away, claims, lock, seating, sitting_out, tokens, way_back
from rummy_server.table.seats.owners import (
    STRANGER,
    Caller,
    own,
    returning_player,
    ticket_to_return,
)
from rummy_server.table.state import Draft
from rummy_server.table.upkeep import keep_up


class CodeTaken(Exception):
    """Someone else's room has this code."""


def enter(
    draft: Draft,
    code: str,
    request: Entrance,
    circumstances: Circumstances,
    caller: Caller = STRANGER,
) -> str | None:
    """A request that can have a key must have one by now."""
    if not isinstance(request, Create | Resume):
        practice.check_open_to_others(draft.table)
    if isinstance(request, Watch):
        if not draft.table.television_with(lock.television_mark(request)):
            lock.check_unlocked(draft.table)
        if circumstances.watchers >= MAX_WATCHERS_IN_ALL:
            why = phrase("refusal-watchers-full", count=circumstances.watchers)
            raise Refusal(ErrorCode.ROOM_FULL, why)
        return None
    if draft.exists:
        away.wake(draft, circumstances)
    if not isinstance(request, Resume):
        token = _token_by_key(draft, code, request, caller, circumstances)
    elif request.token is None:
        token = _token_by_person(draft, caller, circumstances)
    else:
        token = request.token.strip()
    token_hash = tokens.hash_secret(token)
    here, looking = circumstances.here | {token_hash}, circumstances.looking | {token_hash}
    _take_place(draft, token_hash, here)
    if caller.owner:
        own(draft, token_hash, caller.owner)
    # An arrival may be the host's, however brief, which matters even if it changes nothing else.
    keep_up(draft, replace(circumstances, here=here, looking=looking))
    return token


def bad_token() -> Refusal:
    return Refusal(ErrorCode.BAD_TOKEN, phrase("refusal-bad-token"))


def no_place_here() -> Refusal:
    return Refusal(ErrorCode.NOT_SEATED, phrase("refusal-no-place-here"))


def _take_place(draft: Draft, token_hash: str, here: Set[str]) -> None:
    """Give the token whatever it has a right to now."""
    table = draft.table
    if table.next_seat_of(token_hash) is not None:
        if not draft.room.is_hand_in_play:
            seating.return_lent_seats(draft, here)
    elif (seat := table.seat_of(token_hash)) is not None:
        away.come_back(draft, seat)
    elif player := table.aside_with(token_hash):
        if not player.sitting_out:
            _let_in(draft, player, here, may_be_unseated=True)
        away.take_up_hosting(draft, player)
        sitting_out.seat_those_who_want_to(draft, here)
    elif not table.claimant_with(token_hash):
        raise bad_token()


def _token_by_person(draft: Draft, caller: Caller, circumstances: Circumstances) -> str:
    """Each device gets a token of its own, so that one can be signed out."""
    table = draft.table
    if not (place := table.place_of(caller.person)):
        raise no_place_here()
    if token := tokens.token_for(table, caller.key):
        if caller.person and caller.let_back_in_at:
            way_back.check_return(draft, caller.person, caller.let_back_in_at)
        return token
    ticket = tokens.issue(caller.key, circumstances.random, tuple(caller.devices.values()))
    if isinstance(place, Claimant):
        # A claim has one token, so it moves to this device.
        others = table.without_claims(lambda claimant: claimant is place).claimants
        draft.arrange(replace(table, claimants=(*others, replace(place, ticket=ticket))))
    else:
        held = seating.with_ticket(place, ticket).tickets
        draft.arrange(table.with_changed(place.id, tickets=held))
    return _token_by_person(draft, caller, circumstances)


def _token_by_key(
    draft: Draft,
    code: str,
    request: Create | Join | Claim,
    caller: Caller,
    circumstances: Circumstances,
) -> str:
    assert request.key
    if draft.exists and (token := tokens.token_for(draft.table, request.key)):
        return token
    name, ticket = checked_name(request.name), tokens.issue(request.key, circumstances.random)
    if isinstance(request, Create):
        _open(draft, code, request, circumstances)
    if isinstance(request, Claim):
        claims.ask(draft, name, ticket, request.seat, caller, circumstances)
    elif isinstance(request, Join) and request.knock and _is_locked_out(draft.table, name, caller):
        claims.knock(draft, name, ticket, caller, circumstances)
    else:
        may_be_unseated = isinstance(request, Join) and request.unseated
        _join(draft, name, ticket, caller, circumstances.here, may_be_unseated=may_be_unseated)
    if caller.start:
        practice.begin(draft, caller.start)
    return _token_by_key(draft, code, request, caller, circumstances)


def _is_locked_out(table: Table, name: str, caller: Caller) -> bool:
    return table.locked and returning_player(table, name, caller) not in table.unseated()


def _open(draft: Draft, code: str, request: Create, circumstances: Circumstances) -> None:
    if draft.exists:
        raise CodeTaken
    rules = choose_rules(request.rules, request.seats)
    seats, secret = (None,) * request.seats, new_secret(circumstances.random)
    draft.arrange(Table(code=code, rules=rules, seats=seats, filler=request.bots, secret=secret))
    settings = SetUp(
        bot_pace=request.bot_pace,
        table_name=request.table_name,
        slow=request.slow,
        turn_days=request.turn_days,
    )
    lobby.set_up(draft, settings)


def _join(
    draft: Draft,
    name: str,
    ticket: Ticket,
    caller: Caller,
    here: Set[str],
    *,
    may_be_unseated: bool,
) -> None:
    table = draft.table
    if not (was := returning_player(table, name, caller)):
        newcomer = Player(table.next_id, name, (ticket,))
        return _let_in(draft, newcomer, here, may_be_unseated=may_be_unseated)
    player = seating.with_ticket(was, ticket_to_return(ticket, was, caller))
    if was in table.former():
        return _let_in(draft, player, here, may_be_unseated=may_be_unseated)
    if was.removed:  # after a game, so they are still in their seat
        lock.check_unlocked(table)
    player = replace(player, wants_seat=player.sitting_out)
    return draft.arrange(table.with_each(lambda other: player if other is was else other))


def _let_in(draft: Draft, player: Player, here: Set[str], *, may_be_unseated: bool) -> None:
    table = draft.table
    lock.check_unlocked(table)
    if not (None in table.seats or may_be_unseated):
        why = (
            phrase("refusal-full-and-started") if draft.room.game else phrase("refusal-seats-taken")
        )
        raise Refusal(ErrorCode.ROOM_FULL, why)
    sitting_out.let_in(draft, player, here)
