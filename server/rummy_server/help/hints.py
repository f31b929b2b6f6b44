"""Hints: played out in the experts' pool if that can be done in a second, and otherwise quick."""

import asyncio
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

from rummy_bots.coach.hints import Advice, TurnAdvice, position_key, quick_hints
from rummy_engine.views import PlayerView
from rummy_protocol.english_fields import text_fields
from rummy_protocol.replies import Hint
from rummy_server.limits.fair_queue import FairQueue
from rummy_server.workers.bots import BotWorkers

_MOVES_REMEMBERED = 1024


class Hints:
    def __init__(self) -> None:
        # A quick hint must not wait for a process to start, or for those that are busy.
        self._thread = ThreadPoolExecutor(1, "quick-hints")
        self._queue = FairQueue(1)
        # By room and position, so that a turn's hints keep to the plan that the first one told.
        self._planned: dict[tuple[str, bytes], Advice] = {}

    async def hint(
        self, view: PlayerView, names: Sequence[str], code: str, bot_workers: BotWorkers
    ) -> Hint:
        key = position_key(view)
        if advice := self._planned.get((code, key)):
            return _reply(view, advice)
        if plan := await bot_workers.hints(view, names, code):
            self._remember(code, plan.items())
        else:
            plan = await self._quick_plan(view, names, code)
            self._remember(code, list(plan.items())[1:])  # asking again may get a full hint
        return _reply(view, plan[key])

    async def quick_hint(self, view: PlayerView, names: Sequence[str], code: str) -> Hint:
        plan = await self._quick_plan(view, names, code)
        return _reply(view, plan[position_key(view)])

    def close(self) -> None:
        self._queue.close()
        self._thread.shutdown(wait=False)

    async def _quick_plan(self, view: PlayerView, names: Sequence[str], code: str) -> TurnAdvice:
        async with self._queue.turn(code):
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._thread, quick_hints, view, names)

    def _remember(self, code: str, plan: Iterable[tuple[bytes, Advice]]) -> None:
        self._planned |= {(code, key): advice for key, advice in plan}
        while len(self._planned) > _MOVES_REMEMBERED:
            del self._planned[next(iter(self._planned))]


def _reply(view: PlayerView, advice: Advice) -> Hint:
    return Hint(view.game.step, advice.move, *text_fields(advice.reason), advice.is_quick)
