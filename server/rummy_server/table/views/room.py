"""What a room shows of itself."""

from collections.abc import Set
from functools import cache

from msgspec.structs import replace

from rummy_bots.characters import CHARACTERS
from rummy_bots.levels import LEVELS
from rummy_engine.catalogue import (
    HOUSE_RULES,
    changes,
    group_title,
    preset_of,
    preset_texts,
    rule_phrases,
)
from rummy_engine.numbering import Seat, by_seat
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.proof import commitment
from rummy_engine.rules import GROUPS, MAX_SEATS, MIN_SEATS, PRESETS, side_of, with_decks_settled
from rummy_engine.views import SeatView, seat_view
from rummy_protocol.english_fields import (
    option_spec,
    rules_in_words,
    text_fields,
    worded_seat_view,
    words_of,
)
from rummy_protocol.replies import (
    Catalogue,
    Character,
    ClaimView,
    FormerPlayer,
    Goodbye,
    GoodbyeCode,
    GroupSpec,
    Occupant,
    PresetSpec,
    Promise,
    RoomView,
    Unseated,
)
from rummy_server.table.faces import faces_by_id
from rummy_server.table.model import Table
from rummy_server.table.players import Claimant, Player
from rummy_server.table.results.crediting import level_above
from rummy_server.table.results.shares import counts_for, ids_dealt_to, with_latest_faces
from rummy_server.table.seats.claims import open_claim
from rummy_server.table.seats.succession import may_take_over
from rummy_server.table.state import Room
from rummy_server.table.timers.pace import Pace
from rummy_server.table.timers.slow import turn_due_at


@cache
def catalogue() -> Catalogue:
    return Catalogue(
        options=tuple(map(option_spec, HOUSE_RULES.values())),
        presets={name: changes(rules) for name, rules in PRESETS.items()},
        bots=tuple(LEVELS),
        seats=tuple(range(MIN_SEATS, MAX_SEATS + 1)),
        groups=tuple(
            GroupSpec(name, words_of(group_title(name)), options)
            for name, options in GROUPS.items()
        ),
        preset_texts=tuple(
            PresetSpec(name, *map(words_of, preset_texts(name))) for name in PRESETS
        ),
        characters=tuple(
            Character(name, face, level)
            for level, faces in CHARACTERS.items()
            for name, face in faces.items()
        ),
    )


def room_view(room: Room, here: Set[str], watchers: int, pace: Pace) -> RoomView:
    table, rules, labels = room.table, room.table.rules, room.table.labels_by_id()
    faces = faces_by_id(table)
    seats = tuple(
        Occupant(
            id=player.id,
            name=player.name,
            label=labels[player.id],
            face=faces[player.id],
            bot=player.bot,
            connected=player.bot is not None or player.is_among(here),
            covered=player.covered or player.is_hand_withheld,
            left=player.left,
            extra_seconds=player.extra_seconds,
            ready=player.ready,
            silenced=player.silenced,
            team=side_of(rules, len(table.seats), seat) if rules.teams else None,
            wins=player.season.wins,
            sitting_out=player.sitting_out,
            borrowed_from=labels[owner.id] if (owner := table.owner_of_seat(seat)) else None,
        )
        if player
        else None
        for seat, player in by_seat(table.seats)
    )
    claims = tuple(
        ClaimView(claimant.id, claimant.name, seat, claimant.returning)
        for claimant in table.claimants
        if (table.is_claimant_here(claimant, here) or table.slow)
        and not claimant.grant
        and (seat := table.seat_with_id(claimant.target)) is not None
    )
    promised = [
        Promise(claimant.id, claimant.name, seat, claimant.returning, kind=claimant.grant)
        for seat, claimant in table.granted()
        if claimant.grant
    ]
    promised += [
        Promise(lender.id, lender.name, seat, lender.id, kind="returned")
        for seat, lender in table.lenders()
        if lender.is_among(here)
    ]
    unseated = tuple(
        Unseated(
            id=player.id,
            name=player.name,
            label=labels[player.id],
            face=faces[player.id],
            connected=player.is_among(here),
            wants_seat=player.wants_seat,
            silenced=player.silenced,
        )
        for player in table.unseated()
    )
    winners_aside = (player for player in table.aside if player.season.wins and not player.bot)
    dealt_to = ids_dealt_to(table) if room.players else None
    credited = table.credited and with_latest_faces(table, table.credited)
    return RoomView(
        code=table.code,
        host=table.runner_seat,
        stand_in=table.stand_in is not None,
        rules=with_decks_settled(rules, len(table.seats)),
        options=changes(rules),
        preset=preset_of(rules),
        rules_in_words=rules_in_words(rules),
        rule_phrases=rule_phrases(rules),
        call_seconds=pace.call_window if rules.call_rummy else None,
        seats=seats,
        bots=table.filler,
        watchers=watchers,
        locked=table.locked,
        hints=table.hints,
        claims=claims,
        promised=tuple(promised),
        players=room.players,
        player_ids=dealt_to,
        faces=tuple(faces[id] for id in dealt_to) if dealt_to else None,
        former=tuple(FormerPlayer(labels[p.id], p.season.wins, faces[p.id]) for p in winners_aside),
        paused=table.paused,
        away_seconds=table.away_seconds,
        turn_seconds=table.turn_seconds,
        games=table.games,
        next_deal=commitment(table.secret),
        proof=room.proof if room.game and room.game.score and not table.practice else None,
        name=table.name,
        unseated=unseated,
        host_player=table.runner,
        bot_pace=table.bot_pace,
        kept_days=table.kept_days,
        season=table.season,
        slow=table.slow,
        turn_days=table.turn_days,
        turn_due_at=turn_due_at(room),
        counts_for=counts_for(credited, room.game.hand) if room.game else (),
        may_take_over=may_take_over(table, here),
        takeover=table.takeover,
        televisions=tuple(television.number for television in table.televisions),
        beaten=table.beaten,
        next_level=table.beaten and level_above(table.beaten),
        practice=table.practice
        if room.result
        else table.practice and replace(table.practice, score=None),
    )


def own_view(room: Room, seat: Seat) -> SeatView:
    view = seat_view(room.game, seat)
    if view.options is None:
        return view
    return replace(view, options=None) if room.table.paused else worded_seat_view(view)


def goodbye_for(
    table: Table,
    token_hash: str | None,
    was: Player | Claimant | None,
    television: str | None = None,
) -> Goodbye | None:
    """Why a connection may no longer be in the room, if it may not, given who it last `was`."""
    if token_hash is None:
        may_stay = not table.locked or table.television_with(television)
        return None if may_stay else _goodbye("room_locked", phrase("goodbye-room-locked"))
    if (seat := table.seat_of(token_hash)) is not None:
        return _goodbye("left", phrase("goodbye-left")) if table.player(seat).left else None
    is_waiting = table.next_seat_of(token_hash) is not None or open_claim(table, token_hash)
    if is_waiting or table.member_with(token_hash):
        return None
    if isinstance(was, Player):
        return _goodbye("unseated", _why_unseated(table, was))
    return _goodbye("claim_refused", _why_not_seated(table, was))


def table_deleted() -> Goodbye:
    return _goodbye("unseated", phrase("goodbye-table-deleted"))


def _goodbye(code: GoodbyeCode, why: Phrase) -> Goodbye:
    return Goodbye(code, *text_fields(why))


def _why_unseated(table: Table, player: Player) -> Phrase:
    if (seat := table.seat_with_id(player.borrowed_from)) is not None:
        return phrase("goodbye-seat-returned", owner=table.labels()[seat])
    still = next((member for member in table.members() if member.id == player.id), None)
    if still and set(still.tickets) < set(player.tickets):
        return phrase("goodbye-signed-out")
    return phrase("goodbye-unseated")


def _why_not_seated(table: Table, claimant: Claimant | None) -> Phrase:
    if claimant and (still := next((c for c in table.claimants if c.id == claimant.id), None)):
        return (
            phrase("goodbye-claim-moved")
            if still.ticket.token_hash
            else phrase("goodbye-signed-out")
        )
    if claimant and claimant.is_knock:
        return phrase("goodbye-knock-refused")
    if not (claimant and claimant.grant):
        return phrase("goodbye-claim-refused")
    seat = table.seat_with_id(claimant.target)
    if seat is not None and not table.bot_level(seat):
        return phrase("goodbye-owner-back", owner=table.labels()[seat])
    return phrase("goodbye-promise-withdrawn")
