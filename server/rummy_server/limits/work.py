"""Charging an address for what its answers really cost, which is known only once they are made."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import thread_time

from rummy_protocol.limits import Rate
from rummy_server.limits.bucket import ENDLESS, RateLimited, Throttle


class WorkAllowance(Throttle):
    """One address's. A second of processor time counts as `second` of the rate's units."""

    def __init__(self, rate: Rate, now: float, second: float) -> None:
        super().__init__(rate, now)
        self.second = second
        self.last_in_credit: object = None


class Bill:
    """For one answer."""

    def __init__(self, allowance: WorkAllowance, now: Callable[[], float]) -> None:
        self._allowance = allowance
        self._now = now
        self._id = object()

    @property
    def is_overdrawn(self) -> bool:
        return bool(self._allowance.wait(self._now()))

    def check(self) -> None:
        """Call it before each step. Raises RateLimited.

        One answer may go on into debt, so that even the longest can be had, but not many at once.
        """
        allowance = self._allowance
        if not (seconds := allowance.wait(self._now())):
            allowance.last_in_credit = self._id
        elif allowance.last_in_credit is not self._id:
            raise RateLimited("server-looked-back-too-much", seconds)

    def charge(self, units: float = 0, *, seconds: float = 0) -> None:
        self._allowance.charge(units + seconds * self._allowance.second)

    @contextmanager
    def working(self) -> Iterator[None]:
        """Around a step that is done on the event loop, with no await in it."""
        self.check()
        began = thread_time()
        yield
        self.charge(seconds=thread_time() - began)


FREE = Bill(WorkAllowance(ENDLESS, 0, 0), float)
