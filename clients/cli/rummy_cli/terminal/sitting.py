"""One person at one table: carries out the lines that they type."""

import asyncio

from rich.console import Console
from rich.text import Text

from rummy_cli.autopilot import is_over, wants_ready
from rummy_cli.terminal.typed_moves import Choose
from rummy_cli.terminal.verb import Mistyped
from rummy_cli.terminal.verbs import find_verb
from rummy_cli.terminal.words import describe_choice, plain
from rummy_client.client import Client, TurnedAway
from rummy_engine.moves import Move
from rummy_engine.refusal import Refusal
from rummy_protocol.replies import Reply, State
from rummy_protocol.requests import InRoom, MakeMove, Ready

_LONGEST_LINE = 1000


class Sitting:
    def __init__(
        self, client: Client, console: Console, errors: Console, *, scripted: bool
    ) -> None:
        self.client = client
        self.console = console
        self.hand_by_rank = False
        self.any_refused = self.is_leaving = False
        self._errors = errors
        self._scripted = scripted
        self._came_after_game = is_over(client.state)
        self._offered: list[MakeMove] = []

    async def obey(self, line: str) -> None:
        """Raises Quit, or what the client raises when it can't go on."""
        try:
            await self._obey(line.strip())
        except Choose as choose:
            self._offer(choose.question, choose.moves)
        except TurnedAway:
            raise
        except (Mistyped, Refusal) as refusal:
            if isinstance(refusal, Refusal) and refusal.choices:
                self._offer(refusal.message, refusal.choices)
            else:
                self.any_refused = True
                typed = "" if self._scripted else f"> {line.strip()[:40]}: "
                self._errors.print(plain(typed, "dim") + plain(str(refusal), "red"))

    async def move(self, move: Move) -> None:
        game, you = self.client.state.game, self.client.state.you
        sending = asyncio.ensure_future(self.request(MakeMove(game.step if game else 0, move)))
        try:
            may_be_held = (
                self.client.state.room.call_seconds and game and you and game.phase == "draw"
            )
            if may_be_held and (await asyncio.wait([sending], timeout=0.3))[1]:
                self.console.print('Just a moment: others may still call "Rummy!".', style="dim")
            await sending
        finally:
            sending.cancel()

    async def request(self, command: InRoom) -> tuple[Reply, ...]:
        self.check_connected()
        return await self.client.request(command)

    def check_connected(self) -> None:
        # A person would take silence for a lost line, and type a different move.
        if not (self._scripted or self.client.connected):
            raise Mistyped("That was not sent: there is no connection yet. Try again in a moment.")

    async def wait_for_seat(self) -> None:
        """Until a promised seat comes. A game that ends first may have no rematch to wait for."""
        await self.client.until(
            lambda state: state.next_seat is None or (is_over(state) and not self._came_after_game)
        )

    async def wait_to_move(self) -> None:
        """A script cannot see when it has its seat or the bots are done, so its moves wait."""
        if self._scripted:
            await self.wait_for_seat()
            await self.client.until(lambda state: not _bot_to_move(state))

    @property
    def has_open_question(self) -> bool:
        return bool(self._offered)

    async def _obey(self, line: str) -> None:
        offered, self._offered = self._offered, []
        if len(line) > _LONGEST_LINE:
            raise Mistyped(f"That line is over {_LONGEST_LINE} characters long.")
        if not line:
            if not self._scripted and wants_ready(self.client.state):
                await self.request(Ready())
        elif offered and line.isdecimal():
            if not 1 <= int(line) <= len(offered):
                self._offered = offered
                raise Mistyped(f"Choose a number from 1 to {len(offered)}.")
            await self.request(offered[int(line) - 1])
        else:
            word, *rest = line.split(maxsplit=1)
            await find_verb(word).action(self, "".join(rest))

    def _offer(self, question: str, moves: tuple[Move, ...]) -> None:
        state = self.client.state
        assert state.game
        self._offered = [MakeMove(state.game.step, move) for move in moves]
        self.console.print(plain(question, "bold"))
        for number, move in enumerate(moves, 1):
            self.console.print(
                Text.assemble((f"  {number}: ", "cyan"), describe_choice(state, move))
            )
        self.console.print("Type its number, or another command.", style="dim")


def _bot_to_move(state: State) -> bool:
    game = state.game
    occupant = state.room.seats[game.turn] if game and not game.hand_scores else None
    is_yours = game and state.you and state.you.seat == game.turn
    return bool(
        occupant and (occupant.bot or occupant.covered) and not (is_yours or state.room.paused)
    )
