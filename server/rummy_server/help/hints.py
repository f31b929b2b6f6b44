"""Hints: played out in the experts' pool if that can be done in a second, and otherwise quick."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import msgspec

from rummy_bots.coach.hints import quick_hint
from rummy_engine.moves import Move
from rummy_engine.phrases import Phrase
from rummy_engine.views import PlayerView
from rummy_protocol.english_fields import text_fields
from rummy_protocol.replies import Hint
from rummy_server.limits.fair_queue import FairQueue
from rummy_server.workers.bots import BotWorkers

_HINTS_REMEMBERED = 256


class Hints:
    def __init__(self) -> None:
        # A quick hint must not wait for a process to start, or for those that are busy.
        self._thread = ThreadPoolExecutor(1, "quick-hints")
        self._queue = FairQueue(1)
        # So that a hint that is asked for again is the same, even if the pool has become busy.
        self._given: dict[bytes, Hint] = {}

    async def hint(self, view: PlayerView, code: str, bot_workers: BotWorkers) -> Hint:
        digest = sha256(msgspec.json.encode(view)).digest()
        if given := self._given.get(digest):
            return given
        if not (advice := await bot_workers.hint(view, code)):
            return await self.quick_hint(view, code)
        self._given[digest] = hint = _reply(view, *advice, quick=False)
        if len(self._given) > _HINTS_REMEMBERED:
            del self._given[next(iter(self._given))]
        return hint

    async def quick_hint(self, view: PlayerView, code: str) -> Hint:
        async with self._queue.turn(code):
            loop = asyncio.get_running_loop()
            move, reason = await loop.run_in_executor(self._thread, quick_hint, view)
        return _reply(view, move, reason, quick=True)

    def close(self) -> None:
        self._queue.close()
        self._thread.shutdown(wait=False)


def _reply(view: PlayerView, move: Move, reason: Phrase, *, quick: bool) -> Hint:
    return Hint(view.game.step, move, *text_fields(reason), quick)
