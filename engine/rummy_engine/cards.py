"""Cards, as text: a rank and a suit. A joker is "XX", and "XX=7H" once it stands for a card."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from rummy_engine.phrases import phrase

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
JOKER = "XX"
_EVERY_CARD = (*DECK, JOKER, *(f"{JOKER}={card}" for card in DECK))

if TYPE_CHECKING:
    Card = str
else:
    # As a Literal, a card is checked wherever msgspec decodes one.
    Card = Literal[_EVERY_CARD]

Cards = tuple[Card, ...]

_TYPED_CARD = re.compile(r"(?:XX=)?[A2-9TJQK][CDHS]|XX")
_LOOSE_GAP = re.compile(r" (?==)|(?<==) | (?=[CDHS]\b)", re.IGNORECASE)  # "xx = 10 s"
_PLAIN_SUITS = str.maketrans("♣♦♥♠♧♢♡♤,", "CDHSCDHS ", "\N{VS15}\N{VS16}")


class NotACard(ValueError):
    def __init__(self, word: str) -> None:
        super().__init__(word)
        self.why = phrase("refusal-not-a-card", word=word)


def face(card: Card) -> Card:
    """The card that this one counts as on the table."""
    return card[-2:]


def in_hand(card: Card) -> Card:
    """The card that this one is in a hand."""
    return card[:2]


def joker_for(card: Card) -> Card:
    return f"{JOKER}={card}"


def parse_cards(text: str) -> Cards:
    """Read cards as people type them. Raises NotACard, naming the word that is no card.

    >>> parse_cards("10s, TS 10♠ 7h7d joker xx=10d")
    ('TS', 'TS', 'TS', '7H', '7D', 'XX', 'XX=TD')
    """
    cards: list[Card] = []
    for word in _LOOSE_GAP.sub("", " ".join(text.translate(_PLAIN_SUITS).split())).split():
        spelt = re.sub("JOKER|JK", JOKER, word.upper().replace("10", "T"))
        found = _TYPED_CARD.findall(spelt)
        if "".join(found) != spelt:
            raise NotACard(word)
        cards += found
    return tuple(cards)


def show(*cards: Card) -> str:
    """Write cards for people.

    >>> show("TS", "XX", "XX=QH")
    '10♠ Joker Joker=Q♥'
    """
    return " ".join(map(_SHOWN.__getitem__, cards))


_SHOWN = {card: card.translate(str.maketrans(SUIT_SIGNS | {"T": "10"})) for card in _EVERY_CARD}
_SHOWN = {card: shown.replace(JOKER, "Joker") for card, shown in _SHOWN.items()}

by_suit = {card: place for place, card in enumerate(_EVERY_CARD)}.__getitem__


def by_rank(card: Card) -> tuple[int, str]:
    return (RANKS + JOKER).index(card[0]), card[1]


def without(cards: Iterable[Card], removed: Iterable[Card]) -> Cards:
    """`cards` less one copy of each removed card."""
    left = list(cards)
    for card in removed:
        left.remove(card)
    return tuple(left)
