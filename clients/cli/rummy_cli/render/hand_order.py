"""The ways in which a terminal can sort a hand."""

from itertools import groupby
from operator import itemgetter
from typing import Literal

from rummy_engine.cards import Cards, by_rank
from rummy_engine.grouping import groups_in
from rummy_engine.rules import Rules

HandOrder = Literal["suit", "rank", "melds"]


def in_groups(cards: Cards, order: HandOrder, rules: Rules) -> list[Cards]:
    """The cards come by suit."""
    match order:
        case "suit":
            return [tuple(group) for _, group in groupby(cards, itemgetter(1))]
        case "rank":
            return [tuple(group) for _, group in groupby(sorted(cards, key=by_rank), itemgetter(0))]
        case "melds":
            return [group.cards for group in groups_in(cards, rules)]
