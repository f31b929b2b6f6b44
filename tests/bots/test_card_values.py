"""The bots, hints and reviews under changed values, shapes and lengths of game."""

from random import Random

import pytest
from msgspec.structs import replace

from rummy_bots.coach.review import review
from rummy_bots.coach.review_selection import PlayedHand
from rummy_bots.levels import LEVELS, find_bot
from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.hands import hand_of
from rummy_bots.model.kernel.melding import put_down_best
from rummy_bots.model.kernel.scoring import count_up, outcome
from rummy_bots.model.states import give, state_of
from rummy_engine.cards import DECK, parse_cards, without
from rummy_engine.dealing import Deal
from rummy_engine.moves import Draw, Swap, Take
from rummy_engine.rules import Rules
from rummy_engine.views import player_view
from rummy_harness.games.coaching import NAMES, reason_for, rounds
from rummy_harness.games.positions import discard, lay, playing, position

CLASSIC = Rules()
QUEEN_AT_40 = Rules(queen_of_spades_points=40)
BOTS = ("greedy", *LEVELS)


def view_of(game):
    return player_view(game, 0, ())


def choice(level, game):
    return find_bot(level).choose(view_of(game), Random(1))


def in_a_real_deal(make, hand, *, pile, melds=(), others, rules):
    """The cards that are not named are in hands of these sizes, and then in the stock."""
    rest = without(DECK, parse_cards(" ".join([hand, pile, *melds])))
    cards = iter(rest)
    hands = tuple(" ".join(next(cards) for _ in range(size)) for size in others)
    return make(hand, pile=pile, melds=melds, others=hands, stock=" ".join(cards), rules=rules)


@pytest.mark.parametrize("others", [(10,), (3,), (7, 7, 7)])
def test_normal_sheds_a_dear_queen_that_can_no_longer_be_played(others):
    hand, melds = "QS 2H 7D 8D 4C 4S", ["JS JH JD", "TC JC QC", "QH KH AH", "AS AC AD"]
    game = in_a_real_deal(playing, hand, pile="9H", melds=melds, others=others, rules=QUEEN_AT_40)
    assert choice("normal", game) == discard("QS")


def test_normal_sheds_a_lone_dear_queen_before_someone_goes_out():
    def thrown(rules):
        game = in_a_real_deal(playing, "QS KD 8H 3C", pile="5S", others=(1, 5, 5), rules=rules)
        return choice("normal", game)

    assert thrown(QUEEN_AT_40) == discard("QS") != thrown(CLASSIC)


def test_normal_digs_for_a_dear_queen_that_it_can_play():
    def move(rules):
        pile, melds = "QS KC 9H 2D 5S 7C", ["9S TS JS"]
        game = in_a_real_deal(position, "3H 8D", pile=pile, melds=melds, others=(2,), rules=rules)
        return choice("normal", game)

    assert (move(QUEEN_AT_40), move(CLASSIC)) == (Take(6), Draw())


@pytest.mark.parametrize("level", ["greedy", "easy"])
def test_the_simple_bots_throw_the_lone_card_that_would_cost_most(level):
    def thrown(hand, **options):
        return choice(level, playing(hand, rules=Rules(**options)))

    assert thrown("QS AH 3C", queen_of_spades_points=40) == discard("QS")
    assert thrown("QS AH 3C") == discard("AH")
    assert thrown("AS KS 5D", ace_runs="low") == discard("AS")
    assert thrown("AS KS 5D") == discard("5D")


@pytest.mark.parametrize(
    ("options", "hand", "melds", "play", "points"),
    [
        ({}, "AS 9D", ["2S 3S 4S", "JS QS KS"], lay("AS", 1), 15),
        ({"low_ace_points": 30}, "AS 9D", ["2S 3S 4S", "JS QS KS"], lay("AS", 0, "low"), 30),
        ({"ace_runs": "low"}, "AS 9D", ["2S 3S 4S", "JS QS KS"], lay("AS", 0, "low"), 1),
        (
            {"jokers": 1, "joker_scores": "as_card"},
            "XX 9D",
            ["2S 3S 4S", "JC QC KC"],
            lay("XX=AC", 1),
            15,
        ),
    ],
)
def test_a_card_goes_where_it_scores_most(options, hand, melds, play, points):
    game = playing(hand, melds=melds, rules=Rules(**options))
    assert {choice(level, game) for level in BOTS} == {play}
    state = state_of(view_of(game))
    assert put_down_best(state, hand_of(state, 0), 0, 0, commit=False)[0] == points


def test_a_dear_card_is_melded_rather_than_swapped_into_an_opponents_meld():
    def move(**options):
        rules = Rules(jokers=1, joker_swap=True, **options)
        return choice("normal", playing("QS QH QD 2C 7D", melds=["JS XX=QS KS"], rules=rules))

    assert move() == Swap(0, "QS")
    assert set(move(queen_of_spades_points=40).cards) == {"QS", "QH", "QD"}


def judged(rules, hand, scores, totals=(0, 0, 0)):
    """What the expert makes of a hand that ends with these scores."""
    game = position("2C", others=("2D", "2H"), rules=rules, earlier_totals=totals)
    state = state_of(view_of(replace(game, hand=hand)))
    give(state, 0, ())
    state[slot.SCORE : slot.SCORE + 3] = scores
    count_up(state, final := [0] * 3)
    return outcome(state, final, 0, 0)


def test_on_the_last_hand_only_the_lead_matters():
    sprint = Rules(hands=3)
    for last in (3, 4):  # the fourth breaks a tie
        assert judged(sprint, last, (50, 40, 0)) == judged(sprint, last, (110, 100, 90))
    assert judged(sprint, 2, (50, 40, 0)) > judged(sprint, 2, (110, 100, 90))
    first, second, third = (judged(sprint, hand, (50, 40, 40)) for hand in (1, 2, 3))
    assert 0 < first < second < third


def test_the_target_plays_no_part_in_a_game_of_so_many_hands():
    near, far = (judged(Rules(hands=3, target=target), 1, (120, 30, 0)) for target in (50, 5000))
    assert near == far


def test_hints_give_the_tables_values():
    def risk_of_holding(hand, rules):
        return reason_for(playing(hand, rules=rules), discard("7H"), foresee=rounds(ends=20))

    assert "would then cost you 60" in risk_of_holding("QS QH QD 7H 2C", QUEEN_AT_40)
    assert "would then cost you 15" in risk_of_holding(
        "2S 2H 2D 7H KC", Rules(held_scoring="five_ten")
    )
    queens = position("QH QD 2C", pile="QS 8H", rules=QUEEN_AT_40)
    assert "Q♦ Q♥ Q♠: 60 points." in reason_for(queens, Take(2))


def test_a_hint_promises_no_run_that_the_table_forbids():
    def reason(ace_runs):
        game = position("QD KD 5C", pile="AD", rules=Rules(ace_runs=ace_runs))
        return reason_for(game, Draw(), foresee=rounds())

    assert "The A♦ can wait" in reason("either")
    assert "A♦" not in reason("low")


def test_a_review_counts_a_blunder_at_the_tables_values():
    mine = parse_cards("AC AS 2D 4H 6C 8D TS QH 3S 5C 7D 9H JD")
    rest = Random(1).sample(without(DECK, (*mine, "KC")), 38)
    deal = Deal(1, 1, 1, (0, 0), (*mine, *rest[:13], "KC", "XX", *rest[13:]))
    moves = [(0, Draw()), (0, discard("XX"))]
    long_game = Rules(jokers=1, target=5000)  # in a short one, part of a lead is spent on safety
    [usual], [dear] = (
        review(PlayedHand(replace(long_game, joker_points=n), deal, moves, NAMES), 0).lessons
        for n in (15, 100)
    )
    # Throwing a joker loses its value twice: once for you, and once for whoever takes it.
    assert dear.points - usual.points == pytest.approx(2 * (100 - 15), abs=25)
