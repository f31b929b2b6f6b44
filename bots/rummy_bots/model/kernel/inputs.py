"""What the network is told of a choice: the position that it leaves, as a row of numbers.

The words are those of `feature`. A row has only what the player to move could know. Each number
is scaled to be about 1, and points are first scaled to classic values.
"""

from numpy import float32
from numpy.typing import NDArray

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.masks import count, meld_with, whole
from rummy_bots.model.kernel.scoring import HAND_UNDER_WAY, Scores, chance_of_winning, swing
from rummy_bots.model.kernel.slot import LARGEST_PACK, State
from rummy_bots.model.kernel.turns import DISCARDING
from rummy_bots.model.kernel.values import add_up
from rummy_bots.model.kernel.weighing import Outlook, promise

Row = NDArray[float32]

# Where each part of a row starts.
_TABLE, _RIVALS, _GAME, HAND, PILE, DIGGERS, CARD, _MOVE, WIDTH = 0, 18, 27, 30, 61, 83, 89, 99, 104
_USUAL_POINTS = 30
USUAL_CARDS = 5


def per_point(state: State) -> float:
    return 100 / (_USUAL_POINTS * state[slot.STAKES])


def next_seat(state: State) -> int:
    return (state[slot.TURN] + 1) % state[slot.SEATS]


def describe_setting(row: Row, state: State, outlook: Outlook, scores: Scores) -> None:
    """The parts that are the same for every choice. `scores` is room to work in."""
    describe_table(row, state, outlook)
    describe_rivals(row, state)
    describe_game(row, state, scores)


def describe_table(row: Row, state: State, outlook: Outlook) -> None:
    _, known, chance = outlook
    seat, seats, sides = state[slot.TURN], state[slot.SEATS], state[slot.SIDES]
    smallest, partners_hold = LARGEST_PACK, 0
    for other in range(seats):
        if other % sides != seat % sides:
            smallest = min(smallest, state[slot.HAND_SIZE + other])
        elif other != seat:
            partners_hold += state[slot.HAND_SIZE + other]
    rounds_left = state[slot.STOCK_SIZE] / seats
    row[_TABLE] = 1
    row[_TABLE + 1] = smallest / USUAL_CARDS - 1
    row[_TABLE + 2] = 3 / (1 + smallest)
    row[_TABLE + 3] = min(rounds_left, 15) / 5 - 1
    row[_TABLE + 4] = 2 / (1 + rounds_left)
    row[_TABLE + 5] = 3 * chance
    row[_TABLE + 6] = promise(state, known) * per_point(state)
    row[_TABLE + 7] = (seats - 2) / 3
    row[_TABLE + 8] = 3 / (1 + partners_hold) if partners_hold else 0
    row[_TABLE + 9] = state[slot.TWO_DECKS]
    row[_TABLE + 10] = state[slot.OUT_BONUS]
    row[_TABLE + 11] = state[slot.TAKE_NEEDS_NEW_MELD]
    row[_TABLE + 12] = state[slot.ENDS_WITH_STOCK] * 2 / (1 + rounds_left)
    row[_TABLE + 13] = state[slot.DISCARD_TO_GO_OUT]
    row[_TABLE + 14] = state[slot.IDLE_TURNS] / seats
    row[_TABLE + 15] = state[slot.HAS_JOKERS]
    row[_TABLE + 16] = state[slot.TOP_MUST_BE_PLAYED]
    row[_TABLE + 17] = state[slot.MELD_BEFORE_LAY_OFF] and not state[slot.HAS_MELDED + seat]


def describe_rivals(row: Row, state: State) -> None:
    seat, seats, sides = state[slot.TURN], state[slot.SEATS], state[slot.SIDES]
    fits = whole(state[slot.FITS_LOW] | state[slot.FITS_HIGH] | state[slot.FITS_SET])
    cards = nearly_out = known_cost = held_back = 0
    for other in range(seats):
        if other % sides != seat % sides:
            known = state[slot.KNOWN + other]
            cards += state[slot.HAND_SIZE + other]
            nearly_out += state[slot.HAND_SIZE + other] <= 2
            known_cost += add_up(state, slot.HELD_POINTS, known)
            held_back += count(known & (meld_with(known, known, state[slot.RUNGS]) | fits))
    following, stock = next_seat(state), state[slot.STOCK_SIZE]
    hidden = state[slot.HAND_SIZE + following] - count(state[slot.KNOWN + following])
    row[_RIVALS] = cards / (sides - 1) / USUAL_CARDS - 1
    row[_RIVALS + 1] = nearly_out
    row[_RIVALS + 2] = known_cost / (sides - 1) * per_point(state)
    row[_RIVALS + 3] = held_back / 3
    row[_RIVALS + 4] = 3 / (1 + state[slot.HAND_SIZE + following])
    row[_RIVALS + 5] = hidden / USUAL_CARDS - 1
    row[_RIVALS + 6] = 3 / (1 + state[slot.HAND_SIZE + (following + 1) % seats])
    row[_RIVALS + 7] = stock < seats
    row[_RIVALS + 8] = stock < 2 * seats


def describe_game(row: Row, state: State, scores: Scores) -> None:
    """Who is winning, and how soon, by the totals and the points on the table."""
    for seat in range(state[slot.SEATS]):
        scores[seat] = state[slot.SCORE + seat]
    its_swing = swing(state, scores, HAND_UNDER_WAY)
    row[_GAME] = 2 * chance_of_winning(state, scores, state[slot.TURN], its_swing) - 1
    row[_GAME + 1] = 2 * chance_of_winning(state, scores, next_seat(state), its_swing) - 1
    row[_GAME + 2] = 1 / (its_swing * per_point(state))


def describe_wait(row: Row, state: State, wait: int) -> None:
    """In place of a move, for a forecast: how many turns come before this seat's."""
    row[_MOVE] = wait / state[slot.SEATS]
    row[_MOVE + 1] = wait == 0
    row[_MOVE + 2] = wait == 1
    row[_MOVE + 3] = wait >= state[slot.STOCK_SIZE]
    row[_MOVE + 4] = wait + state[slot.SEATS] >= state[slot.STOCK_SIZE]


def describe_move(row: Row, state: State, gained: int, taken: int, tabled: int, left: int) -> None:
    row[_MOVE] = gained * per_point(state)
    row[_MOVE + 1] = taken == 0
    row[_MOVE + 2] = taken / USUAL_CARDS
    row[_MOVE + 3] = tabled == 0
    row[_MOVE + 4] = left == 0 or (left == 1 and state[slot.PHASE] != DISCARDING)  # goes out
