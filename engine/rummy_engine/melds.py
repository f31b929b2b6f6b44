"""The shapes of sets and runs, and the ways in which cards make or extend one."""

from collections.abc import Collection, Iterator
from itertools import combinations
from typing import Literal

from msgspec import Struct

from rummy_engine.cards import RANKS, SUITS, Card, Cards, by_suit, show

SMALLEST_MELD = 3
LONGEST_RUN = 13

Kind = Literal["set", "run"]

# A run is a slice of its suit's ladder, which has the ace at both ends.
_LADDERS = {suit: tuple(rank + suit for rank in RANKS + "A") for suit in SUITS}
_FAMILIES = {rank: tuple(rank + suit for suit in SUITS) for rank in RANKS}


class Meld(Struct, frozen=True):
    """Cards on the table. A run goes low to high; `by` is the seat that scores each card."""

    kind: Kind
    cards: Cards
    by: tuple[int, ...]
    owner: int

    def extended(self, low: Cards, high: Cards, seat: int) -> "Meld":
        by = (seat,) * len(low) + self.by + (seat,) * len(high)
        return Meld(self.kind, low + self.cards + high, by, self.owner)


def arrangements(cards: Cards) -> Iterator[tuple[Kind, Cards]]:
    """Each new meld that exactly these cards make, in table order."""
    if not SMALLEST_MELD <= len(cards) <= LONGEST_RUN:
        return
    rank, suit = cards[0][0], cards[0][1]
    for shape in combinations(_FAMILIES[rank], len(cards)):
        if _fills(cards, shape):
            yield "set", shape
    # All thirteen cannot grow, so their ace goes where it scores more.
    lowest = 1 if len(cards) == LONGEST_RUN else 0
    ladder = _LADDERS[suit]
    for start in range(lowest, len(ladder) - len(cards) + 1):
        if _fills(cards, shape := ladder[start : start + len(cards)]):
            yield "run", shape


def extensions(meld: Meld, cards: Cards) -> Iterator[tuple[Cards, Cards]]:
    """Each way to add exactly these cards, as (low end, high end), most at the high end first."""
    for low, high in openings(meld, len(cards)):
        if _fills(cards, low + high):
            yield low, high


def openings(meld: Meld, count: int) -> Iterator[tuple[Cards, Cards]]:
    """Each group of `count` cards that the meld has room for, as (low end, high end)."""
    rank, suit = meld.cards[0][0], meld.cards[0][1]
    if meld.kind == "set":
        absent = [card for card in _FAMILIES[rank] if card not in meld.cards]
        yield from (((), added) for added in combinations(absent, count))
    elif len(meld.cards) + count <= LONGEST_RUN:
        ladder = _LADDERS[suit]
        start = RANKS.index(rank)
        stop = start + len(meld.cards)
        for below in range(max(0, stop + count - len(ladder)), min(start, count) + 1):
            yield ladder[start - below : start], ladder[stop : stop + count - below]


def _fills(cards: Cards, shape: Cards) -> bool:
    return sorted(cards) == sorted(shape)


def natural_melds(hand: Collection[Card]) -> Iterator[Cards]:
    """Every meld that can be made of cards in `hand`."""
    held = set(hand)
    for rank in dict.fromkeys(card[0] for card in hand):
        family = [card for card in _FAMILIES[rank] if card in held]
        for size in range(SMALLEST_MELD, len(family) + 1):
            yield from combinations(family, size)
    for ladder in _LADDERS.values():
        streak = 0
        for stop, card in enumerate(ladder, 1):
            streak = streak + 1 if card in held else 0
            for size in range(SMALLEST_MELD, min(streak, LONGEST_RUN) + 1):
                if (stop, size) != (LONGEST_RUN, LONGEST_RUN):
                    yield ladder[stop - size : stop]


TRIPLES = tuple(
    shape
    for shape in natural_melds([card for family in _FAMILIES.values() for card in family])
    if len(shape) == SMALLEST_MELD
)

# For each card, the pairs that make a meld with it.
PARTNERS = {
    card: tuple(
        tuple(other for other in triple if other != card) for triple in TRIPLES if card in triple
    )
    for family in _FAMILIES.values()
    for card in family
}


def why_no_meld(cards: Cards) -> str:
    """The rule that keeps these cards from being a meld."""
    shown = show(*sorted(cards, key=by_suit))
    ranks = {card[0] for card in cards}
    if len(cards) < SMALLEST_MELD:
        return f"A meld needs at least three cards, and {shown} is too few."
    if len(ranks) == 1:
        return f"{shown} is no set: a set is three or four of a rank, each in a different suit."
    if len({card[1] for card in cards}) > 1:
        return f"{shown} is no meld: a set is all one rank, and a run is all one suit."
    if ranks >= {"K", "A", "2"}:
        return f"{shown} is no run: an ace is low (A-2-3) or high (Q-K-A), never round the corner."
    return f"{shown} is no run: a run's cards go in a row, with no gap and no repeat."


def why_no_fit(meld: Meld, cards: Cards) -> str:
    """The rule that keeps these cards off the meld."""
    if next(openings(meld, 1), None) is None:
        rule = f"that {meld.kind} is complete"
    elif meld.kind == "set":
        rule = "a set takes only its own rank, once in each suit"
    else:
        rule = "a run grows at its ends, in its own suit, with no gap and never round the corner"
    return f"You can't add {show(*cards)} to {show(*meld.cards)}: {rule}."
