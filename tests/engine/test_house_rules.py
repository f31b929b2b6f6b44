"""Each option, in a position where it alone changes the outcome."""

from random import Random

import pytest
from msgspec.structs import replace

from rummy_engine.catalogue import HOUSE_RULES
from rummy_engine.dealing import first_deal, next_deal, start_hand
from rummy_engine.events import HandEnded, Reshuffled
from rummy_engine.moves import Call, Draw, Pass, Swap, Take
from rummy_engine.options import options_for
from rummy_engine.refusal import Refusal
from rummy_engine.rules import PRESETS, Rules, pack
from rummy_engine.turns import play
from rummy_harness.games.positions import (
    after,
    discard,
    lay,
    meld,
    on_table,
    playing,
    position,
    refusal,
)
from rummy_protocol.wording import english

RUN = ["4H 5H 6H"]
FOUR = ("KD", "QD", "2S")


def dealt(rules, seats):
    return start_hand(rules, first_deal(rules, seats, Random(1).randrange))[0]


def scores(game):
    return game.score.hand_scores


def outcome(game, *moves):
    """The phase after the moves, or the code of their refusal."""
    try:
        return after(game, *moves).phase
    except Refusal as refused:
        return refused.code


def going_out_with(laid, caught, rules):
    """The hand's scores, when the other player is caught with those cards."""
    hand = " ".join(card[:2] for card in laid.split())
    return scores(after(playing(hand, others=(caught,), rules=rules), meld(laid)))


def dealer_after(others, rules):
    """The last seat has dealt, and seat 0 passes, holding an ace."""
    game = after(position("AS", stock="", others=others, rules=rules), Pass())
    return next_deal(game, Random(1).randrange).dealer


# option: (its value, what to look at, what is seen by default, what is seen with the option)
EXAMPLES = {
    "target": (
        50,
        lambda r: outcome(playing("2D", rules=r, earlier_totals=(50, 0)), discard("2D")),
        "hand_over",
        "game_over",
    ),
    "deal": (10, lambda r: len(dealt(r, 2).hands[0]), 13, 10),
    "decks": (2, lambda r: (len(dealt(r, 5).hands[0]), len(dealt(r, 5).stock)), (6, 21), (7, 68)),
    "jokers": (3, lambda r: pack(r, 8).count("XX"), 0, 6),
    "joker_swap": (
        True,
        lambda r: outcome(playing("5H", melds=["4H XX=5H 6H"], rules=r), Swap(0, "5H")),
        "not_in_these_rules",
        "play",
    ),
    "scoring": (
        "five_ten",
        lambda r: scores(after(playing("AC 2C 3C", others=("2D 9D",), rules=r), meld("AC 2C 3C"))),
        (6, -11),
        (15, -11),
    ),
    "out_bonus": (
        "deadwood",
        lambda r: scores(after(playing("2D", others=("KD", "3S"), rules=r), discard("2D"))),
        (0, -10, -3),
        (13, -10, -3),
    ),
    "meld_before_lay_off": (
        True,
        lambda r: outcome(playing("7H 2D", melds=RUN, rules=r), lay("7H")),
        "play",
        "meld_first",
    ),
    "deep_take": (
        "new_meld",
        lambda r: outcome(position("2D", pile="7H KS", melds=RUN, rules=r), Take(2)),
        "play",
        "unplayable_take",
    ),
    "top_take": (
        "must_play",
        lambda r: outcome(position("2D", pile="KS", rules=r), Take(1)),
        "play",
        "unplayable_take",
    ),
    "rediscard": (
        False,
        lambda r: outcome(position("2D", pile="KS", rules=r), Take(1), discard("KS")),
        "draw",
        "just_taken",
    ),
    "stock_out": (
        "end_hand",
        lambda r: outcome(position("2D", stock="9D", rules=r), Draw(), discard("9D")),
        "draw",
        "hand_over",
    ),
    "discard_to_go_out": (
        True,
        lambda r: outcome(playing("7H", melds=RUN, rules=r), lay("7H")),
        "hand_over",
        "keep_a_discard",
    ),
    "call_rummy": (
        True,
        lambda r: outcome(playing("7H 2D", melds=RUN, rules=r), discard("7H"), Call()),
        "not_in_these_rules",
        "play",
    ),
    "teams": (
        True,
        lambda r: scores(after(playing("2D", others=FOUR, rules=r), discard("2D"))),
        (0, -10, -10, -2),
        (-10, -12, -10, -12),
    ),
    "ace_points": (11, lambda r: going_out_with("AC AD AH", "AS", r), (45, -15), (33, -11)),
    "low_ace_points": (15, lambda r: going_out_with("AC 2C 3C", "AS", r), (6, -15), (20, -15)),
    "queen_of_spades_points": (
        40,
        lambda r: going_out_with("JS QS KS", "QS QH", r),
        (30, -20),
        (60, -50),
    ),
    "joker_points": (25, lambda r: going_out_with("4H 5H XX=6H", "XX", r), (24, -15), (34, -25)),
    "joker_scores": (
        "as_card",
        lambda r: going_out_with("4H 5H XX=6H", "XX", r),
        (24, -15),
        (15, -15),
    ),
    "held_scoring": (
        "five_ten",
        lambda r: going_out_with("2H 3H 4H", "4C KD 7S", r),
        (9, -21),
        (9, -20),
    ),
    "ace_runs": (
        "low",
        lambda r: outcome(playing("QD KD AD", rules=r), meld("QD KD AD")),
        "hand_over",
        "not_a_meld",
    ),
    "next_dealer": ("best_score", lambda r: dealer_after(("KD", "2S", "2H"), r), 0, 2),
    "hands": (
        1,
        lambda r: outcome(playing("2D", rules=r), discard("2D")),
        "hand_over",
        "game_over",
    ),
    "two_decks_from": (5, lambda r: [len(pack(r, n)) for n in (4, 5)], [52, 52], [52, 104]),
}


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_each_option_alone_changes_the_outcome(name):
    value, look, by_default, with_it = EXAMPLES[name]
    assert look(Rules()) == by_default
    assert look(Rules(**{name: value})) == with_it


@pytest.mark.parametrize(("seats", "each", "cards"), [(6, 6, 52), (7, 7, 104), (8, 7, 104)])
def test_seven_seats_bring_a_second_deck(seats, each, cards):
    assert (len(dealt(Rules(), seats).hands[0]), len(pack(Rules(), seats))) == (each, cards)


def test_five_ten_with_its_bonus():
    game = playing("8S 8H 8D QC KC AC", others=("KS",), rules=PRESETS["five_ten"])
    assert scores(after(game, meld("8S 8H 8D"), meld("QC KC AC"))) == (60, -10)


def test_nobody_gets_the_bonus_unless_they_go_out():
    assert scores(after(position("2D", stock="", rules=Rules(out_bonus="deadwood")), Pass())) == (
        -2,
        -10,
    )


def test_a_meld_is_its_makers_own_however_it_has_grown():
    rules = Rules(meld_before_lay_off=True)
    grown = on_table("4H 5H 6H", 0).extended(("3H",), (), 1)
    assert outcome(playing("7H 2D", melds=[grown], rules=rules), lay("7H")) == "play"
    theirs = on_table("4H 5H 6H", 1).extended(("3H",), (), 0)
    assert outcome(playing("7H 2D", melds=[theirs], rules=rules), lay("7H")) == "meld_first"


def test_a_take_may_count_on_another_meld_coming_first():
    rules = Rules(meld_before_lay_off=True)
    game = position("9C 9D", pile="7H 9S", melds=RUN, rules=rules)
    assert outcome(game, Take(2), meld("9C 9D 9S"), lay("7H")) == "hand_over"
    assert "meld of your own" in english(refusal(replace(game, pile=("7H", "KS")), Take(2)).why)


def test_a_take_is_refused_if_its_card_would_be_the_last_and_may_not_be_played():
    game = position("6C", pile="6D 6S", rules=Rules(discard_to_go_out=True))
    assert "no card to discard" in english(refusal(game, Take(2)).why)
    game = after(position("6C 6H", pile="6D 6S", rules=game.rules), Take(2))
    assert outcome(game, meld("6C 6D 6H 6S")) == "keep_a_discard"
    assert outcome(game, meld("6C 6D 6H"), lay("6S")) == "keep_a_discard"
    assert outcome(game, meld("6C 6D 6H"), discard("6S")) == "hand_over"


def test_twins_do_not_share_a_set():
    for order in ("KH KD KS KS", "KS KS KH KD", "KS KH KS KD", "KS KS KH"):
        assert outcome(playing("KH KD KS KS 2C"), meld(order)) == "not_a_meld"
    assert outcome(playing("KS 2C", melds=["KD KH KS"]), lay("KS")) == "does_not_fit"


def test_either_twin_meets_the_duty_to_play():
    game = after(position("7H 2D", pile="7H KS", melds=RUN), Take(2), lay("7H"))
    assert outcome(game, discard("7H")) == "draw"


def test_under_new_meld_only_a_twin_may_be_laid_off():
    rules = Rules(deep_take="new_meld")
    single = after(position("7C 7D", pile="7H KS", melds=RUN, rules=rules), Take(2))
    assert outcome(single, lay("7H")) == "new_meld_only"
    twins = after(position("7C 7D 7H", pile="7H KS", melds=RUN, rules=rules), Take(2), lay("7H"))
    assert outcome(twins, discard("KS")) == "must_play"
    assert outcome(twins, meld("7C 7D 7H"), discard("KS")) == "hand_over"


def test_a_card_may_go_straight_back_if_nothing_else_is_held():
    rules = Rules(rediscard=False)
    game = after(position("7H", pile="KS", melds=RUN, rules=rules), Take(1))
    assert options_for(game, 0).discard == ("7H",)
    assert outcome(game, lay("7H"), discard("KS")) == "hand_over"
    assert outcome(position("KS", pile="KS", rules=rules), Take(1), discard("KS")) == "draw"
    assert (
        outcome(position("KS 2D", pile="KS", rules=rules), Take(1), discard("KS")) == "just_taken"
    )


def test_whoever_draws_the_last_card_finishes_their_turn():
    game = position("7H 2D", stock="9D", melds=RUN, rules=Rules(stock_out="end_hand"))
    game, events = play(after(game, Draw(), lay("7H")), 0, discard("9D"))
    assert (events[-1], scores(game)[0]) == (HandEnded(0, "stock_ran_out"), 5)


def test_the_pile_is_reshuffled_once():
    order = dealt(Rules(stock_out="reshuffle"), 2).reshuffle
    assert sorted(order) == list(range(52)) != list(order)
    game = position("2D", pile="3C 4S", stock="9D", reshuffle=(2, 1, 9, 0))
    game, events = play(after(game, Draw()), 0, discard("9D"))
    assert (game.stock, game.pile, events[-1]) == (("4S", "3C"), ("9D",), Reshuffled(2))
    game = after(game, Draw(), discard("4S"), Draw(), discard("3C"))
    assert (game.stock, options_for(game, 1).pass_) == ((), True)


@pytest.mark.parametrize(("seats", "partner"), [(4, 2), (6, 3), (8, 4)])
def test_partners_sit_opposite_and_win_together(seats, partner):
    rules = Rules(teams=True, out_bonus="deadwood", target=50)
    game = playing("AC AD AH", others=("KD",) * (seats - 1), rules=rules)
    score = after(game, meld("AC AD AH")).score
    assert score.winners == (0, partner)
    assert score.totals[0] == score.totals[partner] == 45 - 10 + 10 * (seats - 2)
    assert score.totals[1] == -20


def test_teams_that_are_level_play_another_hand():
    game = playing(
        "2D", others=("5D", "KD", "5S"), rules=Rules(teams=True), earlier_totals=(600,) * 4
    )
    assert outcome(game, discard("2D")) == "hand_over"


def test_a_meld_first_and_a_last_discard_are_both_counted_in_a_take():
    rules = Rules(meld_before_lay_off=True, discard_to_go_out=True)
    for hand, phase in (("9C 9D", "unplayable_take"), ("9C 9D 2S", "play")):
        assert outcome(position(hand, pile="7H 9S", melds=RUN, rules=rules), Take(2)) == phase


def test_five_ten_on_the_table_and_in_hand():
    rules = Rules(scoring="five_ten", held_scoring="five_ten")
    assert going_out_with("AH 2H 3H", "4C KD 7S", rules) == (15, -20)


def test_three_aces_and_the_fourth_in_hand():
    game = playing("AC AD AH AS 2D", stock="", rules=Rules(ace_points=11, stock_out="end_hand"))
    assert scores(after(game, meld("AC AD AH"), discard("2D")))[0] == 22


def test_a_joker_that_scores_as_its_card_follows_that_cards_value_and_place():
    rules = Rules(joker_scores="as_card", queen_of_spades_points=40)
    assert going_out_with("JS XX=QS KS", "2D", rules)[0] == 60
    assert going_out_with("XX=AS 2S 3S", "2D", rules)[0] == 6
    assert going_out_with("XX=AS AC AD", "2D", rules)[0] == 45


@pytest.mark.parametrize(
    ("end", "run", "ace", "words"),
    [("low", "JD QD KD", "QD KD", "always low"), ("high", "2D 3D 4D", "2D 3D", "always high")],
)
def test_an_ace_at_the_wrong_end_is_no_meld_lay_off_or_take(end, run, ace, words):
    rules = Rules(ace_runs=end)
    assert words in english(refusal(playing(f"{ace} AD 7S", rules=rules), meld(f"{ace} AD")).why)
    assert words in english(refusal(playing("AD 7S", melds=[run], rules=rules), lay("AD")).why)
    buried = position(f"{ace} 7S", pile="AD 9C", rules=rules)
    assert options_for(buried, 0).take == (1,)
    assert refusal(buried, Take(2)).why.key == "refusal-take-ace-at-wrong-end"
    with_joker = after(playing(f"{ace} XX 7S", rules=rules), meld(f"{ace} XX"))
    assert "XX=AD" not in with_joker.melds[0].cards


@pytest.mark.parametrize(
    ("options", "first"),
    [
        ({}, "2H"),
        ({"low_ace_points": 20}, "AH"),
        ({"ace_runs": "low"}, "AH"),
        ({"ace_runs": "high", "low_ace_points": 20}, "2H"),
    ],
)
def test_the_ace_of_a_whole_suit_goes_where_it_may_and_scores_more(options, first):
    suit = " ".join(f"{rank}H" for rank in "A23456789TJQK")
    game = playing(f"{suit} 7S", rules=Rules(**options))
    assert after(game, meld(suit)).melds[0].cards[0] == first
    assert [m.cards[0] for m in options_for(game, 0).melds if len(m.cards) == 13] == [first]


def test_a_game_of_so_many_hands_ignores_the_target_and_breaks_a_tie():
    rules = Rules(hands=2, target=50)

    def phase(hand, totals):
        game = playing("2D", others=("KD",), rules=rules, earlier_totals=totals)
        return outcome(replace(game, hand=hand), discard("2D"))

    assert phase(1, (120, 40)) == "hand_over"
    assert phase(2, (150, 160)) == "hand_over"
    assert phase(3, (150, 161)) == phase(2, (-5, 0)) == "game_over"


def test_among_equal_scores_the_dealers_left_comes_first_and_the_dealer_last():
    rules = Rules(next_dealer="best_score")
    assert dealer_after(("KD", "3S", "2H"), rules) == 3
    assert dealer_after(("2D", "3S", "2H"), rules) == 1


def test_book_deals_five_players_seven_each_from_two_decks():
    game = dealt(PRESETS["book"], 5)
    assert (len(pack(game.rules, 5)), len(game.hands[0]), len(game.stock)) == (108, 7, 72)
