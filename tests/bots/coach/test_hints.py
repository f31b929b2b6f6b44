import re
from itertools import islice

import pytest
from hypothesis import given, settings

from rummy_bots.coach import judgement
from rummy_bots.coach.hints import hints, position_key, quick_hints
from rummy_bots.coach.judgement import rated_lines
from rummy_bots.coach.odds import NextRound
from rummy_engine.events import Drew, Took
from rummy_engine.moves import Discard, Draw, LayOff, NewMeld, Swap, Take, Undo
from rummy_engine.rules import Rules
from rummy_engine.scoring import table_points
from rummy_engine.turns import play
from rummy_engine.views import player_view
from rummy_harness.games.coaching import NAMES, reason_for, rounds, sentences_in
from rummy_harness.games.positions import after, discard, meld, playing, position
from rummy_harness.games.random_play import cards_named, random_hand, seeds, tables
from rummy_protocol.wording import english

STOCK = " ".join(["9D"] * 20)
BO_TOOK_KINGS = {"events": [Took(1, ("KS", "KC"))]}


def test_a_quick_hint_says_that_it_is_one_and_tells_the_plan():
    game = position("6C 6S 2H", pile="6D 8H", stock=STOCK)
    take, *rest = quick_hints(player_view(game, 0, ()), NAMES).values()
    assert [it.move for it in (take, *rest)] == [Take(2), meld("6C 6D 6S"), discard("8H")]
    assert english(take.reason) == (
        "This is only a quick hint. Take down to the 6♦. It gives you 6♣ 6♦ 6♠: 18 points."
        " It brings one spare card, which risks 8. Then put down what scores and discard the 8♥."
    )


@pytest.mark.parametrize(
    ("game", "moves", "words"),
    [
        (
            playing("4S 5S KH", pile="6S"),
            [discard("4S")],
            "Plant the 4♠: discard it, to dig it up later with all that is thrown on it. Next turn"
            " you can dig to the 6♠ for 4♠ 5♠ 6♠, worth 15. It is still there about 4 times in 5.",
        ),
        (playing("4S 5S KH", melds=["6S 6H 6D"]), [discard("4S")], "only one unseen card"),
        (
            playing("8S 9S TS KH 2D", stock=STOCK),
            [discard("KH")],
            "hold back 8♠ 9♠ 10♠. On the table, that would let others lay off 7♠ J♠.",
        ),
        (
            playing("8S 9S TS KH 2D", stock=STOCK),
            [discard("KH")],
            "goes out before your next turn about 1 time in 8. 8♠ 9♠ 10♠ would then cost you 27.",
        ),
        (
            playing("5D 5H 5S KH 2D", pile="5C"),
            [discard("KH")],
            "would feed Bo, who could then put down 5♣ (a lay-off), worth 5.",
        ),
        (playing("5D 5H 5S KH"), [discard("KH")], "You could go out, but stay in"),
        (playing("5D 5H 5S"), [meld("5D 5H 5S")], "you go out"),
        (
            position("8S 9S KH 2D", pile="TS"),
            [Take(1), discard("KH")],
            "Then hold back 8♠ 9♠ 10♠ and discard the K♥.",
        ),
        (position("AC AS 2H", pile="AH"), [Draw()], "The A♥ can wait"),
        (position("4C 4D KH", pile="9C"), [Draw()], "of the 48 cards that you can't see, 2 would"),
    ],
)
def test_a_reason_names_its_cause_and_its_odds(game, moves, words):
    assert words.lower() in reason_for(game, *moves, foresee=rounds(ends=12, taken=8)).lower()


def test_a_discard_is_explained_by_whom_the_obvious_one_would_feed():
    game = playing("KH 2D 7S", pile="4C", others=("KS KC 3H",))
    assert reason_for(game, discard("7S"), **BO_TOOK_KINGS) == (
        "Discard the 7♠: it pairs with nothing that you hold. Keep the K♥. K♥ would feed Bo,"
        " who could then put down K♣ K♥ K♠, worth 30. You saw Bo take K♣ K♠."
    )


def test_staying_in_is_explained_by_the_game_that_going_out_would_lose():
    game = playing("5D 5H 5S KH", melds=["9C 9H 9S"], earlier_totals=(400, 490))
    assert "with Bo ahead: they have 517 to your 415" in reason_for(game, discard("KH"))


def test_a_take_is_worth_what_it_puts_down_though_a_card_could_have_been_laid_off():
    game = position("2S 3S KH 9C", pile="AS QD", melds=["3C 3D 3H"])
    assert "A♠ 2♠ 3♠, worth 6. But it brings a spare card, which risks 10." in reason_for(
        game, Draw()
    )


def test_a_take_gets_no_credit_for_points_that_were_in_the_hand():
    game = position("KC KH KS 2H 9S", pile="6D AC AS", melds=["3D 4D 5D"])
    assert "It gives you 6♦ (a lay-off): 6 points." in reason_for(game, Take(3))


def test_a_take_has_no_spare_cards_in_a_meld_that_it_plants_or_a_hand_that_it_empties():
    game = position("2H 2S KH 9C", pile="2D KD KC")
    planting = reason_for(game, Take(3), meld("2D 2H 2S"), discard("KC"))
    assert "2♦ 2♥ 2♠ and K♣ K♦ K♥: 36 points. Then" in planting
    assert "spare" not in reason_for(position("2H 2S", pile="2D KD"), Take(2))


def test_a_huge_take_is_told_in_counts():
    pile = "6D 6C 6S 9C 9H 9S QC QH QS 2C 4D 7H TD KD 3S"
    assert reason_for(position("AH", pile=pile), Take(15)).startswith(
        "Take down to the 6♦. It gives you 3 melds: 75 points."
        " It brings 6 spare cards, which risk 36. Then put down what scores and"
    )


def test_a_digs_odds_are_those_of_the_topmost_card_that_it_needs():
    def only_the_discard_goes(*_):
        return NextRound([(1, False)] * 25 + [(2, False)] * 75)

    game = playing("4S 5S KH", pile="6S")
    assert "about 3 times in 4" in reason_for(game, discard("4S"), foresee=only_the_discard_goes)


def test_a_play_that_gives_up_a_dig_says_so():
    game = playing("6C 6H 7H 8H KD 2C", pile="6S")
    details = {"events": [Drew(0, "8H")], "foresee": rounds()}
    assert reason_for(game, meld("6H 7H 8H"), **details).endswith("gives up the dig for the 6♠.")


def test_a_dig_that_is_likely_to_be_lost_is_not_waited_for():
    game = position("AC AS 2H", pile="AH")
    assert "wait" not in reason_for(game, Draw(), foresee=rounds(taken=70))


@pytest.mark.parametrize(
    ("stock_out", "has_later"), [("play_on", True), ("end_hand", False), ("reshuffle", False)]
)
def test_nothing_is_left_for_later_in_a_pile_that_may_not_last(stock_out, has_later):
    rules = Rules(stock_out=stock_out)
    drawing = position("AC AS 2H", pile="AH", stock="9D", rules=rules)
    assert ("dig" in reason_for(drawing, Draw(), foresee=rounds())) == has_later
    discarding = playing("4S 5S KH", pile="6S", stock="9D", rules=rules)
    assert ("dig" in reason_for(discarding, discard("4S"), foresee=rounds())) == has_later


def test_each_trick_adds_to_what_a_line_must_gain():
    game = playing("8S 9S TS 5C 5D 5H KH 2D", others=("KS KC 3H",), stock=STOCK)
    lines = rated_lines(player_view(game, 0, **BO_TOOK_KINGS))
    handicaps = {(len(it.plays), it.last.card): it.handicap for it in lines}
    assert handicaps[2, "2D"] == 0
    assert handicaps[2, "KH"] == handicaps[1, "2D"] >= 5
    assert handicaps[0, "2D"] == handicaps[0, "5C"] == 2 * handicaps[1, "2D"]


@pytest.mark.parametrize("coach", [hints, quick_hints])
def test_a_plan_has_the_swap_that_a_dig_must_wait_for(coach):
    rules = Rules(jokers=1, joker_swap=True)
    game = position("6C 6S QS 2H 9D", pile="6D 8H", melds=["QC QD XX=QS"], rules=rules, stock="")
    plan = coach(player_view(after(game, Take(2)), 0, ()), NAMES)
    assert Swap(0, "QS") in [advice.move for advice in plan.values()]


def test_a_take_that_pays_is_left_only_if_it_can_wait(monkeypatch):
    def fond_of_drawing(view, lines, *_):
        return max(lines, key=lambda line: line.last == Draw())

    monkeypatch.setattr(judgement.expert, "race", fond_of_drawing)
    view = player_view(position("KH KD 5C 9S", pile="KC 2D", stock=STOCK), 0, ())
    for taken, move in (10, Draw()), (90, Take(2)):
        monkeypatch.setattr(judgement, "foresee", rounds(taken=taken))
        assert judgement.advised(view, NAMES).first == move


def test_a_plan_still_stands_after_a_move_is_taken_back():
    game = playing("5D 5H 5S KH 2D")
    again = after(game, meld("5D 5H 5S"), Undo())
    assert position_key(player_view(game, 0, ())) == position_key(player_view(again, 0, ()))


def followed(plan, game, events):
    """Each of its hints, with the game in which it is given, by making the moves."""
    for key, advice in plan.items():
        assert position_key(player_view(game, game.turn, events)) == key
        yield advice, game
        game, news = play(game, game.turn, advice.move)
        events = (*events, *news)
    assert game.score or isinstance(advice.move, Discard | Draw)


@settings(max_examples=3)
@given(tables, seeds)
def test_a_plan_that_is_played_out_is_legal_and_the_same_twice(table, seed):
    for game, events in islice(random_hand(table, seed), 0, 24, 4):
        if not game.score:
            view = player_view(game, game.turn, events)
            plan = hints(view, NAMES)
            assert all(english(advice.reason) for advice, _ in followed(plan, game, events))
            assert hints(view, NAMES) == plan


@settings(max_examples=4)
@given(tables, seeds)
def test_a_quick_plan_is_legal_and_names_only_cards_in_sight(table, seed):
    for start, events in random_hand(table, seed):
        if start.score:
            break
        plan = quick_hints(player_view(start, start.turn, events), NAMES)
        shown = cards_named([event for event in events if not isinstance(event, Drew)])
        for advice, game in followed(plan, start, events):
            reason, move = english(advice.reason), advice.move
            tabled = {card[-2:] for meld in game.melds for card in meld.cards}
            for said in map(english, sentences_in(advice.reason)):
                is_about_others = "Joker" in said or "let others" in said  # its face, or a fit
                assert is_about_others or cards_named(said) <= {
                    *game.hands[game.turn],
                    *game.pile,
                    *tabled,
                    *shown,
                }
            if isinstance(move, NewMeld | LayOff):
                before, now = (
                    table_points(it.rules, it.melds, it.seats)[game.turn]
                    for it in (game, after(game, move))
                )
                assert int(re.search(r"(\d+) point", reason)[1]) == now - before
