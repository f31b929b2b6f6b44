"""Taking a backup, and restoring one. Each holds one room in memory at a time.

Both raise StoreError for the store, OSError for the file, and BadBackup for what is in it.
"""

from collections.abc import Iterator
from contextlib import aclosing, closing
from pathlib import Path
from typing import IO

from msgspec import Struct

from rummy_server.backup.file_format import VERSION, Output, Writer, read_parts
from rummy_server.backup.restoring import (
    Restore,
    is_readable,
    keeping_of_document,
    revived_person,
    revived_room,
    revived_server,
)
from rummy_server.backup.staging import Staging
from rummy_server.people.access import SERVER_NAME
from rummy_server.stores.copies import PERSON_PREFIX, Copier, Copy, Log, Rescue, is_room_or_person
from rummy_server.stores.interface import StoreError, is_room
from rummy_server.stores.sqlite.copies import SqliteCopier


class Tally(Struct):
    rooms: int = 0
    people: int = 0
    unreadable: int = 0  # of the rooms; only a restore reads them

    def count(self, log: Log) -> None:
        self.rooms += is_room(log.name)
        self.people += log.name.startswith(PERSON_PREFIX)


def copier_of(where: Path | str) -> Copier:
    """A folder is SQLite, and a URL is Redis."""
    if isinstance(where, Path):
        return SqliteCopier(where)
    # As in open_store, only those who use redis wait for its import.
    from rummy_server.stores.redis.copies import RedisCopier

    return RedisCopier(where)


async def back_up(
    store: Copier, file: Output, version: int = VERSION, *, must_be_sound: bool = False
) -> Tally:
    tally, damaged = Tally(), 0
    async with aclosing(store.read_all()) as parts:
        part = await anext(parts, None)  # so that nothing is written if there is no store
        writer = Writer(file, version)
        while part:
            writer.add(part)
            if isinstance(part, Log):
                tally.count(part)
                if must_be_sound and is_room_or_person(part.name):
                    damaged += not is_readable(part)
            part = await anext(parts, None)
    if not (tally.rooms or tally.people):
        # It is the wrong store, or a new one. Its backup would replace one that is needed.
        raise StoreError("it holds no rooms or people. Is it the store that you meant?")
    if 2 * damaged > tally.rooms + tally.people:
        raise StoreError("most of its rooms and people are damaged.")
    writer.finish()
    return tally


async def restore(file: IO[bytes], store: Copier, date: int, rescue: Rescue | None = None) -> Tally:
    """Slow games' waits begin again at `date`."""
    tally = Tally()
    with closing(Staging()) as staging:
        staging.load(read_parts(file))
        await store.fill(_copies(staging, date, tally), rescue)
    return tally


def contents_of(file: IO[bytes]) -> Tally:
    tally = Tally()
    for part in read_parts(file):
        if isinstance(part, Log):
            tally.count(part)
    return tally


def _copies(staging: Staging, date: int, tally: Tally) -> Iterator[Copy]:
    restore = Restore(staging.last_change, date)
    for log in staging.logs():
        tally.count(log)
        if log.name.startswith(PERSON_PREFIX):
            log = revived_person(log, restore)
        elif log.name == SERVER_NAME:
            log = revived_server(log)
        copy = Copy(log, staging.pages_of(log.name), keeping_of_document(log.name))
        if is_room(log.name):
            revived = revived_room(copy, staging.devices_admitted_to(log.name), restore)
            tally.unreadable += revived is None
            copy = revived or copy
        yield copy
