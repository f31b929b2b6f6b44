"""Bots against each other, with no server. The same seed gives the same games."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from msgspec import Struct

from rummy_bots.calling import first_call
from rummy_bots.levels import LEVELS, Bot
from rummy_bots.random_rules import random_rules
from rummy_engine.dealing import Deal, first_deal, next_deal, start_hand
from rummy_engine.events import Event
from rummy_engine.game import Game
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_engine.views import player_view

# Far beyond what the rules allow a hand.
_MOST_MOVES_IN_A_HAND = 20_000


class GameResult(Struct, frozen=True):
    """`fault` says why a game has no winners: an illegal move, or a stuck hand."""

    winners: tuple[int, ...] = ()
    totals: tuple[int, ...] = ()
    hands: int = 0
    fault: str | None = None


class Report(Struct, frozen=True):
    games: int
    bots: tuple[str, ...]
    wins: tuple[int, ...]
    mean_totals: tuple[float, ...]
    hands: int
    faults: tuple[str, ...]


class _Fault(Exception):
    pass


def play_game(bots: Sequence[Bot], rules: Rules, seed: str) -> GameResult:
    # Apart, so that the deals do not depend on how much luck the bots use.
    dealing, thinking = Random(f"deal {seed}"), Random(f"think {seed}")
    deal = first_deal(rules, len(bots), dealing.randrange)
    try:
        while True:
            game = _play_hand(bots, rules, deal, thinking)
            if game.score and game.score.winners:
                return GameResult(game.score.winners, game.totals, game.hand)
            deal = next_deal(game, dealing.randrange)
    except _Fault as fault:
        return GameResult(fault=f"game {seed}, hand {deal.hand}: {fault}")


def _play_hand(bots: Sequence[Bot], rules: Rules, deal: Deal, random: Random) -> Game:
    game, opening = start_hand(rules, deal)
    events: list[Event] = [*opening]
    for _ in range(_MOST_MOVES_IN_A_HAND):
        seat, move = first_call(dict(enumerate(bots)), game, events, random) or (
            game.turn,
            bots[game.turn].choose(player_view(game, game.turn, events), random),
        )
        try:
            game, happened = play(game, seat, move)
        except Refusal as refusal:
            raise _Fault(f"seat {seat} made the illegal move {move}: {refusal}") from None
        if game.score:
            return game
        events += happened
    raise _Fault("the hand is stuck")


def _play_seeded(levels: Sequence[str], rules: Rules | None, seed: str) -> GameResult:
    rules = rules or random_rules(Random(f"rules {seed}"), len(levels))
    return play_game([LEVELS[level] for level in levels], rules, seed)


def play_games(
    levels: Sequence[str], rules: Rules | None, games: int, seed: int
) -> Iterator[GameResult]:
    """Each game's result in turn, played on all cores. With no rules, each game draws its own."""
    one_game = partial(_play_seeded, levels, rules)
    pool = ProcessPoolExecutor()
    try:
        yield from pool.map(one_game, (f"{seed}/{number}" for number in range(games)))
    finally:
        pool.shutdown(cancel_futures=True)


def report(levels: Sequence[str], results: Iterable[GameResult]) -> Report:
    played = list(results)
    finished = [result for result in played if not result.fault]
    seats = range(len(levels))
    return Report(
        games=len(played),
        bots=tuple(levels),
        wins=tuple(sum(seat in result.winners for result in finished) for seat in seats),
        mean_totals=tuple(
            round(sum(result.totals[seat] for result in finished) / max(1, len(finished)), 1)
            for seat in seats
        ),
        hands=sum(result.hands for result in finished),
        faults=tuple(result.fault for result in played if result.fault),
    )
