"""What is to be said to a player, as data. The catalogue turns it into a sentence, at the edge."""

from typing import Any

from msgspec import Struct


class Phrase(Struct, frozen=True):
    """A key of the catalogue, and the arguments of its message.

    An argument is a string, a number, another phrase, or a tuple of those, which is said as a list.
    One whose name ends in `card` holds a card, and one whose name ends in `cards` a tuple of them.
    """

    key: str
    args: dict[str, Any] = {}


def phrase(key: str, /, **args: object) -> Phrase:
    return Phrase(key, args)
