"""Rule sets drawn at random, to try the engine and the bots on combinations nobody thought of."""

from contextlib import suppress
from random import Random

from rummy_engine.catalogue import HOUSE_RULES
from rummy_engine.choosing import choose_rules
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules

# A longer game is only more hands of the same kind.
_TARGETS = (50, 100, 250, 500)


def random_rules(random: Random, seats: int) -> Rules:
    """Playable rules, in which each option is left at its default half of the time."""
    choose_rules({}, seats)  # refuses a number of seats that no rules suit
    while True:
        asked = {
            name: random.choice(
                [value for value in house_rule.values if value != house_rule.default]
            )
            for name, house_rule in HOUSE_RULES.items()
            if house_rule.values and random.random() < 0.5
        }
        with suppress(Refusal):
            return choose_rules(asked | {"target": random.choice(_TARGETS)}, seats)
