"""The engine's card values and runs, copied into a state. No option is read here by name."""

from collections.abc import Callable, Mapping

from rummy_bots.jokers import joker_promise
from rummy_bots.model.card_masks import high_bits, low_bits
from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.slot import VALUE_DIGITS
from rummy_bots.model.kernel.values import USUAL_DIGITS
from rummy_engine.cards import DECK, JOKER, SUITS, Card, joker_for
from rummy_engine.rules import Rules, pack
from rummy_engine.scoring import held_points
from rummy_engine.shapes import shapes_under
from rummy_engine.values import CardValues, card_values


def tabulate(state: list[int], rules: Rules, seats: int) -> None:
    values = card_values(rules)
    _fill(state, slot.HELD_POINTS, _whole_cards(values.held))
    _fill(state, slot.CARD_POINTS, _played_cards(values, lambda card: card))
    _fill(state, slot.JOKER_POINTS, _played_cards(values, joker_for))
    _fill(state, slot.PROMISE, _whole_cards(values.tabled))
    state[slot.HELD_JOKER_POINTS] = values.held[JOKER]
    state[slot.JOKER_PROMISE] = joker_promise(rules)
    cards = pack(rules, seats)
    state[slot.STAKES] = round(100 * held_points(cards, rules) / held_points(cards))
    for ladder in map(shapes_under(rules).ladder, SUITS):
        state[slot.RUNGS] |= low_bits(ladder[:-1]) | high_bits(ladder[1:])


def _whole_cards(points: Mapping[Card, int]) -> dict[int, int]:
    """A whole ace has two bits, and only the high one is counted."""
    return {high_bits([card]): points[card] for card in DECK}


def _played_cards(values: CardValues, played_as: Callable[[Card], Card]) -> dict[int, int]:
    low = {low_bits([card]): values.at_low_end[played_as(card)] for card in DECK}
    return low | {high_bits([card]): values.tabled[played_as(card)] for card in DECK}


def _fill(state: list[int], table: int, points_by_bit: Mapping[int, int]) -> None:
    """In the form that `kernel/values.py` describes."""
    for bit, points in points_by_bit.items():
        assert 0 <= points < 1 << VALUE_DIGITS, "the model can't hold this value"
        for digit in range(points.bit_length()):
            state[table + digit] |= bit * (points >> digit & 1)
        if points >> USUAL_DIGITS:
            state[table + VALUE_DIGITS] |= bit
