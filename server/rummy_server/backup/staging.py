"""A backup, unpacked into a scratch database, so that all of it is checked before any is used."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress

import msgspec

from rummy_server.backup.file_format import BadBackup
from rummy_server.backup.restoring import last_written, read_person
from rummy_server.stores.copies import PERSON_PREFIX, Log, Page, Part
from rummy_server.stores.interface import is_room

_LARGEST_UNPACKED = 16 << 20  # thousands of times a real item
_SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE logs (name TEXT PRIMARY KEY, log BLOB);
CREATE TABLE pages (name TEXT, page BLOB);
CREATE INDEX pages_by_name ON pages (name);
CREATE TABLE admitted (code TEXT, device TEXT);
CREATE INDEX admitted_by_code ON admitted (code);
"""


class Staging:
    """SQLite keeps it in a temporary file of the owner's, which even a crash leaves no trace of."""

    def __init__(self) -> None:
        self._db = sqlite3.connect("")
        self._db.executescript(_SCHEMA)
        self.last_change = 0  # the Unix time of the newest thing in it

    def load(self, parts: Iterable[Part]) -> None:
        """Raises BadBackup."""
        try:
            self._add(parts)
            self._survey()
            self._db.commit()
        except sqlite3.Error as error:
            why = f"{error}. It takes as much room again in the temporary folder (TMPDIR)."
            raise BadBackup(why) from None

    def logs(self) -> Iterator[Log]:
        for (log,) in self._db.execute("SELECT log FROM logs"):
            yield msgspec.msgpack.decode(log, type=Log)

    def pages_of(self, name: str) -> Iterator[Page]:
        for (page,) in self._db.execute(
            "SELECT page FROM pages WHERE name = ? ORDER BY rowid", (name,)
        ):
            yield msgspec.msgpack.decode(page, type=Page)

    def devices_admitted_to(self, code: str) -> set[str]:
        """The ids of those that are signed in as someone who has this table, listed or not."""
        rows = self._db.execute("SELECT device FROM admitted WHERE code = ?", (code,))
        return {device for (device,) in rows}

    def close(self) -> None:
        self._db.close()

    def _add(self, parts: Iterable[Part]) -> None:
        name = ""
        for part in parts:
            if isinstance(part, Log):
                name, items = part.name, [entry.body for entry in part.entries]
                self._db.execute("DELETE FROM pages WHERE name = ?", (name,))
                statement = "REPLACE INTO logs VALUES (?, ?)"
            else:
                items, statement = part.items, "INSERT INTO pages VALUES (?, ?)"
            for item in items:
                _refuse_bomb(item)
            self._db.execute(statement, (name, msgspec.msgpack.encode(part)))

    def _survey(self) -> None:
        for log in self.logs():
            if is_room(log.name):
                self.last_change = max(self.last_change, last_written(log))
            # One who can't be read is restored as they are, and vouches for no device.
            elif log.name.startswith(PERSON_PREFIX) and (person := read_person(log)):
                self.last_change = max(self.last_change, 0, *(d.seen_at for d in person.devices))
                codes = (*person.tables, *person.unlisted, *person.practices)
                rows = ((code, device.id) for code in codes for device in person.devices)
                self._db.executemany("INSERT INTO admitted VALUES (?, ?)", rows)


def _refuse_bomb(item: bytes) -> None:
    """Servers trust their store, and unpack an item whatever its size."""
    with suppress(zlib.error):  # then it is not packed, or no server can unpack it either
        if len(zlib.decompressobj().decompress(item[1:], _LARGEST_UNPACKED)) == _LARGEST_UNPACKED:
            raise BadBackup("something in it unpacks to far more than rummy ever stores.")
