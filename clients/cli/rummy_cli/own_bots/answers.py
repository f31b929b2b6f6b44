"""What a bot's process says: one line of JSON once it has loaded, and one for each view."""

from msgspec import Struct

from rummy_engine.moves import Move


class Loaded(Struct, frozen=True, tag=True):
    pass


class NotLoaded(Struct, frozen=True, tag=True):
    why: str


class Chose(Struct, frozen=True, tag=True):
    move: Move


class Raised(Struct, frozen=True, tag=True):
    traceback: str


class NotAMove(Struct, frozen=True, tag=True):
    shown: str


Answer = Loaded | NotLoaded | Chose | Raised | NotAMove
