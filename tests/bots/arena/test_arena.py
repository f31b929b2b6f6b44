import sys

import pytest

from rummy_bots.arena.games import GameResult, Wording, play_game, play_games
from rummy_bots.arena.standings import report
from rummy_bots.levels import LEVELS, Bot, find_bot
from rummy_engine.moves import Discard, Draw, Take
from rummy_engine.rules import Rules
from rummy_protocol.english_fields import worded_seat_view
from rummy_protocol.wording import english

messages_read = []


def try_a_refused_take(view, random):
    options = view.you.options
    for take in options.refused_takes:
        messages_read.append(take.message)
        return Take(take.count)
    return Draw() if options.draw else Discard(options.discard[0])


def test_a_users_bot_reads_why_a_take_is_refused_and_its_fault_says_the_same():
    bot = find_bot(f"{__name__}:try_a_refused_take")
    result = play_game([bot, bot], Rules(), "1", wording=Wording(english, worded_seat_view))
    [message] = messages_read
    assert message.startswith("You can't take the ")
    assert result.fault.endswith(message)


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_game_is_played_to_500_and_repeats_from_its_seed(seats):
    bots = [LEVELS[level] for level in ["normal", "easy"] * 3][:seats]
    result = play_game(bots, Rules(), "1")
    assert result.totals[result.winners[0]] == max(result.totals) >= 500
    assert result.totals == play_game(bots, Rules(), "1").totals


def test_the_arena_reports_an_illegal_move():
    result = play_game(
        [Bot(lambda view, random: Draw(), lambda view, random: None)] * 2, Rules(), "1"
    )
    assert "illegal move Draw()" in result.fault
    assert report(["a", "b"], [result]).wins == (0, 0)


@pytest.mark.parametrize("seats", range(2, 9))
def test_games_under_random_rules_end_with_no_fault(seats):
    levels = (["normal", "easy"] * 4)[:seats]
    assert report(levels, play_games(levels, None, 6, seed=seats)).faults == ()


def test_deals_are_mirrored():
    first, second = play_games(["greedy", "greedy"], Rules(), 2, seed=1)
    assert first.totals == second.totals[::-1]
    assert first.margins == (first.totals[0] - first.totals[1], first.totals[1] - first.totals[0])


def test_the_report_takes_a_run_of_deals_as_one_sample():
    def interval(*winners):
        results = [GameResult((bot,), (0, 0), (0, 0), 1, ([], [])) for bot in winners * 50]
        return report(["a", "b"], results).intervals[0]

    assert interval(0, 1, 0, 1) == (0.482, 0.518)  # the cards decide
    assert interval(0, 0, 1, 1) == (0.404, 0.596)  # 100 tosses of a coin, not 200


def test_the_arena_says_where_a_bot_failed_even_if_it_exits():
    result = play_game([Bot(lambda view, random: sys.exit(0))] * 2, Rules(), "1")
    assert "SystemExit(0)" in result.fault
    assert "test_arena.py, line" in result.fault
