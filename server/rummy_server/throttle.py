"""A token bucket."""


class Throttle:
    def __init__(self, per_second: float, burst: int, now: float) -> None:
        self._per_second = per_second
        self._burst = burst
        self._allowance = float(burst)
        self._checked_at = now

    def allow(self, now: float) -> bool:
        earned = (now - self._checked_at) * self._per_second
        self._allowance = min(self._burst, self._allowance + earned)
        self._checked_at = now
        if self._allowance < 1:
            return False
        self._allowance -= 1
        return True

    def charge(self, amount: float) -> None:
        """A negative amount is a refund."""
        self._allowance -= amount
