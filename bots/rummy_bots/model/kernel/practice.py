"""Self-play from fresh deals, for the scripts that tune the heuristic and train the policy.

`start` has the hands' sizes, and no cards. `state` and `branch` are room to work in.
"""

from numpy import float32
from numpy.typing import NDArray

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.feature import Weights
from rummy_bots.model.kernel.imagining import deal_out, shuffle
from rummy_bots.model.kernel.inputs import describe_table
from rummy_bots.model.kernel.luck import Integers, random_below
from rummy_bots.model.kernel.policy import (
    Evaluator,
    best_of,
    describe,
    make,
    make_best,
    play_out,
    weigh_choices,
)
from rummy_bots.model.kernel.sampling import copy
from rummy_bots.model.kernel.scoring import margin
from rummy_bots.model.kernel.slot import State
from rummy_bots.model.kernel.turns import play_turn
from rummy_bots.model.kernel.weighing import NOT_WEIGHED, Worths, look_round

# In place of a style: the seat plays by the policy.
BY_POLICY = -1

# A rival is the best of the other choices, once each has been given up to so many points.
_RIVALS_LUCK = 25
_MOST_OPENING_ROUNDS = 8


def deal_afresh(state: State, start: State, pack: Integers, luck: Integers) -> None:
    copy(start, state)
    shuffle(pack, 0, luck)
    deal_out(state, pack)
    state[slot.STOCK_SIZE] -= 1
    state[slot.PILE] = state[slot.STOCK + state[slot.STOCK_SIZE]]
    state[slot.PILE_SIZE] = 1
    state[slot.TURN] = random_below(luck, state[slot.SEATS])


def self_play(
    start: State,
    pack: Integers,
    luck: Integers,
    hands: int,
    state: State,
    weights: Weights,
    evaluator: Evaluator,
) -> float:
    """Seat 0's mean margin, with each seat playing by its style."""
    total = 0.0
    for _ in range(hands):
        deal_afresh(state, start, pack, luck)
        goes_on = True
        while goes_on:
            if state[slot.STYLE + state[slot.TURN]] == BY_POLICY:
                goes_on = make_best(state, evaluator)
            else:
                goes_on = play_turn(state, weights, evaluator[3])
        total += margin(state, 0)
    return total / hands


def rival_of(best: int, worths: Worths, listed: int, luck: Integers) -> int:
    """Another choice that can be made, or else `best`."""
    rival, its_worth = best, NOT_WEIGHED / 2
    for index in range(listed):
        worth = worths[index] + _RIVALS_LUCK * (random_below(luck, 1000) / 1000) ** 3
        if index != best and worth > its_worth:
            rival, its_worth = index, worth
    return rival


def try_rivals(
    start: State,
    pack: Integers,
    luck: Integers,
    state: State,
    branch: State,
    weights: Weights,
    evaluator: Evaluator,
    phases: Integers,
    rows: NDArray[float32],
    gains: NDArray[float32],
    seats: Integers,
) -> None:
    """Play hands by the policy, and at half of the decisions play a rival choice out as well.

    For each it records the phase, the two choices' rows, and what the policy's gained on the rival.
    Half of the hands are begun by the heuristic, so that the policy meets others' positions too.
    """
    _, _, choices, worths = evaluator
    tried, to_classic = 0, 100 / start[slot.STAKES]
    while tried < len(gains):
        deal_afresh(state, start, pack, luck)
        first, goes_on = tried, True
        opening = random_below(luck, 2) * random_below(luck, _MOST_OPENING_ROUNDS)
        for _ in range(opening * state[slot.SEATS]):
            goes_on = goes_on and play_turn(state, weights, worths)
        while goes_on:
            listed = weigh_choices(state, evaluator)
            best = best_of(worths, listed)
            chosen, rival = choices[best], choices[rival_of(best, worths, listed, luck)]
            if rival != chosen and tried < len(gains) and random_below(luck, 2):
                pile, outlook = look_round(state)
                for side, choice in enumerate((chosen, rival)):
                    describe_table(rows[tried, side], state, outlook)
                    describe(rows[tried, side], state, choice, pile, outlook)
                copy(state, branch)
                if make(branch, rival):
                    play_out(branch, evaluator)
                phases[tried], seats[tried] = state[slot.PHASE], state[slot.TURN]
                gains[tried] = margin(branch, state[slot.TURN])
                tried += 1
            goes_on = make(state, chosen)
        for trial in range(first, tried):
            gains[trial] = (margin(state, seats[trial]) - gains[trial]) * to_classic
