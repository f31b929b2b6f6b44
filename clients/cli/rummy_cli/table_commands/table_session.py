"""One person at one table: what their commands act on."""

import asyncio
from contextlib import suppress

from rich.console import Console

from rummy_cli.render.game_length import GameLength
from rummy_cli.render.hand_order import HandOrder
from rummy_cli.render.words import worded
from rummy_cli.table_commands.errors import Mistyped
from rummy_client import Client, ServerRefusal, is_over
from rummy_engine.moves import Move
from rummy_engine.numbering import NO_STEP
from rummy_engine.phrases import phrase
from rummy_protocol.replies import Reply, State
from rummy_protocol.requests import InRoom, MakeMove, Seen


class TableSession:
    def __init__(
        self, client: Client, console: Console, *, scripted: bool, is_solo: bool = False
    ) -> None:
        self.client = client
        self.console = console
        self.scripted = scripted
        self.hand_order: HandOrder = "suit"
        self.game_length = GameLength(client)
        self.hinted: MakeMove | None = None
        self.is_leaving = False
        self._is_solo = is_solo
        self._came_after_game = is_over(client.state)

    async def move(self, move: Move) -> None:
        game = self.client.state.game
        await self.send_move(MakeMove(game.step if game else NO_STEP, move))

    async def send_move(self, request: MakeMove) -> None:
        game, you = self.client.state.game, self.client.state.you
        sending = asyncio.ensure_future(self.request(request))
        try:
            may_be_held = (
                self.client.state.room.call_seconds and game and you and game.phase == "draw"
            )
            if may_be_held and (await asyncio.wait([sending], timeout=0.3))[1]:
                self.console.print(worded("terminal-held-for-calls", "dim"))
            await sending
        finally:
            sending.cancel()

    async def request(self, command: InRoom) -> tuple[Reply, ...]:
        self.check_connected()
        return await self.client.request(command)

    async def note_presence(self) -> None:
        """For when someone has just come, or typed. Printing alone may be to an empty room."""
        has_news = any(news.kind != "takeover" for news in self.client.state.announcements)
        if has_news and self.client.connected and not self.scripted:
            with suppress(ServerRefusal):  # then they are only told again
                await self.client.request(Seen())

    def check_connected(self) -> None:
        # A person would take silence for a lost line, and type a different move.
        if not (self.scripted or self.client.connected):
            raise Mistyped(phrase("terminal-not-sent"))

    async def wait_for_seat(self) -> None:
        """Until a promised seat comes. A game that ends first may have no rematch to wait for."""
        await self.client.until(
            lambda state: state.next_seat is None or (is_over(state) and not self._came_after_game)
        )

    async def wait_to_move(self) -> None:
        """A script cannot see when it has its seat or the bots are done, so its moves wait."""
        if self.scripted:
            await self.wait_for_seat()
            await self.client.until(lambda state: not _is_playing_on(state, self._is_solo))


def _is_playing_on(state: State, is_solo: bool) -> bool:
    """In a solo game every opponent is a bot, though a user's own one sits as a person does."""
    game = state.game
    if game and game.phase == "hand_over" and state.room.slow:
        return not state.room.paused  # the deal comes by itself
    occupant = state.room.seats[game.turn] if game and not game.hand_scores else None
    is_yours = game and state.you and state.you.seat == game.turn
    is_bots = occupant and (occupant.bot or occupant.covered or is_solo)
    return bool(is_bots and not (is_yours or state.room.paused))
