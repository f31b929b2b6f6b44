"""Imagining the hidden cards. A deal is an order of them: the hands first, then the stock."""

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.hands import hand_of, set_hand, with_card
from rummy_bots.model.kernel.luck import Integers, random_below
from rummy_bots.model.kernel.masks import count
from rummy_bots.model.kernel.slot import State


def shuffle(cards: Integers, luck: Integers) -> None:
    for place in range(1, len(cards)):
        pick = random_below(luck, place + 1)
        cards[place], cards[pick] = cards[pick], cards[place]


def deal_out(state: State, unseen: Integers) -> None:
    """Give the cards, in their order, to the hands that lack them and then to the stock."""
    dealt = 0
    for seat in range(state[slot.SEATS]):
        cards, twins, jokers, size = hand_of(state, seat)
        hand = cards, twins, jokers, count(cards) + count(twins) + jokers
        while hand[3] < size:
            hand = with_card(hand, unseen[dealt])
            dealt += 1
        set_hand(state, seat, hand)
    for place in range(dealt, len(unseen)):
        state[slot.STOCK + place - dealt] = unseen[place]
