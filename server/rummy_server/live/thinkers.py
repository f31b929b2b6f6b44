"""Long thinking, in other processes, so that no room waits for another's bot or replay."""

import os
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, TypeVar

from rummy_bots.levels import find_bot
from rummy_engine.moves import Move
from rummy_engine.numbering import Seat
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules
from rummy_engine.views import Lesson, PlayerView
from rummy_protocol.errors import ErrorCode
from rummy_server.live.forecasts import Forecasts
from rummy_server.live.replays import SavedGame, replay_frames, verified
from rummy_server.live.workers import Workers
from rummy_server.room.facts import Moved
from rummy_server.room.state import Hand

T = TypeVar("T")

_JOBS_PER_WORKER = 8
_MOVE_SECONDS = 1
_REVIEW_SECONDS = 90  # a worker's very first job waits for the compiler
_REPLAY_JOBS = 32
_REPLAY_SECONDS = 30


class Thinkers:
    def __init__(self) -> None:
        cores_to_spare = min(4, max(1, (os.cpu_count() or 1) - 1))
        self._experts = Workers(cores_to_spare, partial(find_bot, "expert"))
        # Replays have a process of their own, which never waits for Numba or delays a bot.
        self._replayer = Workers(1)
        self.forecasts = Forecasts()
        self._reviews = 0

    def warm_up(self) -> None:
        self._experts.warm_up()

    async def move(self, level: str, view: PlayerView, seed: int) -> Move | None:
        """None if the pool is overloaded, late or broken: a quicker bot must move."""
        return await self._think(_MOVE_SECONDS, _move, level, view, seed)

    async def review(self, rules: Rules, hand: Hand, seat: Seat) -> list[Lesson]:
        lessons = None
        if self._reviews < _JOBS_PER_WORKER * self._experts.count // 2:
            self._reviews += 1
            try:
                moves = [(made.seat, made.move) for made in hand.moves if isinstance(made, Moved)]
                lessons = await self._think(_REVIEW_SECONDS, _review, rules, hand.deal, moves, seat)
            finally:
                self._reviews -= 1
        if lessons is None:
            raise Refusal(ErrorCode.BUSY, phrase("server-busy"))
        return lessons

    async def replay(self, packed_hand: bytes) -> list[bytes]:
        """See `replay_frames`."""
        return await self._replay(replay_frames, packed_hand)

    async def verify(self, file: bytes) -> SavedGame:
        """Raises Refusal, with the reason, for a file that is not a sound record."""
        outcome = await self._replay(verified, file)
        if isinstance(outcome, Phrase):
            raise Refusal(ErrorCode.BAD_RECORD, phrase("server-upload-refused", why=outcome))
        return outcome

    def close(self) -> None:
        self.forecasts.close()
        self._experts.close()
        self._replayer.close()

    async def _think(self, seconds: float, work: Callable[..., T], *arguments: Any) -> T | None:
        if self._experts.backlog >= _JOBS_PER_WORKER * self._experts.count:
            return None
        return await self._experts.run(seconds, work, *arguments)

    async def _replay(self, work: Callable[[bytes], T], data: bytes) -> T:
        result = None
        if self._replayer.backlog < _REPLAY_JOBS:
            result = await self._replayer.run(_REPLAY_SECONDS, work, data)
        if result is None:
            raise Refusal(ErrorCode.BUSY, phrase("server-too-busy-to-replay"))
        return result


# What follows runs in the workers.


def _move(level: str, view: PlayerView, seed: int) -> Move:
    return find_bot(level).choose(view, Random(seed))


def _review(*arguments: Any) -> list[Lesson]:
    from rummy_bots.review import review  # Numba is loaded in the workers alone

    return review(*arguments)
