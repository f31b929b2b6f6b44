"""Who was dealt each seat's hands in this game, and so whom its result counts for."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from rummy_engine.numbering import Seat
from rummy_protocol.messages import PlayerId
from rummy_protocol.results import CountsFor, change_of_hands, most_dealt
from rummy_server.table.faces import faces_by_id
from rummy_server.table.model import Credited, Share, Table
from rummy_server.table.players import Player


def with_hand_dealt(table: Table) -> Table:
    dealt = (Share(seat, player.id, 1) for seat, player in table.players())
    return replace(table, shares=added_up([*table.shares, *dealt]))


def added_up(shares: Iterable[Share]) -> tuple[Share, ...]:
    hands: Counter[tuple[Seat, PlayerId]] = Counter()
    for share in shares:
        who = share.seat, share.player
        hands[who] = hands.pop(who, 0) + share.hands  # and so goes last
    return tuple(Share(seat, player, count) for (seat, player), count in hands.items())


def hands_dealt(table: Table, seat: Seat) -> dict[PlayerId, int]:
    return {share.player: share.hands for share in table.shares if share.seat == seat}


def last_dealt(table: Table) -> dict[Seat, PlayerId]:
    """Whom the latest hand was dealt to, though they may have been removed since."""
    return {share.seat: share.player for share in table.shares}


def ids_dealt_to(table: Table) -> tuple[PlayerId, ...]:
    dealt = last_dealt(table)
    return tuple(dealt.get(seat, holder.id) for seat, holder in table.players())


def names_dealt_to(table: Table) -> tuple[str, ...]:
    labels = table.labels_by_id()
    return tuple(labels[player] for player in ids_dealt_to(table))


def credited_with(table: Table, seat: Seat) -> Player:
    holder = table.player(seat).id
    return table.player_with_id(most_dealt(hands_dealt(table, seat) or {holder: 0}, holder))


def credited(table: Table) -> tuple[Credited, ...]:
    """By seat, as things stand."""
    labels, faces, by_seat = table.labels_by_id(), faces_by_id(table), []
    for seat, holder in table.players():
        player, hands = credited_with(table, seat), hands_dealt(table, seat)
        has_changed_hands = bool(hands.keys() - {holder.id})
        by_seat.append(
            Credited(
                player=None if player.bot else player.id,
                name=labels[player.id],
                hands=hands.get(player.id, 0),
                holder=labels[holder.id] if has_changed_hands else None,
                face=faces[player.id],
            )
        )
    return tuple(by_seat)


def with_latest_faces(table: Table, seats: Iterable[Credited]) -> tuple[Credited, ...]:
    """Whoever is still known here looks as they do now."""
    faces = faces_by_id(table)
    latest: dict[PlayerId | None, str] = {
        id: faces[player.id]
        for player in table.everyone()
        for id in (player.id, *player.earlier_ids)
    }
    return tuple(replace(seat, face=latest.get(seat.player, seat.face)) for seat in seats)


def counts_for(seats: Iterable[Credited], hand_count: int) -> tuple[CountsFor, ...]:
    return tuple(
        CountsFor(
            seat.player,
            seat.name,
            change_of_hands(seat.holder, seat.name, seat.hands, hand_count)
            if seat.holder
            else None,
            seat.face,
        )
        for seat in seats
    )
