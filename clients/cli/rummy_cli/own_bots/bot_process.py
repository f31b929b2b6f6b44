"""A bot in a process of its own, which knows only the views that it is sent, and can be stopped."""

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress

import msgspec

from rummy_cli.own_bots.answers import Answer, Chose, Loaded, NotAMove, NotLoaded, Raised
from rummy_engine.moves import Move
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.views import PlayerView

_LOADING_SECONDS = 60
_LONGEST_PRINT = 4096


class BotFault(Exception):
    """`detail` is Python's own account, if it has one."""

    def __init__(self, why: Phrase, detail: str = "") -> None:
        super().__init__(why, detail)
        self.why = why
        self.detail = detail


class BotProcess:
    """After a BotFault, `stop` it. Its next move loads its file afresh."""

    def __init__(self, bot: str, folder: str) -> None:
        self.bot, self.folder = bot, folder
        self.on_print: Callable[[str], None] = lambda line: print(line, file=sys.stderr)
        self._running: tuple[Process, asyncio.Task[None]] | None = None

    async def load(self) -> None:
        # -P keeps a file such as random.py, in the bot's folder, from hiding Python's own.
        command = (sys.executable, "-P", "-u", "-X", "utf8", "-m", "rummy_cli.own_bots", self.bot)
        try:
            process = await asyncio.create_subprocess_exec(
                *command,
                cwd=self.folder,
                stdin=PIPE,
                stdout=PIPE,
                stderr=PIPE,
                start_new_session=True,  # Ctrl-C is for the terminal, which then stops this
            )
        except OSError as error:
            raise BotFault(phrase("terminal-bot-not-loaded", bot=self.bot), str(error)) from None
        self._running = process, asyncio.create_task(self._pass_on_prints(process))
        await self._ask(b"", _LOADING_SECONDS)

    async def choose(self, view: PlayerView, seconds: float) -> Move:
        if not self._running:
            await self.load()
        answer = await self._ask(msgspec.json.encode(view) + b"\n", seconds)
        assert isinstance(answer, Chose)
        return answer.move

    async def stop(self) -> None:
        if not self._running:
            return
        (process, printing), self._running = self._running, None
        with suppress(ProcessLookupError):
            process.kill()
        # Its last words may still be in the pipe, which a process of its own could hold open.
        await asyncio.wait([printing, asyncio.create_task(process.wait())], timeout=1)
        printing.cancel()

    async def _ask(self, question: bytes, seconds: float) -> Loaded | Chose:
        assert self._running
        process, _ = self._running
        assert process.stdin
        assert process.stdout
        process.stdin.write(question)
        try:
            line = await asyncio.wait_for(process.stdout.readline(), seconds)
        except TimeoutError:
            raise BotFault(phrase("terminal-bot-late", bot=self.bot, seconds=seconds)) from None
        if not line:
            raise BotFault(phrase("terminal-bot-ended", bot=self.bot))
        answer: Answer = msgspec.json.decode(line, type=Answer)
        match answer:
            case NotLoaded(why):
                raise BotFault(phrase("terminal-bot-not-loaded", bot=self.bot), why)
            case Raised(traceback):
                raise BotFault(phrase("terminal-bot-raised", bot=self.bot), traceback)
            case NotAMove(shown):
                raise BotFault(phrase("terminal-bot-gave-no-move", bot=self.bot, value=shown))
        return answer

    async def _pass_on_prints(self, process: Process) -> None:
        assert process.stderr
        unfinished = b""
        while data := await process.stderr.read(_LONGEST_PRINT):
            *lines, unfinished = (unfinished + data).split(b"\n")
            if len(unfinished) > _LONGEST_PRINT:
                lines, unfinished = [*lines, unfinished], b""
            for line in lines:
                self.on_print(line.decode(errors="replace"))
            await asyncio.sleep(0)  # a bot that prints without end must not hold up its deadline
