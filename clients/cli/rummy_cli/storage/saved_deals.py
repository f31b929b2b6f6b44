"""The notes by which a slow table's deals are checked, kept from one visit to the next."""

import time
from contextlib import suppress
from pathlib import Path

import msgspec

from rummy_cli.storage.data_folder import data_folder, file_name_for, write_privately
from rummy_client import Notebook
from rummy_client.deal_notes import DealNotes
from rummy_protocol.limits import DAY_SECONDS, LONG_LIFETIME_DAYS
from rummy_protocol.replies import State


class SavedDeals(Notebook):
    """Notes that can't be kept or read cost only this: a deal is not fully checked."""

    def __init__(self, server: str) -> None:
        self._server = server
        self._folder = data_folder() / "deals"

    def read(self, state: State) -> DealNotes | None:
        with suppress(OSError, msgspec.DecodeError):
            self._forget_expired()
            return msgspec.json.decode(self._path(state).read_bytes(), type=DealNotes)
        return None

    def write(self, state: State, notes: DealNotes) -> None:
        if state.player is not None:
            with suppress(OSError):
                write_privately(self._path(state), msgspec.json.encode(notes))

    def _path(self, state: State) -> Path:
        place = f"{self._server} {state.room.code} {state.player}"
        return self._folder / f"{file_name_for(place)}.json"

    def _forget_expired(self) -> None:
        for path in self._folder.glob("*.json"):
            if time.time() - path.stat().st_mtime > LONG_LIFETIME_DAYS * DAY_SECONDS:
                path.unlink(missing_ok=True)
