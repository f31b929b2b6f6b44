"""What the network is told of a choice: the position that it leaves, as a row of numbers.

The words are those of `feature`. A row has only what the player to move could know. Each number
is scaled to be about 1, and points are first scaled to classic values.
"""

from numpy import float32
from numpy.typing import NDArray

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.hands import Hand
from rummy_bots.model.kernel.masks import NATURALS, count, meld_with, run_with, set_with, whole
from rummy_bots.model.kernel.melding import Openings, other_suits
from rummy_bots.model.kernel.slot import LARGEST_PACK, State
from rummy_bots.model.kernel.turns import DISCARDING
from rummy_bots.model.kernel.values import add_up, dear_cards
from rummy_bots.model.kernel.weighing import Outlook, promise

Row = NDArray[float32]

# Where each part of a row starts.
_TABLE, _HAND, _PILE, _CARD, _MOVE, WIDTH = 0, 18, 42, 60, 67, 72
_USUAL_POINTS = 30
_USUAL_CARDS = 5


def per_point(state: State) -> float:
    return 100 / (_USUAL_POINTS * state[slot.STAKES])


def describe_table(row: Row, state: State, outlook: Outlook) -> None:
    """The part that is the same for every choice."""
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
    row[_TABLE + 1] = smallest / _USUAL_CARDS - 1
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


def describe_hand(
    row: Row, state: State, hand: Hand, pile: int, openings: Openings, outlook: Outlook
) -> None:
    cards, twins, jokers, size = hand
    lows, highs, sets = openings
    unseen, known, _ = outlook
    rungs, point, fits = state[slot.RUNGS], per_point(state), whole(lows | highs | sets)
    playable = cards & (meld_with(cards, cards, rungs) | fits)
    loose = cards & ~playable
    ready = cards & meld_with(cards | pile, pile, rungs)
    set_starts, run_starts = loose & set_with(loose, unseen), loose & run_with(cards, unseen, rungs)
    near_lay_offs = loose & whole(((lows & ~known) >> 1 | (highs & ~known) << 1) & rungs)
    lonely = loose & ~(ready | set_starts | run_starts | near_lay_offs)
    hopeful = lonely & meld_with(pile | unseen, unseen, rungs)
    outs = unseen & meld_with(cards, cards, rungs)
    cost = add_up(state, slot.HELD_POINTS, cards) + jokers * state[slot.HELD_JOKER_POINTS]
    loose_count = size - jokers - count(playable)
    row[_HAND] = size / _USUAL_CARDS - 1
    row[_HAND + 1] = cost * point - 1
    row[_HAND + 2] = jokers
    row[_HAND + 3] = promise(state, playable) * point
    row[_HAND + 4] = loose_count / _USUAL_CARDS - 1
    row[_HAND + 5] = 3 / (1 + loose_count)
    row[_HAND + 6] = promise(state, ready) * point
    row[_HAND + 7] = count(ready & loose) / 2
    row[_HAND + 8] = promise(state, set_starts) * point
    row[_HAND + 9] = promise(state, run_starts) * point
    row[_HAND + 10] = promise(state, loose & meld_with(pile, unseen, rungs)) * point
    row[_HAND + 11] = promise(state, near_lay_offs) * point * 2
    row[_HAND + 12] = promise(state, hopeful) * point
    row[_HAND + 13] = add_up(state, slot.HELD_POINTS, lonely & ~hopeful | twins) * point * 2
    row[_HAND + 14] = count(lonely) / 3
    row[_HAND + 15] = promise(state, outs) * point
    row[_HAND + 16] = count(outs) / _USUAL_CARDS
    row[_HAND + 17] = promise(state, fits & unseen) * point
    row[_HAND + 18] = promise(state, fits & known) * point * 2
    row[_HAND + 19] = jokers * state[slot.JOKER_PROMISE] * point * 2
    row[_HAND + 20] = (
        promise(state, pile & meld_with(cards, NATURALS, rungs)) * point * (jokers > 0)
    )
    row[_HAND + 21] = promise(state, twins) * point * 2
    row[_HAND + 22] = add_up(state, slot.HELD_POINTS, loose) * point
    row[_HAND + 23] = count(loose & dear_cards(state, slot.HELD_POINTS))


def haul(state: State, digs: int, pile: int) -> int:
    """The cards of `pile` that come with the deepest of these digs."""
    if not digs:
        return 0
    for place in range(state[slot.PILE_SIZE]):
        card = state[slot.PILE + place]
        if card & digs:
            break
        pile &= ~card
    return pile


def describe_pile(
    row: Row, state: State, cards: int, pile: int, openings: Openings, outlook: Outlook
) -> None:
    unseen, known, chance = outlook
    rungs, point = state[slot.RUNGS], per_point(state)
    fits = whole(openings[0] | openings[1] | openings[2])
    ours, theirs = cards | pile, known | pile
    digs = pile & meld_with(ours, cards, rungs)
    their_digs = pile & (meld_with(theirs, theirs, rungs) | fits)
    our_haul, their_haul = haul(state, digs, pile), haul(state, their_digs, pile)
    dug_up = cards | our_haul
    their_outs = unseen & meld_with(pile, theirs, rungs)
    risk = 2 * chance
    row[_PILE] = min(promise(state, pile) * point, 6) / 2
    row[_PILE + 1] = min(count(pile) / _USUAL_CARDS, 4)
    row[_PILE + 2] = digs != 0
    row[_PILE + 3] = promise(state, digs) * point * 2
    row[_PILE + 4] = count(our_haul) / _USUAL_CARDS
    row[_PILE + 5] = promise(state, dug_up & meld_with(dug_up, our_haul, rungs)) * point
    row[_PILE + 6] = count(pile & ~our_haul) / _USUAL_CARDS
    row[_PILE + 7] = count(unseen & meld_with(pile, cards, rungs)) / _USUAL_CARDS
    row[_PILE + 8] = their_digs != 0
    row[_PILE + 9] = promise(state, their_digs) * point * 2
    row[_PILE + 10] = count(their_haul) / _USUAL_CARDS
    row[_PILE + 11] = promise(state, known & meld_with(theirs, pile, rungs)) * point
    row[_PILE + 12] = risk * promise(state, their_outs) * point
    row[_PILE + 13] = risk * count(their_outs) / 3
    row[_PILE + 14] = risk * risk * promise(state, pile & set_with(unseen, unseen)) * point
    row[_PILE + 15] = risk * risk * promise(state, pile & run_with(unseen, unseen, rungs)) * point
    row[_PILE + 16] = risk * promise(state, pile & meld_with(known, unseen, rungs)) * point
    row[_PILE + 17] = count(digs & meld_with(theirs | unseen, theirs | unseen, rungs))


def describe_card(
    row: Row, state: State, card: int, cards: int, pile: int, outlook: Outlook
) -> None:
    """The card that is thrown, or the deepest one taken, or 0. Nobody has yet passed over it."""
    unseen, known, chance = outlook
    card &= NATURALS
    rungs, worth = state[slot.RUNGS], promise(state, card) * per_point(state) * 3
    alike = count(other_suits(card) & unseen)
    neighbours = count(unseen & run_with(card, unseen, rungs))
    links = count(unseen & meld_with(card, known | pile & ~card, rungs))
    row[_CARD] = worth
    row[_CARD + 1] = chance * alike * (alike - 1) / 2
    row[_CARD + 2] = chance * neighbours
    row[_CARD + 3] = chance * links * 2
    row[_CARD + 4] = chance * links * worth * 2
    row[_CARD + 5] = card & meld_with(cards, cards, rungs) != 0
    row[_CARD + 6] = count(unseen & meld_with(card, cards, rungs)) / 2


def describe_cards(
    row: Row, state: State, hand: Hand, pile: int, openings: Openings, card: int, outlook: Outlook
) -> None:
    describe_hand(row, state, hand, pile, openings, outlook)
    describe_pile(row, state, hand[0], pile, openings, outlook)
    describe_card(row, state, card, hand[0], pile, outlook)


def describe_move(row: Row, state: State, gained: int, taken: int, tabled: int, left: int) -> None:
    row[_MOVE] = gained * per_point(state)
    row[_MOVE + 1] = taken == 0
    row[_MOVE + 2] = taken / _USUAL_CARDS
    row[_MOVE + 3] = tabled == 0
    row[_MOVE + 4] = left == 0 or (left == 1 and state[slot.PHASE] != DISCARDING)  # goes out
