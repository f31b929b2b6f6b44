"""A seat's cards."""

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.masks import JOKER
from rummy_bots.model.kernel.slot import State

# Its cards, their twins, its number of jokers, and its size.
Hand = tuple[int, int, int, int]


def hand_of(state: State, seat: int) -> Hand:
    return (
        state[slot.CARDS + seat],
        state[slot.TWINS + seat],
        state[slot.JOKERS + seat],
        state[slot.HAND_SIZE + seat],
    )


def set_hand(state: State, seat: int, hand: Hand) -> None:
    cards, twins, jokers, size = hand
    state[slot.CARDS + seat] = cards
    state[slot.TWINS + seat] = twins
    state[slot.JOKERS + seat] = jokers
    state[slot.HAND_SIZE + seat] = size


def with_card(hand: Hand, card: int) -> Hand:
    cards, twins, jokers, size = hand
    if card == JOKER:
        return cards, twins, jokers + 1, size + 1
    return cards | card, twins | cards & card, jokers, size + 1


def without_card(hand: Hand, card: int) -> Hand:
    cards, twins, jokers, size = hand
    if card == JOKER:
        return cards, twins, jokers - 1, size - 1
    return cards & ~card | twins & card, twins & ~card, jokers, size - 1
