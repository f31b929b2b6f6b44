import re
from itertools import islice

import pytest
from hypothesis import given, settings

from rummy_bots.coach.hint_reasons import explain
from rummy_bots.coach.hints import hint, quick_hint
from rummy_engine.moves import Draw, LayOff, NewMeld, Take
from rummy_engine.rules import Rules
from rummy_engine.scoring import held_points, table_points
from rummy_engine.views import player_view
from rummy_harness.games.positions import accepts, after, discard, meld, playing, position
from rummy_harness.games.random_play import cards_named, random_hand, seeds, tables
from rummy_protocol.wording import english


def reason_for(game, move):
    return english(explain(player_view(game, 0, ()), move))


def test_a_quick_hint_says_that_it_is_one():
    game = position("6C 6S 2H", pile="6D 8H", stock=" ".join(["9D"] * 20))
    move, why = quick_hint(player_view(game, 0, ()))
    assert move == Take(2)
    assert english(why).startswith(
        "This is only a quick hint. Take down to the 6♦: three sixes, 18 points."
    )


def test_a_take_names_the_dead_cards_that_come_with_it():
    game = position("2H 9S", pile="6D AC AS", melds=["3D 4D 5D"])
    assert reason_for(game, Take(3)) == (
        "Take down to the 6♦: a lay-off, 6 points."
        " You also get A♣ A♠: 30 points against you if you are caught."
    )


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (playing("4S 5S KH", pile="6S"), discard("4S"), "plant: with your 5♠ and the pile's 6♠"),
        (playing("4S 5S KH", melds=["6S 6H 6D"]), discard("4S"), "only one unseen card"),
        (playing("5D 5H 5S KH 2D", pile="5C"), meld("5D 5H 5S"), "meld with the pile's 5♣"),
        (playing("5D 5H 5S 6C 7C", pile="5C"), meld("5D 5H 5S"), "can still meld the pile's 5♣"),
        (playing("5D 5H KH", pile="5C"), discard("5D"), "plant"),
        (playing("5D 5H 5S KH 2D", pile="5C"), discard("KH"), "to take the pile's 5♣ later"),
        (playing("5D 5H 5S KH"), discard("KH"), "you could go out"),
        (playing("5D 5H 5S"), meld("5D 5H 5S"), "you go out"),
        (position("2H 9S", pile="6D AC AS", melds=["3D 4D 5D"]), Draw(), "bring 2 cards"),
    ],
)
def test_a_reason_says_what_the_move_is_for_and_what_it_costs(game, move, words):
    assert words in reason_for(game, move)


def test_a_huge_take_is_told_in_counts():
    pile = "6D 6C 6S 9C 9H 9S QC QH QS 2C 4D 7H TD KD 3S"
    assert reason_for(position("AH", pile=pile), Take(15)) == (
        "Take down to the 6♦: 3 melds, 75 points."
        " You also get 6 cards that you can't play yet: 36 points against you if you are caught."
    )


def test_a_take_gets_no_credit_for_points_that_were_in_the_hand():
    game = position("KC KH KS 2H 9S", pile="6D AC AS", melds=["3D 4D 5D"])
    assert "36 points. Without the take, you could score 30 points." in reason_for(game, Take(3))
    assert "would score 6," in reason_for(game, Draw())


def test_two_of_one_card_are_not_said_to_pair_with_nothing():
    game = playing("5H 5H KS", rules=Rules(decks=2))
    assert "you hold it twice" in reason_for(game, discard("5H"))


@pytest.mark.parametrize(("stock_out", "has_later"), [("play_on", True), ("end_hand", False)])
def test_nothing_is_left_for_later_in_the_turn_that_ends_the_hand(stock_out, has_later):
    rules = Rules(stock_out=stock_out)
    drawing = position("AC AS 2H", pile="AH", stock="9D", rules=rules)
    assert ("later" in reason_for(drawing, Draw())) == has_later
    discarding = playing("4S 5S KH", pile="6S", stock="", rules=rules)
    assert ("later" in reason_for(discarding, discard("4S"))) == has_later


def test_no_wait_is_promised_for_cards_that_are_about_to_be_melded():
    assert "5♣ for now" not in reason_for(position("5D 5H 5S KH", pile="5C"), Draw())


@settings(max_examples=2)
@given(tables, seeds)
def test_a_hint_that_is_played_out_is_legal_and_the_same_twice(table, seed):
    for game, events in islice(random_hand(table, seed), 0, 12, 4):
        if not game.score:
            view = player_view(game, game.turn, events)
            move, why = hint(view)
            assert accepts(game, move)
            assert hint(view) == (move, why)


@settings(max_examples=15)
@given(tables, seeds)
def test_a_hint_is_legal_and_its_reason_true(table, seed):
    for game, events in random_hand(table, seed):
        if game.score:
            break
        view = player_view(game, game.turn, events)
        move, why = quick_hint(view)
        reason = english(why)
        following = after(game, move)
        assert cards_named(reason) <= {
            *view.you.cards,
            *game.pile,
            *(c[-2:] for m in game.melds for c in m.cards),
        }
        if isinstance(move, NewMeld | LayOff):
            before, now = (
                table_points(g.rules, g.melds, g.seats)[game.turn] for g in (game, following)
            )
            assert int(re.search(r"(\d+) point", reason)[1]) == now - before
        if "pairs with nothing" in reason:
            assert f"cost {held_points([move.card], game.rules)} point" in reason


def test_leaving_a_meld_in_the_pile_is_explained():
    view = player_view(position("AC AS 2H", pile="AH"), 0, ())
    assert "leave the A♥ for now" in english(explain(view, Draw()))
