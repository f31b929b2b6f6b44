"""Carrying out the lines that are typed at a table."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from rummy_cli.render.words import cards_text, phrase_text, plain, refusal_text, worded
from rummy_cli.table_commands.command import Slow
from rummy_cli.table_commands.errors import Ambiguous, Mistyped
from rummy_cli.table_commands.registry import find_command
from rummy_cli.table_commands.table_session import TableSession
from rummy_client import TurnedAway, wants_ready
from rummy_engine.moves import LayOff, Move, NewMeld, Swap
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_engine.views import GameView
from rummy_protocol.requests import MakeMove, Ready

_LONGEST_LINE = 1000


class Interpreter:
    def __init__(self, session: TableSession, errors: Console) -> None:
        self.session = session
        self.any_refused = False
        self._errors = errors
        self._offered: list[MakeMove] = []

    @property
    def has_open_question(self) -> bool:
        return bool(self._offered)

    async def obey(self, line: str, background: asyncio.TaskGroup | None = None) -> None:
        """Raises Quit, or what the client raises when it can't go on.

        A slow command finishes in the `background`, if there is one.
        """
        line = line.strip()
        with self._reporting(line):
            if not isinstance(slow := await self._obey(line), Slow):
                return
            if background:
                background.create_task(self._finish(line, slow))
                await asyncio.sleep(0)  # so that its request goes before that of the next line
            else:
                await slow.finish()

    async def _finish(self, line: str, slow: Slow) -> None:
        with self._reporting(line):
            await slow.finish()

    @contextmanager
    def _reporting(self, line: str) -> Iterator[None]:
        try:
            yield
        except Ambiguous as ambiguous:
            self._offer(phrase_text(ambiguous.question), ambiguous.moves)
        except Mistyped as mistyped:
            self._complain(line, phrase_text(mistyped.why))
        except TurnedAway:
            raise
        except Refusal as refusal:
            if refusal.choices:
                self._offer(refusal_text(refusal), refusal.choices)
            else:
                self._complain(line, refusal_text(refusal))

    async def _obey(self, line: str) -> object:
        session = self.session
        if session.scripted:  # it may be answering a frame that it has only just been shown
            await session.client.until_caught_up()
        offered, self._offered = self._offered, []
        if len(line) > _LONGEST_LINE:
            raise Mistyped(phrase("terminal-line-too-long", limit=str(_LONGEST_LINE)))
        if not line:
            if not session.scripted and wants_ready(session.client.state):
                await session.request(Ready())
        elif offered and line.isdecimal():
            if not 1 <= int(line) <= len(offered):
                self._offered = offered
                raise Mistyped(phrase("terminal-choose-a-number", count=len(offered)))
            await session.request(offered[int(line) - 1])
        else:
            word, *rest = line.split(maxsplit=1)
            return await find_command(word).action(session, "".join(rest))
        return None

    def _complain(self, line: str, why: Text) -> None:
        self.any_refused = True
        echo = "" if self.session.scripted else f"> {line[:40]}: "
        self._errors.print(Text.assemble(plain(echo, "dim"), (why.plain, "red")))

    def _offer(self, question: Text, moves: tuple[Move, ...]) -> None:
        game, console = self.session.client.state.game, self.session.console
        assert game
        self._offered = [MakeMove(game.step, move) for move in moves]
        console.print(question, style="bold")
        for number, move in enumerate(moves, 1):
            console.print(Text.assemble((f"  {number}: ", "cyan"), _describe_choice(game, move)))
        console.print(worded("terminal-type-its-number", "dim"))


def _describe_choice(game: GameView, move: Move) -> Text:
    match move:
        case LayOff(meld=int(index)):
            meld = game.melds[index]
            end = move.end if meld.kind == "run" else "none"
            return worded(
                "terminal-choice-lay-off",
                cards=move.cards,
                end=end,
                meld=index + 1,
                meld_cards=meld.cards,
            )
        case Swap(meld=int(index)):
            return worded("terminal-choice-swap", meld=index + 1, cards=game.melds[index].cards)
        case NewMeld():
            return cards_text(move.cards)
    return plain(str(move))
