"""Cards, as two-letter text: a rank, then a suit."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

if TYPE_CHECKING:
    Card = str
else:
    # As a Literal, a card is checked wherever msgspec decodes one.
    Card = Literal[DECK]

Cards = tuple[Card, ...]

_TYPED_CARD = re.compile(r"10[CDHS]|[A2-9TJQK][CDHS]")
_PLAIN_SUITS = str.maketrans("♣♦♥♠♧♢♡♤,", "CDHSCDHS ", "\N{VS15}\N{VS16}")


def parse_cards(text: str) -> Cards:
    """Read cards as people type them. Raises ValueError, naming the word that is no card.

    >>> parse_cards("10s, TS 10♠ 7h7d")
    ('TS', 'TS', 'TS', '7H', '7D')
    """
    cards: list[Card] = []
    for word in text.translate(_PLAIN_SUITS).split():
        found = _TYPED_CARD.findall(word.upper())
        if "".join(found) != word.upper():
            raise ValueError(f"{word!r} is not a card. Write a rank and a suit: 7h, 10s, qc.")
        cards += (card.replace("10", "T") for card in found)
    return tuple(cards)


def show(*cards: Card) -> str:
    """Write cards for people.

    >>> show("TS", "QH")
    '10♠ Q♥'
    """
    return " ".join(card[0].replace("T", "10") + SUIT_SIGNS[card[1]] for card in cards)


by_suit = {card: place for place, card in enumerate(DECK)}.__getitem__


def by_rank(card: Card) -> tuple[int, str]:
    return RANKS.index(card[0]), card[1]


def without(cards: Iterable[Card], removed: Iterable[Card]) -> Cards:
    """`cards` less one copy of each removed card."""
    left = list(cards)
    for card in removed:
        left.remove(card)
    return tuple(left)
