"""This terminal's keys: one for each server, so that no server can pass for it at another.

A server's folder holds the `key`, and its `address` while anyone here is known there.
"""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from rummy_cli.storage.data_folder import data_folder, write_privately

_KEY = re.compile(rb"[A-Za-z0-9_-]{32,128}")


def key_for(server: str) -> str:
    """It is made when it is first needed. Raises OSError."""
    path = _folder(server) / "key"
    if not path.parent.exists():
        _make_folder(path.parent)
    with suppress(FileNotFoundError):
        if _KEY.fullmatch(key := path.read_bytes().strip()):
            return key.decode()
    # What is damaged opens nothing, so nothing more is lost with it.
    write_privately(path, key := _new_key())
    return key.decode()


def keep_key(server: str, ended: str, new: str) -> str:
    """Another terminal may have replaced it first. One that can't be saved is of no use."""
    with suppress(OSError):
        if key_for(server) == ended and _KEY.fullmatch(new.encode()):
            write_privately(_folder(server) / "key", new.encode())
        return key_for(server)
    return ended


def discard_key(server: str) -> None:
    """Once it is nobody's, so that a copy of it is nothing to whoever plays here next."""
    with suppress(OSError):
        write_privately(_folder(server) / "key", _new_key())


def known_servers() -> list[str]:
    servers = []
    for path in (data_folder() / "devices").glob("*/address"):
        with suppress(OSError, ValueError):
            servers.append(path.read_text("utf-8"))
    return sorted(server for server in servers if _folder(server).exists())


def note_server(server: str, *, is_known: bool) -> None:
    """Only once a server has answered, so that a mistyped address is never tried again."""
    path = _folder(server) / "address"
    with suppress(OSError):
        if not is_known:
            path.unlink()
        elif not path.exists():
            write_privately(path, server.encode())


def _make_folder(folder: Path) -> None:
    """Of two terminals that start at once, one renames its folder first, and both use that."""
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, suffix=".new") as draft:
        write_privately(Path(draft, "key"), _new_key())
        with Path(draft, "key").open("ab") as file:
            os.fsync(file.fileno())
        with suppress(OSError):
            Path(draft).rename(folder)


def _new_key() -> bytes:
    return secrets.token_urlsafe(32).encode()


def _folder(server: str) -> Path:
    # The whole hash, or a server could search for an address that is given another's key.
    return data_folder() / "devices" / sha256(server.encode()).hexdigest()
