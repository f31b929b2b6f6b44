import pytest

from rummy_engine.dealing import first_deal, next_deal, start_hand
from rummy_engine.moves import Draw, Pass, Take
from rummy_engine.options import options_for
from rummy_engine.rules import Rules
from rummy_engine.views import seat_view
from rummy_harness.games.positions import after, discard, lay, meld, playing, position, refusal
from rummy_protocol.english_fields import worded_seat_view
from rummy_protocol.wording import english


@pytest.mark.parametrize(("seats", "each"), [(2, 13), (3, 7), (4, 7), (5, 6), (6, 6)])
def test_the_deal_depends_on_the_seats(seats, each):
    game, _ = start_hand(Rules(), first_deal(Rules(), seats, lambda limit: 1))
    assert [len(hand) for hand in game.hands] == [each] * seats
    assert (len(game.pile), len(game.stock)) == (1, 51 - seats * each)
    assert (game.step, game.hand, game.turn, game.phase) == (1, 1, 2 % seats, "draw")


def test_the_deal_moves_left_and_totals_carry_over():
    over = after(playing("5H", others=("KD", "2D")), discard("5H"))
    game, _ = start_hand(Rules(), next_deal(over, lambda limit: 0))
    assert (game.dealer, game.turn, game.hand, game.step) == (0, 1, 2, over.step + 1)
    assert game.totals == (0, -10, -2)


def test_a_deep_take_needs_a_play_for_its_deepest_card():
    game = position("6C 6S", pile="6D 8H KS")
    assert options_for(game, 0).take == (1, 3)
    assert after(game, Take(3)).must_play == "6D"
    refused = refusal(game, Take(2))
    assert (refused.code, english(refused.why)) == (
        "unplayable_take",
        "You can't take the 8♥: it makes no meld and fits nothing on the table.",
    )
    [reason] = worded_seat_view(seat_view(game, 0)).options.refused_takes
    assert (reason.count, reason.code, reason.message) == (2, refused.code, english(refused.why))
    assert (reason.key, reason.args) == (refused.why.key, {"card": "8H"})


def test_cards_taken_with_it_may_help():
    game = after(position("QH", pile="QD QS 7H 9C"), Take(4), meld("QD QS QH"))
    assert game.hands[0] == ("7H", "9C")
    assert game.must_play is None


def test_a_chain_of_lay_offs_may_help():
    game = position("7H 2D", pile="8H KS", melds=["4H 5H 6H"])
    assert after(game, Take(2), lay("7H"), lay("8H"), discard("KS")).turn == 1


def test_the_top_card_alone_need_not_be_played():
    assert after(position("2D", pile="KS"), Take(1), discard("KS")).turn == 1


def test_no_discard_until_the_deep_card_is_down():
    game = after(position("6C 6S 2D", pile="6D KS"), Take(2))
    assert options_for(game, 0).discard == ()
    refused = refusal(game, discard("KS"))
    assert refused.code == "must_play"
    assert "6♦" in english(refused.why)


def test_a_meld_that_strands_the_deep_card_is_refused():
    game = after(position("6C 6S 7C 8C", pile="6D KS"), Take(2))
    refused = refusal(game, meld("6C 7C 8C"))
    assert refused.code == "strands_card"
    assert "6♦" in english(refused.why)
    assert options_for(game, 0).melds == (meld("6C 6D 6S"),)


def test_a_lay_off_that_strands_the_deep_card_is_refused():
    game = after(position("7H", pile="8H KS", melds=["7C 7D 7S", "4H 5H 6H"]), Take(2))
    assert refusal(game, lay("7H", 0)).code == "strands_card"
    assert after(game, lay("7H", None, "ask")).melds[1].cards[-1] == "7H"


def test_a_chain_does_not_go_round_the_corner():
    game = position("AH", pile="2H KS", melds=["JH QH KH"])
    assert options_for(game, 0).take == (1,)


@pytest.mark.parametrize(
    ("game", "move", "code"),
    [
        (position("2D"), Take(0), "bad_count"),
        (position("2D"), Take(-1), "bad_count"),
        (position("2D"), Take(2), "bad_count"),
        (position("2D"), Pass(), "stock_not_empty"),
        (position("2D", stock=""), Draw(), "stock_empty"),
        (position("2D"), discard("2D"), "draw_first"),
        (playing("2D"), Draw(), "already_drew"),
        (playing("2D"), discard("3D"), "not_in_hand"),
        (after(playing("2D"), discard("2D")), Draw(), "hand_over"),
    ],
)
def test_a_turn_has_an_order(game, move, code):
    assert refusal(game, move).code == code


def test_only_the_player_to_move_may_move():
    assert refusal(position("2D"), Draw(), seat=1).code == "not_your_turn"
    assert options_for(position("2D"), 1) is None
