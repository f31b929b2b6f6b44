"""Slow levels' moves, hints and reviews, in other processes, so that no room waits for another."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from rummy_bots.coach.hints import TurnAdvice, hints
from rummy_bots.coach.review_selection import PlayedHand, sum_up
from rummy_bots.machine import usable_cores, usable_memory
from rummy_engine.moves import Move
from rummy_engine.numbering import Seat
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_engine.views import Appraisal, PlayerView
from rummy_protocol.errors import ErrorCode
from rummy_server.limits.fair_queue import FairQueue
from rummy_server.workers import bot_jobs
from rummy_server.workers.compiling import load_bots
from rummy_server.workers.pool import Workers

T = TypeVar("T")

_HINT_SECONDS = 1
# Enough for a slow machine to load the bots, though not to compile them.
_LOADING_SECONDS = 4
# These two allow for a worker's very first job, which waits for the compiler.
_LIVE_MOVE_SECONDS = 120
_REVIEW_SECONDS = 120
_REVIEWS_PER_WORKER = 4
_REVIEWS_PER_ADDRESS = 2
_MOST_WORKERS = 4
# With room to spare. The first covers the server, its other pools, and what the workers share.
_SERVERS_BYTES, _WORKERS_BYTES = 256 << 20, 128 << 20


def most_workers() -> int:
    """As many as leave the server a core and its memory, but at least one."""
    that_fit = (usable_memory() - _SERVERS_BYTES) / _WORKERS_BYTES
    return max(1, int(min(_MOST_WORKERS, usable_cores() - 1, that_fit)))


class BotWorkers:
    """Once it is closed, each call raises TurnedAway, even one that had begun."""

    def __init__(self) -> None:
        most = most_workers()
        self._experts = Workers(most, load_bots)
        # Many at once would share the workers until all were late.
        self._reviews = FairQueue(_REVIEWS_PER_WORKER * most, each=_REVIEWS_PER_ADDRESS)

    @property
    def is_in_trouble(self) -> bool:
        """Whether the workers keep failing, so that hints are quick, and bots late or weak."""
        return self._experts.is_in_trouble

    def warm_up(self) -> None:
        """For a table that may soon need a worker. One is kept while this goes on being called."""
        self._experts.warm_up()

    async def move(
        self, level: str, view: PlayerView, seed: int, code: str, *, is_slow: bool
    ) -> Move | None:
        """None if the bot or its pool is broken, or a live table has waited long enough."""
        seconds = None if is_slow else _LIVE_MOVE_SECONDS
        return await self._experts.run(
            seconds, bot_jobs.move, level, view, seed, room=code, insists=True
        )

    async def hints(self, view: PlayerView, names: Sequence[str], code: str) -> TurnAdvice | None:
        """None if it is late, or fails."""
        await self._experts.wait_while_loading(_LOADING_SECONDS)
        # One that began later would often use a worker, and then be late all the same.
        latest_start = _HINT_SECONDS / 2
        return await self._experts.run(
            _HINT_SECONDS, hints, view, names, room=code, begins_within=latest_start
        )

    async def review(
        self, hand: PlayedHand, seat: Seat, code: str, on_first_lesson: Callable[[Appraisal], None]
    ) -> Appraisal:
        """Each turn is a job of its own, so that others' hints and moves come in between."""

        async def step(work: Callable[..., list[T]], *arguments: object) -> list[T]:
            if (result := await self._experts.run(None, work, *arguments, room=code)) is None:
                raise TimeoutError
            return result

        with suppress(TimeoutError):
            async with asyncio.timeout(_REVIEW_SECONDS), self._reviews.turn(code):
                verdicts, first = [], Appraisal()
                for turn in await step(bot_jobs.packed_turns, hand, seat):
                    verdicts += await step(bot_jobs.judge, turn)
                    if not first.lessons and (lessons := sum_up(verdicts).lessons):
                        on_first_lesson(first := Appraisal(lessons[:1]))
                return sum_up(verdicts)
        raise Refusal(ErrorCode.BUSY, phrase("server-busy"))

    def close(self) -> None:
        self._reviews.close()
        self._experts.close()
