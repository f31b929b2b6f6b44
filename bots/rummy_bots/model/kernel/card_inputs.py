"""The parts of a row that differ from choice to choice: the hand, the pile and the card."""

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.hands import Hand
from rummy_bots.model.kernel.inputs import (
    CARD,
    DIGGERS,
    HAND,
    PILE,
    USUAL_CARDS,
    Row,
    next_seat,
    per_point,
)
from rummy_bots.model.kernel.masks import NATURALS, count, meld_with, run_with, set_with, whole
from rummy_bots.model.kernel.melding import Openings, other_suits
from rummy_bots.model.kernel.slot import State
from rummy_bots.model.kernel.values import add_up, dear_cards
from rummy_bots.model.kernel.weighing import Outlook, promise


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
    row[HAND] = size / USUAL_CARDS - 1
    row[HAND + 1] = cost * point - 1
    row[HAND + 2] = jokers
    row[HAND + 3] = promise(state, playable) * point
    row[HAND + 4] = loose_count / USUAL_CARDS - 1
    row[HAND + 5] = 3 / (1 + loose_count)
    row[HAND + 6] = promise(state, ready) * point
    row[HAND + 7] = count(ready & loose) / 2
    row[HAND + 8] = promise(state, set_starts) * point
    row[HAND + 9] = promise(state, run_starts) * point
    row[HAND + 10] = promise(state, loose & meld_with(pile, unseen, rungs)) * point
    row[HAND + 11] = promise(state, near_lay_offs) * point * 2
    row[HAND + 12] = promise(state, hopeful) * point
    row[HAND + 13] = add_up(state, slot.HELD_POINTS, lonely & ~hopeful | twins) * point * 2
    row[HAND + 14] = count(lonely) / 3
    row[HAND + 15] = promise(state, outs) * point
    row[HAND + 16] = count(outs) / USUAL_CARDS
    row[HAND + 17] = promise(state, fits & unseen) * point
    row[HAND + 18] = promise(state, fits & known) * point * 2
    row[HAND + 19] = jokers * state[slot.JOKER_PROMISE] * point * 2
    row[HAND + 20] = promise(state, pile & meld_with(cards, NATURALS, rungs)) * point * (jokers > 0)
    row[HAND + 21] = promise(state, twins) * point * 2
    row[HAND + 22] = add_up(state, slot.HELD_POINTS, loose) * point
    row[HAND + 23] = count(loose & dear_cards(state, slot.HELD_POINTS))
    row[HAND + 24] = count(fits & unseen) / USUAL_CARDS
    row[HAND + 25] = 3 / (1 + count(loose & ~ready))
    row[HAND + 26] = count(cards & fits)
    row[HAND + 27] = size == 1
    row[HAND + 28] = promise(state, set_starts & run_starts) * point * 2
    row[HAND + 29] = count(unseen & meld_with(loose, loose, rungs)) / 3
    row[HAND + 30] = promise(state, loose & meld_with(known, known | pile, rungs)) * point * 2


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
    row[PILE] = min(promise(state, pile) * point, 6) / 2
    row[PILE + 1] = min(count(pile) / USUAL_CARDS, 4)
    row[PILE + 2] = digs != 0
    row[PILE + 3] = promise(state, digs) * point * 2
    row[PILE + 4] = count(our_haul) / USUAL_CARDS
    row[PILE + 5] = promise(state, dug_up & meld_with(dug_up, our_haul, rungs)) * point
    row[PILE + 6] = count(pile & ~our_haul) / USUAL_CARDS
    row[PILE + 7] = count(unseen & meld_with(pile, cards, rungs)) / USUAL_CARDS
    row[PILE + 8] = their_digs != 0
    row[PILE + 9] = promise(state, their_digs) * point * 2
    row[PILE + 10] = count(their_haul) / USUAL_CARDS
    row[PILE + 11] = promise(state, known & meld_with(theirs, pile, rungs)) * point
    row[PILE + 12] = risk * promise(state, their_outs) * point
    row[PILE + 13] = risk * count(their_outs) / 3
    row[PILE + 14] = risk * risk * promise(state, pile & set_with(unseen, unseen)) * point
    row[PILE + 15] = risk * risk * promise(state, pile & run_with(unseen, unseen, rungs)) * point
    row[PILE + 16] = risk * promise(state, pile & meld_with(known, unseen, rungs)) * point
    row[PILE + 17] = count(digs & meld_with(theirs | unseen, theirs | unseen, rungs))
    linked, hoped_for = meld_with(pile, unseen, rungs), meld_with(cards, unseen, rungs)
    row[PILE + 18] = promise(state, our_haul & ~meld_with(dug_up, dug_up, rungs)) * point
    row[PILE + 19] = promise(state, haul(state, pile & linked, pile)) * point / 2
    row[PILE + 20] = promise(state, haul(state, pile & hoped_for, pile)) * point / 2
    row[PILE + 21] = promise(state, pile & (meld_with(pile, pile, rungs) | fits)) * point * 2


def describe_diggers(row: Row, state: State, pile: int, fits: int, unseen: int) -> None:
    """What the others could dig for with the cards that each is known to hold."""
    seat, seats, sides = state[slot.TURN], state[slot.SEATS], state[slot.SIDES]
    rungs, point = state[slot.RUNGS], per_point(state)
    by_next = by_later = by_partner = next_outs = later_outs = partners_outs = 0
    for wait in range(1, seats):
        known = state[slot.KNOWN + (seat + wait) % seats]
        if not known:
            continue
        its_haul = haul(state, pile & (meld_with(known | pile, known, rungs) | fits), pile)
        dug_up = known | its_haul
        points = promise(state, dug_up & (meld_with(dug_up, its_haul, rungs) | fits))
        outs = count(unseen & meld_with(pile, known, rungs))
        if wait == 1:
            by_next, next_outs = points, outs
        elif wait % sides:
            by_later, later_outs = max(by_later, points), later_outs + outs
        else:
            by_partner, partners_outs = by_partner + points, partners_outs + outs
    row[DIGGERS] = by_next * point
    row[DIGGERS + 1] = by_later * point
    row[DIGGERS + 2] = by_partner * point
    row[DIGGERS + 3] = next_outs / 3
    row[DIGGERS + 4] = later_outs / 3
    row[DIGGERS + 5] = partners_outs / 3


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
    row[CARD] = worth
    row[CARD + 1] = chance * alike * (alike - 1) / 2
    row[CARD + 2] = chance * neighbours
    row[CARD + 3] = chance * links * 2
    row[CARD + 4] = chance * links * worth * 2
    row[CARD + 5] = card & meld_with(cards, cards, rungs) != 0
    row[CARD + 6] = count(unseen & meld_with(card, cards, rungs)) / 2
    exposed = haul(state, pile & meld_with(card, unseen | known, rungs), pile)
    next_holds = state[slot.KNOWN + next_seat(state)]
    row[CARD + 7] = promise(state, exposed) * per_point(state) / 2
    row[CARD + 8] = card & meld_with(known | pile, known | pile, rungs) != 0
    row[CARD + 9] = count(unseen & meld_with(card, next_holds, rungs)) / 2


def describe_cards(
    row: Row, state: State, hand: Hand, pile: int, openings: Openings, card: int, outlook: Outlook
) -> None:
    describe_hand(row, state, hand, pile, openings, outlook)
    describe_pile(row, state, hand[0], pile, openings, outlook)
    describe_diggers(row, state, pile, whole(openings[0] | openings[1] | openings[2]), outlook[0])
    describe_card(row, state, card, hand[0], pile, outlook)
