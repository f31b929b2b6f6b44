from itertools import permutations

import pytest

from rummy_engine.cards import parse_cards
from rummy_engine.options import options_for
from rummy_harness.games.positions import accepts, after, lay, meld, playing, refusal
from rummy_protocol.wording import english

ALL_BUT_THE_ACE = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"


@pytest.mark.parametrize("text", ["7C 7H 7S", "7C 7D 7H 7S", "AC 2C 3C", "QD KD AD", "9H TH JH QH"])
def test_cards_meld_in_any_order(text):
    for order in permutations(text.split()):
        game = after(playing(f"{text} 5S"), meld(" ".join(order)))
        assert game.melds[0].cards == parse_cards(text)


@pytest.mark.parametrize(
    ("text", "lesson"),
    [
        ("7C 7H", "at least three"),
        ("KC AC 2C", "round the corner"),
        ("4H 5H 7H", "no gap"),
        ("4H 5H 6S", "all one suit"),
    ],
)
def test_a_bad_meld_teaches_the_rule(text, lesson):
    refused = refusal(playing(text), meld(text))
    assert refused.code == "not_a_meld"
    assert lesson in english(refused.why)


def test_a_card_cannot_be_played_twice():
    assert refusal(playing("7C 7H 2D"), meld("7C 7H 7H")).code == "not_in_hand"


def test_a_whole_suit_has_its_ace_high():
    game = after(playing(f"AS {ALL_BUT_THE_ACE} 5H"), meld(f"AS {ALL_BUT_THE_ACE}"))
    assert game.melds[0].cards[-1] == "AS"


def test_three_cards_go_on_in_one_move_or_three():
    game = playing("3D 7D 2D 9S", melds=["4D 5D 6D"])
    at_once = after(game, lay("3D 7D 2D"))
    assert at_once.melds == after(game, lay("3D"), lay("7D"), lay("2D")).melds
    assert at_once.melds[0].cards == parse_cards("2D 3D 4D 5D 6D 7D")
    assert at_once.melds[0].by == (0, 0, 1, 1, 1, 0)


def test_a_lay_off_is_all_or_nothing():
    assert refusal(playing("7D 9D 2S", melds=["4D 5D 6D"]), lay("7D 9D")).code == "does_not_fit"


def test_the_eight_goes_on_only_if_the_seven_went_on_the_run():
    game = playing("7H 8H 2S", melds=["7C 7D 7S", "4H 5H 6H"])
    assert accepts(after(game, lay("7H", 1)), lay("8H", 1))
    assert not any(accepts(after(game, lay("7H", 0)), lay("8H", index)) for index in (0, 1))


def test_a_lay_off_left_open_asks_only_where_there_is_a_choice():
    game = playing("7H 3H 2S", melds=["7C 7D 7S", "4H 5H 6H"])
    refused = refusal(game, lay("7H", None, "ask"))
    assert (refused.code, refused.choices) == ("ambiguous", (lay("7H", 0), lay("7H", 1)))
    assert after(game, lay("3H", None, "ask")).melds[1].cards[0] == "3H"
    assert english(refusal(game, lay("2S", None, "ask")).why) == "No meld on the table takes 2♠."


def test_an_ace_that_fits_both_ends_is_listed_at_both():
    game = playing("AS 5H", melds=[ALL_BUT_THE_ACE])
    both = (lay("AS", 0, "high"), lay("AS", 0, "low"))
    assert options_for(game, 0).lay_offs == both
    assert refusal(game, lay("AS", 0, "ask")).choices == both


def test_the_end_does_not_matter_where_only_one_fits():
    assert after(playing("3H 2S", melds=["4H 5H 6H"]), lay("3H", 0, "high")).melds[0].by[0] == 0


@pytest.mark.parametrize(("card", "run"), [("2H", "QH KH AH"), ("KH", "AH 2H 3H")])
def test_a_run_stops_at_its_ace(card, run):
    assert refusal(playing(f"{card} 9S", melds=[run]), lay(card)).code == "does_not_fit"


def test_melds_never_merge():
    game = after(playing("7H 2S", melds=["4H 5H 6H", "8H 9H TH"]), lay("7H", 1))
    assert [len(laid.cards) for laid in game.melds] == [3, 4]


@pytest.mark.parametrize("index", [-1, 1, 10**30])
def test_a_meld_must_exist(index):
    assert refusal(playing("7H", melds=["4H 5H 6H"]), lay("7H", index)).code == "no_such_meld"
