"""The shapes of sets and runs, and the ways in which cards make or extend one."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import combinations
from typing import Literal

from msgspec import Struct

from rummy_engine.cards import (
    DECK,
    JOKER,
    RANKS,
    SUITS,
    Card,
    Cards,
    by_suit,
    face,
    in_hand,
    joker_for,
)
from rummy_engine.numbering import Seat
from rummy_engine.phrases import Phrase, phrase

SMALLEST_MELD = 3
LONGEST_RUN = 13

Kind = Literal["set", "run"]

# A run is a slice of its suit's ladder, which has the ace at both ends.
_LADDERS = {suit: tuple(rank + suit for rank in RANKS + "A") for suit in SUITS}
_FAMILIES = {rank: tuple(rank + suit for suit in SUITS) for rank in RANKS}


class Meld(Struct, frozen=True, cache_hash=True):
    """Cards on the table. A run goes low to high; `by` is the seat that scores each card."""

    kind: Kind
    cards: Cards
    by: tuple[Seat, ...]
    owner: Seat

    def extended(self, low: Cards, high: Cards, seat: Seat) -> "Meld":
        by = (seat,) * len(low) + self.by + (seat,) * len(high)
        return Meld(self.kind, low + self.cards + high, by, self.owner)


def kind_of(cards: Cards) -> Kind:
    """What a meld's cards are."""
    return "set" if face(cards[0])[0] == face(cards[1])[0] else "run"


def arrangements(cards: Cards) -> Iterator[Cards]:
    """Each new meld that exactly these cards make, in table order and with jokers declared."""
    natural = next((card for card in cards if in_hand(card) != JOKER), None)
    if natural is None or not SMALLEST_MELD <= len(cards) <= LONGEST_RUN:
        return
    ladder = _LADDERS[natural[1]]
    # All thirteen cannot grow, so their ace goes where it scores more.
    starts = range(len(cards) == LONGEST_RUN, len(ladder) - len(cards) + 1)
    runs = (ladder[start : start + len(cards)] for start in starts)
    for shape in (*combinations(_FAMILIES[natural[0]], len(cards)), *runs):
        if cast := _cast(cards, shape):
            yield cast


def extensions(meld: Meld, cards: Cards) -> Iterator[tuple[Cards, Cards]]:
    """Each way to add exactly these cards, as (low end, high end), most at the high end first."""
    for low, high in openings(meld, len(cards)):
        if cast := _cast(cards, low + high):
            yield cast[: len(low)], cast[len(low) :]


def openings(meld: Meld, count: int) -> tuple[tuple[Cards, Cards], ...]:
    """Each group of `count` cards that the meld has room for, as (low end, high end)."""
    return _openings(meld.cards, count)


@lru_cache(maxsize=4096)
def _openings(cards: Cards, count: int) -> tuple[tuple[Cards, Cards], ...]:
    faces = tuple(map(face, cards))
    if kind_of(cards) == "set":
        absent = [card for card in _FAMILIES[faces[0][0]] if card not in faces]
        return tuple(((), added) for added in combinations(absent, count))
    if len(cards) + count > LONGEST_RUN:
        return ()
    ladder = _LADDERS[faces[0][1]]
    start = ladder.index(faces[0])
    stop = start + len(cards)
    return tuple(
        (ladder[start - below : start], ladder[stop : stop + count - below])
        for below in range(max(0, stop + count - len(ladder)), min(start, count) + 1)
    )


def _cast(cards: Cards, shape: Cards) -> Cards | None:
    """The cards in the shape's order, bare jokers filling its gaps; None if they are not it."""
    named = {face(card): card for card in cards if card != JOKER}
    if len(named) + cards.count(JOKER) != len(shape) or not named.keys() <= set(shape):
        return None
    return tuple(named.get(card) or joker_for(card) for card in shape)


def natural_melds(hand: Collection[Card]) -> Iterator[Cards]:
    """Every meld that can be made of cards in `hand`, with no joker."""
    held = set(hand)
    for family in _FAMILIES.values():
        if len(held.intersection(family)) >= SMALLEST_MELD:
            family = tuple(card for card in family if card in held)
            for size in range(SMALLEST_MELD, len(family) + 1):
                yield from combinations(family, size)
    for ladder in _LADDERS.values():
        streak = 0
        for stop, card in enumerate(ladder if len(held.intersection(ladder)) > 2 else (), 1):
            if (streak := streak + 1 if card in held else 0) >= SMALLEST_MELD:
                for size in range(SMALLEST_MELD, min(streak, LONGEST_RUN) + 1):
                    if (stop, size) != (LONGEST_RUN, LONGEST_RUN):
                        yield ladder[stop - size : stop]


def joker_melds(hand: Cards, *, even_if_needless: bool) -> Iterator[Cards]:
    """The three-card melds in which jokers fill gaps. A longer one is one of these plus lay-offs.

    `even_if_needless` adds those in which a joker stands for a card that is in the hand.
    """
    jokers = min(hand.count(JOKER), SMALLEST_MELD - 1)
    held = set(hand)
    for triple in _TRIPLES if jokers else ():
        gaps = [card for card in triple if card not in held]
        if not gaps and even_if_needless:
            for replaced in triple:
                yield tuple(joker_for(card) if card == replaced else card for card in triple)
        elif 0 < len(gaps) <= jokers:
            yield tuple(joker_for(card) if card in gaps else card for card in triple)


_TRIPLES = tuple(shape for shape in natural_melds(DECK) if len(shape) == SMALLEST_MELD)

# For each natural card, the pairs that make a meld with it.
PARTNERS = {
    card: tuple(
        tuple(other for other in triple if other != card) for triple in _TRIPLES if card in triple
    )
    for card in DECK
}


def why_no_meld(cards: Cards) -> Phrase:
    """The rule that keeps these cards from being a meld."""
    in_order = tuple(sorted(cards, key=by_suit))
    faces = [face(card) for card in cards if card != JOKER]
    ranks = {card[0] for card in faces}
    if len(cards) < SMALLEST_MELD:
        return phrase("refusal-too-few-cards", cards=in_order)
    if all(in_hand(card) == JOKER for card in cards):
        return phrase("refusal-only-jokers")
    if len(ranks) == 1:
        return phrase("refusal-no-set", cards=in_order)
    if len({card[1] for card in faces}) > 1:
        return phrase("refusal-no-meld", cards=in_order)
    if ranks >= {"K", "2"} and ("A" in ranks or JOKER in cards):
        return phrase("refusal-round-the-corner", cards=in_order)
    return phrase("refusal-no-run", cards=in_order)


def why_no_fit(meld: Meld, cards: Cards) -> Phrase:
    """The rule that keeps these cards off the meld."""
    if not openings(meld, 1):
        return phrase("refusal-meld-complete", cards=cards, meld_cards=meld.cards, kind=meld.kind)
    if meld.kind == "set":
        return phrase("refusal-not-in-set", cards=cards, meld_cards=meld.cards)
    return phrase("refusal-not-in-run", cards=cards, meld_cards=meld.cards)
