"""An own bot playing its seat. A fault costs it the rest of that hand, and the game goes on."""

import asyncio
from contextlib import suppress
from random import Random

from rich.console import Console
from rich.text import Text

from rummy_bots.levels import LEVELS
from rummy_cli.own_bots.bot_process import BotFault, BotProcess
from rummy_cli.render.words import phrase_text, plain, worded
from rummy_client import Client, ServerRefusal, TurnedAway, is_own_turn, wants_ready
from rummy_engine.phrases import phrase
from rummy_engine.views import PlayerView
from rummy_protocol.errors import ErrorCode
from rummy_protocol.requests import MakeMove, Ready
from rummy_server.table.timers.pace import Pace

_SUBSTITUTE = "normal"
# A caller, a pause or the host got in first, which is no fault of the bot's.
_OVERTAKEN = (ErrorCode.STALE, ErrorCode.PAUSED)


class Opponent:
    def __init__(
        self, client: Client, process: BotProcess, console: Console, pace: Pace, seconds: float
    ) -> None:
        self.has_had_fault = False
        self._client = client
        self._process = process
        self._console = console
        self._pace = pace
        self._seconds = seconds
        self._faulty_hand: tuple[int, int] | None = None
        process.on_print = self._show_print

    async def play(self) -> None:
        """Through rematches too, until the host removes it."""
        client = self._client
        with suppress(TurnedAway):
            while True:
                state = await client.until(lambda now: is_own_turn(now) or wants_ready(now))
                if wants_ready(state):
                    await client.request(Ready())
                    continue
                await asyncio.sleep(self._pace.bot_pause(state.room.bot_pace, client.events[-1]))
                if client.has_turn and (view := client.view):
                    await self._take_turn(view)
        await self._process.stop()

    async def _take_turn(self, view: PlayerView) -> None:
        hand = self._client.state.room.games, view.game.hand
        try:
            if hand == self._faulty_hand:
                move = LEVELS[_SUBSTITUTE].choose(view, Random())
            else:
                move = await self._process.choose(view, self._seconds)
            await self._send(MakeMove(view.game.step, move))
        except BotFault as fault:
            self._faulty_hand, self.has_had_fault = hand, True
            await self._process.stop()
            self._report(fault)

    async def _send(self, request: MakeMove) -> None:
        try:
            await self._client.request(request)
        except TurnedAway:
            raise
        except ServerRefusal as refusal:
            if refusal.code not in _OVERTAKEN:
                bot, move = self._process.bot, repr(request.move)
                why = phrase("terminal-bot-illegal", bot=bot, move=move, reason=refusal.message)
                raise BotFault(why) from None

    def _report(self, fault: BotFault) -> None:
        lines = [
            phrase_text(fault.why, "red"),
            *map(plain, fault.detail.splitlines()),
            worded("terminal-bot-substituted", "yellow", name=self._name, level=_SUBSTITUTE),
        ]
        self._console.print(Text("\n").join(lines))

    def _show_print(self, line: str) -> None:
        self._console.print(plain(f"{self._name}| {line.expandtabs()}", "dim"))

    @property
    def _name(self) -> str:
        state = self._client.state
        occupant = state.you and state.room.seats[state.you.seat]
        return occupant.label if occupant else self._process.bot
