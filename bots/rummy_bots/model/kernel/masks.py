"""A set of cards as one integer, a mask. Each suit has 16 bits, with clubs lowest:

    bit   15  14  13  12  11  10  9  8  7  6  5  4  3  2  1  0
    card   -   A   K   Q   J  10  9  8  7  6  5  4  3  2  A  -

So `<< 1` is the next rank up, `>> 1` the next rank down, and a run is bits in a row. The spare
bits keep a shift from reaching the next suit, and `& NATURALS` clears what lands on them.

An ace in a hand or the pile has both of its bits: it is "whole". An ace that is played, or that
would fit on a run, has only the bit for its end. `ONCE_EACH` keeps one bit a card, for counting.
`rungs` are the bits that runs may use: `NATURALS`, less the aces of an end that the rules forbid.

A mask cannot hold a card twice, so with two decks a hand has a second mask, of "twins". Jokers in
a hand are counted apart. As a single card, in the pile or the stock, a joker is the lowest bit.

>>> five_and_six = 1 << 5 | 1 << 6
>>> meld_with(five_and_six, five_and_six, NATURALS) == 1 << 4 | 1 << 7
True
"""

from rummy_engine.cards import RANKS, SUITS

SUIT_WIDTH = 16
ACE_TO_ACE = len(RANKS)
_LAST_SUIT = SUIT_WIDTH * (len(SUITS) - 1)

JOKER = 1
# Multiplying one suit's bits by this repeats them in every suit.
EACH_SUIT = sum(1 << SUIT_WIDTH * suit for suit in range(len(SUITS)))
LOW_ACES = EACH_SUIT << 1
HIGH_ACES = LOW_ACES << ACE_TO_ACE
NATURALS = sum(LOW_ACES << rank for rank in range(ACE_TO_ACE + 1))
ONCE_EACH = NATURALS & ~LOW_ACES


def popcount(cards: int) -> int:
    return cards.bit_count()


def highest(cards: int) -> int:
    """The highest bit alone. There must be one."""
    return 1 << (cards.bit_length() - 1)


def whole(cards: int) -> int:
    """With both bits of each ace."""
    return cards | (cards & LOW_ACES) << ACE_TO_ACE | (cards & HIGH_ACES) >> ACE_TO_ACE


def count(cards: int) -> int:
    """How many whole cards these are."""
    return popcount(cards & ONCE_EACH)


def next_suit(cards: int) -> int:
    """The same ranks, each in the following suit. The last suit goes round to the first."""
    all_but_last = cards & ((1 << _LAST_SUIT) - 1)
    return all_but_last << SUIT_WIDTH | cards >> _LAST_SUIT


def set_with(a: int, b: int) -> int:
    """The cards that make a set with one card of `a` and another of `b`."""
    a1, b1 = next_suit(a), next_suit(b)
    a2, b2 = next_suit(a1), next_suit(b1)
    a3, b3 = next_suit(a2), next_suit(b2)
    return a1 & (b2 | b3) | a2 & (b1 | b3) | a3 & (b1 | b2)


def run_with(a: int, b: int, rungs: int) -> int:
    """The cards that make a run with one card of `a` and another of `b`."""
    a, b = a & rungs, b & rungs
    above = ((a & b << 1 | b & a << 1) & NATURALS) << 1
    below = (a & b >> 1 | b & a >> 1) >> 1
    between = a << 1 & b >> 1 | b << 1 & a >> 1
    return whole((above | below | between) & rungs)


def meld_with(a: int, b: int, rungs: int) -> int:
    """The cards that make a set or a run with one card of `a` and another of `b`."""
    return set_with(a, b) | run_with(a, b, rungs)
