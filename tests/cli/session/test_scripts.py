"""A script acts on the frames that it has been shown."""

import asyncio
from io import StringIO

from rich.console import Console

from rummy_cli.table_commands.interpreter import Interpreter
from rummy_cli.table_commands.table_session import TableSession
from rummy_client import Client, Listener
from rummy_client.connection import Connection
from rummy_protocol.requests import AddEntropy, Create


async def test_a_line_finds_a_player_who_was_shown_while_the_client_awaited_an_answer(
    site, monkeypatch
):
    send, held_back, is_cy_shown = Connection.send, [], asyncio.Event()

    async def send_but_entropy(connection, request):
        if isinstance(request, AddEntropy):
            held_back.append((connection, request))
        else:
            await send(connection, request)

    class Script(Listener):
        def on_frame(self, frame):
            if '"Cy"' in frame:
                is_cy_shown.set()

    monkeypatch.setattr(Connection, "send", send_but_entropy)
    console = Console(file=StringIO())
    async with Client(site.url, Create("Ada", 3), Script()) as ada:
        interpreter = Interpreter(TableSession(ada, console, scripted=True), console)
        cy = await site.enter("join", code=ada.welcome.code, name="Cy")
        await is_cy_shown.wait()
        # In this order, so that the line is taken up before the answer can come.
        await asyncio.gather(interpreter.obey("kick cy"), send(*held_back.pop()))
        assert console.file.getvalue() == ""
        assert await cy.goodbye() == "unseated"
