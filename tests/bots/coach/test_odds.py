import pytest

from rummy_bots.coach.judgement import foresee
from rummy_bots.coach.odds import how_often
from rummy_engine.events import Discarded, Took
from rummy_harness.games.coaching import outlook
from rummy_harness.games.positions import discard, playing
from rummy_protocol.wording import english


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "less than 1 time in 20"),
        (0.05, "about 1 time in 20"),
        (0.12, "about 1 time in 8"),
        (0.45, "about 1 time in 2"),
        (0.55, "about 1 time in 2"),
        (0.76, "about 3 times in 4"),
        (1, "more than 19 times in 20"),
    ],
)
def test_odds_are_rounded_as_people_do(chance, words):
    assert english(how_often(chance)) == words


def next_round(card, bo_holds, *events):
    """Ada throws the card. Whatever else there is lies in the stock."""
    hand, pile = "KH 2D 7S 9C", "4C"
    hidden = 52 - len(f"{hand} {pile} {bo_holds}".split())
    game = playing(hand, pile=pile, others=(bo_holds,), stock=" ".join(["9D"] * hidden))
    return outlook(game, discard(card), events=events, foresee=foresee).odds


def test_a_card_that_bo_was_seen_to_want_is_taken_and_he_goes_out():
    kings = Took(1, ("KS", "KC"))
    fed, safe = (next_round(card, "KS KC", kings) for card in ("KH", "2D"))
    assert (fed.takes(1), fed.ends, fed.leaves(0)) == (1, 1, 0)
    assert safe.takes(1) == 0
    assert safe.ends == pytest.approx(1 / 45, abs=0.025)  # he draws the last king


def test_a_card_that_bo_has_passed_over_is_less_likely_to_be_taken():
    thirteen = " ".join(["QD"] * 13)
    unseen, passed_over = (
        next_round("7S", thirteen, *events) for events in ((), (Discarded(1, "JD"),))
    )
    assert passed_over.takes(0) < unseen.takes(0) / 2
