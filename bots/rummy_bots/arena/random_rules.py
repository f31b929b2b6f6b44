"""Rule sets drawn at random, to try the engine and the bots on combinations nobody thought of."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from rummy_engine.catalogue import HOUSE_RULES, HouseRule
from rummy_engine.choosing import choose_rules
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules, Value

# A longer game is only more hands of the same kind.
_SHORT_GAMES = {"target": (50, 100, 250), "hands": (1, 2, 3, 5)}


def random_rules(random: Random, seats: int) -> Rules:
    """Playable rules, in which each option is left at its default half of the time."""
    choose_rules({}, seats)  # refuses a number of seats that no rules suit
    while True:
        asked = {
            name: random.choice(_other_values(house_rule))
            for name, house_rule in HOUSE_RULES.items()
            if random.random() < 0.5
        }
        with suppress(Refusal):
            return choose_rules(asked, seats)


def _other_values(house_rule: HouseRule) -> Sequence[Value]:
    if house_rule.name in _SHORT_GAMES:
        return _SHORT_GAMES[house_rule.name]
    return [value for value in house_rule.allowed if value != house_rule.default]
