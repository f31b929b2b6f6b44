"""Self-play from fresh deals, for the scripts that tune the heuristic and train the network."""

from numpy import float32
from numpy.typing import NDArray

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.feature import Weights
from rummy_bots.model.kernel.forecast import forecast, score_to_come
from rummy_bots.model.kernel.imagining import deal_out, shuffle
from rummy_bots.model.kernel.inputs import describe_setting
from rummy_bots.model.kernel.luck import Integers, random_below
from rummy_bots.model.kernel.policy import (
    Evaluator,
    best_choice,
    best_of,
    describe,
    make,
    weigh_choices,
)
from rummy_bots.model.kernel.sampling import copy, play_on
from rummy_bots.model.kernel.scoring import (
    HAND_UNDER_WAY,
    POINT_WORTH,
    Scores,
    count_up,
    margin,
    new_total,
    outcome,
)
from rummy_bots.model.kernel.slot import State
from rummy_bots.model.kernel.turns import TAKING, play_turn
from rummy_bots.model.kernel.weighing import NOT_WEIGHED, Worths, look_round

# A state with the hands' sizes and no cards, its pack, luck, the heuristic's weights, and then
# room to work in: two states, and scores.
Practice = tuple[State, Integers, Integers, Weights, State, State, Scores]
Samples = NDArray[float32]

# In place of a style: the seat plays by the policy.
BY_POLICY = -1

# The choices that are tried are the best, once each has been given up to so many points.
_RIVALS_LUCK = 25
_MOST_OPENING_ROUNDS = 8
_POINTS_FOR_A_SLOPE = 20
# A forecast learns from the next one. This much of that is replaced by what it will itself learn.
_HINDSIGHT = 0.75


def deal_afresh(practice: Practice) -> None:
    start, pack, luck, _, state, _, _ = practice
    copy(start, state)
    shuffle(pack, luck)
    deal_out(state, pack)
    state[slot.STOCK_SIZE] -= 1
    state[slot.PILE] = state[slot.STOCK + state[slot.STOCK_SIZE]]
    state[slot.PILE_SIZE] = 1
    state[slot.TURN] = random_below(luck, state[slot.SEATS])


def settle(practice: Practice) -> None:
    """Score the hand that has ended, and carry the totals on to the next, or begin a new game."""
    start, _, _, _, state, _, scores = practice
    count_up(state, scores)
    is_over = False
    for side in range(state[slot.SIDES]):
        start[slot.TOTAL + side] = int(new_total(state, scores, side))
        is_over |= abs(start[slot.TOTAL + side]) >= state[slot.TARGET]
    if is_over:
        for side in range(state[slot.SIDES]):
            start[slot.TOTAL + side] = 0


def self_play(practice: Practice, evaluator: Evaluator, hands: int) -> float:
    """Seat 0's mean margin, with each seat playing by its style."""
    _, _, _, weights, state, _, scores = practice
    total = 0.0
    for _ in range(hands):
        deal_afresh(practice)
        goes_on = True
        while goes_on:
            if state[slot.STYLE + state[slot.TURN]] == BY_POLICY:
                goes_on = make(state, best_choice(state, evaluator))
            else:
                goes_on = play_turn(state, weights, evaluator[3])
        settle(practice)
        total += margin(state, scores, 0)
    return total / hands


def open_a_hand(practice: Practice, worths: Worths) -> bool:
    """The heuristic begins half of them, so that the policy meets others' positions too."""
    _, _, luck, weights, state, _, _ = practice
    deal_afresh(practice)
    goes_on = True
    rounds = random_below(luck, 2) * random_below(luck, _MOST_OPENING_ROUNDS)
    for _ in range(rounds * state[slot.SEATS]):
        goes_on = goes_on and play_turn(state, weights, worths)
    return goes_on


def pick_rivals(evaluator: Evaluator, listed: int, luck: Integers, rivals: Integers) -> int:
    """Fill in as many different choices as can be made, and return how many."""
    _, _, choices, worths = evaluator
    for index in range(listed):
        worths[index] += _RIVALS_LUCK * (random_below(luck, 1000) / 1000) ** 3
    for picked in range(len(rivals)):
        best = best_of(worths, listed)
        if worths[best] < NOT_WEIGHED / 2:
            return picked
        rivals[picked], worths[best] = choices[best], NOT_WEIGHED
    return len(rivals)


def worth_of_a_point(state: State, evaluator: Evaluator, scores: Scores) -> float:
    """What one more classic point would add to the outcome, for the seat to move."""
    seat, step = state[slot.TURN], _POINTS_FOR_A_SLOPE * state[slot.STAKES] / 100
    forecast(state, evaluator, scores)
    scores[seat] -= step
    behind = outcome(state, scores, seat, HAND_UNDER_WAY)
    scores[seat] += 2 * step
    return abs(outcome(state, scores, seat, HAND_UNDER_WAY) - behind) / (2 * _POINTS_FOR_A_SLOPE)


def try_rivals(
    practice: Practice,
    evaluator: Evaluator,
    turns: int,
    rivals: Integers,
    phases: Integers,
    rows: Samples,
    results: Samples,
) -> None:
    """Play by the policy, and at half of its decisions play several choices on for so many turns.

    For each it records the phase, and the choices' rows and outcomes, in what those are worth in
    points. Places that there are no choices for are left as they were.
    """
    _, _, luck, _, state, branch, scores = practice
    _, _, choices, worths = evaluator
    tried = 0
    while tried < len(phases):
        goes_on = open_a_hand(practice, worths)
        while goes_on and tried < len(phases):
            listed = weigh_choices(state, evaluator)
            chosen = choices[best_of(worths, listed)]
            picked = pick_rivals(evaluator, listed, luck, rivals)
            if picked > 1 and random_below(luck, 2):
                pile, outlook = look_round(state)
                a_point = max(worth_of_a_point(state, evaluator, scores), POINT_WORTH)
                for rival in range(picked):
                    describe_setting(rows[tried, rival], state, outlook, scores)
                    describe(rows[tried, rival], state, rivals[rival], pile, outlook)
                    copy(state, branch)
                    unplayed = play_on(branch, rivals[rival], evaluator, practice[3], turns, scores)
                    result = outcome(branch, scores, state[slot.TURN], unplayed)
                    results[tried, rival] = result / a_point
                phases[tried] = state[slot.PHASE]
                tried += 1
            goes_on = make(state, chosen)
        settle(practice)


def follow_hands(
    practice: Practice, evaluator: Evaluator, rows: Samples, tabled: Samples, finals: Samples
) -> None:
    """Play by the policy, and record what each turn's forecasts should have been.

    By turn and seat: the row, the points on the table, and the final score, in classic points.
    """
    _, _, _, _, state, _, scores = practice
    turn, to_classic = 0, 100 / practice[0][slot.STAKES]
    while turn < len(rows):
        first, goes_on = turn, open_a_hand(practice, evaluator[3])
        while goes_on:
            if state[slot.PHASE] == TAKING and turn < len(rows):
                for seat in range(state[slot.SEATS]):
                    tabled[turn, seat] = state[slot.SCORE + seat] * to_classic
                    to_come = score_to_come(state, evaluator, seat, rows[turn, seat])
                    finals[turn, seat] = tabled[turn, seat] + to_come
                turn += 1
            goes_on = make(state, best_choice(state, evaluator))
        settle(practice)
        for seat in range(state[slot.SEATS]):
            lesson = scores[seat] * to_classic
            for earlier in range(turn - 1, first - 1, -1):
                guess, finals[earlier, seat] = finals[earlier, seat], lesson
                lesson = _HINDSIGHT * lesson + (1 - _HINDSIGHT) * guess
