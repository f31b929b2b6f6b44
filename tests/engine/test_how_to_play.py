"""How to play: it follows the rules, and uses no word before it has explained it."""

import re

import pytest
from msgspec.structs import replace

from rummy_engine.catalogue import HOUSE_RULES
from rummy_engine.how_to_play import how_to_play
from rummy_engine.rules import Rules
from rummy_engine.shapes import shapes_under
from rummy_engine.value_table import value_table
from rummy_protocol.wording import english

EXPLAINED_BY = {
    "stock": "how-stock",
    "pile": "how-pile",
    "meld": "how-meld",
    "lay off|laid off": "how-lay-off",
    "discard": "how-discard",
    "go(ing)? out": "how-go-out",
}


def points_of(rules):
    return [point for topic in how_to_play(rules, 6) for point in topic.points]


def variants(name):
    house_rule = HOUSE_RULES[name]
    values = house_rule.allowed if house_rule.least is None else (house_rule.default, 99)
    return [replace(Rules(jokers=1), **{name: value}) for value in values]


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_every_option_changes_what_is_said_and_no_word_comes_too_soon(name):
    said = set()
    for rules in variants(name):
        points = points_of(rules)
        sentences = [english(point.text) for point in points]
        said.add((*sentences, repr(value_table(rules))))
        for word, key in EXPLAINED_BY.items():
            first = next(at for at, text in enumerate(sentences) if re.search(word, text))
            assert points[first].text.key == key
    assert len(said) > 1


def test_the_melds_that_are_shown_are_legal_at_that_table():
    for rules in variants("ace_runs"):
        melds = [
            cards
            for point in points_of(rules)
            for cards in point.examples
            if point.text.key not in ("how-pile", "how-dig", "how-plant", "how-hold-back")
        ]
        assert len(melds) >= 5
        for cards in melds:
            assert cards in shapes_under(rules).arrangements(cards)
