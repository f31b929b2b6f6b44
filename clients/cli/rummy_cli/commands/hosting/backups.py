"""rummy backup and rummy restore"""

import asyncio
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from rummy_cli.commands.hosting.backup_files import replacing, standard_input, standard_output
from rummy_cli.commands.hosting.store_flags import read_path, store_folder
from rummy_cli.exits import Exit, fail
from rummy_cli.render.words import harmless
from rummy_server.backup import transfers
from rummy_server.backup.file_format import BadBackup
from rummy_server.stores.copies import Copier
from rummy_server.stores.interface import StoreError

_STREAM = "-"

Data = Annotated[
    Path | None,
    typer.Option(
        envvar="RUMMY_DATA", metavar="DIR", help="The store's folder. Default: that of rummy serve."
    ),
]
Redis = Annotated[
    str | None, typer.Option(envvar="RUMMY_REDIS", metavar="URL", help="A Redis store instead.")
]


def backup(
    context: typer.Context,
    file: Annotated[str, typer.Argument(help="The file to write, or - for standard output.")],
    data: Data = None,
    redis: Redis = None,
) -> None:
    """Copy a server's rooms and people to one file. Games may go on meanwhile."""
    path = read_path(file, "FILE")
    store, name = _store(context, data, redis), "standard output" if file == _STREAM else file
    with _ending_clearly(f"Can't back up {store.description}", f"Can't write {name}"):
        target = standard_output() if file == _STREAM else replacing(path)
        with target as output:
            tally = asyncio.run(transfers.back_up(store, output))
    report = f"Backed up {_counted(tally)} from {store.description} to {name}."
    print(harmless(report), file=sys.stderr if file == _STREAM else sys.stdout)


def restore(
    context: typer.Context,
    file: Annotated[str, typer.Argument(help="From rummy backup, or - for standard input.")],
    data: Data = None,
    redis: Redis = None,
) -> None:
    """Fill an empty store of either kind from a backup. Stop its servers first."""
    path = read_path(file, "FILE")
    store, name = _store(context, data, redis), "standard input" if file == _STREAM else file
    with _ending_clearly(f"Can't restore to {store.description}", f"Can't restore from {name}"):
        source = standard_input() if file == _STREAM else path.open("rb")
        with source as backed_up:
            tally = asyncio.run(transfers.restore(backed_up, store, int(time.time())))
    print(harmless(f"Restored {_counted(tally)} to {store.description}."))
    if tally.unreadable:
        print(f"Rooms that were already damaged, and are kept as they were: {tally.unreadable}.")


def _store(context: typer.Context, data: Path | None, redis: str | None) -> Copier:
    """A flag beats the environment, where a container names the store that it serves."""

    def is_typed(flag: str) -> bool:
        source = context.get_parameter_source(flag)
        return source is not None and source.name == "COMMANDLINE"

    if is_typed("data") and is_typed("redis"):
        fail("--data and --redis name two stores. Drop one.", Exit.USAGE)
    if is_typed("redis") or (redis and not is_typed("data")):
        where: Path | str = (redis or "").strip()
    else:
        where = store_folder(data)
    try:
        return transfers.copier_of(where)
    except StoreError as error:
        fail(error, Exit.FAILED)


@contextmanager
def _ending_clearly(about_store: str, about_file: str) -> Iterator[None]:
    # asyncio's own handler would wait for an `await`, of which SQLite's side has none.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _interrupt)
    try:
        yield
    except KeyboardInterrupt:
        fail("Interrupted before the end. It is safe to run it again.", Exit.INTERRUPTED)
    except StoreError as error:
        fail(f"{about_store}: {error}", Exit.FAILED)
    except BadBackup as error:
        fail(f"{about_file}: {error}", Exit.FAILED)
    except OSError as error:
        fail(f"{about_file}: {error.strerror or error}.", Exit.FAILED)


def _interrupt(*_: object) -> NoReturn:
    raise KeyboardInterrupt


def _counted(tally: transfers.Tally) -> str:
    rooms = "1 room" if tally.rooms == 1 else f"{tally.rooms:,} rooms"
    people = "1 person" if tally.people == 1 else f"{tally.people:,} people"
    return f"{rooms} and {people}"
