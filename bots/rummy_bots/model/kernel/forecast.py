"""What each seat will score in a hand that is not over, judged from its own cards."""

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.card_inputs import describe_cards
from rummy_bots.model.kernel.hands import hand_of
from rummy_bots.model.kernel.inputs import Row, describe_setting, describe_wait
from rummy_bots.model.kernel.network import FORECAST, worth_of
from rummy_bots.model.kernel.policy import WORK_A_CHOICE, Evaluator
from rummy_bots.model.kernel.scoring import Scores
from rummy_bots.model.kernel.slot import State
from rummy_bots.model.kernel.weighing import look_round


def score_to_come(state: State, evaluator: Evaluator, seat: int, row: Row) -> float:
    """Between two turns, in classic points, beyond those that the seat has on the table."""
    network, _, _, worths = evaluator
    turn = state[slot.TURN]
    openings = state[slot.FITS_LOW], state[slot.FITS_HIGH], state[slot.FITS_SET]
    state[slot.TURN] = seat  # a row is from the side of the seat to move
    pile, outlook = look_round(state)
    describe_setting(row, state, outlook, worths)
    describe_cards(row, state, hand_of(state, seat), pile, openings, 0, outlook)
    describe_wait(row, state, (seat - turn) % state[slot.SEATS])
    state[slot.TURN] = turn
    state[slot.WORK] += WORK_A_CHOICE
    return worth_of(network, FORECAST, row)


def forecast(state: State, evaluator: Evaluator, scores: Scores) -> None:
    for seat in range(state[slot.SEATS]):
        to_come = score_to_come(state, evaluator, seat, evaluator[1])
        scores[seat] = state[slot.SCORE + seat] + to_come * state[slot.STAKES] / 100
