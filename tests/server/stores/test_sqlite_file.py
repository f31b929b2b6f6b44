"""What SQLite is told, and what the host is told of it."""

import logging
import sqlite3
from contextlib import closing

import pytest

from rummy_harness.servers.stores import CODE, Machine, fill
from rummy_server.stores.interface import StoreError
from rummy_server.stores.sqlite.file import FILE_NAME, SqliteFile


def test_commits_and_checkpoints_reach_the_disk_on_macos_too(tmp_path):
    with closing(SqliteFile(tmp_path / FILE_NAME)) as file:
        file.open()
        for pragma, value in (("synchronous", 2), ("fullfsync", 1), ("checkpoint_fullfsync", 1)):
            assert file.connection().execute(f"PRAGMA {pragma}").fetchone() == (value,)


async def test_errors_between_successes_get_a_line_a_minute(tmp_path, caplog):
    caplog.set_level(logging.INFO, "rummy_server")
    async with Machine(tmp_path) as machine:
        store = await machine.start()
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
            database.execute("DROP TABLE chat")
        for minute in range(2):
            for number in range(5):
                for failing in (store.read_chat(CODE), store.add_chat(CODE, b"hello")):
                    with pytest.raises(StoreError):
                        await failing
                await fill(store, 1, code=f"ROOM{minute}{number}")
            await machine.run(60)
    assert caplog.messages == [
        line
        for more in ("", " (4 more since the last such line)")
        for line in (
            f"the store can't read: no such table: chat{more}",
            f"the store can't write: no such table: chat{more}",
            "the store can write again",
        )
    ]
