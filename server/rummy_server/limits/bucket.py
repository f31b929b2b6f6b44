"""A token bucket, and the refusal of whoever has emptied one."""

from math import ceil

from rummy_engine.phrases import Phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import Rate

ENDLESS = Rate(1e18, 10**18)


class RateLimited(Refusal):
    def __init__(self, key: str, seconds: float) -> None:
        self.retry_after = ceil(seconds)
        super().__init__(ErrorCode.RATE_LIMITED, Phrase(key, {"seconds": self.retry_after}))


class Throttle:
    __slots__ = ("_allowance", "_checked_at", "_rate")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._allowance = float(rate.burst)
        self._checked_at = now

    def wait(self, now: float, overdraft: float = 0) -> float:
        """The seconds until one more is allowed; 0 if it is now. An overdraft is in bursts."""
        earned = (now - self._checked_at) * self._rate.per_second
        self._allowance = min(self._rate.burst, self._allowance + earned)
        self._checked_at = now
        return max(0, 1 - self._allowance - overdraft * self._rate.burst) / self._rate.per_second

    def charge(self, amount: float = 1) -> None:
        """A negative amount is a refund."""
        self._allowance -= amount

    def spend(self, now: float, complaint: str) -> None:
        """Charge one, or raise RateLimited with the text of that key."""
        if seconds := self.wait(now):
            raise RateLimited(complaint, seconds)
        self.charge()

    def is_full(self, now: float) -> bool:
        return not self.wait(now) and self._allowance >= self._rate.burst
