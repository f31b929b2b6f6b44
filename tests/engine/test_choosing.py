from typing import get_type_hints

import msgspec
import pytest

from rummy_engine.catalogue import HOUSE_RULES, preset_of, spell
from rummy_engine.choosing import choose_rules, read_settings
from rummy_engine.refusal import Refusal
from rummy_engine.rules import PRESETS, Rules
from rummy_protocol.english_fields import option_spec, rules_in_words
from rummy_protocol.wording import english


def test_options_go_on_top_of_a_preset_or_else_of_the_rules_so_far():
    base = PRESETS["quick"]
    assert choose_rules({"jokers": 2}, 2, base) == Rules(target=250, jokers=2)
    assert choose_rules({"jokers": 2, "preset": "persian"}, 2, base) == Rules(jokers=2)


@pytest.mark.parametrize(
    ("asked", "seats", "words"),
    [
        ({"Jokers": 2}, 2, "Did you mean jokers?"),
        ({"presets": "quick"}, 2, "Did you mean preset?"),
        ({"zzz": 1}, 2, "Choose from target, deal"),
        ({"preset": "persain"}, 2, "Did you mean persian?"),
        ({"preset": ["quick"]}, 2, "no preset"),
        ({"jokers": 9}, 2, "it takes 0 to 4. The nearest is 4."),
        ({"jokers": True}, 2, "can't be true"),
        ({"jokers": 2.0}, 2, "can't be 2.0"),
        ({"jokers": "2"}, 2, "no quotes"),
        ({"teams": 1}, 4, "it takes false, true"),
        ({"target": 10}, 2, "The nearest is 50."),
        ({"target": None}, 2, "50 to 10000"),
        ({"deal": {}}, 2, "auto, 5 to 13"),
        ({"scoring": "fiveten"}, 2, "The nearest is five_ten."),
        ({}, 9, "The nearest is 8."),
        ({"teams": True}, 5, "Use 6 seats"),
        ({"teams": True}, 2, "Use 4 seats"),
        ({"deal": 13}, 4, "Deal 10 each, or use two decks."),
        ({"decks": 1}, 7, "Deal 5 each, or use two decks."),
        ({"deal": 13}, 8, "Deal 11 each."),
    ],
)
def test_a_refusal_gives_the_cause_and_the_nearest_valid_choice(asked, seats, words):
    with pytest.raises(Refusal) as refused:
        choose_rules(asked, seats)
    assert refused.value.code == "bad_rules"
    assert words in english(refused.value.why)


def test_a_stock_of_exactly_ten_is_enough():
    assert choose_rules({"decks": 1, "jokers": 1}, 7).jokers == 1


def test_every_value_can_be_typed_stored_and_put_in_words():
    for name, house_rule in HOUSE_RULES.items():
        assert not house_rule.values or house_rule.values[0] == house_rule.default
        in_force = ["jokers=1"] if name.startswith("joker_") else []
        for spec in option_spec(house_rule).values:
            typed = f" {name.upper()} = {spell(spec.value).title()} "
            rules = choose_rules(read_settings([*in_force, typed]), 2 + 2 * (name == "teams"))
            assert getattr(rules, name) == spec.value
            assert msgspec.convert(spec.value, get_type_hints(Rules)[name]) == spec.value
            assert (spec.words in rules_in_words(rules)) == (spec.value != house_rule.default)


def test_a_rule_with_no_part_to_play_is_not_told():
    idle = {"two_decks_from": 5, "joker_swap": True, "joker_points": 25, "low_ace_points": 15}
    deciding = {"decks": 1, "ace_runs": "high"}
    told = rules_in_words(choose_rules(deciding | idle, 5))
    assert told == rules_in_words(choose_rules(deciding, 5))


def test_a_joker_that_scores_as_its_card_has_its_own_value_only_in_hand():
    jokers = {"jokers": 2, "joker_points": 25}
    assert "A joker is worth 25." in rules_in_words(choose_rules(jokers, 2))
    as_card = choose_rules(jokers | {"joker_scores": "as_card"}, 2)
    assert "A joker left in hand costs 25." in rules_in_words(as_card)


def test_rules_know_their_preset():
    assert [preset_of(rules) for rules in PRESETS.values()] == list(PRESETS)
    assert preset_of(Rules(target=300)) is None
