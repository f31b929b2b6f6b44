"""A slow bot's next move, thought out during its pause, so that the pause says nothing of it."""

import asyncio
from collections.abc import Hashable

from rummy_engine.moves import Move
from rummy_engine.views import player_view
from rummy_server.live.services import Services
from rummy_server.live.turn_taking import Asker
from rummy_server.room.agenda import Duty
from rummy_server.room.state import Room


class Forethought:
    def __init__(self, services: Services, code: str) -> None:
        self._services = services
        self._asker = Asker(code)
        self._about: Hashable = None
        self._thought: asyncio.Task[Move | None] | None = None

    def of(self, duty: Duty, room: Room, *, is_urgent: bool) -> asyncio.Task[Move | None]:
        """Begins it, unless that has been done. It ends within the pool's time limit."""
        # A store that has lost its last entries can bring a step back with other cards.
        about = duty.key, room.game
        if self._thought is None or about != self._about:
            self._about, self._thought = (
                about,
                asyncio.create_task(self._think(duty, room, is_urgent)),
            )
        return self._thought

    async def _think(self, duty: Duty, room: Room, is_urgent: bool) -> Move | None:
        assert duty.thinker
        assert room.game
        services, view = self._services, player_view(room.game, room.game.turn, room.events)
        thought = await services.thinkers.move(
            duty.thinker, view, services.random.getrandbits(64), self._asker, is_urgent=is_urgent
        )
        services.metrics.fallbacks.inc(thought is None)
        return thought
