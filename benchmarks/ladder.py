"""Each level against the one below, and the habits that it shows with two seats.

    python benchmarks/ladder.py [GAMES] [OTHER_GAMES] [SEED]

GAMES are classic, with two seats. OTHER_GAMES are played at four seats, and under each preset.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import fmean

from rummy_bots.arena.games import GameResult, PlayedHand, play_games
from rummy_bots.arena.intervals import interval_of_mean, interval_of_share
from rummy_bots.arena.standings import report
from rummy_bots.levels import LEVELS
from rummy_bots.model.memory import known_cards
from rummy_engine.dealing import start_hand
from rummy_engine.moves import Discard, Take
from rummy_engine.rules import PRESETS, Rules
from rummy_engine.shapes import shapes_under
from rummy_engine.turns import play
from rummy_engine.views import player_view

CLASSIC = Rules()
DEEP = 6
# Each habit, and the chances that it is a share of.
HABITS = {
    "takes more than six cards": "turns",
    "digs for its own discard": "turns",
    "holds a play back": "turns",
    "throws what it saw you collect": "turns with such a card",
}


def contest(
    pair: tuple[str, str], rules: Rules, seats: int, games: int, seed: int
) -> list[GameResult]:
    """Prints how the first did. They sit alternately."""
    names = [*pair] * (seats // 2)
    results = list(play_games(names, rules, games, seed, transcribe=True))
    outcome = report(names, results)
    assert not outcome.faults, outcome.faults
    wins = [game.winners[0] % 2 == 0 for game in results]
    leads = [fmean(game.totals[::2]) - fmean(game.totals[1::2]) for game in results]
    low, high = interval_of_share(wins, seats)
    least, most = interval_of_mean(leads, seats)
    print(
        f"{' over '.join(pair)}, {seats} seats, {games} games:"
        f" {fmean(wins):.1%} ({low:.1%} to {high:.1%}),"
        f" lead {fmean(leads):+.0f} ({least:+.0f} to {most:+.0f}), {outcome.thinking[:2]}",
        flush=True,
    )
    return results


def stock_outs(results: Iterable[GameResult]) -> float:
    return fmean(not hand.end.stock for game in results for hand in game.transcript.hands)


def habits_in(hand: PlayedHand) -> Iterator[tuple[int, str]]:
    """A seat and a habit, or a chance for one, each time. For two seats."""
    game, events = start_hand(CLASSIC, hand.deal)
    partners, thrown_by = shapes_under(CLASSIC).partners, {}
    for seat, move in hand.moves:
        shown = {}
        if isinstance(move, Take):
            shown["takes more than six cards"] = move.count > DEEP
            shown["digs for its own discard"] = thrown_by.get(game.pile[-move.count]) == seat
        elif isinstance(move, Discard):
            options = player_view(game, seat, events).you.options
            theirs = set(known_cards(events, 2)[1 - seat])
            wanted = [
                card for card in options.discard if any(map(theirs.issuperset, partners[card]))
            ]
            shown["turns"] = True
            shown["holds a play back"] = options.melds or options.lay_offs
            shown["turns with such a card"] = wanted
            shown["throws what it saw you collect"] = move.card in wanted
            thrown_by[move.card] = seat
        yield from ((seat, habit) for habit, is_shown in shown.items() if is_shown)
        game, happened = play(game, seat, move)
        events += happened


def two_seats(games: int, seed: int) -> None:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for lower, higher in pairwise(LEVELS):
        pair = higher, lower
        results = contest(pair, CLASSIC, 2, games, seed)
        print(f"  the stock ran out in {stock_outs(results):.0%} of hands")
        for transcript in (game.transcript for game in results):
            for hand in transcript.hands:
                for seat, habit in habits_in(hand):
                    counts[pair[transcript.seating[seat]]][habit] += 1
    for level in LEVELS:
        seen = counts[level]
        shares = (f"{habit} {seen[habit] / seen[of]:.1%}" for habit, of in HABITS.items())
        print(f"{level}: {', '.join(shares)}", flush=True)


def other_tables(games: int, seed: int) -> None:
    for preset, rules in PRESETS.items():
        seats = 4 if rules.teams or rules == CLASSIC else 2
        # Longer games tell more, so fewer are played.
        runs = games * min(1, CLASSIC.target / rules.target) // seats
        print(preset)
        for lower, higher in pairwise(LEVELS):
            contest((higher, lower), rules, seats, int(runs) * seats, seed)


def main(games: int = 400, other_games: int = 32, seed: int = 1) -> None:
    if games:
        two_seats(games, seed)
    if other_games:
        other_tables(other_games, seed)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
