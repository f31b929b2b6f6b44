"""What is kept of a person's daily deals: their latest first tries, and their days in a row."""

from msgspec import Struct
from msgspec.structs import replace

# A hand may be finished after midnight, and even after the next day's.
_KEPT = 2


class Try(Struct, frozen=True):
    day: int
    at: int  # Unix time
    code: str
    points: int | None = None  # once it is over


class Daily(Struct, frozen=True):
    tries: tuple[Try, ...] = ()
    runs: tuple[tuple[int, int], ...] = ()  # of days with a finished try: the first and the last

    def try_on(self, day: int) -> Try | None:
        return next((each for each in self.tries if each.day == day), None)

    def streak(self, today: int) -> int:
        """It is not broken until a whole day has been missed."""
        return next((last - first + 1 for first, last in self.runs if last >= today - 1), 0)


def united(one: Daily, other: Daily) -> Daily:
    """Of two tries at one deal, that which began first stands."""
    firsts: dict[int, Try] = {}
    for each in sorted(one.tries + other.tries, key=lambda each: (each.day, each.at)):
        firsts.setdefault(each.day, each)
    runs: list[tuple[int, int]] = []
    for first, last in sorted(one.runs + other.runs):
        if runs and first <= runs[-1][1] + 1:
            first, earlier_last = runs.pop()
            last = max(last, earlier_last)
        runs.append((first, last))
    return Daily(tuple(firsts.values())[-_KEPT:], tuple(runs[-_KEPT:]))


def with_try_begun(daily: Daily, begun: Try) -> Daily:
    return daily if daily.try_on(begun.day) else united(daily, Daily((begun,)))


def with_try_finished(daily: Daily, code: str, points: int) -> Daily:
    for each in daily.tries:
        if each.code == code and each.points is None:
            finished = Daily((replace(each, points=points),), ((each.day, each.day),))
            return united(finished, daily)
    return daily


def without_unfinished_try(daily: Daily, day: int) -> Daily:
    others = (each for each in daily.tries if each.day != day or each.points is not None)
    return replace(daily, tries=tuple(others))
