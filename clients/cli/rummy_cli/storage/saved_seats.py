"""The seats that this user holds: a private file each, so no client overwrites another."""

import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from rummy_cli.storage.data_folder import data_folder, file_name_for, write_privately
from rummy_server.stores.interface import LIFETIME_SECONDS

# Whether the seat is still to be made that of a person on this device. A bot's never is.
Adoption = Literal["due", "done", "never"]


class SavedSeat(Struct, frozen=True, kw_only=True):
    """A seat on a `server`, or in a game of `rummy play` that has the folder `solo` to itself."""

    code: str
    token: str
    name: str
    server: str | None = None
    solo: str | None = None
    finished: bool = False
    used_at: float = 0
    adoption: Adoption = "due"
    is_promised: bool = False


def solo_folder(name: str) -> Path:
    return data_folder() / "solo" / name


def save(seat: SavedSeat) -> None:
    update(msgspec.structs.replace(seat, used_at=time.time()))


def update(seat: SavedSeat) -> None:
    """Without counting as a use of it."""
    write_privately(_path(seat), msgspec.json.encode(seat))


def forget(seat: SavedSeat) -> None:
    _path(seat).unlink(missing_ok=True)


def saved_seats() -> list[SavedSeat]:
    """Unfinished games first, promised seats after real ones, and then the latest first.

    Forgets long-expired ones.
    """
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
    return sorted(seats, key=lambda seat: (seat.finished, seat.is_promised, -seat.used_at))


def with_token(token: str) -> SavedSeat | None:
    return next((seat for seat in saved_seats() if seat.token == token), None)


def _path(seat: SavedSeat) -> Path:
    return data_folder() / "seats" / f"{file_name_for(seat.token)}.json"
