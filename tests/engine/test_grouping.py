"""Laying a hand out as melds, near-melds and the rest."""

import random

import pytest

from rummy_engine.cards import JOKER, parse_cards
from rummy_engine.grouping import groups_in
from rummy_engine.rules import Rules, pack
from rummy_engine.shapes import shapes_under
from rummy_protocol.limits import MOST_CARDS


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "meld 3H 4H 5H 6H 7H 8H"),
        ({}, "meld 4H 5H 6H | meld 7D 7H 7S"),
        ({}, "meld 3H 4H 5H 6H 7H | near 5C 5D"),
        ({}, "meld QS KS AS | loose 2S"),
        ({"ace_runs": "low"}, "near AS 2S | near QS KS"),
        ({"ace_runs": "high"}, "near KD AD | loose 2D"),
        ({"ace_runs": "low"}, "loose AD KD"),
        ({}, "near 4C 6C | loose 9H"),
        ({}, "meld 8S XX TS | loose 2C"),
        ({}, "meld 2C 3C 4C | meld 8S XX TS"),
        ({}, "meld 2C 3C 4C XX | loose 9H"),
        ({}, "loose 9H XX"),
        ({}, "meld 9C 9D 9H | meld 9C 9D 9H"),
        ({}, "loose 9H 9H 9H"),
    ],
)
def test_a_hand_is_grouped(options, expected):
    groups = [(group.split()[0], group.split()[1:]) for group in expected.split(" | ")]
    hand = tuple(sorted(parse_cards(" ".join(card for _, cards in groups for card in cards))))
    found = groups_in(hand, Rules(**options))
    assert [(group.kind, list(group.cards)) for group in found] == groups


@pytest.mark.parametrize("ace_runs", ["either", "low", "high"])
def test_every_card_is_in_one_group_and_every_group_is_what_it_says(ace_runs):
    rules, chance = Rules(decks=2, jokers=4, ace_runs=ace_runs), random.Random(1)
    shapes, cards = shapes_under(rules), pack(rules, 2)
    assert len(cards) == MOST_CARDS
    hands = [tuple(chance.sample(cards, size)) for size in [*range(25)] * 4 + [50, MOST_CARDS]]
    for hand in (*hands, (JOKER,) * MOST_CARDS, cards[:13]):
        groups = groups_in(hand, rules)
        assert sorted(card for group in groups for card in group.cards) == sorted(hand)
        for group in groups:
            if group.kind == "loose":
                assert not list(shapes.natural_melds(group.cards))
            else:
                missing = (JOKER,) if group.kind == "near" else ()
                assert list(shapes.arrangements(group.cards + missing)), group
