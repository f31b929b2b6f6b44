"""Two players at a table who turn out to be one."""

from msgspec.structs import replace

from rummy_engine.numbering import Seat
from rummy_protocol.limits import MAX_UNREVIEWED_HANDS
from rummy_protocol.messages import PlayerId
from rummy_protocol.text import name_key
from rummy_server.table.model import Table
from rummy_server.table.players import MOST_TICKETS, OwnHands, Player
from rummy_server.table.results.shares import added_up, last_dealt
from rummy_server.table.results.standings import added, best_of
from rummy_server.table.state import Room

_MOST_EARLIER_IDS = 10


def with_second_seats_united(room: Room) -> Table:
    """Someone who has come to have two players is one again, unless each has a seat of its own."""
    table = room.table
    for id in [player.id for player in table.everyone() if player.second_seat_of]:
        second = table.player_with_id(id)
        person = second.second_seat_of
        assert person
        if not (first := table.player_who_is(person)):
            table = table.with_changed(id, person=person, second_seat_of=None)
            continue
        if room.is_hand_in_play and {first.id, second.id} <= set(last_dealt(table).values()):
            continue  # they were two when this hand was dealt, so neither may see the other's
        stays, goes = sorted((first, second), key=lambda player: _standing(table, player))
        if goes in table.aside and _seat_of(table, goes) in (None, _seat_of(table, stays)):
            one = _with_belongings_of(stays, goes, person)
            if goes in table.stayers():  # so they have come back, as if to the seat itself
                one = replace(one, left=False, covered=False)
                table = _without_claims_on(replace(table, host=table.host or one.id), one)
            table = united(table, one, goes)
        elif stays is second:
            # Their other devices are to lead to the seat in which they are playing.
            table = table.with_changed(second.id, person=person, second_seat_of=None)
            table = table.with_changed(first.id, person=None, second_seat_of=person)
    return table


def united(table: Table, stays: Player, goes: Player) -> Table:
    """One who has no seat goes, and the other has their results and their part in the table."""

    def renamed(id: PlayerId | None) -> PlayerId | None:
        return stays.id if id == goes.id else id

    def following(player: Player) -> Player:
        if player.borrowed_from == goes.id:
            player = replace(player, borrowed_from=goes.borrowed_from)
        muted = {stays.id if id == goes.id else id for id in player.muted} - {player.id}
        return replace(player, muted=tuple(sorted(muted)))

    one = replace(
        stays,
        earlier_ids=(*goes.earlier_ids, goes.id, *stays.earlier_ids)[-_MOST_EARLIER_IDS:],
        renamed_as=_rank_of_name(stays, goes),
        season=added(goes.season, stays.season),
        all_time=added(goes.all_time, stays.all_time),
        best_hand=best_of(goes.best_hand, stays.best_hand),
        silenced=goes.silenced or stays.silenced,
    )
    table = table.without_aside(goes).with_each(lambda p: following(one if p.id == one.id else p))
    table = table.without_claims(lambda claimant: claimant.returning == goes.id)
    host, stand_in = renamed(table.host), renamed(table.stand_in)
    return replace(
        table,
        host=host,
        stand_in=None if stand_in == host else stand_in,
        takeover=table.takeover and replace(table.takeover, player=renamed(table.takeover.player)),
        shares=added_up(replace(s, player=renamed(s.player)) for s in table.shares),
        credited=tuple(replace(c, player=renamed(c.player)) for c in table.credited),
    )


def _without_claims_on(table: Table, player: Player) -> Table:
    return table.without_claims(lambda claimant: claimant.target == player.id)


def _with_belongings_of(stays: Player, goes: Player, person: str) -> Player:
    mine, theirs = stays.own_hands, goes.own_hands
    return replace(
        stays,
        person=person,
        second_seat_of=None,
        tickets=() if stays.removed else (*goes.tickets, *stays.tickets)[-MOST_TICKETS:],
        own_hands=OwnHands(
            mine.count + theirs.count, mine.points + theirs.points, best_of(mine.best, theirs.best)
        ),
        unreviewed=tuple(sorted((*goes.unreviewed, *stays.unreviewed)))[-MAX_UNREVIEWED_HANDS:],
    )


def _rank_of_name(stays: Player, goes: Player) -> int:
    """Someone who was numbered after their own earlier self is so no longer."""
    if name_key(stays.name) != name_key(goes.name):
        return stays.renamed_as
    return min(player.renamed_as or player.id for player in (stays, goes))


def _seat_of(table: Table, player: Player) -> Seat | None:
    """That they are in, or may have back."""
    holders = (*table.players(), *table.lenders())
    return next((seat for seat, holder in holders if holder.id == player.id), None)


def _standing(table: Table, player: Player) -> tuple[bool, ...]:
    """The lower, the more of a place they have."""
    return (
        player.removed,
        _seat_of(table, player) is None,
        table.seat_with_id(player.id) is None,
        player.left,
        not player.sitting_out,
    )
