"""Telling the operator of a store's troubles, without filling the log."""

import logging
from collections.abc import Callable
from math import inf

logger = logging.getLogger(__name__)


class Trouble:
    """A state that is logged once, and once more when it is over."""

    def __init__(self, beginning: str, ending: str) -> None:
        self._beginning = beginning
        self._ending = ending
        self.is_present = False

    def begin(self, detail: object) -> None:
        if not self.is_present:
            self.is_present = True
            logger.warning("%s: %s", self._beginning, detail)

    def end(self) -> None:
        if self.is_present:
            self.is_present = False
            logger.info(self._ending)


_QUIET_SECONDS = 60


class ErrorLog:
    """A line a minute at most, which counts the errors that had none."""

    def __init__(self, heading: str, monotonic: Callable[[], float]) -> None:
        self._heading = heading
        self._monotonic = monotonic
        self._logged_at = -inf
        self._unlogged = 0

    def note(self, detail: object) -> bool:
        """Whether it got a line."""
        if self._monotonic() - self._logged_at < _QUIET_SECONDS:
            self._unlogged += 1
            return False
        more = f" ({self._unlogged} more since the last such line)" if self._unlogged else ""
        logger.warning("%s: %s%s", self._heading, detail, more)
        self._logged_at, self._unlogged = self._monotonic(), 0
        return True
