"""Whom each seat's result counts for."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

from msgspec import Struct

from rummy_engine.phrases import phrase
from rummy_protocol.messages import PlayerId
from rummy_protocol.previews import Words
from rummy_protocol.wording import english

Who = TypeVar("Who", bound=Hashable)


class CountsFor(Struct, frozen=True):
    player: PlayerId | None  # null for a bot, and in a saved record
    name: str
    note: Words | None = None  # that the seat changed hands
    face: str | None = None  # where it is known


def most_dealt(hands: Mapping[Who, int], holder: Who) -> Who:
    """Of those who were dealt a seat's hands. A tie goes to its holder, or else to the last.

    >>> most_dealt({"Ada": 2, "Bo": 1}, "Bo"), most_dealt({"Ada": 1, "Bo": 1}, "Cy")
    ('Ada', 'Bo')
    """
    return max(reversed(list(hands)), key=lambda who: (hands[who], who == holder))


def change_of_hands(holder: str, name: str, hands: int, out_of: int) -> Words:
    if holder == name:
        said = phrase("result-shared-seat", name=name, hands=hands, total=out_of)
    else:
        said = phrase("result-changed-hands", holder=holder, name=name, hands=hands, total=out_of)
    return Words(english(said), said.key, said.args)


def counts_for_by_name(players_by_hand: Iterable[tuple[str, ...]]) -> tuple[CountsFor, ...]:
    """For a saved record, which knows players by their names alone."""
    by_seat = []
    for names in zip(*players_by_hand, strict=True):
        hands, holder = Counter(names), names[-1]
        name = most_dealt(hands, holder)
        note = change_of_hands(holder, name, hands[name], len(names)) if len(hands) > 1 else None
        by_seat.append(CountsFor(None, name, note))
    return tuple(by_seat)
