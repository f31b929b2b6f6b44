"""The heuristic: what each take and each discard is worth, in points."""

from collections.abc import MutableSequence

from rummy_bots.model.kernel import feature, slot
from rummy_bots.model.kernel.feature import Weights
from rummy_bots.model.kernel.hands import hand_of, with_card, without_card
from rummy_bots.model.kernel.masks import (
    JOKER,
    NATURALS,
    ONCE_EACH,
    count,
    highest,
    meld_with,
    run_with,
    set_with,
    whole,
)
from rummy_bots.model.kernel.melding import UNPLAYABLE, put_down_best
from rummy_bots.model.kernel.slot import LARGEST_PACK, State
from rummy_bots.model.kernel.values import add_up, dear_cards

Worths = MutableSequence[float]
# What a player can tell of the cards elsewhere: a mask of the unseen ones, a mask of those that
# opponents are known to hold, and the chance that an opponent holds a given unseen card.
Outlook = tuple[int, int, float]

MOST_WORTHS = LARGEST_PACK + 1
NOT_WEIGHED = -1e9
_THROWING_BACK = 1e6
_KEPT_JOKER_SHARE = 2 / 3  # of what it would score
_PILE_COST_LIMIT = 120


def set_weights(state: State, weights: Weights) -> None:
    """Put in force the weights of the seat to move, by how near the hand is to its end."""
    seat, smallest_hand = state[slot.TURN], LARGEST_PACK
    for other in range(state[slot.SEATS]):
        if other != seat:
            smallest_hand = min(smallest_hand, state[slot.HAND_SIZE + other])
    rounds_left = state[slot.STOCK_SIZE] / state[slot.SEATS]
    short_hand, short_stock = 2 / (1 + smallest_hand), 1 / (1 + rounds_left / 2)
    row = feature.COUNT
    style = row * (1 + state[slot.STYLE + seat] * feature.ROWS_A_STYLE)
    for place in range(row):
        base = style + place
        weights[place] = (
            weights[base] + short_hand * weights[base + row] + short_stock * weights[base + 2 * row]
        )


def look_round(state: State) -> tuple[int, Outlook]:
    """The pile as a mask, and the outlook of the seat to move."""
    seat, sides = state[slot.TURN], state[slot.SIDES]
    pile = known = hidden = 0
    for place in range(state[slot.PILE_SIZE]):
        pile |= state[slot.PILE + place]
    seen = pile | state[slot.TABLED] | state[slot.CARDS + seat]
    for other in range(state[slot.SEATS]):
        shown = state[slot.KNOWN + other]
        if other != seat:
            seen |= shown
        if other % sides != seat % sides:
            known |= shown
            hidden += state[slot.HAND_SIZE + other] - count(shown)
    # With two decks, a card that was seen may still have a twin about.
    unseen = NATURALS if state[slot.TWO_DECKS] else NATURALS & ~seen
    chance = hidden / (1 + hidden + state[slot.STOCK_SIZE]) / (1 + state[slot.TWO_DECKS])
    return pile & NATURALS, (unseen, known, chance)


def promise(state: State, cards: int) -> int:
    return add_up(state, slot.PROMISE, cards)


def prospects(
    state: State,
    weights: Weights,
    cards: int,
    size: int,
    pile: int,
    outlook: Outlook,
    lows: int,
    highs: int,
) -> float:
    """What keeping these cards, and leaving this pile, is worth. `feature` explains each term."""
    unseen, known, chance = outlook
    rungs = state[slot.RUNGS]
    ours, theirs = cards | pile, known | pile
    ready = cards & meld_with(ours, pile, rungs)
    outs = unseen & meld_with(cards, cards, rungs)
    near_lay_offs = cards & whole(((lows & ~known) >> 1 | (highs & ~known) << 1) & rungs)
    digs = pile & meld_with(ours, cards, rungs)
    their_digs = pile & (meld_with(theirs, theirs, rungs) | whole(lows | highs))
    their_outs = unseen & meld_with(pile, theirs, rungs)
    hidden_sets = pile & set_with(unseen, unseen)
    hidden_runs = pile & run_with(unseen, unseen, rungs)
    half_known = pile & meld_with(known, unseen, rungs)
    pile_cost = min(promise(state, pile), _PILE_COST_LIMIT) / 10
    worth = (
        weights[feature.HAND_SIZE] * size
        + weights[feature.HAND_COST] * add_up(state, slot.HELD_POINTS, cards)
        + weights[feature.READY_COST] * promise(state, ready)
        + weights[feature.READY_COUNT] * count(ready)
        + weights[feature.SET_START_COST] * promise(state, cards & set_with(cards, unseen))
        + weights[feature.RUN_START_COST] * promise(state, cards & run_with(cards, unseen, rungs))
        + weights[feature.PILE_START_COST] * promise(state, cards & meld_with(pile, unseen, rungs))
        + weights[feature.OUTS_COST] * promise(state, outs)
        + weights[feature.OUTS_COUNT] * count(outs)
        + weights[feature.NEAR_LAY_OFF_COST] * promise(state, near_lay_offs)
        + weights[feature.THEIR_DIGS_COST] * promise(state, their_digs)
        + weights[feature.THEIR_OUTS_RISK] * chance * promise(state, their_outs)
        + weights[feature.THEIR_OUTS_RISK_BY_PILE] * chance * count(their_outs) * pile_cost
        + weights[feature.HIDDEN_SET_RISK] * chance * chance * promise(state, hidden_sets)
        + weights[feature.HIDDEN_RUN_RISK] * chance * chance * promise(state, hidden_runs)
        + weights[feature.HALF_KNOWN_RISK] * chance * promise(state, half_known)
        + weights[feature.PILE_COST] * pile_cost
    )
    dear = cards & dear_cards(state, slot.HELD_POINTS)
    if dear:
        # The weights like a high card for what it may score. If it never will, it is all cost.
        live, fits = ours | unseen, whole(lows | highs | state[slot.FITS_SET])
        dead_weight = dear & ~(meld_with(live, live, rungs) | fits | near_lay_offs)
        worth -= add_up(state, slot.HELD_POINTS, dead_weight)
    if digs:
        worth += weights[feature.CAN_DIG] + weights[feature.CAN_DIG_BY_PILE] * pile_cost
    if their_digs:
        worth += weights[feature.THEY_CAN_DIG] + weights[feature.THEY_CAN_DIG_BY_PILE] * pile_cost
    return worth + weights[feature.NEARLY_OUT] / (1 + size)


def weigh_takes(state: State, weights: Weights, worths: Worths, by_call: bool) -> int:
    """The best number of cards to take; 0 is the stock, or a pass. Fills in `worths` by number."""
    set_weights(state, weights)
    pile, outlook = look_round(state)
    unseen, rungs = outlook[0], state[slot.RUNGS]
    hand = hand_of(state, state[slot.TURN])
    pile_size, stock_size = state[slot.PILE_SIZE], state[slot.STOCK_SIZE]
    lows, highs = state[slot.FITS_LOW], state[slot.FITS_HIGH]
    near_a_meld = whole(lows | highs | state[slot.FITS_SET] | lows >> 1 | highs << 1)
    best = must = 0
    for taken in range(pile_size + 1):
        worths[taken] = NOT_WEIGHED
        if taken:
            card = state[slot.PILE + pile_size - taken]
            hand, pile = with_card(hand, card), pile & ~card
            must = card if taken > 1 or by_call or state[slot.TOP_MUST_BE_PLAYED] else 0
            cards, _, jokers, _ = hand
            partners = cards if must else cards | unseen
            if not (jokers or card & (near_a_meld | meld_with(cards, partners, rungs))):
                continue
        state[slot.WORK] += 2
        gained, after, (lows, highs, _) = put_down_best(state, hand, must, 0, False)
        kept, _, jokers, left = after
        # With the stock gone, taking without scoring only drags the hand out.
        if gained == UNPLAYABLE or (taken and not gained and not stock_size):
            continue
        banked = gained + _KEPT_JOKER_SHARE * state[slot.JOKER_PROMISE] * jokers
        worth = banked + prospects(state, weights, kept, left, pile, outlook, lows, highs)
        if not taken:
            worth += weights[feature.DRAWING if stock_size else feature.PASSING]
        elif left <= 1:
            worth += weights[feature.TAKE_GOES_OUT]
        elif not gained:
            worth += weights[feature.TAKE_SCORES_NOTHING] - state[slot.IDLE_TURNS]
        worths[taken] = worth
        if worth > worths[best]:
            best = taken
    return best


def weigh_discards(state: State, weights: Weights, worths: Worths) -> int:
    """The best card to throw. Fills in `worths`, from the highest natural card of the hand down."""
    set_weights(state, weights)
    pile, outlook = look_round(state)
    hand = hand_of(state, state[slot.TURN])
    lows, highs = state[slot.FITS_LOW], state[slot.FITS_HIGH]
    to_weigh = hand[0] & ONCE_EACH
    best, best_worth, weighed = JOKER, NOT_WEIGHED, 0
    while to_weigh:
        card = whole(highest(to_weigh))
        to_weigh &= ~card
        kept, _, _, left = without_card(hand, card)
        worth = prospects(state, weights, kept, left, pile | card, outlook, lows, highs)
        if card == state[slot.JUST_TAKEN]:
            worth -= _THROWING_BACK
        if worth > best_worth:
            best, best_worth = card, worth
        worths[weighed] = worth
        weighed += 1
    state[slot.WORK] += weighed
    return best
