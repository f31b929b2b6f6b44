import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from rummy_engine.cards import DECK
from rummy_engine.events import Took, Undone
from rummy_engine.moves import Call, Draw, Swap, Take, Undo
from rummy_engine.options import options_for
from rummy_engine.rules import Rules
from rummy_engine.turns import MAX_UNDOS, MAX_UNDOS_IN_HAND, play
from rummy_harness.games.positions import (
    accepts,
    after,
    discard,
    lay,
    meld,
    playing,
    position,
    refusal,
)
from rummy_harness.games.random_play import random_hand, seeds, tables

CALLING = Rules(call_rummy=True)


def test_a_turn_is_taken_back_step_by_step():
    rules = Rules(joker_swap=True)
    games = [position("6C 6S 5H 9D", pile="6D 7H", melds=["4H XX=5H 6H"], rules=rules)]
    for move in (Take(2), meld("6C 6D 6S"), lay("7H"), Swap(0, "5H")):
        games.append(after(games[-1], move))
    game = games.pop()
    for undos, earlier in enumerate(reversed(games), 1):
        assert options_for(game, 0).undo
        game, events = play(game, 0, Undo())
        in_hand = (undos, *earlier.undos_in_hand[1:])
        assert game == replace(earlier, step=5 + undos, undos=undos, undos_in_hand=in_hand)
    assert events == (Undone(0, Took(0, ("6D", "7H"))),)
    assert refusal(game, Undo()).code == "cannot_undo"


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ([Draw()], "cannot_undo"),
        ([Draw(), lay("7H"), Undo()], "cannot_undo"),
        ([Take(1), discard("2C")], "not_your_turn"),
        ([Take(1), lay("7H"), discard("2C")], "hand_over"),
    ],
)
def test_a_draw_a_discard_and_an_ending_stand(moves, code):
    game = after(position("7H", melds=["4H 5H 6H"]), *moves)
    assert refusal(game, Undo(), seat=0).code == code
    assert not accepts(game, Undo(), seat=1)


def test_a_call_stands_and_an_undo_reopens_no_moment_for_one():
    game = playing("7H 2D", melds=["4H 5H 6H"], others=("KD", "KS"), rules=CALLING)
    game = after(game, discard("7H"))
    called, _ = play(game, 2, Call())
    assert refusal(after(called, lay("7H"), Undo()), Undo()).code == "cannot_undo"
    assert refusal(after(game, Take(1), Undo()), Call(), seat=2).code == "no_call"


def test_undos_run_out_but_the_turn_can_still_be_played():
    game = after(position("2D"), *[Take(1), Undo()] * MAX_UNDOS, Take(1))
    assert refusal(game, Undo()).code == "cannot_undo"
    assert after(game, discard("2D"), Take(1), Undo()).phase == "draw"


def test_a_seats_undos_for_the_hand_run_out_but_not_anothers_or_a_stored_hands():
    game = position("2D 9S", others=("KD KS",))
    game = replace(game, stock=DECK[:20])
    for _ in range(MAX_UNDOS_IN_HAND // 25):
        game = after(game, *[Take(1), Undo()] * 25, Draw())
        game = after(game, discard(game.hands[0][0]), Take(1))
        game = after(game, discard(game.hands[1][0]))
    game = after(game, Take(1))
    assert refusal(game, Undo()).why.key == "refusal-too-many-undos-in-hand"
    assert not options_for(game, 0).undo
    assert play(game, 0, Undo(), is_new=False)[0].phase == "draw"
    assert after(game, discard(game.hands[0][0]), Take(1), Undo()).phase == "draw"


@settings(max_examples=25)
@given(tables, seeds)
def test_an_undo_never_touches_the_stock_another_hand_or_the_turn(table, seed):
    for game, _ in random_hand(table, seed):
        if accepts(game, Undo()):
            undone = after(game, Undo())
            assert (undone.stock, undone.turn_began) == (game.stock, game.turn_began)
            assert undone.hands_with(()) == game.hands_with(())
