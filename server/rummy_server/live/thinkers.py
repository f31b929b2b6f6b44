"""Long thinking, in other processes at low priority, so that no room waits for another's bot."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait
from random import Random
from typing import Any, TypeVar

from rummy_bots.levels import find_bot
from rummy_engine.moves import Move
from rummy_engine.numbering import Seat
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules
from rummy_engine.views import Lesson, PlayerView
from rummy_protocol.errors import ErrorCode
from rummy_server.room.facts import Moved
from rummy_server.room.state import Hand

logger = logging.getLogger(__name__)

T = TypeVar("T")

_JOBS_PER_WORKER = 8
_MOVE_SECONDS = 1
_REVIEW_SECONDS = 90  # a worker's very first job waits for the compiler


class Thinkers:
    """The processes start with the first need of them."""

    def __init__(self) -> None:
        self._workers = min(4, max(1, (os.cpu_count() or 1) - 1))
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: list[Connection] = []  # both ends of a pipe
        self._jobs: set[Future[Any]] = set()
        self._reviews = 0
        self._is_closed = False

    def warm_up(self) -> None:
        if self._pool is None and not self._is_closed:
            self._submit(int)

    async def move(self, level: str, view: PlayerView, seed: int) -> Move | None:
        """None if the pool is overloaded, late or broken: a quicker bot must move."""
        return await self._run(_MOVE_SECONDS, _move, level, view, seed)

    async def review(self, rules: Rules, hand: Hand, seat: Seat) -> list[Lesson]:
        lessons = None
        if self._reviews < _JOBS_PER_WORKER * self._workers // 2:
            self._reviews += 1
            try:
                moves = [(made.seat, made.move) for made in hand.moves if isinstance(made, Moved)]
                lessons = await self._run(_REVIEW_SECONDS, _review, rules, hand.deal, moves, seat)
            finally:
                self._reviews -= 1
        if lessons is None:
            raise Refusal(ErrorCode.BUSY, phrase("server-busy"))
        return lessons

    def close(self) -> None:
        self._is_closed = True
        self._stop_workers()

    def _stop_workers(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(wait=False)
        # Thinking changes nothing, so there is nothing to wait for.
        while self._lifeline:
            self._lifeline.pop().close()

    def _submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            workers_end, _ = self._lifeline = list(context.Pipe(duplex=False))
            self._pool = ProcessPoolExecutor(self._workers, context, _prepare, (workers_end,))
        self._jobs.add(job := self._pool.submit(work, *arguments))
        job.add_done_callback(self._jobs.discard)
        return job

    async def _run(self, seconds: float, work: Callable[..., T], *arguments: Any) -> T | None:
        if self._is_closed or len(self._jobs) >= _JOBS_PER_WORKER * self._workers:
            return None
        try:
            job = asyncio.wrap_future(
                self._submit(_unless_late, time.time() + seconds, work, *arguments)
            )
            job.add_done_callback(asyncio.Future.exception)  # a late failure is of no interest
            # A late job is not cancelled: Python 3.11's pool trips over those when a worker dies.
            await asyncio.wait([job], timeout=seconds)
            return job.result() if job.done() else None
        except Exception as error:
            # Its message may name cards, so that is not logged.
            if not self._is_closed:
                logger.error("a thinking process failed (%s)", type(error).__name__)
            if isinstance(error, BrokenExecutor):
                self._stop_workers()
            return None


# What follows runs in the workers.


def _prepare(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_when_cut, args=(lifeline,), daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(10)
    find_bot("expert")


def _end_when_cut(lifeline: Connection) -> None:
    """Nothing is ever sent on it. It closes when the server says so, or is killed."""
    wait([lifeline])
    os._exit(0)


def _unless_late(deadline: float, work: Callable[..., T], *arguments: Any) -> T | None:
    return work(*arguments) if time.time() < deadline else None


def _move(level: str, view: PlayerView, seed: int) -> Move:
    return find_bot(level).choose(view, Random(seed))


def _review(*arguments: Any) -> list[Lesson]:
    from rummy_bots.review import review  # Numba is loaded in the workers alone

    return review(*arguments)
