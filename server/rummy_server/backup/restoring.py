"""What must change in a room or a person for play to go on from a backup."""

from collections.abc import Iterator, Set
from itertools import chain
from math import ceil
from random import SystemRandom

from msgspec import Struct
from msgspec.structs import replace

from rummy_protocol.limits import DAY_SECONDS, LONG_LIFETIME_DAYS, TAKEOVER_DAYS
from rummy_server.practice.deals import KEPT_DAYS
from rummy_server.rooms.log import fold, keeping_of
from rummy_server.stores import codec
from rummy_server.stores.copies import ITEMS_PER_PAGE, Copy, Log, Page
from rummy_server.stores.formats import format_3 as stored
from rummy_server.stores.formats.upgrades import upgraded_document, upgraded_log
from rummy_server.stores.interface import Entry, Keeping, Shelves, is_room
from rummy_server.table.announcements import announce
from rummy_server.table.model import Table
from rummy_server.table.play.playing import new_secret
from rummy_server.table.players import Untold
from rummy_server.table.seats.owners import end_tokens
from rummy_server.table.state import Draft
from rummy_server.table.timers.slow import next_wake


class Restore(Struct, frozen=True):
    """Unix times."""

    back_to: int
    date: int


def revived_room(copy: Copy, admitted: Set[str], restore: Restore) -> Copy | None:
    """None if the room can't be read. `admitted` are the devices that may hold a token there."""
    try:
        upgraded = upgraded_log([entry.body for entry in copy.log.entries])
        room, written_at = fold(upgraded.log)
    except Exception:  # damage can break a fold in any way
        return None
    draft = Draft(room)
    # People are read after rooms, and a device may have been signed out in between.
    end_tokens(draft, _devices_at(room.table) - admitted)
    draft.arrange(_with_clocks_restarted(_with_a_fresh_deal(draft.table), restore))
    announce(draft, Untold("restored", restore.back_to), *draft.table.everyone())

    # Under the old date, by which people's tables are listed.
    checkpoint = Entry(codec.write_checkpoint(draft.room, written_at))
    log = replace(copy.log, base=copy.log.base + len(copy.log.entries), entries=[checkpoint])
    wake_at = next_wake(draft.room, restore.date)
    days = keeping_of(draft.room, restore.date).days
    pages = chain(copy.pages, _as_pages(upgraded.shelves))
    return Copy(log, pages, Keeping(days, None if wake_at is None else ceil(wake_at)))


def keeping_of_document(name: str) -> Keeping:
    return Keeping(KEPT_DAYS.get(name.partition(":")[0], LONG_LIFETIME_DAYS))


def last_written(log: Log) -> int:
    """Of a room; 0 if it can't be read."""
    try:
        checkpoint, *decisions = upgraded_log([entry.body for entry in log.entries]).log
        if decisions:
            return stored.DECISION.read(decisions[-1]).at
        return stored.CHECKPOINT.read(checkpoint).at
    except Exception:  # as above
        return 0


def read_person(log: Log) -> stored.Person | None:
    """None if they can't be read."""
    try:
        return stored.PERSON.read(upgraded_document(log.entries[0].body))
    except Exception:  # as above
        return None


def is_readable(log: Log) -> bool:
    """Of a room or a person."""
    return bool(last_written(log) if is_room(log.name) else read_person(log))


def revived_person(log: Log, restore: Restore) -> Log:
    if not (person := read_person(log)):
        return log
    # A link that is good once may have been spent since.
    person = replace(person, restored_to=restore.back_to, link_hash=None, way_back_hash=None)
    return replace(log, entries=[Entry(stored.PERSON.write(person))])


def revived_server(log: Log) -> Log:
    """So may an owner's link."""
    try:
        server = stored.SERVER.read(upgraded_document(log.entries[0].body))
    except Exception:  # as above
        return log
    return replace(log, entries=[Entry(stored.SERVER.write(replace(server, link_hash=None)))])


def _with_a_fresh_deal(table: Table) -> Table:
    """The coming deal may have been played since, and its secret shown."""
    table = table.with_each(lambda player: replace(player, entropy=""))
    return replace(table, secret=new_secret(SystemRandom()))


def _with_clocks_restarted(table: Table, restore: Restore) -> Table:
    """Nobody could act since the backup, or what they did has been lost."""
    date = restore.date
    waits = tuple(
        replace(
            wait,
            since=date,
            stopped_at=None if wait.stopped_at is None else date,
            tell_at=date,
            reminded_at=None,
            is_passed_on=False,
        )
        for wait in table.waits
    )
    return replace(
        table,
        waits=waits,
        hosts_visit=table.hosts_visit and replace(table.hosts_visit, at=date),
        takeover=table.takeover and replace(table.takeover, at=date + TAKEOVER_DAYS * DAY_SECONDS),
    )


def _as_pages(shelves: Shelves) -> Iterator[Page]:
    for shelf, items in shelves.items():
        for start in range(0, len(items), ITEMS_PER_PAGE):
            yield Page(shelf, items[start : start + ITEMS_PER_PAGE])


def _devices_at(table: Table) -> set[str]:
    tickets = [ticket for player in table.everyone() for ticket in player.tickets]
    tickets += [claimant.ticket for claimant in table.claimants]
    return {device for ticket in tickets for device in ticket.devices}
