"""How long games will take: worked out in another process, and remembered."""

import asyncio
from collections import OrderedDict
from contextlib import suppress

from rummy_bots.game_length import Forecast, forecast, ready_made
from rummy_engine.rules import Rules
from rummy_server.limits.fair_queue import TurnedAway, current_address
from rummy_server.limits.work import Bill
from rummy_server.workers.pool import Workers

_REMEMBERED = 1024
_SECONDS = 60

# These are the same for any server, so a process keeps one list. The last used is last.
_known: OrderedDict[tuple[Rules, int], Forecast] = OrderedDict()


class Forecasts:
    def __init__(self) -> None:
        # One can take seconds, for which no replay or bot should wait.
        self._workers = Workers(1)
        self._jobs: dict[tuple[Rules, int], tuple[str | None, asyncio.Task[None]]] = {}

    def known(self, rules: Rules, seats: int) -> Forecast | None:
        if rules.hands:  # nothing need be played
            return forecast(rules, seats)
        if found := _known.get((rules, seats)):
            _known.move_to_end((rules, seats))
        return found or ready_made().get((rules, seats))

    def is_under_way(self, rules: Rules, seats: int) -> bool:
        return (rules, seats) in self._jobs

    def job_to_wait_for(self, rules: Rules, seats: int) -> asyncio.Task[None] | None:
        """An address has one at a time, so rules that a host only passes through are not played."""
        if self.is_under_way(rules, seats):
            return self._jobs[rules, seats][1]
        own = (job for address, job in self._jobs.values() if address == current_address.get())
        return next(own, None)

    def begin(self, rules: Rules, seats: int, bill: Bill) -> None:
        job = asyncio.create_task(self._work_out(rules, seats, bill))
        self._jobs[rules, seats] = current_address.get(), job
        job.add_done_callback(lambda _: self._jobs.pop((rules, seats)))

    def close(self) -> None:
        self._workers.close()

    async def _work_out(self, rules: Rules, seats: int, bill: Bill) -> None:
        with suppress(TurnedAway):
            if found := await self._workers.run(_SECONDS, forecast, rules, seats, bill=bill):
                _known[rules, seats] = found
                if len(_known) > _REMEMBERED:
                    _known.popitem(last=False)
