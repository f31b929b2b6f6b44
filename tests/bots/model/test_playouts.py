"""What a playout is worth, and the luck that two of them share."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from rummy_bots.model.kernel import sampling, slot
from rummy_bots.model.kernel.imagining import deal_out
from rummy_bots.model.kernel.scoring import chance_of_winning, outcome, swing
from rummy_bots.model.networks import evaluator_for
from rummy_bots.model.states import state_of, undealt_state, unseen_cards
from rummy_bots.search.candidates import candidate_lines
from rummy_bots.search.playouts import Playouts
from rummy_engine.events import Took
from rummy_engine.rules import PRESETS, Rules
from rummy_engine.views import player_view
from rummy_harness.games.positions import playing, position
from rummy_harness.games.random_play import random_hand, seeds, tables


def with_totals(rules, *totals):
    state = undealt_state(rules, len(totals))
    state[slot.TOTAL : slot.TOTAL + len(totals)] = totals
    return state


def chance(state, scores, seat):
    return chance_of_winning(state, scores, seat, swing(state, scores, 0))


def test_points_hurt_more_when_they_go_to_the_leader():
    state = with_totals(Rules(), 400, 420, 150, 100)
    assert outcome(state, [0, 40, 0, 0], 0, 0) < outcome(state, [0, 0, 40, 0], 0, 0) - 20


def test_partners_share_their_chance():
    state, scores = with_totals(PRESETS["partnership"], 200, 200, 200, 200), [0, 0, 60, 0]
    assert chance(state, scores, 0) == chance(state, scores, 2) > 0.5
    assert chance(state, scores, 0) + chance(state, scores, 1) == pytest.approx(1)


@pytest.mark.parametrize("rules", [Rules(), Rules(hands=1)], ids=["target", "last hand"])
def test_a_game_that_is_over_is_won_or_lost(rules):
    state = with_totals(rules, 480, 470, 100)
    narrow_win, wide_win, narrow_loss = (
        outcome(state, scores, 0, 0) for scores in ([60, 50, 0], [100, 50, 0], [20, 50, 0])
    )
    assert 0 < 10 * (wide_win - narrow_win) < narrow_win - narrow_loss


def test_a_take_leaves_the_next_player_the_card_that_a_draw_would():
    view = player_view(position("KC KH 2D 5S", pile="KS 7D 3H", stock="2C 9C 4S JD"), 0, ())

    def stock_after(taken):
        state, (network, row, choices, worths) = state_of(view), evaluator_for(2)
        deal_out(state, unseen_cards(view)[: 4 + view.game.hand_sizes[1]])
        sampling.play_on(state, taken, (network, row, choices.tolist(), worths), [], 0, [0, 0])
        return state[slot.STOCK : slot.STOCK + state[slot.STOCK_SIZE]]

    assert stock_after(3)[1:] == stock_after(0)


def test_a_card_that_is_planned_onto_the_table_is_no_longer_known_to_be_held():
    view = player_view(playing("KC KH KS 2D 5S"), 0, (Took(0, ("KC", "KH", "KS")),))
    line = candidate_lines(view)[0]
    assert line.plays
    assert state_of(line.view)[slot.KNOWN] == 0


@settings(max_examples=10)
@given(tables, seeds)
def test_every_playout_has_a_finite_result(table, seed):
    for game, events in list(random_hand(table, seed))[:-1:7]:
        view = player_view(game, game.turn, events)
        results = Playouts(view, Random(seed)).results(candidate_lines(view)[:4], 3)
        assert np.isfinite(results).all()
