"""What requests and replies have in common."""

from typing import NewType, Self

from msgspec import Struct
from msgspec.structs import replace

# It stays with a player in a room, whichever seat they move to.
# A claim has one too, which becomes its player's when they sit down.
PlayerId = NewType("PlayerId", int)


class BaseRequest(
    Struct,
    frozen=True,
    kw_only=True,
    tag_field="type",
    omit_defaults=True,
    forbid_unknown_fields=True,
):
    """A request with a `ref` is always answered, by an `ok` or an `error` with that `ref`."""

    ref: int | None = None
    unordered: bool = False  # its answer may come after later ones, with the `ref` in each frame

    def bare(self) -> Self:
        """What is asked for, apart from how it is to be answered, for comparing requests."""
        return replace(self, ref=None, unordered=False)


class BaseReply(Struct, frozen=True, tag_field="type"):
    pass
