from contextlib import AsyncExitStack
from io import StringIO

import pytest
from rich.console import Console

from rummy_cli.render.board import board
from rummy_cli.session.narrator import Narrator
from rummy_cli.table_commands.interpreter import Interpreter
from rummy_cli.table_commands.table_session import TableSession
from rummy_client.client import Client
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site
from rummy_protocol.requests import AskCatalogue, Claim, Create, Join, Start
from rummy_server.table.timers.pace import Pace


class Typist:
    """A person at the terminal client, in the test's own loop."""

    def __init__(self, site, entrance):
        self._console = Console(file=StringIO(), width=200)
        self.client = Client(site.url, entrance, Narrator(self._console))
        self._session = None

    async def sync(self):
        """Take in all that has been sent so far."""
        await self.client.request(AskCatalogue())

    async def type(self, line):
        """Returns what that printed."""
        await self.sync()
        start = len(self._console.file.getvalue())
        self._session = self._session or TableSession(self.client, self._console, scripted=False)
        await Interpreter(self._session, self._console).obey(line)
        return self._console.file.getvalue()[start:]

    async def account(self):
        await self.sync()
        return self._console.file.getvalue()

    async def board(self):
        await self.sync()
        console = Console(file=StringIO(), width=200)
        console.print(board(self.state))
        return console.file.getvalue()

    async def drop(self, witness):
        await self.client.__aexit__()
        await witness.client.until(lambda state: not state.room.seats[self.seat].connected)

    state = property(lambda self: self.client.state)
    seat = property(lambda self: self.state.you.seat)
    code = property(lambda self: self.client.welcome.code)
    token = property(lambda self: self.client.welcome.token)


class Evening:
    """Typists at a server whose clock the test drives. Its bots take a second a move."""

    def __init__(self, site, stack):
        self.site, self.clock, self._stack = site, site.clock, stack

    async def enter(self, entrance):
        typist = Typist(self.site, entrance)
        await self._stack.enter_async_context(typist.client)
        return typist

    async def lobby(self, host, *guests, seats=None):
        first = await self.enter(Create(host, seats or 1 + len(guests)))
        return [first, *[await self.enter(Join(first.code, name)) for name in guests]]

    async def game(self, *names, seats=None):
        players = await self.lobby(*names, seats=seats)
        await players[0].client.request(Start())
        for player in players:
            await player.sync()
        return players

    async def ask(self, witness, name, seat=None):
        """A claim by someone who only waits."""
        wire = await self.site.enter("claim", code=witness.code, name=name, seat=seat)
        await witness.sync()
        return wire

    async def admit(self, host, name, seat=None):
        """Someone whom `host` allows a seat."""
        key = f"{name}'s key"
        asking = await self.site.enter("claim", code=host.code, name=name, seat=seat, key=key)
        await host.type("allow")
        typist = await self.enter(Claim(host.code, name, seat, key, watch=True))
        await asking.close()
        return typist

    async def play_on(self, *players):
        """One move: a person draws or discards, or a bot is given its time."""
        for player in players:
            await player.sync()
        mover = next((player for player in players if player.client.has_turn), None)
        if mover is None:
            await self.clock.advance(1)
        elif mover.state.game.phase == "draw":
            await mover.type("draw" if mover.state.game.stock else "pass")
        else:
            await mover.type(f"d {mover.state.you.options.discard[0]}")

    async def finish_hand(self, *players):
        while not players[0].state.game.hand_scores:
            await self.play_on(*players)
            await players[0].sync()


@pytest.fixture
async def evening(tmp_path):
    site = Site(tmp_path / "data", ManualClock(), pace=Pace(bot_delay=1))
    async with site, AsyncExitStack() as stack:
        yield Evening(site, stack)
