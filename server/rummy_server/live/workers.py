"""A pool of low-priority processes, for work that would hold up the event loop."""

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
from typing import Any, TypeVar

logger = logging.getLogger(__name__)

T = TypeVar("T")


class Workers:
    """The processes start with the first need of them, and each calls `prepare` first."""

    def __init__(self, count: int, prepare: Callable[[], object] | None = None) -> None:
        self.count = count
        self._prepare = prepare
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: list[Connection] = []  # both ends of a pipe
        self._jobs: set[Future[Any]] = set()
        self._is_closed = False

    @property
    def backlog(self) -> int:
        """The jobs that are running or waiting, late ones included."""
        return len(self._jobs)

    def warm_up(self) -> None:
        if self._pool is None and not self._is_closed:
            self._submit(int)

    async def run(self, seconds: float, work: Callable[..., T], *arguments: Any) -> T | None:
        """None if the work is late, or fails."""
        if self._is_closed:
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
                self._stop()
            return None

    def close(self) -> None:
        self._is_closed = True
        self._stop()

    def _stop(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(wait=False)
        # The work changes nothing, so there is nothing to wait for.
        while self._lifeline:
            self._lifeline.pop().close()

    def _submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            workers_end, _ = self._lifeline = list(context.Pipe(duplex=False))
            self._pool = ProcessPoolExecutor(
                self.count, context, _start, (workers_end, self._prepare)
            )
        self._jobs.add(job := self._pool.submit(work, *arguments))
        job.add_done_callback(self._jobs.discard)
        return job


# What follows runs in the workers.


def _start(lifeline: Connection, prepare: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_when_cut, args=(lifeline,), daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(10)
    if prepare:
        prepare()


def _end_when_cut(lifeline: Connection) -> None:
    """Nothing is ever sent on it. It closes when the server says so, or is killed."""
    wait([lifeline])
    os._exit(0)


def _unless_late(deadline: float, work: Callable[..., T], *arguments: Any) -> T | None:
    return work(*arguments) if time.time() < deadline else None
