"""How long games will take: worked out in another process, a few at a time, and remembered."""

import asyncio
from collections import OrderedDict

from rummy_bots.game_length import Forecast, forecast
from rummy_bots.preset_lengths import ready_made
from rummy_engine.rules import Rules
from rummy_protocol.limits import ESTIMATES_AT_ONCE
from rummy_server.live.workers import Workers

_REMEMBERED = 1024
_SECONDS = 60

# These are the same for any server, so a process keeps one list. The last used is last.
_known: OrderedDict[tuple[Rules, int], Forecast] = OrderedDict()


class Forecasts:
    def __init__(self) -> None:
        # One can take seconds, for which no replay or bot should wait.
        self._workers = Workers(1)
        self._jobs: dict[tuple[Rules, int], tuple[str, asyncio.Task[None]]] = {}

    def known(self, rules: Rules, seats: int) -> Forecast | None:
        if rules.hands:  # nothing need be played
            return forecast(rules, seats)
        if found := _known.get((rules, seats)):
            _known.move_to_end((rules, seats))
        return found or ready_made().get((rules, seats))

    def is_under_way(self, rules: Rules, seats: int) -> bool:
        return (rules, seats) in self._jobs

    def has_room_for(self, address: str) -> bool:
        """One at a time for each, so rules that a host only passes through are never played."""
        askers = [asker for asker, _ in self._jobs.values()]
        return len(askers) < ESTIMATES_AT_ONCE and address not in askers

    def begin(self, rules: Rules, seats: int, address: str) -> None:
        self._jobs[rules, seats] = address, asyncio.create_task(self._work_out(rules, seats))

    async def finish_those_under_way(self) -> None:
        await asyncio.wait([task for _, task in self._jobs.values()])

    def close(self) -> None:
        for _, task in self._jobs.values():
            task.cancel()
        self._workers.close()

    async def _work_out(self, rules: Rules, seats: int) -> None:
        try:
            if found := await self._workers.run(_SECONDS, forecast, rules, seats):
                _known[rules, seats] = found
                if len(_known) > _REMEMBERED:
                    _known.popitem(last=False)
        finally:
            del self._jobs[rules, seats]
