"""The engine's card values and limits, in the forms that the kernel needs."""

from collections.abc import Sequence
from functools import lru_cache
from typing import get_type_hints

from rummy_bots.model.kernel.masks import LOW_ACES
from rummy_engine.cards import JOKER, RANKS, SUITS, joker_for
from rummy_engine.melds import Meld
from rummy_engine.numbering import Seat
from rummy_engine.rules import MAX_SEATS, Rules, pack
from rummy_engine.scoring import held_points, meld_points

# Values are kept as one mask for each binary digit: the cards whose value has a 1, a 2, a 4 or an
# 8 in it. Four counts of bits then add up any number of cards.
VALUE_DIGITS = 4

_ACE_TO_ACE = tuple(rank + SUITS[0] for rank in RANKS + RANKS[0])


def _digit_masks(values: Sequence[int]) -> tuple[int, ...]:
    """From the value of each place in a suit, ace to ace."""
    assert max(values) < 1 << VALUE_DIGITS, "a card is worth more than the model can hold"
    return tuple(
        sum(LOW_ACES << place for place, value in enumerate(values) if value >> digit & 1)
        for digit in range(VALUE_DIGITS)
    )


def _most(option: str) -> int:
    choice = get_type_hints(Rules, include_extras=True)[option].__metadata__[0]
    return max(int(value) for value in choice.values if value is not None)


@lru_cache(maxsize=64)
def table_values(rules: Rules) -> tuple[tuple[int, ...], int]:
    """What natural cards score on the table, as masks by digit, and what a joker does."""
    naturals = meld_points(rules, Meld("run", _ACE_TO_ACE, (), Seat(0)))
    (joker,) = meld_points(rules, Meld("run", (joker_for(_ACE_TO_ACE[1]),), (), Seat(0)))
    return _digit_masks(list(naturals)), joker


# A held ace has both of its bits, and only the high one is charged for.
COST_1, COST_2, COST_4, COST_8 = _digit_masks(
    [0, *(held_points([card]) for card in _ACE_TO_ACE[1:])]
)
JOKER_COST = held_points([JOKER])
LARGEST_PACK = len(pack(Rules(decks=_most("decks"), jokers=_most("jokers")), MAX_SEATS))
