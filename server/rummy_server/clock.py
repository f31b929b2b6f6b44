"""Time, passed in so that tests can drive it."""

import asyncio
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds, from any start."""

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Alarm: ...


class LoopClock:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()

    def now(self) -> float:
        return self._loop.time()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Alarm:
        return self._loop.call_later(seconds, callback)
