"""The default store: one SQLite file, written by one thread, in group commits."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from rummy_protocol.limits import CHAT_HISTORY
from rummy_server.stores.interface import LIFETIME_SECONDS, Entry, Head, Listener, StoreError

logger = logging.getLogger(__name__)

T = TypeVar("T")

_SCHEMA_VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    checkpoint INTEGER NOT NULL,
    written_at REAL NOT NULL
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
CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB);
CREATE INDEX chat_by_room ON chat (code, id);
PRAGMA user_version = {_SCHEMA_VERSION};
COMMIT;
"""
_SWEEP_SECONDS = 60 * 60


class FolderInUse(StoreError):
    pass


class SqliteStore:
    is_shared = False
    is_nearly_full = False

    def __init__(self, folder: Path, now: Callable[[], float]) -> None:
        self._path = folder / "rooms.sqlite3"
        self._now = now
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._connections: list[sqlite3.Connection] = []
        self._waiting: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._sweeper: asyncio.Task[None] | None = None
        self._is_failing = False
        self.listener = Listener()
        self.description = f"SQLite, in {self._path}"

    @classmethod
    async def open(cls, folder: Path, now: Callable[[], float] = time.time) -> "SqliteStore":
        store = cls(folder, now)
        try:
            await store._run(store._connect)
            await store.sweep()
        except StoreError as error:
            await store.close()
            raise type(error)(f"Can't open the store in {folder}: {error}") from None
        store._sweeper = asyncio.create_task(store._keep_sweeping())
        return store

    async def append(self, code: str, head: Head, entry: Entry, *, checkpoint: bool) -> bool:
        return await self._write(partial(self._append, code, head, entry, checkpoint))

    async def load(self, code: str) -> tuple[int, list[Entry]]:
        return await self._run(partial(self._load, code))

    async def read(self, code: str, start: int) -> list[Entry]:
        return await self._run(partial(self._read, code, start))

    async def add_chat(self, code: str, line: bytes) -> None:
        await self._write(partial(self._add_chat, code, line))

    async def read_chat(self, code: str) -> list[bytes]:
        query = "SELECT line FROM chat WHERE code = ? ORDER BY id"
        return await self._run(lambda: [line for (line,) in self._db.execute(query, (code,))])

    async def attend(self, code: str, presence: bytes) -> list[bytes]:
        return []  # a folder has one server

    async def ping(self) -> None:
        if self._is_failing:
            # A full disk still reads. This is larger than any move.
            await self._write(
                lambda: (
                    self._db.execute("REPLACE INTO probe VALUES (1, randomblob(32768))").rowcount
                )
            )
        await self._run(lambda: self._db.execute("SELECT 1 FROM rooms LIMIT 1").fetchall())

    async def sweep(self) -> None:
        """Delete the rooms whose lifetime is over, a few at a time, and give their space back."""
        oldest = self._now() - LIFETIME_SECONDS
        expired = (
            "DELETE FROM rooms WHERE code IN (SELECT code FROM rooms WHERE written_at < ? LIMIT 20)"
        )
        while await self._write(lambda: self._db.execute(expired, (oldest,)).rowcount):
            await self._run(lambda: self._db.executescript("PRAGMA incremental_vacuum") and None)
        await self._run(lambda: self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())

    async def close(self) -> None:
        if self._sweeper:
            self._sweeper.cancel()
        if self._writer:
            await self._writer
        while self._connections:
            await self._run(self._connections.pop().close)
        self._thread.shutdown()

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            try:
                await self.sweep()
            except StoreError as error:
                logger.warning("could not delete expired rooms: %s", error)

    async def _run(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(str(error)) from error

    async def _write(self, work: Callable[[], T]) -> T:
        """Do the work in the next commit, which it shares with all that is waiting by then."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, done))
        self._writer = self._writer or asyncio.create_task(self._commit_until_idle())
        return await done

    async def _commit_until_idle(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            try:
                results = await self._run(partial(self._commit, [work for work, _ in batch]))
            except StoreError as error:
                results = [error] * len(batch)
            self._note_health(results[0] if isinstance(results[0], StoreError) else None)
            for (_, done), result in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, StoreError):
                    done.set_exception(result)
                else:
                    done.set_result(result)
        self._writer = None

    def _note_health(self, error: StoreError | None) -> None:
        if error and not self._is_failing:
            logger.warning("the store can't write: %s", error)
        elif self._is_failing and not error:
            logger.info("the store can write again")
        self._is_failing = error is not None

    # What follows runs on the store's own thread.

    def _connect(self) -> None:
        # The file holds every hand and the order of the stock.
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._claim_folder()
        self._path.touch(mode=0o600)
        self._db = sqlite3.connect(self._path, isolation_level=None, timeout=1)
        self._connections.append(self._db)
        [(version,)] = self._db.execute("PRAGMA user_version")
        if version > _SCHEMA_VERSION:
            raise StoreError("a newer version of rummy wrote it. Upgrade to open it.")
        self._db.executescript(
            "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL;"
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        )
        if version == 0:
            self._db.executescript(_SCHEMA)

    def _claim_folder(self) -> None:
        """Hold a lock that ends with the process, on a file of its own so that backups work."""
        lock = sqlite3.connect(self._path.with_name("server.lock"), isolation_level=None, timeout=1)
        self._connections.append(lock)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise FolderInUse("another rummy server is using it.") from None
            raise

    def _commit(self, works: list[Callable[[], Any]]) -> list[Any]:
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            return [work() for work in works]

    def _append(self, code: str, head: Head, entry: Entry, checkpoint: bool) -> bool:
        ids = dict(
            self._db.execute(
                "SELECT position, id FROM entries WHERE code = ? AND position IN (?, ?)",
                (code, head.length - 1, head.length),
            )
        )
        if head.length in ids:
            return bool(ids[head.length] == entry.id)
        if ids.get(head.length - 1, "") != head.last_id:
            return False
        self._db.execute(
            "INSERT INTO rooms VALUES (?, ?, ?) ON CONFLICT (code) DO UPDATE"
            " SET checkpoint = max(checkpoint, excluded.checkpoint),"
            " written_at = excluded.written_at",
            (code, head.length if checkpoint else 0, self._now()),
        )
        self._db.execute(
            "INSERT INTO entries VALUES (?, ?, ?, ?)", (code, head.length, entry.id, entry.body)
        )
        return True

    def _add_chat(self, code: str, line: bytes) -> None:
        # Through `rooms`, so that a room which has expired can't fail the whole commit.
        self._db.execute(
            "INSERT INTO chat (code, line) SELECT code, ? FROM rooms WHERE code = ?", (line, code)
        )
        self._db.execute(
            "DELETE FROM chat WHERE id IN"
            " (SELECT id FROM chat WHERE code = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (code, CHAT_HISTORY),
        )

    def _load(self, code: str) -> tuple[int, list[Entry]]:
        row = self._db.execute("SELECT checkpoint FROM rooms WHERE code = ?", (code,)).fetchone()
        return (row[0], self._read(code, row[0])) if row else (0, [])

    def _read(self, code: str, start: int) -> list[Entry]:
        rows = self._db.execute(
            "SELECT body, id FROM entries WHERE code = ? AND position >= ? ORDER BY position",
            (code, start),
        )
        return [Entry(*row) for row in rows]
