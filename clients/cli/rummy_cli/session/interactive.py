"""At a real terminal: the table stays just above the line being typed, and the account scrolls."""

import asyncio
from contextlib import AbstractContextManager, suppress

from msgspec.structs import replace
from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.patch_stdout import patch_stdout
from prompt_toolkit.shortcuts import CompleteStyle
from rich.console import Console

from rummy_cli.render.board import board
from rummy_cli.render.words import sentence, worded
from rummy_cli.session.narrator import Narrator
from rummy_cli.table_commands.command import Quit
from rummy_cli.table_commands.completion import TableCompleter
from rummy_cli.table_commands.interpreter import Interpreter
from rummy_client import is_own_turn
from rummy_engine.events import Event
from rummy_protocol.replies import State


class Interactive(Narrator):
    scripted = False

    def __init__(self, *, rings: bool) -> None:
        self._rings = rings
        self.console = self.errors = Console(highlight=False)
        super().__init__(self.console)
        self._prompt: PromptSession[str] = PromptSession(
            erase_when_done=True,
            complete_style=CompleteStyle.READLINE_LIKE,
            interrupt_exception=EOFError,
            refresh_interval=1,  # for countdowns, and the estimate of a game's length
        )

    def on_state(self, state: State, news: tuple[Event, ...]) -> None:
        was_waiting = self._state is not None and not is_own_turn(self._state)
        super().on_state(state, news)
        if was_waiting and is_own_turn(state) and self._rings:
            self.console.bell()
        self._prompt.app.invalidate()

    def screen(self) -> AbstractContextManager[None]:
        return patch_stdout(raw=True)

    async def read_lines(self, interpreter: Interpreter, lines: asyncio.Queue[str]) -> None:
        """The prompt is back before a line is carried out, so quitting never waits for a server."""
        completer = TableCompleter(interpreter.session.client)
        with suppress(EOFError):
            while True:
                line = await self._prompt.prompt_async(
                    lambda: self._above_the_line(interpreter), completer=completer
                )
                if line.strip().lower() in ("q", "quit", "exit"):
                    break
                await lines.put(line.replace("\n", " "))
        raise Quit

    def line_done(self) -> None:
        self._prompt.app.invalidate()

    def _above_the_line(self, interpreter: Interpreter) -> ANSI:
        session = interpreter.session
        state = session.client.state
        if not session.client.connected:
            state = replace(state, countdowns=())
        with self.console.capture() as capture:
            age, length = session.client.state_age, session.game_length.lines(state)
            table = board(state, hand_order=session.hand_order, age=age, length=length)
            self.console.print(table)
            if not session.client.connected:
                self.console.print(worded("terminal-reconnecting", "yellow"))
        asked_for = sentence("terminal-number-prompt") if interpreter.has_open_question else ""
        return ANSI(f"{capture.get()}{asked_for}> ")
