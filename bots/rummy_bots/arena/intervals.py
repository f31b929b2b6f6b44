"""95% intervals. Mirrored games share their cards, so a whole run of them is one sample."""

from collections.abc import Sequence
from statistics import fmean

_Z = 1.96

# A run's mean, and how much of a whole run it is.
_Sample = tuple[float, float]


def interval_of_mean(values: Sequence[float], run: int) -> tuple[float, float]:
    """`values` are in the order played, and each `run` of them had the same deals."""
    return _interval(_samples(values, run))


def interval_of_share(wins: Sequence[bool], run: int) -> tuple[float, float]:
    """As Agresti and Coull's: about two runs won and two lost are added, so few prove little."""
    low, high = _interval([*_samples(wins, run), (0, _Z**2 / 2), (1, _Z**2 / 2)])
    return max(0, low), min(1, high)


def _samples(values: Sequence[float], run: int) -> list[_Sample]:
    runs = (values[start : start + run] for start in range(0, len(values), run))
    return [(fmean(games), len(games) / run) for games in runs]


def _interval(samples: Sequence[_Sample]) -> tuple[float, float]:
    values, weights = zip(*samples, strict=True)
    mean = fmean(values, weights)
    variance = fmean([(value - mean) ** 2 for value in values], weights)
    error = _Z * (variance / sum(weights)) ** 0.5
    return mean - error, mean + error
