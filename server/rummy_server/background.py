"""Background work that fails unexpectedly: saying so once, and trying again ever less often."""

import logging
from math import inf
from pathlib import Path
from time import monotonic
from traceback import walk_tb

logger = logging.getLogger(__name__)

_QUIET_SECONDS = 3600
_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 1, 60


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
