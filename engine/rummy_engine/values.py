"""What each card is worth under a table's rules. Nothing else works that out."""

from functools import lru_cache

from msgspec import Struct

from rummy_engine.cards import DECK, JOKER, RANKS, Card, joker_for
from rummy_engine.rules import Rules, Scale

QUEEN_OF_SPADES = "QS"


class CardValues(Struct, frozen=True):
    """By card. Those on the table include each card that a joker can stand for."""

    held: dict[Card, int]
    tabled: dict[Card, int]
    at_low_end: dict[Card, int]  # of a run, which matters only for an ace


@lru_cache(maxsize=256)
def card_values(rules: Rules) -> CardValues:
    """
    >>> values = card_values(Rules(queen_of_spades_points=40, joker_scores="as_card"))
    >>> values.held["QS"], values.held["XX"], values.tabled["XX=6H"], values.at_low_end["AC"]
    (40, 15, 6, 1)
    """
    held = {card: _natural_value(rules, card, rules.held_scoring) for card in DECK}
    tabled = {card: _natural_value(rules, card, rules.scoring) for card in DECK}
    low_ace = rules.low_ace_points or (5 if rules.scoring == "five_ten" else 1)
    at_low_end = {card: low_ace if card[0] == "A" else tabled[card] for card in DECK}
    return CardValues(
        held | {JOKER: rules.joker_points},
        _with_jokers(rules, tabled),
        _with_jokers(rules, at_low_end),
    )


def _natural_value(rules: Rules, card: Card, scale: Scale) -> int:
    if card[0] == "A":
        return rules.ace_points
    if card == QUEEN_OF_SPADES and rules.queen_of_spades_points:
        return rules.queen_of_spades_points
    number = min(RANKS.index(card[0]) + 1, 10)
    return 5 if scale == "five_ten" and number < 10 else number


def _with_jokers(rules: Rules, naturals: dict[Card, int]) -> dict[Card, int]:
    as_card = rules.joker_scores == "as_card"
    jokers = {
        joker_for(card): points if as_card else rules.joker_points
        for card, points in naturals.items()
    }
    return naturals | jokers
