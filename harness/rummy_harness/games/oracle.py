"""The rules of melding again, slow and plain, sharing no code with the engine."""

from functools import cache
from itertools import combinations

RANKS = "A23456789TJQK"
NATURALS = [rank + suit for rank in RANKS for suit in "CDHS"]


def is_meld(cards, ace_runs="either"):
    """Jokers must be declared."""
    faces = [card[-2:] for card in cards]
    if len(faces) < 3 or len(set(faces)) < len(faces) or all("XX" in card for card in cards):
        return False
    if len({card[0] for card in faces}) == 1:
        return True
    if len({card[1] for card in faces}) > 1:
        return False
    low = sorted(RANKS.index(card[0]) for card in faces)
    high = sorted(rank or 13 for rank in low)
    orders = {"either": (low, high), "low": (low,), "high": (high,)}[ace_runs]
    return any(ranks[-1] - ranks[0] == len(cards) - 1 for ranks in orders)


def _shapes():
    for rank in RANKS:
        for size in (3, 4):
            yield from combinations([rank + suit for suit in "CDHS"], size)
    for suit in "CDHS":
        row = [rank + suit for rank in RANKS + "A"]
        yield from (row[a:b] for a in range(14) for b in range(a + 3, min(a + 13, 14) + 1))


SHAPES = {frozenset(shape) for shape in _shapes()}


@cache
def new_melds(hand):
    """Every meld in a hand, with its jokers used in every way."""
    found, cards, jokers = set(), set(hand), hand.count("XX")
    for shape in SHAPES:
        if len(gaps := shape - cards) > jokers:
            continue
        held = sorted(shape & cards)
        for needless in range(min(jokers - len(gaps), len(held) - 1) + 1):
            for replaced in combinations(held, needless):
                wild = gaps.union(replaced)
                found.add(tuple(sorted("XX=" + c if c in wild else c for c in shape)))
    return sorted(found)


def plays(hand, table, has_melded, rules):
    """Each legal new meld or single lay-off: (cards, the meld added to or None, what follows)."""
    candidates = [(cards, None) for cards in new_melds(hand) if is_meld(cards, rules.ace_runs)]
    if has_melded or not rules.meld_before_lay_off:
        extras = set(hand) - {"XX"} | {"XX=" + card for card in NATURALS if "XX" in hand}
        candidates += [
            ((extra,), index)
            for index, meld in enumerate(table)
            for extra in sorted(extras)
            if is_meld([*meld, extra], rules.ace_runs)
        ]
    for cards, index in candidates:
        left, melds = list(hand), list(table)
        for card in cards:
            left.remove(card[:2])
        if index is None:
            melds.append(cards)
        else:
            melds[index] = tuple(sorted(melds[index] + cards))
        if left or not rules.discard_to_go_out:
            yield cards, index, (tuple(left), tuple(melds), has_melded or index is None)


def gets_down(card, cards, index, rules):
    return card in [c[:2] for c in cards] and (index is None or rules.deep_take == "any_play")


@cache
def can_get_down(card, hand, table, has_melded, rules):
    """Whether any sequence of plays at all puts `card` on the table."""
    options = list(plays(hand, table, has_melded, rules))
    return any(gets_down(card, cards, index, rules) for cards, index, _ in options) or any(
        can_get_down(card, *following, rules) for *_, following in options
    )
