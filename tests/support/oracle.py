"""The rules of melding again, slow and plain, sharing no code with the engine."""

from itertools import combinations

RANKS = "A23456789TJQK"


def is_meld(cards):
    if len(cards) < 3 or len(set(cards)) < len(cards):
        return False
    if len({card[0] for card in cards}) == 1:
        return True
    if len({card[1] for card in cards}) > 1:
        return False
    low = sorted(RANKS.index(card[0]) for card in cards)
    high = sorted(rank or 13 for rank in low)
    return any(ranks[-1] - ranks[0] == len(cards) - 1 for ranks in (low, high))


def new_melds(hand):
    """Melds are all one rank or all one suit, so only those groups are searched."""
    found = set()
    for feature in {letter for card in hand for letter in card}:
        group = sorted({card for card in hand if feature in card})
        for size in range(3, len(group) + 1):
            found.update(filter(is_meld, combinations(group, size)))
    return found


def can_get_down(card, hand, melds):
    """Whether any sequence of plays at all puts `card` on the table."""
    seen = set()
    frontier = [(frozenset(hand), frozenset(frozenset(meld) for meld in melds))]
    while frontier:
        held, table = frontier.pop()
        if card not in held:
            return True
        following = [(held - set(new), table | {frozenset(new)}) for new in new_melds(held)]
        following += [
            (held - {extra}, table - {meld} | {meld | {extra}})
            for meld in table
            for extra in held
            if is_meld([*meld, extra])
        ]
        frontier += (state for state in following if state not in seen)
        seen.update(following)
    return False
