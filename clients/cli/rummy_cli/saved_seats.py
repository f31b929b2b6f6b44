"""The seats that this user holds: a private file each, so no client overwrites another."""

import hashlib
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from platformdirs import user_data_path

from rummy_server.stores.interface import LIFETIME_SECONDS


class SavedSeat(Struct, frozen=True, kw_only=True):
    """A seat on a `server`, or in a game of `rummy play` that has the folder `solo` to itself."""

    code: str
    token: str
    name: str
    server: str | None = None
    solo: str | None = None
    finished: bool = False
    used_at: float = 0


def data_folder() -> Path:
    return user_data_path("rummy500", appauthor=False)


def solo_folder(name: str) -> Path:
    return data_folder() / "solo" / name


def save(seat: SavedSeat) -> None:
    path = _path(seat)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file is made readable by its owner alone.
    with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".new", delete=False) as file:
        file.write(msgspec.json.encode(msgspec.structs.replace(seat, used_at=time.time())))
    Path(file.name).replace(path)


def saved_seats() -> list[SavedSeat]:
    """Unfinished games first, and the latest first among those. Forgets long-expired ones."""
    seats = []
    for path in (data_folder() / "seats").glob("*.json"):
        with suppress(OSError, msgspec.DecodeError):
            seat = msgspec.json.decode(path.read_bytes(), type=SavedSeat)
            if time.time() - seat.used_at < 3 * LIFETIME_SECONDS:
                seats.append(seat)
                continue
            path.unlink()
            if seat.solo and seat.solo.isalnum():
                shutil.rmtree(solo_folder(seat.solo))
    return sorted(seats, key=lambda seat: (seat.finished, -seat.used_at))


def with_token(token: str) -> SavedSeat | None:
    return next((seat for seat in saved_seats() if seat.token == token), None)


def _path(seat: SavedSeat) -> Path:
    return data_folder() / "seats" / f"{hashlib.sha256(seat.token.encode()).hexdigest()[:16]}.json"
