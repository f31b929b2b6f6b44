"""What becomes of the pile, and of the hand, before a player's next turn."""

from numpy import int64
from numpy.typing import NDArray

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.feature import Weights
from rummy_bots.model.kernel.imagining import Signs, deal_out, stack
from rummy_bots.model.kernel.luck import Integers
from rummy_bots.model.kernel.policy import Evaluator, make
from rummy_bots.model.kernel.sampling import copy, next_choice
from rummy_bots.model.kernel.slot import LARGEST_PACK, State
from rummy_bots.model.kernel.turns import TABLING, TAKING

# Of each round: how many of the pile's bottom cards nobody took, and whether the hand ended.
UNTOUCHED, HAND_ENDED = RESULTS = range(2)


def play_rounds(
    start: State,
    choice: int,
    unseen: Integers,
    luck: Integers,
    signs: Signs,
    results: NDArray[int64],
    state: State,
    weights: Weights,
    evaluator: Evaluator,
) -> None:
    """Make the choice, and play on until its maker's next turn. It fills `results[deal, what]`."""
    seat = start[slot.TURN]
    for sample in range(len(results)):
        copy(start, state)
        stack(state, unseen, luck, signs)
        deal_out(state, unseen)
        untouched, goes_on = LARGEST_PACK, make(state, choice)
        while goes_on and (state[slot.TURN] != seat or state[slot.PHASE] != TAKING):
            if state[slot.PHASE] == TABLING:
                untouched = min(untouched, state[slot.PILE_SIZE])
            goes_on = make(state, next_choice(state, evaluator, weights))
        results[sample, UNTOUCHED], results[sample, HAND_ENDED] = untouched, not goes_on
