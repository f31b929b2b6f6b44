"""Coming and going: cover by a bot, leaving, hosting, and pauses."""

from collections.abc import Set

from msgspec.structs import replace

from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_server.room.scene import Scene
from rummy_server.room.state import Draft
from rummy_server.room.table import Table

LONG_SLEEP_SECONDS = 15 * 60
_MOST_EXTRA_SECONDS = 24 * 60 * 60


def wake(draft: Draft, scene: Scene) -> None:
    """Someone is at the door. After a long sleep, wait for all who have not left for good."""
    table, game = draft.table, draft.room.game
    stayers = [seat for seat, player in table.people() if not player.left]
    slept = scene.quiet_seconds >= LONG_SLEEP_SECONDS and not any(
        player.is_among(scene.here) for _, player in table.people()
    )
    if slept and game and game.phase != "game_over" and len(stayers) > 1:
        for seat in stayers:
            table = table.altering(seat, covered=False, timeouts=0)
        draft.arrange(replace(table, paused=table.paused or "gathering"))


def come_back(draft: Draft, seat: int) -> None:
    """A player has shown that they are there, so they play for themselves, and host if they did."""
    table, player = draft.table, draft.table.player(seat)
    if player.covered or player.extra_seconds or player.timeouts:
        table = table.altering(seat, covered=False, left=False, extra_seconds=0, timeouts=0)
    if table.host is None or table.absent_host == player.id:
        table = replace(table, host=player.id, absent_host=None)
    if table is not draft.table:
        draft.arrange(table)


def leave(draft: Draft, seat: int, scene: Scene) -> None:
    table, player = draft.table, draft.table.player(seat)
    if draft.room.game:
        table = table.altering(seat, covered=True, left=True)
    else:
        table = table.seating(seat, None)
    if table.absent_host == player.id:
        table = replace(table, absent_host=None)
    if table.host == player.id:
        stayers = [other.id for _, other in table.people() if not other.left]
        table = replace(table, host=next_host(table, scene.here) or min(stayers, default=None))
    draft.arrange(table)


def next_host(table: Table, here: Set[str]) -> int | None:
    """Of the people who are there but the host, the one who came first."""
    there = (player.id for _, player in table.playing_people() if player.is_among(here))
    return min((id for id in there if id != table.host), default=None)


def lend_hosting(draft: Draft, to: int) -> None:
    table = draft.table
    absent_host = table.absent_host or table.host
    draft.arrange(replace(table, host=to, absent_host=None if absent_host == to else absent_host))


def cover(draft: Draft, seat: int) -> None:
    _check_person(draft, seat)
    draft.arrange(draft.table.altering(seat, covered=True, extra_seconds=0))


def extend(draft: Draft, seat: int, seconds: int) -> None:
    """Wait longer for an absent player, even one whom a bot has begun to cover for."""
    _check_person(draft, seat)
    player = draft.table.player(seat)
    extra = min(player.extra_seconds + seconds, _MOST_EXTRA_SECONDS)
    draft.arrange(draft.table.altering(seat, extra_seconds=extra, covered=player.left))


def pause(draft: Draft) -> None:
    if draft.game.phase != "game_over":
        draft.arrange(replace(draft.table, paused="host"))


def go_on(draft: Draft, seat: int, scene: Scene) -> None:
    table = draft.table
    if table.paused == "host":
        check_host(table, seat)
    elif table.paused == "gathering":
        for other, player in draft.table.playing_people():
            if not player.is_among(scene.here):
                table = table.altering(other, covered=True)
    draft.arrange(replace(table, paused=None))


def check_host(table: Table, seat: int | None) -> None:
    if seat is None or table.player(seat).id != table.host:
        host = table.seat_with_id(table.host)
        name = "" if host is None else f", {table.labels()[host]},"
        raise Refusal(ErrorCode.NOT_HOST, f"Only the host{name} can do that.")


def _check_person(draft: Draft, seat: int) -> None:
    _ = draft.game  # refuses in the lobby
    if not draft.table.player(seat).ticket:
        raise Refusal(ErrorCode.BAD_SEAT, f"{draft.table.labels()[seat]} is a bot already.")
