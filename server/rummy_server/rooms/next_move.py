"""A slow bot's next move, thought out during its pause, so that the pause says nothing of it."""

import asyncio

from rummy_engine.moves import Move
from rummy_engine.views import player_view
from rummy_server.rooms.services import Services
from rummy_server.table.state import Room
from rummy_server.table.timers.schedule import Timer


class NextMove:
    def __init__(self, services: Services, code: str) -> None:
        self._services = services
        self._code = code
        self._about: object = None
        self._thought: asyncio.Task[Move | None] | None = None

    def of(self, timer: Timer, room: Room) -> asyncio.Task[Move | None]:
        """Begins it, unless that has been done. It is cancelled if the position changes."""
        self.keep_to(timer, room)
        if self._thought is None:
            self._about = _subject(timer, room)
            self._thought = asyncio.create_task(self._think(timer, room))
            # A failure matters only to whoever waits for the thought, and perhaps nobody will.
            self._thought.add_done_callback(lambda task: task.cancelled() or task.exception())
        return self._thought

    def keep_to(self, timer: Timer | None, room: Room | None) -> None:
        """Drop any thought that is not for this timer, and with it its place in the queue."""
        if self._thought and not (timer and room and _subject(timer, room) == self._about):
            self.drop()

    def drop(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._about = self._thought = None

    async def _think(self, timer: Timer, room: Room) -> Move | None:
        assert timer.thinker
        assert room.game
        services, view = self._services, player_view(room.game, room.game.turn, room.events)
        services.sponsors.work_for(self._code)
        seed = services.random.getrandbits(64)
        thought = await services.bot_workers.move(
            timer.thinker, view, seed, self._code, is_slow=room.table.slow
        )
        services.metrics.fallbacks.inc(thought is None)
        return thought


def _subject(timer: Timer, room: Room) -> object:
    # A store that has lost its last entries can bring a step back with other cards.
    return timer.key, room.game, room.table.slow
