from pathlib import Path
from random import Random

import pytest

from rummy_bots.coach.review import judge, review
from rummy_bots.coach.review_messages import comparison
from rummy_bots.coach.review_selection import Decision, decisions
from rummy_engine.cards import DECK, parse_cards, without
from rummy_engine.dealing import Deal
from rummy_engine.moves import Draw, Pass, Take, Undo
from rummy_engine.phrases import phrase
from rummy_engine.rules import Rules
from rummy_engine.views import Appraisal, player_view
from rummy_harness.games.positions import accepts, discard, lay, meld, playing, position
from rummy_harness.servers.processes import run_rummy
from rummy_protocol.english_fields import worded_lesson
from rummy_protocol.wording import english

HAND = "AC AS 2D 4H 6C 8D TS QH 3S 5C 7D 9H JD"
RULES = Rules(jokers=1)


def dealt(shuffle=0):
    """Seat 0 would draw a joker. Every card that they can't see is shuffled."""
    mine = parse_cards(HAND)
    rest = Random(shuffle).sample(without(DECK, (*mine, "KC")), 38)
    return Deal(1, 1, 1, (0, 0), (*mine, *rest[:13], "KC", "XX", *rest[13:]))


def test_a_blunder_is_found_whatever_the_hidden_cards_were():
    moves = [(0, Draw()), (0, discard("XX"))]
    [lesson], again = (review(RULES, dealt(shuffle), moves, 0).lessons for shuffle in (1, 2))
    assert (lesson.made, (lesson,)) == (discard("XX"), again)
    assert 15 < lesson.points < 150
    words = worded_lesson(lesson).words
    assert words.endswith(f"about {lesson.points} points better than discarding the Joker.")


@pytest.mark.parametrize(
    ("hand", "better", "made", "instead", "done"),
    [
        ("2C", Draw(), Take(1), "drawing", "taking the 8♥"),
        (
            "6C 6S",
            Draw(),
            Take(2),
            "drawing, and leaving the 6♦ for later,",
            "taking down to the 6♦",
        ),
        ("2C", Pass(), Take(1), "passing", "taking the 8♥"),
        ("2C", Take(1), Draw(), "taking the 8♥", "drawing"),
        ("2C", Take(1), Pass(), "taking the 8♥", "passing"),
        ("6C 6S", Take(2), Take(1), "taking down to the 6♦", "taking the 8♥"),
    ],
)
def test_each_pair_of_moves_has_its_sentence(hand, better, made, instead, done):
    said = comparison(player_view(position(hand, pile="6D 8H"), 0, ()), better, made)
    sentence = english(phrase(said.key, turn=2, points=9, **said.args))
    assert sentence == f"Turn 2: {instead} was about 9 points better than {done}."


def test_it_is_silent_on_a_good_move_on_one_taken_back_and_on_other_players():
    assert review(RULES, dealt(), [(0, Draw())], 0).lessons == ()
    assert review(RULES, dealt(), [(0, Take(1)), (0, Undo())], 0).lessons == ()
    assert review(RULES, dealt(), [(0, Draw()), (0, discard("XX"))], 1) == Appraisal()


def test_a_play_that_was_taken_back_is_not_judged():
    mine = parse_cards(HAND)
    rest = without(DECK, (*mine, "AH"))
    deal = Deal(1, 1, 1, (0, 0), (*mine, *rest[:13], "AH", *rest[13:]))
    moves = [(0, Take(1)), (0, meld("AC AS AH")), (0, Undo()), (0, meld("AC AS AH"))]
    assert [it.made for it in decisions(Rules(), deal, moves, 0)] == [Take(1), meld("AC AS AH")]


def test_a_good_move_is_praised():
    game = position("AC AS 2D", pile="AH 9C")
    praise = judge(Decision(2, player_view(game, 0, ()), Take(2)))
    assert worded_lesson(praise).words.startswith("Best move, turn 2: taking down to the A♥")


@pytest.mark.parametrize(
    ("hand", "melds", "made", "words"),
    [
        ("8S 9S 2D", ["5S 6S 7S", "8C 8D 8H"], lay("8S", 1), "making 5♠ 6♠ 7♠ 8♠ 9♠ was"),
        ("XX TS 2D", ["6S 7S 8S"], lay("XX", 0, "low"), "making 6♠ 7♠ 8♠ Joker"),
        ("KC KS KH 2D", [], discard("2D"), "going out was"),
        ("KC KS KH 2D 7C", [], discard("7C"), "putting down K♣ K♥ K♠ was"),
    ],
)
def test_melds_and_lay_offs_are_reviewed(hand, melds, made, words):
    # With the stock gone, the next player may end the hand before anything is put right.
    game = playing(hand, melds=melds, pile="4H", stock="", rules=RULES)
    lesson = judge(Decision(1, player_view(game, 0, ()), made))
    assert words in worded_lesson(lesson).words
    assert accepts(game, lesson.better)
    assert len(lesson.melds) == len(melds)


async def test_a_saved_game_is_plotted_and_reviewed():
    path = Path(__file__).parents[2] / "fixtures/record-v1.json"
    result = await run_rummy("review", path, "--player", "zoë")
    assert "1 Zoë: 118" in result.output
    assert all(f"\nHand {number}" in result.output for number in (1, 2, 3, 4))
    assert (await run_rummy("review", path, "--player", "Nobody")).code == 2
