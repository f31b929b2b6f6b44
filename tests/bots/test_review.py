from pathlib import Path
from random import Random

from rummy_bots.review import review
from rummy_engine.cards import DECK, parse_cards, without
from rummy_engine.dealing import Deal
from rummy_engine.moves import Draw, Take, Undo
from rummy_engine.rules import Rules
from rummy_harness.positions import discard
from rummy_harness.processes import run_rummy

HAND = "AC AS 2D 4H 6C 8D TS QH 3S 5C 7D 9H JD"
RULES = Rules(jokers=1)


def dealt(shuffle=0):
    """Seat 0 would draw a joker. Every card that they can't see is shuffled."""
    mine = parse_cards(HAND)
    rest = Random(shuffle).sample(without(DECK, (*mine, "KC")), 38)
    return Deal(1, 1, 1, (0, 0), (*mine, *rest[:13], "KC", "XX", *rest[13:]))


def test_a_blunder_is_found_whatever_the_hidden_cards_were():
    moves = [(0, Draw()), (0, discard("XX"))]
    [lesson], again = (review(RULES, dealt(shuffle), moves, 0) for shuffle in (1, 2))
    assert (lesson.made, [lesson]) == (discard("XX"), again)
    assert 15 < lesson.points < 150
    assert lesson.words.endswith(f"about {lesson.points} points better than discarding the Joker.")


def test_it_is_silent_on_a_good_move_on_one_taken_back_and_on_other_players():
    assert review(RULES, dealt(), [(0, Draw())], 0) == []
    assert review(RULES, dealt(), [(0, Take(1)), (0, Undo())], 0) == []
    assert review(RULES, dealt(), [(0, Draw()), (0, discard("XX"))], 1) == []


async def test_a_saved_game_is_plotted_and_reviewed():
    path = Path(__file__).parents[1] / "fixtures/record-v1.json"
    result = await run_rummy("review", path, "--player", "zoë")
    assert "1 Zoë: 118" in result.output
    assert all(f"\nHand {number}" in result.output for number in (1, 2, 3, 4))
    assert (await run_rummy("review", path, "--player", "Nobody")).code == 2
