"""Imagining the hidden cards. A deal is an order of them: the hands first, then the stock."""

from numpy import int64
from numpy.typing import NDArray

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.hands import hand_of, set_hand, with_card
from rummy_bots.model.kernel.luck import Integers, random_below
from rummy_bots.model.kernel.masks import JOKER, NATURALS, count, meld_with
from rummy_bots.model.kernel.slot import State

# What each seat has shown, as `signs[seat, what]`: its turns so far, whether it plays plainly,
# and masks of its discards, and of the lay-offs and pile cards that it passed over last turn.
Signs = NDArray[int64]
TURNS, IS_PLAIN, THROWN, FITS_SEEN, PILE_SEEN = SIGNS = range(5)

# How often, as a percentage, a plain player still has: a card that would dig in the pile, one near
# a card that they threw, and a loner; and the turns that it takes to get loners down to that.
# These are fitted to `normal`'s hands, and benchmarks/coaching.py checks the odds that they give.
_DUEL, _TABLE = (4, 35, 70, 5), (20, 60, 25, 3)
_KEEPS_A_PLAY = 1
_TRIES = 60


def shuffle(cards: Integers, luck: Integers) -> None:
    for place in range(1, len(cards)):
        pick = random_below(luck, place + 1)
        cards[place], cards[pick] = cards[pick], cards[place]


def chance_of_keeping(state: State, cards: int, card: int, shown: Integers) -> int:
    """As a percentage: that a player with `cards` ended their last turn with this one too."""
    a_dig, near_a_discard, a_loner, turns_to_tidy = _DUEL if state[slot.SEATS] == 2 else _TABLE
    rungs, pile = state[slot.RUNGS], shown[PILE_SEEN]
    if card == JOKER or card & (shown[FITS_SEEN] | meld_with(cards, cards, rungs)):
        return _KEEPS_A_PLAY
    if card & meld_with(cards | pile, pile, rungs):
        return a_dig
    chance = near_a_discard if card & meld_with(shown[THROWN], NATURALS, rungs) else 100
    if card & meld_with(cards, NATURALS, rungs):
        return chance
    thrown = (100 - a_loner) * min(shown[TURNS], turns_to_tidy) // turns_to_tidy
    return chance * (100 - thrown) // 100


def stack(state: State, unseen: Integers, luck: Integers, signs: Signs) -> None:
    """Shuffle, so that `deal_out` gives each plain player a hand that they might have kept."""
    shuffle(unseen, luck)
    dealt = 0
    for seat in range(state[slot.SEATS]):
        cards, twins, jokers, size = hand_of(state, seat)
        tries = _TRIES if signs[seat, TURNS] and signs[seat, IS_PLAIN] else 0
        for _ in range(size - count(cards) - count(twins) - jokers):
            pick = dealt
            for _ in range(tries):
                pick = dealt + random_below(luck, len(unseen) - dealt)
                chance = chance_of_keeping(state, cards, unseen[pick], signs[seat])
                if random_below(luck, 100) < chance:
                    break
            unseen[dealt], unseen[pick] = unseen[pick], unseen[dealt]
            cards |= unseen[dealt] & NATURALS
            dealt += 1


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
