"""The most that a state must hold."""

from typing import get_type_hints

from rummy_engine.rules import MAX_SEATS, Rules, pack

# The binary digits of a card's value, which can therefore be up to 1,023.
VALUE_DIGITS = 10


def _most(option: str) -> int:
    choice = get_type_hints(Rules, include_extras=True)[option].__metadata__[0]
    return max(int(value) for value in choice.values if value is not None)


LARGEST_PACK = len(pack(Rules(decks=_most("decks"), jokers=_most("jokers")), MAX_SEATS))
