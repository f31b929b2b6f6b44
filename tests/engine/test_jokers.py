import pytest

from rummy_engine.cards import parse_cards
from rummy_engine.moves import Swap, Take
from rummy_engine.options import options_for
from rummy_engine.rules import Rules
from rummy_harness.games.positions import after, discard, lay, meld, playing, position, refusal
from rummy_protocol.wording import english

SWAPPING = Rules(jokers=2, joker_swap=True)


def test_the_joker_goes_on_as_the_ten_and_then_the_nine():
    game = playing("XX 9S 2D", melds=["JS QS KS"])
    for moves in ([lay("XX=TS"), lay("9S")], [lay("XX", end="low"), lay("9S")], [lay("9S XX")]):
        assert after(game, *moves).melds[0].cards == parse_cards("9S XX=TS JS QS KS")


@pytest.mark.parametrize(
    ("held", "laid"),
    [
        ("4H XX 6H", "4H XX=5H 6H"),
        ("AH 2H XX", "AH 2H XX=3H"),
        ("XX KH AH", "XX=QH KH AH"),
        ("7C 7D 7S XX", "7C 7D XX=7H 7S"),
        ("4H XX XX 7H", "4H XX=5H XX=6H 7H"),
    ],
)
def test_a_joker_that_fits_one_way_needs_no_declaring(held, laid):
    assert after(playing(held), meld(held)).melds[0].cards == parse_cards(laid)


@pytest.mark.parametrize(
    ("held", "choices"),
    [
        ("5H 6H XX", ["XX=4H 5H 6H", "5H 6H XX=7H"]),
        ("2H 3H XX", ["XX=AH 2H 3H", "2H 3H XX=4H"]),
        ("QH KH XX", ["XX=JH QH KH", "QH KH XX=AH"]),
        ("7C 7S XX", ["7C XX=7D 7S", "7C XX=7H 7S"]),
    ],
)
def test_a_joker_that_fits_several_ways_is_the_players_choice(held, choices):
    game = playing(held)
    refused = refusal(game, meld(held))
    assert (refused.code, refused.choices) == ("ambiguous", tuple(map(meld, choices)))
    for choice in refused.choices:
        assert after(game, choice).melds[0].cards == choice.cards


@pytest.mark.parametrize(
    ("text", "lesson"),
    [
        ("XX XX XX", "not a joker"),
        ("XX=4H XX=5H XX=6H", "not a joker"),
        ("KH XX 2H", "round the corner"),
        ("7C 7D 7H 7S XX", "three or four"),
        ("7C 7D XX=7D", "different suit"),
        ("4H 5H XX=7H", "no gap"),
    ],
)
def test_a_joker_bends_no_other_rule(text, lesson):
    hand = " ".join(card[:2] for card in text.split())
    assert lesson in english(refusal(playing(hand), meld(text)).why)


def test_a_joker_stays_the_card_that_it_was_declared():
    game = playing("7H 8H 7D 2C", melds=["5H 6H XX=7H", "7C XX=7D 7S"])
    assert options_for(game, 0).lay_offs == (lay("8H", 0), lay("7H", 1))


@pytest.mark.parametrize(("run", "ends"), [("XX=AH 2H 3H", ["XX=4H"]), ("QH KH XX=AH", ["XX=JH"])])
def test_a_run_stops_at_a_joker_that_is_its_ace(run, ends):
    offered = options_for(playing("XX 9C", melds=[run]), 0).lay_offs
    assert [move.cards[0] for move in offered] == ends


@pytest.mark.parametrize("scoring", ["face_value", "five_ten"])
def test_a_joker_is_15_even_as_a_low_ace_or_in_the_hand(scoring):
    game = playing("XX 2H 3H", others=("XX",), rules=Rules(scoring=scoring))
    naturals = 5 if scoring == "face_value" else 10
    assert after(game, meld("XX=AH 2H 3H")).score.hand_scores == (15 + naturals, -15)


def test_a_buried_joker_must_be_played_and_the_list_shows_how():
    game = position("5H 6H 7H", pile="XX KS", rules=Rules(deep_take="new_meld"))
    game = after(game, Take(2))
    assert refusal(game, meld("5H 6H 7H")).code == "strands_card"
    assert after(game, options_for(game, 0).melds[0]).must_play is None


def test_a_joker_is_not_the_taken_card_that_it_stands_for():
    game = after(position("XX 9C", pile="7H KS", melds=["4H 5H 6H"]), Take(2))
    assert refusal(game, lay("XX=7H")).code == "strands_card"
    assert after(game, lay("XX", None, "ask")).melds[0].cards[0] == "XX=3H"


def test_a_swapped_card_scores_for_the_jokers_owner():
    game = playing("AH 9C", melds=["XX=AH 2H 3H"], others=("5D",), rules=SWAPPING)
    assert options_for(game, 0).swaps == (Swap(0, "AH"),)
    game = after(game, Swap(None, "AH"), lay("XX"), discard("9C"))
    assert game.score.hand_scores == (15, 1 + 2 + 3 - 5)


def test_a_swap_waits_for_the_must_play_card_and_is_no_way_to_play_it():
    table = ["4H XX=5H 6H"]
    assert options_for(position("9C", pile="5H KS", melds=table, rules=SWAPPING), 0).take == (1,)
    game = after(position("5H", pile="7H KS", melds=table, rules=SWAPPING), Take(2))
    assert refusal(game, Swap(0, "5H")).code == "must_play"
    assert after(game, lay("7H"), Swap(0, "5H")).hands[0] == ("KS", "XX")


@pytest.mark.parametrize("card", ["7H", "XX"])
def test_only_the_card_that_it_stands_for_wins_a_joker(card):
    game = playing("7H XX", melds=["4H XX=5H 6H"], rules=SWAPPING)
    assert refusal(game, Swap(0, card)).code == "no_such_joker"
