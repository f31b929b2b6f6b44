"""Answering requests for hints, for the rules explained, and for the guided hand."""

from rummy_protocol.how_to_play import AskHowToPlay, AskTutorial
from rummy_protocol.limits import HEAVY_REQUEST_COST
from rummy_protocol.previews import AskPreview
from rummy_protocol.requests import AskCatalogue, AskHint
from rummy_server.help.game_length import Forecasts
from rummy_server.help.hints import Hints
from rummy_server.help.rules import explanation, preview
from rummy_server.help.tutorial import tutorial_step
from rummy_server.limits.work import Bill
from rummy_server.requests.handlers import Exchange, handles
from rummy_server.rooms.services import Services
from rummy_server.rooms.slices import make_way
from rummy_server.table.state import Draft
from rummy_server.table.views.queries import view_for_hint
from rummy_server.table.views.room import catalogue


class HelpRequests:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._hints = Hints()
        self._forecasts = Forecasts()

    @handles(AskHint, cost=HEAVY_REQUEST_COST, is_slow=True)
    async def hint(self, request: AskHint, exchange: Exchange) -> None:
        room, services = exchange.room, self._services
        await make_way(room.code, len(room.snapshot.events))
        view = view_for_hint(Draft(room.snapshot), exchange.token_hash)
        names = room.snapshot.table.names()
        if request.quick or services.settings.quick_hints:
            exchange.send(await self._hints.quick_hint(view, names, room.code))
        else:
            exchange.send(await self._hints.hint(view, names, room.code, services.bot_workers))

    @handles(AskCatalogue)
    async def catalogue(self, request: AskCatalogue, exchange: Exchange) -> None:
        exchange.send(catalogue())

    @handles(AskPreview, is_slow=lambda request: request.wait)
    async def preview(self, request: AskPreview, exchange: Exchange) -> None:
        bill = Bill(exchange.connection.limits.estimates, self._services.clock.now)
        exchange.send(await preview(request, self._forecasts, bill))

    @handles(AskHowToPlay, cost=HEAVY_REQUEST_COST)
    async def how_to_play(self, request: AskHowToPlay, exchange: Exchange) -> None:
        exchange.send(explanation(request))

    @handles(AskTutorial)
    async def tutorial(self, request: AskTutorial, exchange: Exchange) -> None:
        exchange.send(tutorial_step(request))

    def close(self) -> None:
        self._hints.close()
        self._forecasts.close()
