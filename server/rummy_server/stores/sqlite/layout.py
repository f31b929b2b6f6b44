"""SQLite's tables, and the upgrades from earlier ones."""

import logging
import sqlite3

from rummy_server.stores.clock import KEPT_SECONDS
from rummy_server.stores.interface import LAYOUT_VERSION, NEWER_LAYOUT, StoreError

logger = logging.getLogger(__name__)

# Two have row ids, for without them SQLite gives each row of over a kilobyte a page to itself.
_KEPT_TABLES = """
CREATE TABLE checkpoints (
    code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    body BLOB NOT NULL  -- of the entry at the room's base
);
CREATE TABLE shelves (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    shelf TEXT NOT NULL,
    place INTEGER NOT NULL,
    item BLOB NOT NULL,
    PRIMARY KEY (code, shelf, place)
);
CREATE TABLE wakes (
    code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    due INTEGER NOT NULL  -- Unix time
) WITHOUT ROWID;
CREATE INDEX wakes_by_time ON wakes (due);
"""

_SCHEMA = f"""
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    base INTEGER NOT NULL,  -- the position of its first entry
    expires_at REAL NOT NULL  -- on the store's clock
) WITHOUT ROWID;
CREATE TABLE entries (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    position INTEGER NOT NULL,
    id TEXT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (code, position)
) WITHOUT ROWID;
CREATE TABLE chat (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    line BLOB NOT NULL
);
CREATE INDEX chat_by_room ON chat (code, id);
CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB);
CREATE TABLE clock (id INTEGER PRIMARY KEY, reading BLOB NOT NULL);
{_KEPT_TABLES}"""

# Each leads from its version to the next.
_UPGRADES = {
    # Neither the stored dates nor today's can be trusted, so every lifetime starts afresh.
    1: f"""
ALTER TABLE rooms RENAME COLUMN written_at TO expires_at;
ALTER TABLE rooms RENAME COLUMN checkpoint TO base;
UPDATE rooms SET base = 0, expires_at = {KEPT_SECONDS};
CREATE TABLE IF NOT EXISTS probe (id INTEGER PRIMARY KEY, filler BLOB);
CREATE TABLE clock (id INTEGER PRIMARY KEY, reading BLOB NOT NULL);
{_KEPT_TABLES}""",
}


def read_version(db: sqlite3.Connection) -> int:
    """0 for a new file. Raises StoreError for a version that we don't know."""
    [(version,)] = db.execute("PRAGMA user_version")
    if version > LAYOUT_VERSION:
        raise StoreError(NEWER_LAYOUT)
    return int(version)


def bring_up_to_date(db: sqlite3.Connection) -> None:
    """In one transaction, so that a failure leaves the file as it was."""
    version = read_version(db)
    if version == LAYOUT_VERSION:
        return
    if version:
        changes = "".join(_UPGRADES[step] for step in range(version, LAYOUT_VERSION))
    else:
        changes = _SCHEMA
    db.executescript(f"BEGIN; {changes} PRAGMA user_version = {LAYOUT_VERSION}; COMMIT;")
    if version:
        logger.info("the store was upgraded from format %d to %d", version, LAYOUT_VERSION)
