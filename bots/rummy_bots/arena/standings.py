"""What a run of arena games shows."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from msgspec import Struct

from rummy_bots.arena.games import GameResult

_Z_95 = 1.96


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
        intervals=tuple(wilson_interval(won, len(played)) for won in wins),
        mean_totals=tuple(_mean([game.totals[bot] for game in finished]) for bot in bots),
        mean_margins=tuple(_mean([game.margins[bot] for game in finished]) for bot in bots),
        thinking=tuple(_thinking(game.thinking[bot] for game in finished) for bot in bots),
        hands=sum(result.hands for result in finished),
        faults=tuple(result.fault for result in played if result.fault),
    )


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """At 95%. It takes games as independent, which for mirrored deals errs on the wide side."""
    centre = (wins + _Z_95**2 / 2) / (games + _Z_95**2)
    spread = _Z_95 * (wins * (games - wins) / games + _Z_95**2 / 4) ** 0.5 / (games + _Z_95**2)
    return round(max(0, centre - spread), 3), round(centre + spread, 3)


def _mean(values: Sequence[float]) -> float:
    return round(fmean(values or [0]), 1)


def _thinking(games: Iterable[list[float]]) -> Thinking:
    times = sorted(1000 * seconds for game in games for seconds in game) or [0]
    figures = fmean(times), times[len(times) * 99 // 100], times[-1]
    return Thinking(*(round(figure, 2) for figure in figures))
