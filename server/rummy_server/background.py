"""Work that nobody awaits: ending it with its owner, and what happens if it fails unexpectedly."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from math import inf
from pathlib import Path
from time import monotonic
from traceback import walk_tb
from typing import Any, TypeVar

logger = logging.getLogger(__name__)

T = TypeVar("T")

_QUIET_SECONDS = 3600
_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 1, 60


class Tasks:
    """One owner's. The event loop alone would not keep them from being collected."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def __iter__(self) -> Iterator[asyncio.Task[Any]]:
        return iter(self._running)

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        self._running.add(task := asyncio.create_task(work))
        task.add_done_callback(self._running.discard)
        return task

    async def until_one_ends(self) -> None:
        await asyncio.wait(self._running, return_when=asyncio.FIRST_COMPLETED)

    def cancel(self) -> None:
        for task in self:
            task.cancel()

    async def finish(self, seconds: float = 0) -> None:
        """Any that has not ended in that time is cancelled."""
        if seconds and self._running:
            await asyncio.wait(self._running, timeout=seconds)
        self.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)


class FaultLog:
    """A fault has one line an hour, however many rooms meet it."""

    def __init__(self) -> None:
        self._logged_at: dict[str, float] = {}

    def note(self, work: str, error: BaseException, room: str | None = None) -> None:
        """The error's message may name cards, so only its type and place are logged."""
        place = ""
        for frame, line in walk_tb(error.__traceback__):
            place = f" at {Path(frame.f_code.co_filename).name}:{line}"
        fault = f"{work} failed ({type(error).__name__}{place})"
        if monotonic() - self._logged_at.get(fault, -inf) >= _QUIET_SECONDS:
            self._logged_at[fault] = monotonic()
            logger.error("%s%s", f"room {room}: " if room else "", fault)


def longer_wait(last: float) -> float:
    """The seconds to wait after a failure. `last` is 0 for the first in a row."""
    return min(max(_FIRST_WAIT_SECONDS, 2 * last), _LONGEST_WAIT_SECONDS)
