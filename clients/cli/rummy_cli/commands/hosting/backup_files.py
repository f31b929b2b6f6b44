"""The file that a backup goes to or comes from. All of this raises OSError."""

import os
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from rummy_server.backup.file_format import MARK

_OWNER_ONLY = 0o600


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, which takes this name once it is whole and on disk."""
    _check_replaceable(path)
    path = path.resolve()
    descriptor, draft = tempfile.mkstemp(".partial", f"{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


@contextmanager
def standard_output() -> Iterator[IO[bytes]]:
    if sys.stdout.isatty():
        raise OSError("it is a terminal. Name a file, or redirect it (with Docker, add -T)")
    descriptor = sys.stdout.fileno()
    # The shell has made any file as it makes all others. Windows has no such modes.
    if sys.platform != "win32" and stat.S_ISREG(os.fstat(descriptor).st_mode):
        with suppress(PermissionError):  # it is another user's, as under sudo
            os.fchmod(descriptor, _OWNER_ONLY)
    with os.fdopen(descriptor, "wb", closefd=False) as file:
        yield file


@contextmanager
def standard_input() -> Iterator[IO[bytes]]:
    if sys.stdin.isatty():
        raise OSError("it is a terminal. Name a file, or redirect it (with Docker, add -T)")
    yield sys.stdin.buffer


def _check_replaceable(path: Path) -> None:
    """A slip of the hand must not cost the store itself, or anything else."""
    if not path.exists():
        return
    if not path.is_file():
        raise OSError("it is not a file. Name one, or - for standard output")
    with path.open("rb") as file:
        if not MARK.startswith(file.read(len(MARK))):
            raise OSError("it exists, and is not an earlier backup. Choose another name")
