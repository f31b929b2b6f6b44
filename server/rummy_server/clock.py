"""Time, passed in so that tests can drive it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds, from any start, for deadlines."""

    def date(self) -> float:
        """Unix time, for what is stored."""

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Alarm: ...


class LoopClock:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self.now = self._loop.time
        self.date = time.time

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Alarm:
        return self._loop.call_later(seconds, callback)
