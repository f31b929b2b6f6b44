"""The model itself, in the subset of Python that Numba compiles: integers, and arrays passed in.

A set of cards is one integer. Each suit has 16 bits, of which 1 to 14 are A 2 ... K A, so an ace
sets two bits and a run is three bits in a row. Bit 0 is a joker. Twins are kept in a second mask.

It leaves out swaps, calls and reshuffles, and would let a 14th card onto a run. It is one file
because Numba's cache is kept per file.
"""

from collections.abc import MutableSequence

State = MutableSequence[int]
Weights = MutableSequence[float]

JOKER = 1
EACH_SUIT = 1 | 1 << 16 | 1 << 32 | 1 << 48
LOW_ACES, HIGH_ACES = EACH_SUIT << 1, EACH_SUIT << 14
NATURALS = EACH_SUIT * 0x7FFE
ONCE_EACH = NATURALS & ~LOW_ACES

# A state is one flat array. First the rules; POINTS are four masks, the bits of what cards score.
SEATS, SIDES, TWO_DECKS, OUT_BONUS, MELD_FIRST, NEW_MELD, TOP_MUST, END_ON_STOCK, KEEP = range(9)
TARGET, POINTS = 9, 10
# The table: the cards that would fit at a low end, at a high end or in a set, and those played.
LOWS, HIGHS, SETS, TABLED, TURN, IDLE, WORK, TRACING = range(14, 22)
# For each seat: its cards, their twins, its jokers, its cards that everyone saw, and so on.
ONE, TWO, JOKERS, KNOWN, SIZE, SCORE, MELDED, TOTAL, STYLE = range(22, 22 + 9 * 8, 8)
PILE_SIZE, STOCK_SIZE = STYLE + 8, STYLE + 9
PILE = STYLE + 10
STOCK = PILE + 112  # the top is last
STATE_SIZE = STOCK + 112
# If TRACING is set, it is where the next move is written down, as (kind, cards, those wild).
DREW, TOOK, PASSED, MELD, LAID_LOW, LAID_HIGH, LAID_ON_SET, DISCARDED = range(8)

# Weights are those in force, then for each style: a base, and slopes for two kinds of urgency.
FEATURES = 26
STYLE_SIZE = 3 * FEATURES


def popcount(cards: int) -> int:
    return cards.bit_count()


def highest(cards: int) -> int:
    """The highest bit alone."""
    return 1 << cards.bit_length() - 1


def whole(cards: int) -> int:
    """With both bits of each ace."""
    return cards | (cards & LOW_ACES) << 13 | (cards & HIGH_ACES) >> 13


def count(cards: int) -> int:
    return popcount(cards & ONCE_EACH)


def cost(cards: int) -> int:
    """What natural cards cost in a hand. The masks are the bits of 2 3 ... 10 10 10 10 15."""
    return (
        popcount(cards & EACH_SUIT * 0x42A8)
        + 2 * popcount(cards & EACH_SUIT * 0x7CCC)
        + 4 * popcount(cards & EACH_SUIT * 0x40F0)
        + 8 * popcount(cards & EACH_SUIT * 0x7F00)
    )


def points(s: State, cards: int) -> int:
    """What natural cards score on the table, each ace by the one bit that is given."""
    total = 0
    for bit in range(4):
        total += popcount(cards & s[POINTS + bit]) << bit
    return total


def next_suit(cards: int) -> int:
    return (cards & (1 << 48) - 1) << 16 | cards >> 48


def set_with(a: int, b: int) -> int:
    """The cards that make a set with one card of `a` and another of `b`."""
    a1, b1 = next_suit(a), next_suit(b)
    a2, b2 = next_suit(a1), next_suit(b1)
    a3, b3 = next_suit(a2), next_suit(b2)
    return a1 & (b2 | b3) | a2 & (b1 | b3) | a3 & (b1 | b2)


def run_with(a: int, b: int) -> int:
    """The cards that make a run with one card of `a` and another of `b`."""
    above = (a & b << 1 | b & a << 1) & NATURALS
    below = (a & b >> 1 | b & a >> 1) >> 1
    return whole((above << 1 | below | a << 1 & b >> 1 | b << 1 & a >> 1) & NATURALS)


def meld_with(a: int, b: int) -> int:
    return set_with(a, b) | run_with(a, b)


def best_run(hand: int, wanted: int, wild: int) -> int:
    """The highest three in a row that touch `wanted`, with `wild` of them not in the hand."""
    a, b, c = hand, hand >> 1, hand >> 2
    starts = a & b & c if wild == 0 else a & b | a & c | b & c if wild == 1 else a | b | c
    starts &= (wanted | wanted >> 1 | wanted >> 2) & EACH_SUIT * 0x1FFE
    return 7 * highest(starts) if starts else 0


def best_set(hand: int, wanted: int, wild: int) -> int:
    """Three of a rank that touch `wanted`. Of four, it leaves one that a run can use."""
    able = (
        set_with(hand, hand) if wild == 0 else set_with(hand, NATURALS) if wild == 1 else NATURALS
    )
    able &= hand & wanted & ONCE_EACH
    if not able:
        return 0
    card = highest(able)
    family = card | next_suit(card) | next_suit(next_suit(card | next_suit(card)))
    spare = family & ~hand or family & ~card & run_with(hand, hand) or family & ~card
    return family & ~highest(spare)


def note(s: State, kind: int, cards: int, wild: int) -> None:
    at = s[TRACING]
    if at:
        s[at], s[at + 1], s[at + 2], s[TRACING] = kind, cards, wild, at + 3


def next_play(hand: int, wanted: int, jokers: int, room: int, open_: int, runs_first: bool) -> int:
    """A new meld's three cards, else a card of `open_` to lay off, else 0. Jokers come last."""
    for wild in range(min(jokers, 2) + 1):
        if room >= 3:
            run, group = best_run(hand, wanted, wild), best_set(hand, wanted, wild)
            if run or group:
                return run if not group or (run and runs_first) else group
        if wild == 0 and room >= 1 and hand & wanted & open_:
            return highest(hand & wanted & open_)
    return 0


def put_down(
    s: State, one: int, two: int, jokers: int, size: int, must: int, runs_first: bool, commit: bool
) -> tuple[int, int, int, int, int, int]:
    """Table all that this hand can: (points, hand, jokers, size, lows, highs) afterwards.

    The points are -1 if the must-play card could not be played.
    """
    seat, lows, highs, sets, gained = s[TURN], s[LOWS], s[HIGHS], s[SETS], 0
    melded, tabled = s[MELDED + seat], s[TABLED]
    while True:
        room = size - s[KEEP]
        open_ = (lows | highs | sets) * (melded or not s[MELD_FIRST])
        cards = wild = 0
        if must > JOKER:
            cards = next_play(one, must, jokers, room, 0 if s[NEW_MELD] else open_, runs_first)
            links = (must << 1 & lows | must >> 1 & highs) & open_ & (NATURALS if jokers else one)
            if not cards and links and room >= 2 and not s[NEW_MELD]:
                cards = highest(links & one or links)
                open_ = lows & must << 1 | highs & must >> 1
            elif not cards and (melded or s[NEW_MELD] or not s[MELD_FIRST]):
                break
        cards = cards or next_play(one, NATURALS, jokers, room, open_, runs_first)
        if not cards and jokers and open_ and room >= 1:
            links = (one << 1 & lows | one >> 1 & highs) & open_
            cards = highest(links or open_)
        if not cards:
            break
        wild = cards & ~one
        if cards & cards - 1:
            kind, melded = MELD, 1
            if cards & cards >> 1:
                lows |= (cards & -cards) >> 1 & NATURALS
                highs |= highest(cards) << 1 & NATURALS
            else:
                sets |= (next_suit(cards) | next_suit(next_suit(cards))) & ~cards
        elif cards & highs and not cards & lows & (must << 1 | (0 if must else one << 1)):
            kind, highs = LAID_HIGH, highs & ~cards | cards << 1 & NATURALS
        elif cards & lows:
            kind, lows = LAID_LOW, lows & ~cards | cards >> 1 & NATURALS
        else:
            kind, sets = LAID_ON_SET, sets & ~cards
        spent = whole(cards & ~wild)
        if (spent & must or (wild and must == JOKER)) and (kind == MELD or not s[NEW_MELD]):
            must = 0
        gained += points(s, cards & ~wild) + 15 * popcount(wild)
        one, two, tabled = one & ~spent | two & spent, two & ~spent, tabled | spent
        jokers, size = jokers - popcount(wild), size - popcount(cards)
        if commit:
            note(s, kind, cards, wild)
    if commit:
        s[ONE + seat], s[TWO + seat], s[JOKERS + seat], s[SIZE + seat] = one, two, jokers, size
        s[LOWS], s[HIGHS], s[SETS], s[TABLED], s[MELDED + seat] = lows, highs, sets, tabled, melded
        s[KNOWN + seat] &= one
        s[SCORE + seat] += gained
    return -1 if must else gained, one, jokers, size, lows, highs


def prefers_runs(s: State, one: int, two: int, jokers: int, size: int, must: int) -> bool:
    """Where a card would suit both a run and a set, whether runs first scores more."""
    if not one & run_with(one, one) & set_with(one, one):
        return True
    by_runs = put_down(s, one, two, jokers, size, must, True, False)[0]
    return by_runs >= put_down(s, one, two, jokers, size, must, False, False)[0]


def size_up(s: State, w: Weights) -> tuple[int, int, int, float]:
    """Set the weights for this turn. Returns the pile, the unseen cards, the opponents' known
    cards, and the chance that an opponent holds a given unseen card."""
    seat, pile, known, seen, hidden, fewest = s[TURN], 0, 0, s[TABLED], 0, 99
    for place in range(s[PILE_SIZE]):
        pile |= s[PILE + place]
    for other in range(s[SEATS]):
        if other != seat:
            fewest, seen = min(fewest, s[SIZE + other]), seen | s[KNOWN + other]
            if other % s[SIDES] != seat % s[SIDES]:
                known |= s[KNOWN + other]
                hidden += s[SIZE + other] - count(s[KNOWN + other])
    short_hand, short_stock = 2 / (1 + fewest), 1 / (1 + s[STOCK_SIZE] / s[SEATS] / 2)
    base = FEATURES + s[STYLE + seat] * STYLE_SIZE
    for at in range(base, base + FEATURES):
        w[at - base] = w[at] + short_hand * w[at + FEATURES] + short_stock * w[at + 2 * FEATURES]
    unseen = NATURALS if s[TWO_DECKS] else NATURALS & ~(seen | pile | s[ONE + seat])
    density = hidden / (1 + hidden + s[STOCK_SIZE]) / (1 + s[TWO_DECKS])
    return pile & NATURALS, unseen, known, density


def prospects(
    w: Weights,
    hand: int,
    size: int,
    pile: int,
    unseen: int,
    known: int,
    density: float,
    lows: int,
    highs: int,
) -> float:
    """What keeping these cards, and leaving this pile, is worth in points."""
    both, theirs, fits = hand | pile, known | pile, whole(lows | highs)
    digs = pile & meld_with(both, hand)
    their_digs = pile & (meld_with(theirs, theirs) | fits)
    their_outs = unseen & meld_with(pile, theirs)
    outs = unseen & meld_with(hand, hand)
    ready = hand & meld_with(both, pile)
    in_pile = min(cost(pile), 120) / 10
    return (
        w[0] * size
        + w[1] * cost(hand)
        + w[2] * cost(ready)
        + w[3] * count(ready)
        + w[4] * cost(hand & set_with(hand, unseen))
        + w[5] * cost(hand & run_with(hand, unseen))
        + w[6] * cost(hand & meld_with(pile, unseen))
        + w[7] * cost(outs)
        + w[8] * count(outs)
        + w[9] * cost(hand & whole((lows & ~known) >> 1 | (highs & ~known) << 1))
        + w[10] * cost(their_digs)
        + w[11] * density * cost(their_outs)
        + w[12] * density * count(their_outs) * in_pile
        + w[13] * density * density * cost(pile & set_with(unseen, unseen))
        + w[14] * density * density * cost(pile & run_with(unseen, unseen))
        + w[15] * density * cost(pile & meld_with(known, unseen))
        + w[16] * in_pile
        + (w[17] + w[18] * in_pile if digs else 0)
        + (w[19] + w[20] * in_pile if their_digs else 0)
        + w[21] / (1 + size)
    )


def add_card(one: int, two: int, jokers: int, card: int) -> tuple[int, int, int]:
    return (one, two, jokers + 1) if card == JOKER else (one | card, two | one & card, jokers)


def weigh_takes(s: State, w: Weights, worths: Weights, by_call: bool) -> int:
    """The best number of cards to take; 0 is the stock, or a pass. Fills in `worths` by number."""
    seat, piled = s[TURN], s[PILE_SIZE]
    pile, unseen, known, density = size_up(s, w)
    one, two, jokers, size = s[ONE + seat], s[TWO + seat], s[JOKERS + seat], s[SIZE + seat]
    reach = whole(s[LOWS] | s[HIGHS] | s[SETS] | s[LOWS] >> 1 | s[HIGHS] << 1)
    best = must = card = 0
    for taken in range(piled + 1):
        worths[taken] = -1e9
        if taken:
            card = s[PILE + piled - taken]
            one, two, jokers = add_card(one, two, jokers, card)
            pile, must = pile & ~card, card if taken > 1 or by_call or s[TOP_MUST] else 0
            if not (jokers or card & (reach | meld_with(one, one if must else unseen | one))):
                continue
        s[WORK] += 2
        runs_first = prefers_runs(s, one, two, jokers, size + taken, must)
        gained, hand, wild, left, lows, highs = put_down(
            s, one, two, jokers, size + taken, must, runs_first, False
        )
        # With the stock gone, taking without scoring only drags the hand out.
        if gained < 0 or (taken and not gained and not s[STOCK_SIZE]):
            continue
        worth = (
            gained + 10 * wild + prospects(w, hand, left, pile, unseen, known, density, lows, highs)
        )
        if not taken:
            worth += w[22] if s[STOCK_SIZE] else w[23]
        elif left <= 1:
            worth += w[24]
        elif not gained:
            worth += w[25] - s[IDLE]
        worths[taken] = worth
        best = taken if worth > worths[best] else best
    return best


def weigh_discards(s: State, w: Weights, worths: Weights, banned: int) -> int:
    """The best card to throw. Fills in `worths`, from the highest card of the hand down."""
    seat = s[TURN]
    pile, unseen, known, density = size_up(s, w)
    one, left = s[ONE + seat], s[ONE + seat] & ONCE_EACH
    best, most, place = JOKER, -1e9, 0
    while left:
        card = whole(highest(left))
        left &= ~card
        hand = one & ~card | s[TWO + seat] & card
        worth = prospects(
            w, hand, s[SIZE + seat] - 1, pile | card, unseen, known, density, s[LOWS], s[HIGHS]
        )
        worths[place] = worth = worth - (1e6 if card == banned else 0)
        if worth > most:
            best, most = card, worth
        place += 1
    s[WORK] += place
    return best


def start_turn(s: State, taken: int) -> int:
    """Draw, or take so many cards. Returns the card that must be played, if one must."""
    seat, card = s[TURN], 0
    for _ in range(max(taken, 1)):
        if taken:
            s[PILE_SIZE] -= 1
            card = s[PILE + s[PILE_SIZE]]
            s[KNOWN + seat] |= card & NATURALS
        else:
            s[STOCK_SIZE] -= 1
            card, s[IDLE] = s[STOCK + s[STOCK_SIZE]], 0
        one, two, jokers = add_card(s[ONE + seat], s[TWO + seat], s[JOKERS + seat], card)
        s[ONE + seat], s[TWO + seat], s[JOKERS + seat] = one, two, jokers
        s[SIZE + seat] += 1
    note(s, TOOK if taken else DREW, taken, 0)
    return card if taken > 1 or (taken and s[TOP_MUST]) else 0


def end_turn(s: State, card: int) -> bool:
    """Discard. Returns whether the hand goes on."""
    seat = s[TURN]
    if card == JOKER:
        s[JOKERS + seat] -= 1
    else:
        s[ONE + seat] = s[ONE + seat] & ~card | s[TWO + seat] & card
        s[TWO + seat] &= ~card
        s[KNOWN + seat] &= ~card
    s[SIZE + seat] -= 1
    s[PILE + s[PILE_SIZE]] = card
    s[PILE_SIZE] += 1
    note(s, DISCARDED, card, 0)
    if not s[SIZE + seat] or (s[END_ON_STOCK] and not s[STOCK_SIZE]) or s[IDLE] >= 5 * s[SEATS]:
        return False
    s[TURN], s[IDLE] = (seat + 1) % s[SEATS], s[IDLE] + 1
    return True


def finish_turn(s: State, w: Weights, scratch: Weights, must: int, banned: int) -> bool:
    """Table everything, and discard. Returns whether the hand goes on."""
    seat = s[TURN]
    one, two, jokers, size = s[ONE + seat], s[TWO + seat], s[JOKERS + seat], s[SIZE + seat]
    put_down(s, one, two, jokers, size, must, prefers_runs(s, one, two, jokers, size, must), True)
    if s[SIZE + seat] < size:
        s[IDLE] = 0
    return s[SIZE + seat] > 0 and end_turn(s, weigh_discards(s, w, scratch, banned))


def play_turn(s: State, w: Weights, scratch: Weights, taken: int) -> bool:
    if not taken and not s[STOCK_SIZE]:
        note(s, PASSED, 0, 0)
        return False
    banned = s[PILE + s[PILE_SIZE] - 1] if taken == 1 else 0
    return finish_turn(s, w, scratch, start_turn(s, taken), banned)


def play_out(s: State, w: Weights, scratch: Weights) -> None:
    """From the start of a turn to the end of the hand."""
    while play_turn(s, w, scratch, weigh_takes(s, w, scratch, False)):
        pass


def side_score(s: State, side: int) -> int:
    """A side's score for a hand that is over."""
    score = others_hold = went_out = 0
    for seat in range(s[SEATS]):
        held = cost(s[ONE + seat]) + cost(s[TWO + seat]) + 15 * s[JOKERS + seat]
        if seat % s[SIDES] == side:
            score += s[SCORE + seat] - held
            went_out |= s[SIZE + seat] == 0
        else:
            others_hold += held
    return score + others_hold * went_out * s[OUT_BONUS]


def margin(s: State, seat: int) -> float:
    """How many points the hand gained this seat on its opponents' average."""
    mine, others = seat % s[SIDES], 0
    for side in range(s[SIDES]):
        others += side_score(s, side) if side != mine else 0
    return side_score(s, mine) - others / (s[SIDES] - 1)


def outcome(s: State, seat: int) -> float:
    """As `margin`, but bent by the totals: near the end, only winning the game counts."""
    mine, own, rival = seat % s[SIDES], 0, -(1 << 40)
    for side in range(s[SIDES]):
        total = s[TOTAL + side] + side_score(s, side)
        own, rival = (total, rival) if side == mine else (own, max(rival, total))
    to_go = s[TARGET] - max(own, rival)
    spread = 75 * (0.4 + to_go / 100) ** 0.5 if to_go > 0 else 12
    lead = (own - rival) / spread
    return 0.25 * margin(s, seat) + 130 * lead / float((1 + lead * lead) ** 0.5)


def random_below(luck: State, limit: int) -> int:
    luck[0] = (luck[0] * 1103515245 + 12345) & 0x7FFFFFFF
    return luck[0] * limit >> 31


def imagine(s: State, unseen: State, luck: State, tidy: bool) -> None:
    """Deal the unseen cards into the hands that lack them, and the stock.

    If `tidy`, a hand gets no card that its player would have put down already, where that can be.
    """
    left = len(unseen)
    for seat in range(s[SEATS]):
        one, two, jokers = s[ONE + seat], s[TWO + seat], s[JOKERS + seat]
        fits = whole(s[LOWS] | s[HIGHS] | s[SETS]) * (s[MELDED + seat] or not s[MELD_FIRST])
        for _ in range(s[SIZE + seat] - count(one) - count(two) - jokers):
            unlikely = (JOKER | fits | meld_with(one, one)) * tidy
            at = random_below(luck, left)
            for _ in range(3):
                at = random_below(luck, left) if unseen[at] & unlikely else at
            left -= 1
            unseen[at], unseen[left] = unseen[left], unseen[at]
            one, two, jokers = add_card(one, two, jokers, unseen[left])
        s[ONE + seat], s[TWO + seat], s[JOKERS + seat] = one, two, jokers
    for place in range(left):
        at = random_below(luck, place + 1)
        s[STOCK + place] = s[STOCK + at]
        s[STOCK + at] = unseen[place]


def copy(source: State, to: State) -> None:
    for at in range(PILE + source[PILE_SIZE]):
        to[at] = source[at]
    for at in range(STOCK, STOCK + source[STOCK_SIZE]):
        to[at] = source[at]


def compare(
    start: State,
    unseen: State,
    luck: State,
    moves: State,
    results: Weights,
    in_points: bool,
    world: State,
    s: State,
    w: Weights,
    scratch: Weights,
) -> int:
    """Play each move out in the same imagined deals, filling `results` deal by deal.

    A move is a number of cards to take, or minus a card to throw. Returns the work done.
    """
    seat, work = start[TURN], 0
    for sample in range(len(results) // len(moves)):
        copy(start, world)
        imagine(world, unseen, luck, True)
        for index in range(len(moves)):
            copy(world, s)
            move = moves[index]
            if move == FINISH:
                goes_on = finish_turn(s, w, scratch, 0, 0)
            else:
                goes_on = end_turn(s, -move) if move < 0 else play_turn(s, w, scratch, move)
            if goes_on:
                play_out(s, w, scratch)
            results[sample * len(moves) + index] = (
                margin(s, seat) if in_points else outcome(s, seat)
            )
            work += s[WORK] + 5
    return work


# As a move for `compare`: table everything, and then discard as the heuristic would.
FINISH = 1 << 20


def self_play(
    start: State, pack: State, luck: State, hands: int, s: State, w: Weights, scratch: Weights
) -> float:
    """Seat 0's mean margin over fresh deals. `start` has the hands' sizes, and no cards."""
    total = 0.0
    for hand in range(hands):
        copy(start, s)
        imagine(s, pack, luck, False)
        s[STOCK_SIZE] -= 1
        s[PILE], s[PILE_SIZE], s[TURN] = s[STOCK + s[STOCK_SIZE]], 1, hand % s[SEATS]
        play_out(s, w, scratch)
        total += margin(s, 0)
    return total / hands
