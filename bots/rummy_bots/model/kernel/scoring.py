"""What cards, and a finished hand, are worth."""

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.hands import hand_of
from rummy_bots.model.kernel.masks import popcount
from rummy_bots.model.kernel.slot import State
from rummy_bots.model.kernel.values import COST_1, COST_2, COST_4, COST_8, JOKER_COST, VALUE_DIGITS

_BELOW_ANY_TOTAL = -(1 << 40)
# In `outcome`: what a point of margin is worth, and a lead that is sure to win the game.
_POINT_WORTH = 0.25
_WIN_WORTH = 130
# How far a lead may yet swing: the square root of the hands to come, times a hand's swing.
_SWING_A_HAND = 75
_POINTS_A_HAND = 100
_FEWEST_HANDS_TO_COME = 0.4
_SWING_AT_THE_END = 12


def cost(cards: int) -> int:
    """What whole natural cards cost in a hand."""
    return (
        popcount(cards & COST_1)
        + 2 * popcount(cards & COST_2)
        + 4 * popcount(cards & COST_4)
        + 8 * popcount(cards & COST_8)
    )


def points(state: State, cards: int) -> int:
    """What natural cards score on the table, each ace by the one bit that is given."""
    total = 0
    for digit in range(VALUE_DIGITS):
        total += popcount(cards & state[slot.CARD_POINTS + digit]) << digit
    return total


def side_score(state: State, side: int) -> int:
    """A side's score for a hand that is over."""
    score = opponents_hold = 0
    went_out = False
    for seat in range(state[slot.SEATS]):
        cards, twins, jokers, size = hand_of(state, seat)
        held = cost(cards) + cost(twins) + JOKER_COST * jokers
        if seat % state[slot.SIDES] == side:
            score += state[slot.SCORE + seat] - held
            went_out = went_out or size == 0
        else:
            opponents_hold += held
    return score + opponents_hold if went_out and state[slot.OUT_BONUS] else score


def margin(state: State, seat: int) -> float:
    """How many points the hand gained this seat on its opponents' average."""
    sides = state[slot.SIDES]
    own_side, opponents = seat % sides, 0
    for side in range(sides):
        if side != own_side:
            opponents += side_score(state, side)
    return side_score(state, own_side) - opponents / (sides - 1)


def outcome(state: State, seat: int) -> float:
    """As `margin`, but bent by the totals: near the end, only winning the game counts."""
    own, best_rival = 0, _BELOW_ANY_TOTAL
    for side in range(state[slot.SIDES]):
        total = state[slot.TOTAL + side] + side_score(state, side)
        if side == seat % state[slot.SIDES]:
            own = total
        else:
            best_rival = max(best_rival, total)
    to_go = state[slot.TARGET] - max(own, best_rival)
    hands_to_come = _FEWEST_HANDS_TO_COME + to_go / _POINTS_A_HAND
    swing = _SWING_A_HAND * hands_to_come**0.5 if to_go > 0 else _SWING_AT_THE_END
    lead = (own - best_rival) / swing
    # An S-curve, so that more of a safe lead, or of a lost cause, adds little.
    winning = _WIN_WORTH * lead / float((1 + lead * lead) ** 0.5)
    return _POINT_WORTH * margin(state, seat) + winning
