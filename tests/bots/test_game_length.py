from statistics import median

import pytest

from rummy_bots.arena.games import play_game
from rummy_bots.game_length import estimate, ready_made
from rummy_bots.levels import LEVELS
from rummy_engine.rules import PRESETS, Rules


def test_an_estimate_is_near_the_arenas_games():
    rules = Rules(jokers=2, target=700)
    played = [play_game([LEVELS["normal"]] * 2, rules, str(game)).hands for game in range(7)]
    assert estimate(rules, 2).hands == pytest.approx(median(played), abs=1)


def test_the_presets_forecasts_are_up_to_date():
    """If not, run scripts/forecast_presets.py."""
    assert all(rules.hands or (rules, 4) in ready_made() for rules in PRESETS.values())
    stored = ready_made()[PRESETS["marathon"], 2].as_it_is
    assert stored.hands == pytest.approx(estimate(PRESETS["marathon"], 2).hands, rel=0.15)
