"""What the stores' sweeps have in common: when they run, and what they log."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from rummy_server.background import FaultLog
from rummy_server.stores.interface import StoreError, is_room

logger = logging.getLogger(__name__)

_SWEEP_SECONDS = 5 * 60
_CODES_PER_LINE = 100


async def keep_sweeping(sweep: Callable[[], Awaitable[None]]) -> None:
    faults = FaultLog()
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        try:
            await sweep()
        except StoreError as error:
            logger.warning("could not delete expired rooms: %s", error)
        except Exception as error:
            faults.note("a sweep", error)


@contextmanager
def logging_deletions() -> Iterator[list[str]]:
    """A list for the codes of deleted rooms, which are logged even if the sweep is cut short."""
    deleted: list[str] = []
    try:
        yield deleted
    finally:
        rooms = list(filter(is_room, deleted))
        for start in range(0, len(rooms), _CODES_PER_LINE):
            codes = rooms[start : start + _CODES_PER_LINE]
            logger.info("expired rooms deleted (%d): %s", len(codes), " ".join(codes))
