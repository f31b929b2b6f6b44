"""A slow bot's next move, thought out during its pause, so that the pause says nothing of it."""

import asyncio

from rummy_engine.moves import Move
from rummy_engine.views import player_view
from rummy_server.rooms.services import Services
from rummy_server.table.state import Room
from rummy_server.table.timers.schedule import Duty


class Forethought:
    def __init__(self, services: Services, code: str) -> None:
        self._services = services
        self._code = code
        self._about: object = None
        self._thought: asyncio.Task[Move | None] | None = None

    def of(self, duty: Duty, room: Room) -> asyncio.Task[Move | None]:
        """Begins it, unless that has been done. It is cancelled if the position changes."""
        self.keep_to(duty, room)
        if self._thought is None:
            self._about = _subject(duty, room)
            self._thought = asyncio.create_task(self._think(duty, room))
            # A failure matters only to whoever waits for the thought, and perhaps nobody will.
            self._thought.add_done_callback(lambda task: task.cancelled() or task.exception())
        return self._thought

    def keep_to(self, duty: Duty | None, room: Room | None) -> None:
        """Drop any thought that is not for this duty, and with it its place in the queue."""
        if self._thought and not (duty and room and _subject(duty, room) == self._about):
            self.drop()

    def drop(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._about = self._thought = None

    async def _think(self, duty: Duty, room: Room) -> Move | None:
        assert duty.thinker
        assert room.game
        services, view = self._services, player_view(room.game, room.game.turn, room.events)
        services.sponsors.work_for(self._code)
        seed = services.random.getrandbits(64)
        thought = await services.thinkers.move(
            duty.thinker, view, seed, self._code, is_slow=room.table.slow
        )
        services.metrics.fallbacks.inc(thought is None)
        return thought


def _subject(duty: Duty, room: Room) -> object:
    # A store that has lost its last entries can bring a step back with other cards.
    return duty.key, room.game, room.table.slow
