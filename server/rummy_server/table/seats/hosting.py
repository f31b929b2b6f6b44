"""Who runs the table, and what each person may do in the host's place."""

from collections.abc import Iterable, Set

from msgspec.structs import replace

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol import requests
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import SLOW_PATIENCE_DAYS
from rummy_protocol.messages import PlayerId
from rummy_protocol.replies import Overdue
from rummy_protocol.wire import type_names
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.model import Table
from rummy_server.table.players import Player

_HOST_POWERS = (*type_names(requests.HostCommand), "go_on", "mute", "sit_out")
# Those that keep a game moving. None of them can cost anyone their place, a game or a result.
_STAND_IN_POWERS = ("answer", "start", "deal", "cover", "extend", "rematch", "go_on", "sit_out")
# At a slow table, not even the host may hurry anyone.
_LIVE_POWERS = ("cover", "extend")


def powers_of(table: Table, token_hash: str | None) -> tuple[str, ...]:
    """The types of the requests that this connection may send as the host."""
    member = table.member_with(token_hash)
    if member is None or member.id != table.runner or table.practice:
        return ()
    powers = _STAND_IN_POWERS if table.stand_in else _HOST_POWERS
    return tuple(power for power in powers if power not in _LIVE_POWERS) if table.slow else powers


def is_host(table: Table, token_hash: str | None) -> bool:
    """Whether this is the host in person, and not a stand-in."""
    member = table.member_with(token_hash)
    return member is not None and member.id == table.host


def overdue_for(
    table: Table, token_hash: str | None, overdue: Iterable[Overdue]
) -> tuple[Overdue, ...]:
    """The waits that this connection may end: any player's but the one who is waited for."""
    seat = table.seat_of(token_hash)
    if seat is None and table.next_seat_of(token_hash) is None and not is_host(table, token_hash):
        # A game is its players' business, but someone unseated is waiting for the next.
        is_unseated = table.member_with(token_hash) is not None
        return tuple(wait for wait in overdue if is_unseated and wait.request == "rematch")
    return tuple(wait for wait in overdue if seat is None or wait.seat != seat)


def check_power(
    table: Table, token_hash: str | None, request: requests.Command, circumstances: Circumstances
) -> None:
    """Refuses a request that takes a host, unless this connection may send it just now."""
    kind, powers = request.__struct_config__.tag, powers_of(table, token_hash)
    if powers and isinstance(request, requests.Remove) and request.player == table.host:
        raise Refusal(ErrorCode.BAD_SEAT, phrase("refusal-remove-host"))
    if kind in powers:
        return
    for wait in overdue_for(table, token_hash, circumstances.schedule.overdue()):
        if wait.request == kind and _is_about(table, wait, request):
            return
    if any(knocker.holds(token_hash) for knocker in table.knocks()):  # who is told nothing of it
        raise Refusal(ErrorCode.NOT_HOST, phrase("refusal-host-only"))
    if table.slow and kind in _LIVE_POWERS:
        raise no_hurry()
    if powers:
        why = phrase("refusal-only-standing-in")
    elif table.stand_in and kind not in _STAND_IN_POWERS:
        why = phrase("refusal-host-away")
    elif table.stand_in:
        why = phrase("refusal-stand-in-only")
    elif table.host not in (labels := table.labels_by_id()):
        why = phrase("refusal-host-only")
    else:
        why = phrase("refusal-named-host-only", host=labels[table.host])
    raise Refusal(ErrorCode.NOT_HOST, why)


def no_hurry() -> Refusal:
    return Refusal(ErrorCode.NOT_HOST, phrase("refusal-no-hurry", days=SLOW_PATIENCE_DAYS))


def check_not_silenced(player: Player) -> None:
    if player.silenced:
        raise Refusal(ErrorCode.MUTED, phrase("refusal-muted"))


def _is_about(table: Table, wait: Overdue, request: requests.Command) -> bool:
    match request:
        case requests.Cover(player):
            return wait.seat == table.seat_with_id(player)
        case requests.Answer(claim):
            return wait.claim == claim
    return True


def deputy(table: Table, here: Set[str]) -> PlayerId | None:
    """The id of the senior player who is there, other than the one who runs the table."""
    runner = table.runner
    return _senior(p for _, p in table.playing_people() if p.id != runner and p.is_among(here))


def senior_unseated(table: Table, here: Set[str]) -> PlayerId | None:
    """Of those who are there."""
    return _senior(player for player in table.unseated() if player.is_among(here))


def with_a_host(table: Table, here: Set[str]) -> Table:
    """Pass on the hosting, or the standing in, of someone who has gone for good."""
    stayers = {player.id: player for player in table.members() if not player.left}
    if table.host not in stayers and all(table.host != p.id for _, p in table.lenders()):
        heirs = [p for p in stayers.values() if p.borrowed_from is None] or stayers.values()
        there = (p for p in heirs if p.is_among(here) and not p.covered)
        return replace(table, host=_senior(there) or _senior(heirs), stand_in=None)
    if table.stand_in and table.stand_in not in stayers:
        return replace(table, stand_in=deputy(table, here))
    return table


def _senior(people: Iterable[Player]) -> PlayerId | None:
    """Whoever came first, with a seat of their own before a borrowed one, and that before none."""
    first = min(
        people, key=lambda p: (p.sitting_out, p.borrowed_from is not None, p.id), default=None
    )
    return first.id if first else None
