"""What a run of arena games shows."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from msgspec import Struct

from rummy_bots.arena.games import GameResult
from rummy_bots.arena.intervals import interval_of_share


class Thinking(Struct, frozen=True):
    """Milliseconds of CPU a decision."""

    mean: float
    p99: float
    most: float


class Report(Struct, frozen=True):
    """One figure per bot, in the order in which they were named."""

    games: int
    bots: tuple[str, ...]
    wins: tuple[int, ...]
    intervals: tuple[tuple[float, float], ...]
    mean_totals: tuple[float, ...]
    mean_margins: tuple[float, ...]
    thinking: tuple[Thinking, ...]
    hands: int
    faults: tuple[str, ...]


def report(names: Sequence[str], results: Iterable[GameResult]) -> Report:
    played = list(results)
    finished = [result for result in played if not result.fault]
    bots = range(len(names))
    wins = tuple(sum(bot in result.winners for result in finished) for bot in bots)
    return Report(
        games=len(played),
        bots=tuple(names),
        wins=wins,
        intervals=tuple(_interval(bot, played, len(names)) for bot in bots),
        mean_totals=tuple(_mean([game.totals[bot] for game in finished]) for bot in bots),
        mean_margins=tuple(_mean([game.margins[bot] for game in finished]) for bot in bots),
        thinking=tuple(_thinking(game.thinking[bot] for game in finished) for bot in bots),
        hands=sum(result.hands for result in finished),
        faults=tuple(result.fault for result in played if result.fault),
    )


def _interval(bot: int, played: Sequence[GameResult], run: int) -> tuple[float, float]:
    low, high = interval_of_share([bot in game.winners for game in played], run)
    return round(low, 3), round(high, 3)


def _mean(values: Sequence[float]) -> float:
    return round(fmean(values or [0]), 1)


def _thinking(games: Iterable[list[float]]) -> Thinking:
    times = sorted(1000 * seconds for game in games for seconds in game) or [0]
    figures = fmean(times), times[len(times) * 99 // 100], times[-1]
    return Thinking(*(round(figure, 2) for figure in figures))
