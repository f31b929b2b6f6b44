from pathlib import Path
from random import Random

import pytest

from rummy_bots.coach import verdicts
from rummy_bots.coach.hints import hints
from rummy_bots.coach.review import judge, review, turns_to_judge
from rummy_bots.coach.review_selection import PlayedHand, PlayedTurn, played_turns, sum_up
from rummy_bots.levels import normal
from rummy_engine.cards import DECK, in_hand, parse_cards, without
from rummy_engine.dealing import Deal, first_deal, start_hand
from rummy_engine.events import Took
from rummy_engine.moves import Discard, Draw, Take, Undo
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_engine.views import Appraisal, Exhibit, Lesson, player_view
from rummy_harness.games.coaching import NAMES, outlook, rounds
from rummy_harness.games.positions import accepts, discard, lay, meld, playing, position
from rummy_harness.servers.processes import run_rummy
from rummy_protocol.english_fields import worded_lesson

HAND = "AC AS 2D 4H 6C 8D TS QH 3S 5C 7D 9H JD"
RULES = Rules(jokers=1)


def dealt(shuffle=0):
    """Seat 0 would draw a joker. Every card that they can't see is shuffled."""
    mine = parse_cards(HAND)
    rest = Random(shuffle).sample(without(DECK, (*mine, "KC")), 38)
    return Deal(1, 1, 1, (0, 0), (*mine, *rest[:13], "KC", "XX", *rest[13:]))


def reviewed(moves, seat=0, shuffle=0):
    return review(PlayedHand(RULES, dealt(shuffle), moves, NAMES), seat)


def judged(game, *moves, was_caught=False, may_be_praised=False):
    turn = outlook(game, *moves).turn
    return judge(PlayedTurn(2, turn, NAMES, was_caught, len(game.pile) + 1, may_be_praised))


def words_of(verdict):
    return worded_lesson(verdict).words


def test_a_blunder_is_found_whatever_the_hidden_cards_were():
    moves = [(0, Draw()), (0, discard("XX"))]
    [lesson], again = (reviewed(moves, shuffle=shuffle).lessons for shuffle in (1, 2))
    assert (lesson.made, (lesson,)) == (discard("XX"), again)
    assert 15 < lesson.points < 150
    assert f"{lesson.points} points better than discarding the Joker. " in words_of(lesson)
    assert "XX" in {in_hand(card) for exhibit in lesson.cause for card in exhibit.cards}


def test_it_is_silent_on_a_good_move_on_one_taken_back_and_on_other_players():
    assert reviewed([(0, Draw())]).lessons == ()
    assert reviewed([(0, Take(1)), (0, Undo())]).lessons == ()
    assert reviewed([(0, Draw()), (0, discard("XX"))], seat=1) == Appraisal()


def test_a_play_that_was_taken_back_is_not_judged():
    mine = parse_cards(HAND)
    rest = without(DECK, (*mine, "AH"))
    deal = Deal(1, 1, 1, (0, 0), (*mine, *rest[:13], "AH", *rest[13:]))
    moves = [(0, Take(1)), (0, meld("AC AS AH")), (0, Undo()), (0, meld("AC AS AH"))]
    [turn] = played_turns(PlayedHand(Rules(), deal, moves, NAMES), 0)
    assert [choice.move for choice in turn.choices] == [Take(1), meld("AC AS AH")]


@pytest.mark.parametrize("seats", [2, 4])
def test_no_hint_is_faulted_though_each_is_asked_for_afresh(seats):
    deal = first_deal(RULES, seats, Random(seats).randrange)
    (game, events), moves = start_hand(RULES, deal), []
    while not game.score:
        view = player_view(game, seat := game.turn, events)
        move = normal.choose(view, None) if seat else next(iter(hints(view, NAMES).values())).move
        game, news = play(game, seat, move)
        events, moves = events + news, [*moves, (seat, move)]
    assert review(PlayedHand(RULES, deal, moves, NAMES), 0).lessons == ()


def test_a_turn_with_a_huge_pile_is_not_judged():
    rules = Rules(decks=2)
    deal = first_deal(rules, 2, Random(0).randrange)
    (game, _), moves = start_hand(rules, deal), []
    while game.stock:
        for move in (Draw(), Discard(game.stock[0])):
            moves.append((game.turn, move))
            game, _ = play(game, game.turn, move)
    judged_turns = turns_to_judge(PlayedHand(rules, deal, moves, NAMES), 0)
    assert max(len(turn.choices[0].view.game.pile) for turn in judged_turns) in (31, 32)


def test_a_missed_take_is_shown_as_its_melds_and_its_spare_cards():
    game = position("2H 3S 6D 8S 9S QH QD", pile="3D KC TS 5H QC 2D")
    lesson = verdicts.lesson(6, outlook(game, Take(4)), outlook(game, Draw()), 21)
    assert words_of(lesson) == (
        "Turn 6: taking down to the 10♠ was about 21 points better than drawing. It gives you"
        " Q♣ Q♦ Q♥ and 8♠ 9♠ 10♠: 57 points. It brings 2 spare cards, which risk 7."
    )
    assert lesson.cause == (
        Exhibit("scores", ("QC", "QD", "QH"), ("QC",), 30),
        Exhibit("scores", ("8S", "9S", "TS"), ("TS",), 27),
        Exhibit("at_risk", ("5H", "2D"), (), 7),
    )


def test_a_discard_that_fed_someone_says_whom_and_with_what():
    game, events = playing("KH AS 7S", others=("KS KC 3H",)), [Took(1, ("KS", "KC"))]
    better, made = (outlook(game, discard(card), events=events) for card in ("AS", "KH"))
    lesson = verdicts.lesson(3, better, made, 62)
    assert words_of(lesson).startswith(
        "Turn 3: discarding the A♠ was about 62 points better than discarding the K♥."
        " K♥ would feed Bo"
    )
    assert lesson.cause == (Exhibit("feeds", ("KC", "KH", "KS"), ("KH",), 30),)


def test_a_plant_is_said_to_win_what_is_thrown_on_it():
    game = playing("QS QH QD 2D 7C")
    better, made = (outlook(game, it, foresee=rounds()) for it in (discard("QS"), meld("QS QH QD")))
    assert "Q♠. A plant comes back with all" in words_of(verdicts.lesson(3, better, made, 20))


def test_there_is_no_lesson_without_a_cause():
    game = playing("KH QD 7S")
    assert not verdicts.lesson(3, outlook(game, discard("KH")), outlook(game, discard("QD")), 9)


def test_a_good_move_is_praised():
    game = position("AC AS 2D", pile="AH 9C")
    [praise] = judged(game, Take(2), may_be_praised=True)
    assert praise.kind == "praise"
    assert words_of(praise).startswith("Turn 2: taking down to the A♥ was about")


@pytest.mark.parametrize(
    ("hand", "melds", "made", "words"),
    [
        ("8S 9S 2D", ["5S 6S 7S", "8C 8D 8H"], lay("8S", 1), "going out was"),
        ("8S 9S 2D 6C", ["5S 6S 7S", "8C 8D 8H"], lay("8S", 1), "putting down 9♠ was"),
        ("KC KS KH 2D", [], discard("2D"), "going out was"),
        ("KC KS KH 2D 7C", [], discard("7C"), "putting down K♣ K♥ K♠ was"),
    ],
)
def test_melds_and_lay_offs_are_reviewed(hand, melds, made, words):
    # With the stock gone, the next player may end the hand before anything is put right.
    game = playing(hand, melds=melds, pile="4H", stock="", rules=RULES)
    lesson = judged(game, made)[0]
    assert words in words_of(lesson)
    assert accepts(game, lesson.better)
    assert len(lesson.melds) == len(melds)


def bad_luck(game, move, odds, **what_came):
    made = outlook(game, move, foresee=odds)
    came = {"was_caught": False, "untouched": 100} | what_came
    found = verdicts.luck(PlayedTurn(5, made.turn, NAMES, **came), made)
    return found and words_of(found)


def test_being_caught_at_long_odds_is_luck_and_at_short_ones_is_not():
    game = playing("8S 9S TS KH 2D")
    assert bad_luck(game, discard("KH"), rounds(ends=11), was_caught=True) == (
        "Turn 5: holding back 8♠ 9♠ 10♠ was no mistake. Someone goes out before your next turn"
        " about 1 time in 10. This was that time, and you were caught with 29."
    )
    assert not bad_luck(game, discard("KH"), rounds(ends=60), was_caught=True)
    assert not bad_luck(game, discard("KH"), rounds(ends=11))


def test_a_plant_that_someone_else_dug_up_is_luck():
    game, odds = playing("QS QH QD 2D"), rounds(taken=20)
    assert "first about 1 time in 5" in bad_luck(game, discard("QS"), odds, untouched=1)
    assert not bad_luck(game, discard("QS"), odds, untouched=2)


def test_the_first_lesson_found_stays_first_and_the_costliest_follow():
    moves = {"made": discard("KC"), "better": discard("2S")}
    found = [Lesson(turn=1, step=n, hand=(), pile=(), points=n, **moves) for n in (9, 5, 40, 20, 7)]
    assert [lesson.points for lesson in sum_up(found).lessons] == [9, 40, 20]


async def test_a_saved_game_is_plotted_and_reviewed():
    path = Path(__file__).parents[2] / "fixtures/record-v1.json"
    result = await run_rummy("review", path, "--player", "zoë")
    assert "1 Zoë: 118" in result.output
    assert all(f"\nHand {number}" in result.output for number in (1, 2, 3, 4))
    assert (await run_rummy("review", path, "--player", "Nobody")).code == 2
