"""All that is asked of SQLite's tables."""

from sqlite3 import Connection

from rummy_protocol.limits import CHAT_HISTORY
from rummy_server.stores.interface import Entry, Head

# Few enough that moves which share the commit hardly wait.
_DELETIONS_PER_COMMIT = 20


def append(
    db: Connection, code: str, head: Head, entry: Entry, checkpoint: bool, expires_at: int
) -> bool:
    ids = dict(
        db.execute(
            "SELECT position, id FROM entries WHERE code = ? AND position IN (?, ?)",
            (code, head.length - 1, head.length),
        )
    )
    if head.length in ids:
        return bool(ids[head.length] == entry.id)
    if ids.get(head.length - 1, "") != head.last_id:
        return False
    db.execute(
        "INSERT INTO rooms VALUES (?, ?, ?) ON CONFLICT (code) DO UPDATE"
        " SET checkpoint = max(checkpoint, excluded.checkpoint), expires_at = excluded.expires_at",
        (code, head.length if checkpoint else 0, expires_at),
    )
    db.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", (code, head.length, entry.id, entry.body))
    return True


def load(db: Connection, code: str) -> tuple[int, list[Entry]]:
    row = db.execute("SELECT checkpoint FROM rooms WHERE code = ?", (code,)).fetchone()
    return (row[0], read(db, code, row[0])) if row else (0, [])


def read(db: Connection, code: str, start: int) -> list[Entry]:
    rows = db.execute(
        "SELECT body, id FROM entries WHERE code = ? AND position >= ? ORDER BY position",
        (code, start),
    )
    return [Entry(*row) for row in rows]


def add_chat(db: Connection, code: str, line: bytes) -> None:
    # Through `rooms`, so that a room which has expired can't fail the whole commit.
    db.execute(
        "INSERT INTO chat (code, line) SELECT code, ? FROM rooms WHERE code = ?", (line, code)
    )
    db.execute(
        "DELETE FROM chat WHERE id IN"
        " (SELECT id FROM chat WHERE code = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (code, CHAT_HISTORY),
    )


def read_chat(db: Connection, code: str) -> list[bytes]:
    rows = db.execute("SELECT line FROM chat WHERE code = ? ORDER BY id", (code,))
    return [line for (line,) in rows]


def probe_reading(db: Connection) -> None:
    db.execute("SELECT 1 FROM rooms LIMIT 1").fetchall()


def probe_writing(db: Connection) -> None:
    """This is larger than any move."""
    db.execute("REPLACE INTO probe VALUES (1, randomblob(32768))")


def read_clock(db: Connection) -> bytes:
    row = db.execute("SELECT reading FROM clock").fetchone()
    return bytes(row[0]) if row else b""


def save_clock(db: Connection, reading: bytes) -> None:
    db.execute("REPLACE INTO clock VALUES (1, ?)", (reading,))


def has_expired(db: Connection, now: int) -> bool:
    return bool(db.execute("SELECT 1 FROM rooms WHERE expires_at <= ? LIMIT 1", (now,)).fetchall())


def delete_expired(db: Connection, now: int) -> list[str]:
    """Delete a few such rooms, and return their codes."""
    rows = db.execute(
        "SELECT code FROM rooms WHERE expires_at <= ? LIMIT ?", (now, _DELETIONS_PER_COMMIT)
    ).fetchall()
    db.executemany("DELETE FROM rooms WHERE code = ?", rows)
    return [code for (code,) in rows]


def release_free_pages(db: Connection) -> None:
    db.executescript("PRAGMA incremental_vacuum")


def shrink_files(db: Connection) -> None:
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
