"""Playing moves out in imagined deals."""

from numpy import float64, int64
from numpy.typing import NDArray

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.feature import Weights
from rummy_bots.model.kernel.imagining import Evidence, deal_out, imagine_another
from rummy_bots.model.kernel.luck import Integers
from rummy_bots.model.kernel.policy import Evaluator, make, make_best
from rummy_bots.model.kernel.scoring import margin, outcome
from rummy_bots.model.kernel.slot import State
from rummy_bots.model.kernel.turns import TAKING, play_turn

# The two measures of a playout's result.
POINTS, OUTCOME = range(2)

_WORK_A_PLAYOUT = 10
_WORK_A_HIDDEN_CARD = 6
# So that even the first deal owes little to the order that the cards came in.
_DEALS_PASSED_OVER = 4


def copy(source: State, to: State) -> None:
    for place in range(slot.PILE + source[slot.PILE_SIZE]):
        to[place] = source[place]
    for place in range(slot.STOCK, slot.STOCK + source[slot.STOCK_SIZE]):
        to[place] = source[place]


def play_on(state: State, evaluator: Evaluator, weights: Weights, turns: int) -> None:
    """So many turns by the policy, and the rest by the heuristic, which is much quicker."""
    goes_on = True
    while goes_on and (turns > 0 or state[slot.PHASE] != TAKING):
        turns -= state[slot.PHASE] == TAKING
        goes_on = make_best(state, evaluator)
    while goes_on:
        goes_on = play_turn(state, weights, evaluator[3])


def compare(
    starts: NDArray[int64],
    choices: Integers,
    unseen: Integers,
    evidence: Evidence,
    luck: Integers,
    results: NDArray[float64],
    deal: State,
    state: State,
    evaluator: Evaluator,
    weights: Weights,
    turns: int,
) -> int:
    """Make each choice from its start, and play on, in the same imagined deals.

    It fills `results[measure, deal, choice]`, and returns the work done. `deal` and `state` are
    room to work in.
    """
    table, _, _, holders, _ = evidence
    seat, work = table[slot.TURN], 0
    copy(table, deal)
    deal_out(deal, unseen)
    for _ in range(_DEALS_PASSED_OVER):
        imagine_another(deal, unseen, evidence, luck)
    for sample in range(results.shape[1]):
        imagine_another(deal, unseen, evidence, luck)
        work += _WORK_A_HIDDEN_CARD * len(holders)
        for index in range(len(choices)):
            copy(starts[index], state)
            deal_out(state, unseen)
            if make(state, choices[index]):
                play_on(state, evaluator, weights, turns)
            results[POINTS, sample, index] = margin(state, seat)
            results[OUTCOME, sample, index] = outcome(state, seat)
            work += state[slot.WORK] + _WORK_A_PLAYOUT
    return work
