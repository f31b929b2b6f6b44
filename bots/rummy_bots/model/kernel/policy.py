"""The policy that plays hands out: at each step of a turn, the choice that the network likes best.

A choice is a number of cards to take, a mask of the cards to hold back, or the card to throw.
"""

from collections.abc import MutableSequence

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.card_inputs import describe_cards
from rummy_bots.model.kernel.hands import hand_of, with_card, without_card
from rummy_bots.model.kernel.inputs import Row, describe_move, describe_setting
from rummy_bots.model.kernel.masks import JOKER, NATURALS, ONCE_EACH, highest, meld_with, whole
from rummy_bots.model.kernel.melding import UNPLAYABLE, next_play, put_down, put_down_best
from rummy_bots.model.kernel.network import Network, worth_of
from rummy_bots.model.kernel.slot import LARGEST_PACK, State
from rummy_bots.model.kernel.turns import (
    DISCARDING,
    TABLING,
    TAKING,
    end_turn,
    start_turn,
    table_cards,
)
from rummy_bots.model.kernel.weighing import NOT_WEIGHED, Outlook, Worths, look_round

Choices = MutableSequence[int]
# The network, and room for it to work in: a row, a decision's choices, and their worths.
Evaluator = tuple[Network, Row, Choices, Worths]

_MOST_HOLDS = 5
WORK_A_CHOICE = 4  # the heuristic takes 1


def list_takes(state: State, choices: Choices) -> int:
    """The stock, and each pile card that may be of use."""
    hand, rungs = hand_of(state, state[slot.TURN]), state[slot.RUNGS]
    lows, highs = state[slot.FITS_LOW], state[slot.FITS_HIGH]
    near_a_meld = whole(lows | highs | state[slot.FITS_SET] | lows >> 1 | highs << 1)
    choices[0], listed = 0, 1
    for taken in range(1, state[slot.PILE_SIZE] + 1):
        card = state[slot.PILE + state[slot.PILE_SIZE] - taken]
        hand = with_card(hand, card)
        cards, _, jokers, _ = hand
        is_free = taken == 1 and not state[slot.TOP_MUST_BE_PLAYED]
        if is_free or jokers or card & (near_a_meld | meld_with(cards, cards, rungs)):
            choices[listed] = taken
            listed += 1
    return listed


def list_holds(state: State, choices: Choices) -> int:
    """Nothing; each of the first few plays, or the jokers; and all that need not be played."""
    hand, must = hand_of(state, state[slot.TURN]), state[slot.MUST]
    _, (kept, _, jokers_kept, _), _ = put_down(state, hand, must, 0, True, False)
    spare, spare_jokers = hand[0] & ~kept, JOKER if jokers_kept < hand[2] else 0
    if must:
        spare &= ~whole(next_play(state, spare, must, 0, LARGEST_PACK, NATURALS, True))
    choices[0], listed, rest = 0, 1, spare
    while rest and listed <= _MOST_HOLDS:
        choices[listed] = whole(next_play(state, rest, NATURALS, 0, LARGEST_PACK, NATURALS, True))
        rest &= ~choices[listed]
        listed += 1
    if spare_jokers:
        choices[listed] = JOKER
        listed += 1
    if listed > 2:
        choices[listed] = spare | spare_jokers
        listed += 1
    return listed


def list_discards(state: State, choices: Choices) -> int:
    """A card that was just taken, and after that a joker, only if there is nothing else."""
    cards = state[slot.CARDS + state[slot.TURN]]
    rest = (cards & ~state[slot.JUST_TAKEN] or cards) & ONCE_EACH
    choices[0], listed = JOKER, 0
    while rest:
        choices[listed] = whole(highest(rest))
        rest &= ~choices[listed]
        listed += 1
    return max(listed, 1)


def describe(row: Row, state: State, choice: int, pile: int, outlook: Outlook) -> bool:
    """Fill in all but the table's part of the row. False if the choice can't be made."""
    hand, phase = hand_of(state, state[slot.TURN]), state[slot.PHASE]
    openings = state[slot.FITS_LOW], state[slot.FITS_HIGH], state[slot.FITS_SET]
    card = taken = gained = tabled = 0
    if phase == DISCARDING:
        card = choice
        hand, pile = without_card(hand, card), pile | card
    else:
        must, held = state[slot.MUST], choice
        if phase == TAKING:
            taken, held = choice, 0
            for depth in range(1, taken + 1):
                card = state[slot.PILE + state[slot.PILE_SIZE] - depth]
                hand, pile = with_card(hand, card), pile & ~card
            must = card if taken > 1 or state[slot.TOP_MUST_BE_PLAYED] else 0
        size_before = hand[3]
        gained, hand, openings = put_down_best(state, hand, must, held, False)
        tabled = size_before - hand[3]
        # With the stock gone, taking without scoring only drags the hand out.
        if gained == UNPLAYABLE or (taken and not tabled and not state[slot.STOCK_SIZE]):
            return False
    describe_cards(row, state, hand, pile, openings, card, outlook)
    describe_move(row, state, gained, taken, tabled, hand[3])
    return True


def weigh_choices(state: State, evaluator: Evaluator) -> int:
    """Fill in the evaluator's choices and their worths. Returns how many there are."""
    network, row, choices, worths = evaluator
    phase = state[slot.PHASE]
    if phase == TAKING:
        listed = list_takes(state, choices)
    elif phase == TABLING:
        listed = list_holds(state, choices)
    else:
        listed = list_discards(state, choices)
    state[slot.WORK] += WORK_A_CHOICE * listed
    worths[0] = 0
    if listed > 1:
        pile, outlook = look_round(state)
        describe_setting(row, state, outlook, worths)
        for index in range(listed):
            is_possible = describe(row, state, choices[index], pile, outlook)
            worths[index] = worth_of(network, phase, row) if is_possible else NOT_WEIGHED
    return listed


def weigh_plays(state: State, evaluator: Evaluator, gained: int, tabled: int) -> float:
    """The worth of having put so many cards down, for so many points, and left this state."""
    network, row, _, worths = evaluator
    state[slot.PHASE] = TABLING
    openings = state[slot.FITS_LOW], state[slot.FITS_HIGH], state[slot.FITS_SET]
    hand, (pile, outlook) = hand_of(state, state[slot.TURN]), look_round(state)
    describe_setting(row, state, outlook, worths)
    describe_cards(row, state, hand, pile, openings, 0, outlook)
    describe_move(row, state, gained, 0, tabled, hand[3])
    return worth_of(network, TABLING, row)


def best_of(worths: Worths, listed: int) -> int:
    best = 0
    for index in range(1, listed):
        if worths[index] > worths[best]:
            best = index
    return best


def make(state: State, choice: int) -> bool:
    """Take the turn's next step. Returns whether the hand goes on."""
    if state[slot.PHASE] == TAKING:
        return start_turn(state, choice)
    if state[slot.PHASE] == TABLING:
        return table_cards(state, choice)
    return end_turn(state, choice)


def best_choice(state: State, evaluator: Evaluator) -> int:
    _, _, choices, worths = evaluator
    return choices[best_of(worths, weigh_choices(state, evaluator))]


def play_out(state: State, evaluator: Evaluator) -> None:
    while make(state, best_choice(state, evaluator)):
        pass
