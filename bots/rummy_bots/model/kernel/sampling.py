"""Imagining the hidden cards, and playing hands out in those deals."""

from collections.abc import MutableSequence

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.feature import Weights
from rummy_bots.model.kernel.hands import hand_of, set_hand, with_card
from rummy_bots.model.kernel.masks import JOKER, count, meld_with, whole
from rummy_bots.model.kernel.scoring import margin, outcome
from rummy_bots.model.kernel.slot import State
from rummy_bots.model.kernel.turns import end_turn, finish_turn, play_out, play_turn
from rummy_bots.model.kernel.weighing import Worths

Integers = MutableSequence[int]

# A move for `compare` is a number of cards to take, minus a card to throw, or this: table
# everything, and then discard as the heuristic would.
FINISH_TURN = 1 << 20

LUCK_BITS = 31
_REDRAWS = 3
_WORK_A_PLAYOUT = 5


def random_below(luck: Integers, limit: int) -> int:
    """The C standard's example generator, whose state is `luck[0]`. It compiles unchanged."""
    luck[0] = (luck[0] * 1103515245 + 12345) & ((1 << LUCK_BITS) - 1)
    return luck[0] * limit >> LUCK_BITS


def imagine(state: State, seen: State, unseen: Integers, luck: Integers, tidy: bool) -> None:
    """Deal the unseen cards into the hands that lack them, and the stock.

    If `tidy`, a hand gets no card that its player would have put down already, where that can be.
    `seen` has the melds that the others have seen, which leaves out any that are only planned.
    """
    left, rungs = len(unseen), state[slot.RUNGS]
    openings = whole(seen[slot.FITS_LOW] | seen[slot.FITS_HIGH] | seen[slot.FITS_SET])
    for seat in range(state[slot.SEATS]):
        cards, twins, jokers, size = hand_of(state, seat)
        may_lay_off = state[slot.HAS_MELDED + seat] != 0 or not state[slot.MELD_BEFORE_LAY_OFF]
        fits = openings if may_lay_off else 0
        placed = count(cards) + count(twins) + jokers
        hand = cards, twins, jokers, placed
        for _ in range(size - placed):
            unlikely = JOKER | fits | meld_with(hand[0], hand[0], rungs) if tidy else 0
            pick = random_below(luck, left)
            for _ in range(_REDRAWS):
                if unseen[pick] & unlikely:
                    pick = random_below(luck, left)
            left -= 1
            unseen[pick], unseen[left] = unseen[left], unseen[pick]
            hand = with_card(hand, unseen[left])
        set_hand(state, seat, hand)
    for place in range(left):  # shuffled as it is filled
        pick = random_below(luck, place + 1)
        state[slot.STOCK + place] = state[slot.STOCK + pick]
        state[slot.STOCK + pick] = unseen[place]


def copy(source: State, to: State) -> None:
    for place in range(slot.PILE + source[slot.PILE_SIZE]):
        to[place] = source[place]
    for place in range(slot.STOCK, slot.STOCK + source[slot.STOCK_SIZE]):
        to[place] = source[place]


def compare(
    start: State,
    seen: State,
    unseen: Integers,
    luck: Integers,
    moves: Integers,
    results: Worths,
    in_points: bool,
    deal: State,
    state: State,
    weights: Weights,
    worths: Worths,
) -> int:
    """Play each move out in the same imagined deals, filling `results` deal by deal.

    `deal`, `state` and `worths` are room to work in. Returns the work done.
    """
    seat, work = start[slot.TURN], 0
    for sample in range(len(results) // len(moves)):
        copy(start, deal)
        imagine(deal, seen, unseen, luck, True)
        for index in range(len(moves)):
            copy(deal, state)
            move = moves[index]
            if move == FINISH_TURN:
                goes_on = finish_turn(state, weights, worths, 0, 0)
            elif move < 0:
                goes_on = end_turn(state, -move)
            else:
                goes_on = play_turn(state, weights, worths, move)
            if goes_on:
                play_out(state, weights, worths)
            result = margin(state, seat) if in_points else outcome(state, seat)
            results[sample * len(moves) + index] = result
            work += state[slot.WORK] + _WORK_A_PLAYOUT
    return work


def self_play(
    start: State,
    pack: Integers,
    luck: Integers,
    hands: int,
    state: State,
    weights: Weights,
    worths: Worths,
) -> float:
    """Seat 0's mean margin over fresh deals. `start` has the hands' sizes, and no cards."""
    total = 0.0
    for hand in range(hands):
        copy(start, state)
        imagine(state, start, pack, luck, False)
        state[slot.STOCK_SIZE] -= 1
        state[slot.PILE] = state[slot.STOCK + state[slot.STOCK_SIZE]]
        state[slot.PILE_SIZE] = 1
        state[slot.TURN] = hand % state[slot.SEATS]
        play_out(state, weights, worths)
        total += margin(state, 0)
    return total / hands
