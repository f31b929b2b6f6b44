import re

from hypothesis import given, settings

from rummy_bots.hints import explain, hint
from rummy_engine.moves import Draw, LayOff, NewMeld, Take
from rummy_engine.scoring import held_points, table_points
from rummy_engine.views import player_view
from rummy_harness.positions import after, position
from rummy_harness.random_play import cards_named, random_hand, seeds, tables
from rummy_protocol.wording import english


def test_a_take_is_explained_by_its_points():
    game = position("6C 6S 2H", pile="6D 8H", stock=" ".join(["9D"] * 20))
    reason = "Take down to the 6♦: three sixes, 18 points."
    move, why = hint(player_view(game, 0, ()))
    assert (move, english(why)) == (Take(2), reason)


@settings(max_examples=15)
@given(tables, seeds)
def test_a_hint_is_legal_and_its_reason_true(table, seed):
    for game, events in random_hand(table, seed):
        if game.score:
            break
        view = player_view(game, game.turn, events)
        move, why = hint(view)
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
        if why.key == "hint-discard-loner":
            assert f"cost {held_points([move.card], game.rules)} point" in reason


def test_leaving_a_meld_in_the_pile_is_explained():
    view = player_view(position("AC AS 2H", pile="AH"), 0, ())
    assert "leave the A♥ for now" in english(explain(view, Draw()))
