"""What everyone is told when a seat or the hosting changes hands."""

from collections.abc import Iterator

from rummy_protocol.replies import Notice
from rummy_server.room.claims import seating_time
from rummy_server.room.state import Room
from rummy_server.room.table import Table


def notices(before: Table, room: Room) -> Iterator[Notice]:
    """These follow from the tables alone, so every server tells its connections the same."""
    after = room.table
    yield from _promises(before, after, seating_time(room))
    yield from _changes_of_person(before, after)
    yield from _change_of_host(before, after)


def _promises(before: Table, after: Table, when: str) -> Iterator[Notice]:
    known = {claimant.id for _, claimant in before.granted()}
    for seat, claimant in after.granted():
        if claimant.id not in known:
            label = after.labels()[seat]
            if claimant.grant == "reclaimed":
                words = f"{label}'s seat moves to a new device at {when}."
            elif claimant.grant == "lent":
                words = f"Someone called {claimant.name} borrows {label}'s seat at {when}."
            else:
                words = f"{claimant.name} takes {label}'s seat at {when}."
            yield Notice("promised", seat, words)


def _changes_of_person(before: Table, after: Table) -> Iterator[Notice]:
    were, are = before.labels(), after.labels()
    seated = {player.id: player for _, player in before.players()}
    lenders = {lender.id for _, lender in before.lenders()}
    asked_for = {c.id: before.seat_with_id(c.target) for c in before.claimants}
    for seat, player in after.people():
        label = are[seat]
        if player.id in lenders:
            yield Notice("returned", seat, f"{label}'s seat is theirs again.")
        elif player.id in seated and seated[player.id].ticket != player.ticket:
            yield Notice("reclaimed", seat, f"{label}'s seat has moved to a new device.")
        elif (old_seat := asked_for.get(player.id)) is not None:
            whose = f"{were[old_seat]}'s seat"
            if player.borrowed_from == before.player(old_seat).id:
                yield Notice("lent", seat, f"{label} has {whose}, until its owner is back.")
            else:
                yield Notice("given", seat, f"{label} has taken {whose}.")
    for seat, player in before.people():
        successor = after.seats[seat] if seat < len(after.seats) else None
        is_gone = all(player.id != other.id for _, other in after.people())
        if is_gone and successor and not successor.ticket:
            bot = f" {are[seat]}, a bot, has the seat." if successor.bot else ""
            yield Notice("removed", seat, f"{were[seat]} is no longer at the table.{bot}")


def _change_of_host(before: Table, after: Table) -> Iterator[Notice]:
    seat = after.host_seat
    if seat is None or (before.host, before.stand_in) == (after.host, after.stand_in):
        return
    label = after.labels()[seat]
    if after.stand_in:
        yield Notice("stand_in", seat, f"{label} keeps the game moving while the host is away.")
    else:
        when = "again" if before.host == after.host else "now"
        yield Notice("host", seat, f"{label} is the host {when}.")
