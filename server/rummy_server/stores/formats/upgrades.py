"""The chain of upgrades: for each version, pure functions from its bytes to the next's.

A log is upgraded whole, when its room is opened. A shelved item or a document is upgraded as it is
read. Each may raise anything at all on damaged bytes.
"""

from collections.abc import Callable

from msgspec import Struct

from rummy_server.stores.formats import format_3, from_format_1, from_format_2
from rummy_server.stores.interface import Contents, Shelf

CURRENT_VERSION = format_3.VERSION


class Upgrade(Struct, frozen=True):
    # Gives a checkpoint and any decisions after it, and whatever is now to be added to the shelves.
    of_log: Callable[[list[bytes]], Contents]
    # None for a format that had no such things.
    of_shelved: Callable[[Shelf, bytes], bytes] | None = None
    of_document: Callable[[bytes], bytes] | None = None


_UPGRADES = {
    1: Upgrade(from_format_1.upgrade),
    2: Upgrade(
        from_format_2.upgrade_log, from_format_2.upgrade_shelved, from_format_2.upgrade_document
    ),
}


def version_of(item: bytes) -> int:
    return 1 if item.startswith(b"{") else item[0]


def upgraded_log(log: list[bytes]) -> Contents:
    contents = Contents(log, {})
    for version in range(version_of(log[0]), CURRENT_VERSION):
        upgraded = _UPGRADES[version].of_log(contents.log)
        for shelf, items in upgraded.shelves.items():
            contents.shelves.setdefault(shelf, []).extend(items)
        contents = Contents(upgraded.log, contents.shelves)
    return contents


def upgraded_item(shelf: Shelf, item: bytes) -> bytes:
    for version in range(version_of(item), CURRENT_VERSION):
        upgrade = _UPGRADES[version].of_shelved
        assert upgrade, f"format {version} had no shelves"
        item = upgrade(shelf, item)
    return item


def upgraded_document(item: bytes) -> bytes:
    for version in range(version_of(item), CURRENT_VERSION):
        upgrade = _UPGRADES[version].of_document
        assert upgrade, f"format {version} had no documents"
        item = upgrade(item)
    return item
