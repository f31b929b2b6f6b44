"""Playing moves out in imagined deals."""

from numpy import float64, int64
from numpy.typing import NDArray

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.feature import Weights
from rummy_bots.model.kernel.forecast import forecast
from rummy_bots.model.kernel.imagining import Signs, deal_out, stack
from rummy_bots.model.kernel.luck import Integers
from rummy_bots.model.kernel.policy import Evaluator, best_choice, make
from rummy_bots.model.kernel.scoring import HAND_UNDER_WAY, Scores, count_up, margin, outcome
from rummy_bots.model.kernel.slot import State
from rummy_bots.model.kernel.turns import DISCARDING, TAKING
from rummy_bots.model.kernel.weighing import weigh_discards, weigh_takes

# The two measures of a playout's result.
POINTS, OUTCOME = range(2)

_WORK_A_PLAYOUT = 10


def copy(source: State, to: State) -> None:
    for place in range(slot.PILE + source[slot.PILE_SIZE]):
        to[place] = source[place]
    for place in range(slot.STOCK, slot.STOCK + source[slot.STOCK_SIZE]):
        to[place] = source[place]


def bury_top_card(state: State) -> None:
    for place in range(slot.STOCK + state[slot.STOCK_SIZE] - 1, slot.STOCK, -1):
        state[place], state[place - 1] = state[place - 1], state[place]


def next_choice(state: State, evaluator: Evaluator, weights: Weights) -> int:
    """The policy's, or for a plain player the heuristic's, which holds nothing back."""
    if not state[slot.IS_PLAIN + state[slot.TURN]]:
        return best_choice(state, evaluator)
    if state[slot.PHASE] == TAKING:
        return weigh_takes(state, weights, evaluator[3], False)
    return weigh_discards(state, weights, evaluator[3]) if state[slot.PHASE] == DISCARDING else 0


def play_on(
    state: State, choice: int, evaluator: Evaluator, weights: Weights, turns: int, scores: Scores
) -> float:
    """Make this choice, finish the turn, and play so many more.

    It fills in the scores, by forecast if need be, and returns how much of the hand is unplayed.
    """
    while True:
        turns -= state[slot.PHASE] == DISCARDING
        if state[slot.PHASE] == TAKING and choice:
            # Any order of the stock is as likely. In this one, a take changes nobody's later draws,
            # so two lines meet the same luck.
            bury_top_card(state)
        if not make(state, choice):
            count_up(state, scores)
            return 0.0
        if turns < 0:
            forecast(state, evaluator, scores)
            return HAND_UNDER_WAY
        choice = next_choice(state, evaluator, weights)


def compare(
    starts: NDArray[int64],
    choices: Integers,
    unseen: Integers,
    luck: Integers,
    signs: Signs,
    results: NDArray[float64],
    state: State,
    scores: Scores,
    evaluator: Evaluator,
    weights: Weights,
    turns: int,
) -> int:
    """Make each choice from its start, and play on, in the same imagined deals.

    It fills `results[measure, deal, choice]`, and returns the work done. `state` and `scores` are
    room to work in.
    """
    seat, work = starts[0, slot.TURN], 0
    for sample in range(results.shape[1]):
        stack(starts[0], unseen, luck, signs)
        for index in range(len(choices)):
            copy(starts[index], state)
            deal_out(state, unseen)
            unplayed = play_on(state, choices[index], evaluator, weights, turns, scores)
            results[POINTS, sample, index] = margin(state, scores, seat)
            results[OUTCOME, sample, index] = outcome(state, scores, seat, unplayed)
            work += state[slot.WORK] + _WORK_A_PLAYOUT
    return work
