"""What a finished hand is worth."""

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.hands import hand_of
from rummy_bots.model.kernel.slot import State
from rummy_bots.model.kernel.values import add_up

_BELOW_ANY_TOTAL = -(1 << 40)
# In `outcome`, which scales points to classic values first.
# What a point of margin is worth, and a lead that is sure to win the game.
_POINT_WORTH = 0.25
_WIN_WORTH = 130
# How far a lead may yet swing: the square root of the hands to come, times a hand's swing.
_SWING_A_HAND = 75
_POINTS_A_HAND = 100
_FEWEST_HANDS_TO_COME = 0.4
_SWING_AT_THE_END = 12


def side_score(state: State, side: int) -> int:
    """A side's score for a hand that is over."""
    score = opponents_hold = 0
    went_out = False
    for seat in range(state[slot.SEATS]):
        cards, twins, jokers, size = hand_of(state, seat)
        held = add_up(state, slot.HELD_POINTS, cards) + add_up(state, slot.HELD_POINTS, twins)
        held += state[slot.HELD_JOKER_POINTS] * jokers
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
    stakes = state[slot.STAKES] / 100
    gain, lead = margin(state, seat) / stakes, (own - best_rival) / stakes
    if state[slot.TARGET]:
        to_go = (state[slot.TARGET] - max(own, best_rival)) / stakes
        hands_to_come = _FEWEST_HANDS_TO_COME + to_go / _POINTS_A_HAND if to_go > 0 else 0.0
    else:
        hands_to_come = float(state[slot.HANDS_TO_COME])
        if not hands_to_come:
            gain = lead  # what the others score no longer matters
    swings = lead / (_SWING_A_HAND * hands_to_come**0.5 if hands_to_come else _SWING_AT_THE_END)
    # An S-curve, so that more of a safe lead, or of a lost cause, adds little.
    winning = _WIN_WORTH * swings / float((1 + swings * swings) ** 0.5)
    return _POINT_WORTH * gain + winning
