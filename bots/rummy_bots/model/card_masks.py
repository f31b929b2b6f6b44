"""The engine's cards as masks."""

from collections.abc import Iterable

from rummy_bots.model.kernel import masks
from rummy_engine.cards import DECK, JOKER, RANKS, SUITS, Card, in_hand


def _mask(card: Card) -> int:
    rank, suit = RANKS.index(card[0]), SUITS.index(card[1])
    return masks.whole(1 << (masks.SUIT_WIDTH * suit + 1 + rank))


MASKS = {card: _mask(card) for card in DECK} | {JOKER: masks.JOKER}
CARDS = {mask: card for card, mask in MASKS.items()}


def mask_of(cards: Iterable[Card]) -> int:
    """The natural cards among these."""
    return sum({MASKS[in_hand(card)] for card in cards}) & masks.NATURALS


def low_bits(cards: Iterable[Card]) -> int:
    """As they lie at the low end of a run."""
    return mask_of(cards) & ~masks.HIGH_ACES


def high_bits(cards: Iterable[Card]) -> int:
    """As they lie anywhere else."""
    return mask_of(cards) & ~masks.LOW_ACES
