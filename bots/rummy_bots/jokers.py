"""What a joker is worth before it is known which card it will stand for."""

from functools import lru_cache
from statistics import fmean

from rummy_engine.cards import DECK, joker_for
from rummy_engine.rules import Rules
from rummy_engine.values import card_values


@lru_cache(maxsize=256)
def joker_promise(rules: Rules) -> int:
    """What it scores on the table, on average.

    >>> joker_promise(Rules()), joker_promise(Rules(joker_scores="as_card"))
    (15, 8)
    """
    tabled = card_values(rules).tabled
    return round(fmean(tabled[joker_for(card)] for card in DECK))
