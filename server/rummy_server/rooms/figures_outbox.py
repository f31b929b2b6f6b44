"""Carrying what a table owes to its people's figures, with the room unlocked.

The person is written first, with a receipt, and then the credit is struck off. Whoever next opens
the room finishes what a crash left, and the receipt keeps that from counting twice.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from rummy_engine.refusal import Refusal
from rummy_server.background import longer_wait
from rummy_server.rooms.commit import Decide
from rummy_server.rooms.services import Services, Spawn
from rummy_server.stores.interface import StoreError
from rummy_server.table.players import Credit
from rummy_server.table.results.crediting import strike_off


class FiguresOutbox:
    """For one room, which `owed` reads and `change` changes."""

    def __init__(
        self,
        code: str,
        services: Services,
        spawn: Spawn,
        owed: Callable[[], tuple[Credit, ...]],
        change: Callable[[Decide[None]], Awaitable[None]],
    ) -> None:
        self._code = code
        self._services = services
        self._spawn = spawn
        self._owed = owed
        self._change = change
        self._is_out = False
        self._wait = self._rests_until = 0.0  # after a fault

    def deliver_soon(self) -> None:
        if not self._is_out and self._services.clock.now() >= self._rests_until:
            self._is_out = True
            self._spawn(self._deliver_if_possible)

    async def deliver(self) -> None:
        while credits := self._owed():
            await self._carry(credits)

    async def _deliver_if_possible(self) -> None:
        """If it is not, the room's next change tries again."""
        try:
            with suppress(StoreError, Refusal):
                await self.deliver()
        except Exception as error:
            self._services.faults.note("carrying figures", error, self._code)
            self._wait = longer_wait(self._wait)
            self._rests_until = self._services.clock.now() + self._wait
        finally:
            self._is_out = False

    async def _carry(self, credits: tuple[Credit, ...]) -> None:
        date = int(self._services.clock.date())
        for credit in credits:
            with suppress(Refusal):  # one unreadable person must not hold up the others
                await self._services.figures.add_to_figures(self._code, credit, date)
        await self._change(lambda draft, _: strike_off(draft, {c.number for c in credits}))
