"""A token bucket."""

from rummy_protocol.limits import Rate


class Throttle:
    __slots__ = ("_allowance", "_checked_at", "_rate")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._allowance = float(rate.burst)
        self._checked_at = now

    def wait(self, now: float) -> float:
        """The seconds until one more is allowed; 0 if it is now."""
        earned = (now - self._checked_at) * self._rate.per_second
        self._allowance = min(self._rate.burst, self._allowance + earned)
        self._checked_at = now
        return max(0, 1 - self._allowance) / self._rate.per_second

    def charge(self, amount: float = 1) -> None:
        """A negative amount is a refund."""
        self._allowance -= amount

    def is_full(self, now: float) -> bool:
        return not self.wait(now) and self._allowance >= self._rate.burst
