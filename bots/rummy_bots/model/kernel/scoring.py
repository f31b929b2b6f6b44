"""What a hand's scores are worth: in points, and for winning the game."""

import math
from collections.abc import MutableSequence

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.hands import hand_of
from rummy_bots.model.kernel.slot import State
from rummy_bots.model.kernel.values import add_up

# By seat, for one hand. Partners' are not yet added together.
Scores = MutableSequence[float]

# Points are classic ones here: others are scaled by the stakes.
POINT_WORTH = 0.25
_WIN_WORTH = 350
_POINTS_A_HAND = 150  # shared among the sides
_FEWEST_HANDS_TO_COME = 0.4
# The lead that makes a side e times as likely to win as another, with one hand to come.
_SWING_A_HAND = 40
_NARROW_LEAD = 10  # which the model's small errors might overturn
_LONGEST_ODDS = 30  # as a power of e
# How much of a hand's luck is still to come while it is being played.
HAND_UNDER_WAY = 0.5


def held_by(state: State, seat: int) -> int:
    cards, twins, jokers, _ = hand_of(state, seat)
    held = add_up(state, slot.HELD_POINTS, cards) + add_up(state, slot.HELD_POINTS, twins)
    return held + state[slot.HELD_JOKER_POINTS] * jokers


def count_up(state: State, scores: Scores) -> None:
    """Fill in the scores of a hand that is over."""
    seats, sides = state[slot.SEATS], state[slot.SIDES]
    for seat in range(seats):
        scores[seat] = state[slot.SCORE + seat] - held_by(state, seat)
        if state[slot.OUT_BONUS] and not state[slot.HAND_SIZE + seat]:
            for other in range(seats):
                if other % sides != seat % sides:
                    scores[seat] += held_by(state, other)


def side_score(state: State, scores: Scores, side: int) -> float:
    score = 0.0
    for seat in range(side, state[slot.SEATS], state[slot.SIDES]):
        score += scores[seat]
    return score


def margin(state: State, scores: Scores, seat: int) -> float:
    """How many points the hand gains this seat on its opponents' average."""
    sides = state[slot.SIDES]
    own_side, opponents = seat % sides, 0.0
    for side in range(sides):
        if side != own_side:
            opponents += side_score(state, scores, side)
    return side_score(state, scores, own_side) - opponents / (sides - 1)


def new_total(state: State, scores: Scores, side: int) -> float:
    return state[slot.TOTAL + side] + side_score(state, scores, side)


def swing(state: State, scores: Scores, unplayed: float) -> float:
    """How far a lead may yet move, or 0 if the game is over. `unplayed` is of this hand."""
    stakes, sides = state[slot.STAKES] / 100, state[slot.SIDES]
    hands = float(state[slot.HANDS_TO_COME])
    if state[slot.TARGET]:
        to_go = math.inf
        for side in range(sides):
            to_go = min(to_go, (state[slot.TARGET] - new_total(state, scores, side)) / stakes)
        hands = _FEWEST_HANDS_TO_COME + to_go * sides / _POINTS_A_HAND if to_go > 0 else 0.0
    return stakes * _SWING_A_HAND * math.sqrt(hands + unplayed)


def chance_of_winning(state: State, scores: Scores, seat: int, its_swing: float) -> float:
    own, odds = new_total(state, scores, seat % state[slot.SIDES]), 0.0
    for side in range(state[slot.SIDES]):
        odds += math.exp(min((new_total(state, scores, side) - own) / its_swing, _LONGEST_ODDS))
    return 1 / odds


def lead(state: State, scores: Scores, seat: int) -> float:
    own_side, best_rival = seat % state[slot.SIDES], -math.inf
    for side in range(state[slot.SIDES]):
        if side != own_side:
            best_rival = max(best_rival, new_total(state, scores, side))
    return new_total(state, scores, own_side) - best_rival


def outcome(state: State, scores: Scores, seat: int, unplayed: float) -> float:
    """Mostly the chance of winning the game. Points count a little, even once that is settled."""
    stakes, its_swing = state[slot.STAKES] / 100, swing(state, scores, unplayed)
    if its_swing:
        gain = margin(state, scores, seat)
        chance = chance_of_winning(state, scores, seat, its_swing)
    else:
        gain = lead(state, scores, seat)
        chance = (1 + math.tanh(gain / stakes / _NARROW_LEAD)) / 2
    return _WIN_WORTH * (chance - 1 / state[slot.SIDES]) + POINT_WORTH * gain / stakes
