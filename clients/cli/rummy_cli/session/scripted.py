"""With no terminal: commands on standard input, and words or JSON frames on standard output."""

import asyncio
import sys
import threading
from concurrent.futures import CancelledError
from contextlib import AbstractContextManager, nullcontext, suppress

from rich.console import Console

from rummy_cli.render.board import board
from rummy_cli.session.narrator import Narrator
from rummy_cli.table_commands.interpreter import Interpreter
from rummy_engine.events import Event
from rummy_engine.options import Options
from rummy_protocol.replies import ChatLine, State

_ONLY_CALL = Options(call=True)


class Scripted(Narrator):
    scripted = True

    def __init__(self, *, as_json: bool) -> None:
        self._as_json = as_json
        self.errors = Console(highlight=False, stderr=True, soft_wrap=True)
        self.console = Console(highlight=False, stderr=as_json)
        super().__init__(self.console)

    def on_frame(self, frame: str) -> None:
        if self._as_json:
            print(frame, flush=True)

    def on_state(self, state: State, news: tuple[Event, ...]) -> None:
        if not self._as_json:
            before = self._state
            super().on_state(state, news)
            options = state.you and state.you.options
            has_move = news and options and options != _ONLY_CALL
            if before is None or has_move or set(state.overdue) - set(before.overdue):
                self.console.print(board(state))

    def on_chat(self, line: ChatLine) -> None:
        if not self._as_json:
            super().on_chat(line)

    def screen(self) -> AbstractContextManager[None]:
        return nullcontext()

    async def read_lines(self, interpreter: Interpreter, lines: asyncio.Queue[str]) -> None:
        """Returns at the end of the input."""
        loop = asyncio.get_running_loop()
        ended = asyncio.Event()

        def read() -> None:
            # Not sys.stdin itself: a thread blocked in it holds a lock that Python needs to exit.
            with (
                suppress(RuntimeError, CancelledError),  # the loop has ended first
                open(0, encoding="utf-8-sig", errors="replace", closefd=False) as stdin,
            ):
                for line in stdin:
                    if not line.lstrip().startswith("#"):
                        asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()
                loop.call_soon_threadsafe(ended.set)

        if sys.stdin:
            threading.Thread(target=read, daemon=True).start()
            await ended.wait()

    def line_done(self) -> None:
        """A script's output needs no redrawing."""
