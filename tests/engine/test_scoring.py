import pytest
from msgspec.structs import replace

from rummy_engine.events import HandEnded, StallWarning
from rummy_engine.moves import Draw, Pass, Take
from rummy_engine.rules import PRESETS
from rummy_engine.scoring import MAX_HANDS
from rummy_engine.turns import play, stop
from rummy_engine.views import game_view
from rummy_harness.games.positions import after, discard, lay, meld, playing, position


def test_a_score_is_the_table_less_the_hand():
    game = playing("7S 7H 7D 9C TC JC QC AH 4D 2S", stock="")
    game = after(game, meld("7S 7H 7D"), meld("9C TC JC"), lay("QC", 1), discard("2S"), Pass())
    tally = game.score.tallies[0]
    assert (tally.tabled_points, tally.held_points) == (60, 19)
    assert game.score.hand_scores == (41, -10)


def test_a_finished_hand_shows_what_each_melded_card_scored():
    game = after(playing("AC 2C 3C AD", melds=["JD QD KD"]), meld("AC 2C 3C"))
    assert game_view(game).meld_points is None
    assert game_view(after(game, lay("AD"))).meld_points == ((10, 10, 10, 15), (1, 2, 3))


@pytest.mark.parametrize(
    ("text", "points"),
    [("AC 2C 3C 4C", 10), ("QD KD AD", 35), ("JH QH KH", 30), ("AC AH AS", 45)],
)
def test_what_melds_are_worth(text, points):
    assert after(playing(text), meld(text)).score.hand_scores[0] == points


@pytest.mark.parametrize(("end", "points"), [("high", 15), ("low", 1)])
def test_an_ace_scores_by_its_end(end, points):
    game = playing("AS", melds=["2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"])
    assert after(game, lay("AS", 0, end)).score.hand_scores[0] == points


@pytest.mark.parametrize(
    ("totals", "winners"),
    [
        ((520, 520), (0,)),
        ((520, 530), None),
        ((500, 0), (0,)),
        ((499, 0), None),
        ((510, 530), (1,)),
    ],
)
def test_the_highest_total_past_the_target_wins_unless_tied(totals, winners):
    game = after(playing("5H", earlier_totals=totals), discard("5H"))
    assert game.totals == (totals[0], totals[1] - 10)
    assert game.score.winners == winners
    assert game.phase == ("game_over" if winners else "hand_over")


def test_the_target_is_checked_only_when_the_hand_ends():
    game = playing("AC AH AS 2D", rules=PRESETS["quick"], earlier_totals=(240, 0))
    assert after(game, meld("AC AH AS")).phase == "play"
    assert after(game, meld("AC AH AS"), discard("2D")).phase == "game_over"


def test_play_goes_on_from_the_pile_once_the_stock_is_empty():
    game = after(position("2D", stock="9D"), Draw(), discard("9D"), Take(1), discard("KD"))
    assert game.phase == "draw"
    assert play(game, 0, Pass())[1] == (HandEnded(0, "passed"),)


def idle_turn(game):
    game = after(game, Take(1))
    return play(game, game.turn, discard(game.hands[game.turn][0]))


@pytest.mark.parametrize("others", [("KD",), ("KD", "QD", "8S")])
def test_five_idle_rounds_end_the_hand_after_a_warning(others):
    game, seats = position("2D", others=others), len(others) + 1
    for turn in range(1, 5 * seats):
        game, events = idle_turn(game)
        assert (StallWarning(seats) in events) == (turn == 4 * seats)
        left = 5 * seats - turn
        assert game_view(game).stall_turns_left == (left if left <= seats else None)
    assert idle_turn(game)[1][-1] == HandEnded(seats - 1, "stalled")


@pytest.mark.parametrize("moves", [[Draw()], [Take(1), lay("7H")]])
def test_a_draw_or_a_play_starts_the_five_rounds_again(moves):
    game = position("7H 2D 3S", melds=["4H 5H 6H"], idle_turns=10)
    game = after(game, *moves, discard("2D"))
    for _ in range(9):
        game, _ = idle_turn(game)
    assert game.phase == "draw"
    assert idle_turn(game)[0].phase == "hand_over"


def test_the_thousandth_hand_ends_the_game_on_the_totals():
    game = replace(playing("5H"), hand=MAX_HANDS)
    assert after(game, discard("5H")).score.winners == (0,)
    assert after(replace(game, hand=MAX_HANDS - 1), discard("5H")).score.winners is None


@pytest.mark.parametrize(
    ("melds", "how", "totals", "winners"),
    [
        (["AC AD AH"], "scored", (15, 45), (1,)),
        ([], "scored", (20, 10), (0,)),
        (["AC AD AH"], "abandoned", (20, 10), ()),
    ],
)
def test_a_game_ended_early(melds, how, totals, winners):
    game, _ = stop(playing("5H", melds=melds, earlier_totals=(20, 10)), how)
    assert (game.phase, game.totals, game.score.winners) == ("game_over", totals, winners)
