"""What a room shows of itself."""

from collections.abc import Set

from msgspec.structs import replace

from rummy_bots.levels import LEVELS
from rummy_engine.catalogue import OPTIONS, changes, in_words, preset_of
from rummy_engine.proof import commitment
from rummy_engine.rules import MAX_SEATS, MIN_SEATS, PRESETS, side_of
from rummy_engine.views import SeatView, seat_view
from rummy_protocol.replies import (
    Catalogue,
    ClaimView,
    FormerPlayer,
    Goodbye,
    Occupant,
    Promise,
    RoomView,
)
from rummy_server.room.claims import open_claim
from rummy_server.room.pace import Pace
from rummy_server.room.state import Room
from rummy_server.room.table import Claimant, Player, Table

CATALOGUE = Catalogue(
    options=tuple(OPTIONS.values()),
    presets={name: changes(rules) for name, rules in PRESETS.items()},
    bots=tuple(LEVELS),
    seats=tuple(range(MIN_SEATS, MAX_SEATS + 1)),
)


def room_view(room: Room, here: Set[str], watchers: int, pace: Pace) -> RoomView:
    table, rules, labels = room.table, room.table.rules, room.table.labels()
    seats = tuple(
        Occupant(
            id=player.id,
            name=player.name,
            label=labels[seat],
            bot=player.bot,
            connected=player.bot is not None or player.is_among(here),
            covered=player.covered,
            left=player.left,
            extra_seconds=player.extra_seconds,
            ready=player.ready,
            silenced=player.silenced,
            team=side_of(rules, len(table.seats), seat) if rules.teams else None,
            wins=player.wins,
        )
        if player
        else None
        for seat, player in enumerate(table.seats)
    )
    claims = tuple(
        ClaimView(claimant.id, claimant.name, seat)
        for claimant in table.claimants
        if claimant.is_among(here)
        and not claimant.grant
        and (seat := table.seat_with_id(claimant.target)) is not None
    )
    promised = [Promise(c.id, c.name, seat, c.grant) for seat, c in table.granted() if c.grant]
    promised += [
        Promise(lender.id, lender.name, seat, "returned")
        for seat, lender in table.lenders()
        if lender.is_among(here)
    ]
    return RoomView(
        code=table.code,
        host=table.host_seat,
        stand_in=table.stand_in is not None,
        rules=rules,
        preset=preset_of(rules),
        rules_in_words=in_words(rules),
        call_seconds=pace.call_window if rules.call_rummy else None,
        seats=seats,
        bots=table.filler,
        watchers=watchers,
        locked=table.locked,
        hints=table.hints,
        claims=claims,
        promised=tuple(promised),
        players=room.players,
        former=tuple(FormerPlayer(p.name, p.wins) for p in table.aside if p.wins),
        paused=table.paused,
        away_seconds=table.away_seconds,
        turn_seconds=table.turn_seconds,
        games=table.games,
        next_deal=commitment(table.secret),
        proof=room.proof if room.game and room.game.score else None,
    )


def own_view(room: Room, seat: int) -> SeatView:
    view = seat_view(room.game, seat)
    return replace(view, options=None) if room.table.paused else view


def goodbye_for(
    table: Table, token_hash: str | None, was: Player | Claimant | None
) -> Goodbye | None:
    """Why a connection may no longer be in the room, if it may not, given who it last `was`."""
    if token_hash is None:
        return Goodbye("room_locked", "The host has locked this room.") if table.locked else None
    if (seat := table.seat_of(token_hash)) is not None:
        left = table.player(seat).left
        return Goodbye("left", "You have left, and a bot has your seat.") if left else None
    if table.next_seat_of(token_hash) is not None or open_claim(table, token_hash):
        return None
    if isinstance(was, Player):
        if (seat := table.seat_with_id(was.borrowed_from)) is not None:
            return Goodbye("unseated", f"Your seat has gone back to {table.labels()[seat]}.")
        return Goodbye("unseated", "You no longer have a seat in this room.")
    if was and was.grant:
        seat = table.seat_with_id(was.target)
        if seat is not None and not table.bot_level(seat):
            return Goodbye("claim_refused", f"{table.labels()[seat]} is back, and keeps the seat.")
        return Goodbye("claim_refused", "That seat is no longer promised to you.")
    return Goodbye("claim_refused", "You were not given that seat.")
