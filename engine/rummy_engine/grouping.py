"""A hand laid out for its player to read: melds, then pairs that lack one card, then the rest."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from rummy_engine.cards import JOKER, Cards, by_rank, in_hand, without
from rummy_engine.melds import SMALLEST_MELD, Meld, kind_of
from rummy_engine.numbering import Seat
from rummy_engine.rules import Rules
from rummy_engine.shapes import Shapes, shapes_under

# Trying every choice of melds would take too long in a huge hand. A usual one has fewer than this.
_CHOICES_KEPT = 12

_Choice = tuple[tuple[Cards, ...], Cards]  # melds, and the cards left over


class Group(Struct, frozen=True):
    kind: Literal["meld", "near", "loose"]
    cards: Cards


def groups_in(hand: Cards, rules: Rules) -> tuple[Group, ...]:
    """Each card is in one group. Jokers go where they bring most cards into melds.

    >>> hand = ("7D", "4H", "5H", "6H", "7H", "7S", "2C", "KS", "AS")
    >>> [(group.kind, *group.cards) for group in groups_in(hand, Rules())]
    [('meld', '4H', '5H', '6H'), ('meld', '7D', '7H', '7S'), ('near', 'KS', 'AS'), ('loose', '2C')]
    """
    shapes = shapes_under(rules)
    cards = tuple(sorted(map(in_hand, hand), key=by_rank))
    grown = (_grown(choice, shapes) for choice in _choices_of_threes(cards, shapes))
    melds, left = min(grown, key=lambda choice: (len(choice[1]), len(choice[0])))
    pairs = tuple(_near_melds(left, shapes))
    loose = without(left, (card for pair in pairs for card in pair))
    return (
        *(
            Group("meld", tuple(map(in_hand, meld)))
            for meld in sorted(melds, key=lambda meld: by_rank(meld[0][-2:]))
        ),
        *(Group("near", pair) for pair in pairs),
        *([Group("loose", loose)] if loose else []),
    )


def _choices_of_threes(cards: Cards, shapes: Shapes) -> list[_Choice]:
    """Ways to take melds of three from the cards, those that take most first."""
    natural = [meld for meld in shapes.natural_melds(cards) if len(meld) == SMALLEST_MELD]
    wild = sorted(shapes.joker_melds(cards, even_if_needless=False), key=_jokers_in)
    has_twins = len(set(cards)) < len(cards)
    melds_by_left: dict[Cards, tuple[Cards, ...]] = {cards: ()}
    for meld in natural * (2 if has_twins else 1) + wild:
        needed = tuple(map(in_hand, meld))
        wanted = Counter(needed).items()
        for left, melds in list(melds_by_left.items()):
            if all(left.count(card) >= count for card, count in wanted):
                melds_by_left.setdefault(without(left, needed), (*melds, meld))
        best = sorted(melds_by_left, key=lambda left: (len(left), -left.count(JOKER)))
        melds_by_left = {left: melds_by_left[left] for left in best[:_CHOICES_KEPT]}
    return [(melds, left) for left, melds in melds_by_left.items()]


def _jokers_in(meld: Cards) -> int:
    return sum(in_hand(card) == JOKER for card in meld)


def _grown(choice: _Choice, shapes: Shapes) -> _Choice:
    """With every card that is left added to a meld that has room for it. Jokers go last."""
    melds, left = list(choice[0]), choice[1]
    for may_use_jokers in (False, True):
        for place, meld in enumerate(melds):
            while addition := _next_addition(meld, left, shapes, may_use_jokers=may_use_jokers):
                low, high = addition
                melds[place] = meld = low + meld + high
                left = without(left, map(in_hand, low + high))
    return tuple(melds), left


def _next_addition(
    cards: Cards, left: Cards, shapes: Shapes, *, may_use_jokers: bool
) -> tuple[Cards, Cards] | None:
    meld = Meld(kind_of(cards), cards, (), Seat(0))
    for low, high in shapes.openings(meld, 1):
        if (low + high)[0] in left:
            return low, high
    if may_use_jokers and JOKER in left:
        return next(shapes.extensions(meld, (JOKER,)), None)
    return None


def _near_melds(cards: Cards, shapes: Shapes) -> Iterator[Cards]:
    """Pairs that one more card would make a meld, those with most such cards first."""
    held = Counter(card for card in cards if card != JOKER)
    ways = Counter(
        (card, other)
        for card in held
        for partners in shapes.partners[card]
        for other in partners
        if other in held
    )
    for (card, other), _ in ways.most_common():
        while held[card] and held[other]:
            held.subtract((card, other))
            meld = next(shapes.arrangements((card, other, JOKER)))
            yield tuple(each for each in meld if in_hand(each) != JOKER)
