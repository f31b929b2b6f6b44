"""Coming and going: cover by a bot, leaving, and pauses."""

from msgspec.structs import replace

from rummy_engine.numbering import Seat
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import DAY_SECONDS
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.model import Table
from rummy_server.table.players import Player
from rummy_server.table.seats import seating
from rummy_server.table.seats.hosting import with_a_host
from rummy_server.table.state import Draft, slow_turn, wait_began

LONG_SLEEP_SECONDS = 15 * 60
_MOST_EXTRA_SECONDS = DAY_SECONDS


def wake(draft: Draft, circumstances: Circumstances) -> None:
    """Someone is at the door. After a long sleep, wait for all who have not gone for good."""
    table, game = draft.table, draft.room.game
    if table.slow:
        return
    expected = len(stayers_of(table)) + len(list(table.granted()))
    slept = circumstances.quiet_seconds >= LONG_SLEEP_SECONDS and not any(
        player.is_among(circumstances.here) for _, player in table.people()
    )
    if slept and game and game.phase != "game_over" and expected > 1:
        draft.arrange(replace(with_stayers_uncovered(table), paused=table.paused or "gathering"))


def stayers_of(table: Table) -> list[Seat]:
    """The seats of the people who have neither left nor had theirs promised to another."""
    promised = {seat for seat, _ in table.granted()}
    return [seat for seat, player in table.people() if not (player.left or seat in promised)]


def with_stayers_uncovered(table: Table) -> Table:
    for seat in stayers_of(table):
        table = table.with_player_changed(seat, covered=False, timeouts=0)
    return table


def come_back(draft: Draft, seat: Seat) -> None:
    """A player has shown that they are there, so they keep their seat, and host if they did."""
    table = before = draft.table
    player = table.player(seat)
    if player.covered:
        # It is they whom the host took to be gone.
        table = table.without_claims(lambda c: c.target == player.id and c.grant is not None)
    if player.covered or player.timeouts:
        table = table.with_player_changed(seat, covered=False, left=False, timeouts=0)
    # Time that was added to a turn stays with it.
    if player.extra_seconds and not (draft.room.is_hand_in_play and draft.game.turn == seat):
        table = table.with_player_changed(seat, extra_seconds=0)
    if table is not before:
        draft.arrange(table)
    take_up_hosting(draft, player)


def take_up_hosting(draft: Draft, player: Player) -> None:
    """If it is theirs, or nobody's."""
    table = draft.table
    if table.host is None or (table.stand_in and table.host == player.id):
        draft.arrange(replace(table, host=player.id, stand_in=None))


def welcome_lenders_back(draft: Draft, circumstances: Circumstances) -> None:
    seating.return_lent_seats(draft, circumstances.here)


def leave(draft: Draft, player: Player, circumstances: Circumstances) -> None:
    if (seat := draft.table.seat_with_id(player.id)) is None:
        seating.part_with_unseated(draft, player, circumstances.here, keeps_token=True)
    elif draft.room.game:
        draft.arrange(
            with_a_host(
                draft.table.with_player_changed(seat, covered=True, left=True), circumstances.here
            )
        )
    else:
        seating.vacate(draft, seat, circumstances.here, keeps_token=True)


def cover(draft: Draft, seat: Seat) -> None:
    _check_person(draft, seat)
    draft.arrange(draft.table.with_player_changed(seat, covered=True, extra_seconds=0))


def extend(draft: Draft, seat: Seat, seconds: int, circumstances: Circumstances) -> None:
    """Wait longer for an absent player, even one whom a bot has begun to cover for.

    The seconds count from the end of the usual wait, or from now if that is later. So a repeat of
    the request adds nothing.
    """
    _check_person(draft, seat)
    table, player = draft.table, draft.table.player(seat)
    left = [
        c.seconds - circumstances.now for c in circumstances.schedule.deadlines() if c.seat == seat
    ]
    overtime = max(0, round(player.extra_seconds - min(left))) if left else 0
    extra = min(max(player.extra_seconds, overtime + seconds), _MOST_EXTRA_SECONDS)
    is_gone = seat not in stayers_of(table)
    draft.arrange(table.with_player_changed(seat, extra_seconds=extra, covered=is_gone))


def pause(draft: Draft) -> None:
    if draft.table.pause_overruled_at == wait_began(draft.game):
        why = phrase("refusal-pause-overruled")
        raise Refusal(ErrorCode.TOO_MANY_CHANGES, why)
    if draft.game.phase != "game_over":
        draft.arrange(replace(draft.table, paused="host"))


def go_on(draft: Draft, circumstances: Circumstances, *, overruling: bool) -> None:
    table = draft.table
    if table.paused == "host" and overruling:
        table = replace(table, pause_overruled_at=wait_began(draft.game))
    elif table.paused == "gathering":
        unhurried = draft.game.turn if slow_turn(table, draft.game) else None
        for seat, player in draft.table.playing_people():
            if not player.is_among(circumstances.here) and seat != unhurried:
                table = table.with_player_changed(seat, covered=True)
    draft.arrange(replace(table, paused=None))


def _check_person(draft: Draft, seat: Seat) -> None:
    _ = draft.game  # refuses in the lobby
    if not draft.table.player(seat).is_person:
        why = phrase("refusal-already-a-bot", name=draft.table.labels()[seat])
        raise Refusal(ErrorCode.BAD_SEAT, why)
