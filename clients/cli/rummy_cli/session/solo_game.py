"""The opponents in a game of `rummy play`: seating them, and finding them again on a resume."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import cast

import msgspec
from msgspec import Struct
from rich.console import Console

from rummy_bots.levels import LEVELS
from rummy_cli.own_bots.bot_process import BotProcess
from rummy_cli.own_bots.opponent import Opponent
from rummy_cli.storage.data_folder import write_privately
from rummy_cli.storage.saved_seats import solo_folder
from rummy_cli.tasks import run_all
from rummy_client import Client, TurnedAway
from rummy_engine.numbering import Seat
from rummy_protocol.requests import AddBot, BotLevel, Entrance, Join, Resume
from rummy_server.table.timers.pace import Pace

_LONGEST_NAME = 20


class _SavedBot(Struct, frozen=True):
    bot: str
    folder: str
    token: str


class SoloGame:
    """`bots` are for the seats after the host's, in a new game. A resumed one names none."""

    def __init__(self, solo: str, bots: Sequence[str], pace: Pace, seconds: float) -> None:
        self.solo = solo
        self.pace = pace
        self._bots = bots
        self._seconds = seconds
        self._file = solo_folder(solo) / "own-bots.json"
        self._processes: dict[Seat, BotProcess] = {}
        self._opponents: list[Opponent] = []

    @property
    def has_had_fault(self) -> bool:
        return any(opponent.has_had_fault for opponent in self._opponents)

    @asynccontextmanager
    async def loaded(self) -> AsyncIterator[None]:
        """Raises BotFault, before there is a game to leave behind."""
        async with AsyncExitStack() as stack:
            for seat, bot in enumerate(self._bots, 1):
                if bot not in LEVELS:
                    process = self._processes[Seat(seat)] = BotProcess(bot, str(Path.cwd()))
                    stack.push_async_callback(process.stop)
            await run_all(process.load() for process in self._processes.values())
            yield

    async def seat(self, host: Client, console: Console, stack: AsyncExitStack) -> None:
        """The own bots stay until the stack is closed."""

        async def enter(entrance: Entrance, process: BotProcess) -> Client:
            client = await stack.enter_async_context(Client(host.server, entrance))
            stack.push_async_callback(process.stop)
            self._opponents.append(Opponent(client, process, console, self.pace, self._seconds))
            return client

        code, saved = host.welcome.code, self._saved()
        for own in saved:
            with suppress(TurnedAway):  # the host has removed it
                await enter(Resume(code, own.token), BotProcess(own.bot, own.folder))
        for seat, bot in enumerate(self._bots, 1):
            if process := self._processes.get(Seat(seat)):
                client = await enter(Join(code, self._name_for(bot)), process)
                saved.append(_SavedBot(bot, process.folder, client.welcome.token or ""))
                write_privately(self._file, msgspec.json.encode(saved))
            else:
                await host.request(AddBot(Seat(seat), cast(BotLevel, bot)))

    async def play(self) -> None:
        await run_all(opponent.play() for opponent in self._opponents)

    def _saved(self) -> list[_SavedBot]:
        if not self._file.exists():
            return []
        return msgspec.json.decode(self._file.read_bytes(), type=list[_SavedBot])

    def _name_for(self, bot: str) -> str:
        """Its module's, unless another opponent is a different function of that module."""
        module, _, function = bot.partition(":")
        is_shared = any(other != bot and other.startswith(f"{module}:") for other in self._bots)
        name = function if is_shared else module.removesuffix(".py").rpartition(".")[2]
        return name[:_LONGEST_NAME]
