"""The chain of upgrades: one pure function for each version, from its bytes to the next's."""

from collections.abc import Callable

from rummy_server.stores.formats import format_2, from_format_1
from rummy_server.stores.interface import Contents

CURRENT_VERSION = format_2.VERSION

_UPGRADES: dict[int, Callable[[Contents], Contents]] = {1: from_format_1.upgrade}


def version_of(entry: bytes) -> int:
    """A room is upgraded whole, so any of its entries will do."""
    return 1 if entry.startswith(b"{") else entry[0]


def upgraded(contents: Contents) -> Contents:
    """The result's log is one checkpoint. Raises anything at all if the room is damaged."""
    for version in range(version_of(contents.log[0]), CURRENT_VERSION):
        contents = _UPGRADES[version](contents)
    return contents
