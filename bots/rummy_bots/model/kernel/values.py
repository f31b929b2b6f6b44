"""Tables of card values. `tabulating` fills them in from the engine, and none is known here.

A table is one mask for each binary digit: the cards whose value has a 1 in it, a 2, a 4, and so on.
So a few counts of bits add up any number of cards. One more mask has the "dear" cards, worth 16 or
more. Without one of those, the higher digits need not be counted.
"""

from rummy_bots.model.kernel.masks import popcount
from rummy_bots.model.kernel.slot import VALUE_DIGITS, State

USUAL_DIGITS = 4


def dear_cards(state: State, table: int) -> int:
    return state[table + VALUE_DIGITS]


def add_up(state: State, table: int, cards: int) -> int:
    """The value of these natural cards, by the table that starts at this place of the state."""
    total = (
        popcount(cards & state[table])
        + 2 * popcount(cards & state[table + 1])
        + 4 * popcount(cards & state[table + 2])
        + 8 * popcount(cards & state[table + 3])
    )
    if cards & dear_cards(state, table):
        for digit in range(USUAL_DIGITS, VALUE_DIGITS):
            total += popcount(cards & state[table + digit]) << digit
    return total


def dearest(state: State, table: int, cards: int) -> int:
    """Those of these cards that are worth most."""
    for digit in range(VALUE_DIGITS - 1, -1, -1):
        cards = cards & state[table + digit] or cards
    return cards
