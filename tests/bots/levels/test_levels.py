from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

from rummy_bots.arena.games import play_games
from rummy_bots.arena.standings import report
from rummy_bots.levels import LEVELS, any_legal_move, find_bot
from rummy_engine.events import Took
from rummy_engine.moves import Call, Draw, Pass, Swap, Take
from rummy_engine.rules import PRESETS, Rules
from rummy_engine.views import player_view
from rummy_harness.games.positions import accepts, after, discard, lay, meld, playing, position
from rummy_harness.games.random_play import random_hand, redealt, seeds, tables

QUICK = ("easy", "casual", "greedy", "normal")


def choice(level, game, seed=1):
    return LEVELS[level].choose(player_view(game, game.turn, ()), Random(seed))


@settings(max_examples=30)
@given(tables, seeds)
def test_bots_are_legal_in_positions_that_they_would_never_have_reached(table, seed):
    for game, events in random_hand(table, seed):
        if not game.score:
            view = player_view(game, game.turn, events)
            moves = [bot.choose(view, Random(seed)) for bot in map(find_bot, QUICK)]
            assert all(accepts(game, move) for move in [*moves, any_legal_move(view.you.options)])


@pytest.mark.parametrize("level", LEVELS)
def test_bots_use_the_pile_and_lay_off(level):
    tempting = position("KC KH 2D 5S", pile="KS 7D 3H")
    assert sum(choice(level, tempting, seed) == Take(3) for seed in range(100)) >= 70
    assert choice(level, playing("7H 2D 9S", melds=["4H 5H 6H"])) == lay("7H")


@pytest.mark.parametrize("level", LEVELS)
def test_bots_do_not_drag_out_a_dead_hand(level):
    assert choice(level, position("KC 2D", pile="7H", stock="")) == Pass()


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_overlooks_going_out(level):
    others, stock = ("AS AD QS QC TD 9C",), "2C 3C"
    game = position("KC KH", pile="KS 7D", others=others, stock=stock)
    assert {choice(level, game, seed) for seed in range(30)} == {Take(2)}
    assert choice(level, playing("KC KH KS 7D", others=others, stock=stock)) == meld("KC KH KS")


def test_casual_digs_less_deep_than_normal():
    game = position("KC KH 2D 5S", pile="KS 9D 4C 8H 3H")
    assert (choice("casual", game), choice("normal", game)) == (Draw(), Take(5))


def test_casual_forgets_what_an_opponent_took():
    game = playing("KC 3H 5S", others=("KH KS 3D",), stock=" ".join(["9D"] * 8))

    def discards(level):
        views = (player_view(game, 0, (Took(1, took),)) for took in [("KH", "KS"), ("3C", "3D")])
        return {LEVELS[level].choose(view, Random(0)) for view in views}

    assert (len(discards("casual")), len(discards("normal"))) == (1, 2)


def test_normal_does_not_complete_a_meld_in_the_pile():
    game = playing("KC QD 2H", pile="KH KS", stock="9D 9H 3C 4C 5C 6C", others=("3D 4D 8S 7S",))
    assert choice("normal", game) != discard("KC")


def test_normal_beats_easy():
    levels = ["easy", "normal"]
    outcome = report(levels, play_games(levels, PRESETS["quick"], 40, seed=1))
    assert outcome.faults == ()
    assert sum(outcome.wins) == 40
    assert outcome.wins[1] >= 26


@pytest.mark.parametrize("level", LEVELS)
def test_bots_swap_for_jokers_and_never_throw_one(level):
    rules = Rules(jokers=2, joker_swap=True)
    assert choice(level, playing("5H KD 2C", melds=["4H XX=5H 6H"], rules=rules)) == Swap(0, "5H")
    assert choice(level, playing("XX 2C", rules=rules)) == discard("2C")


@pytest.mark.parametrize("level", LEVELS)
def test_bots_call_rummy_and_never_falsely(level):
    game = playing(
        "QH 2D 5S", melds=["9H TH JH"], others=("KD", "3C 8S"), rules=Rules(call_rummy=True)
    )

    def calls(thrown):
        view = player_view(after(game, discard(thrown)), 2, ())
        return {LEVELS[level].call(view, Random(seed)) for seed in range(30)} - {None}

    assert (calls("QH"), calls("2D")) == ({Call(1)}, set())


def test_normal_keeps_a_card_from_an_opponent_but_not_from_its_partner():
    def discard_when_the_kings_are_with(seat):
        others, stock = ("KH KS 3D",) * 3, " ".join(["9D"] * 8)
        game = playing("KC 3H 5S", others=others, stock=stock, rules=PRESETS["partnership"])
        view = player_view(game, 0, (Took(seat, ("KH", "KS")),))
        return LEVELS["normal"].choose(view, Random(0))

    assert discard_when_the_kings_are_with(2) == discard("KC") != discard_when_the_kings_are_with(1)


def test_normal_does_not_take_a_card_to_throw_it_straight_back():
    stock = " ".join(["9D"] * 22)
    game = position("KC KH QC QD JC 9S 9H", pile="3D", stock=stock, others=(" ".join(["4S"] * 11),))
    assert choice("normal", game) == Draw()


@settings(max_examples=6)
@given(tables, seeds)
def test_changing_the_hidden_cards_changes_no_move(table, seed):
    random = Random(seed)
    for game, events in islice(random_hand(table, seed), 0, 40, 4):
        if not game.score:
            views = [
                player_view(g, game.turn, events) for g in (game, redealt(game, game.turn, random))
            ]
            for bot in LEVELS.values():
                first, second = (bot.choose(view, Random(seed)) for view in views)
                assert first == second
                assert accepts(game, first)


def test_greedy_is_as_specified():
    def greedy(game):
        return find_bot("greedy").choose(player_view(game, 0, ()), Random(0))

    assert greedy(position("2C 2S 9H", pile="2D 4H")) == Take(2)
    assert greedy(position("2C 2S 9H", pile="2D 6H")) == Draw()
    assert greedy(playing("KC KD AS QS 9H 2D")) == discard("9H")
    assert greedy(playing("KC KD AS QS")) == discard("AS")
