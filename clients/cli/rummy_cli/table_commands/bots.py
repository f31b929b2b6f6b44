"""The host's commands for all the table's bots at once."""

from typing import cast, get_args

from rummy_bots.levels import LEVELS
from rummy_cli.render.levels import ladder_table
from rummy_cli.render.words import worded
from rummy_cli.table_commands.command import TypedCommand
from rummy_cli.table_commands.errors import Mistyped
from rummy_cli.table_commands.table_session import TableSession
from rummy_engine.numbering import by_seat
from rummy_engine.phrases import phrase
from rummy_protocol.people import Ladder
from rummy_protocol.requests import AddBot, BotLevel, BotPace, Rematch, SetUp, Start


async def _bots(session: TableSession, rest: str) -> None:
    if not rest:
        session.console.print(ladder_table(Ladder()))
        return
    if (level := rest.lower()) not in LEVELS:
        raise Mistyped(phrase("terminal-name-the-bots-level", levels=", ".join(LEVELS)))
    await session.request(SetUp(bots=cast(BotLevel, level)))
    # One that was given a level of its own has kept it.
    for seat, player in by_seat(session.client.state.room.seats):
        if player and player.bot not in (None, level):
            await session.request(AddBot(seat))


async def _climb(session: TableSession, rest: str) -> None:
    if rest:
        raise Mistyped(phrase("terminal-takes-no-words"))
    if not (level := session.client.state.room.next_level):
        raise Mistyped(phrase("terminal-nothing-to-climb"))
    await session.request(Rematch())
    await _bots(session, level)
    await session.request(Start())


async def _pace(session: TableSession, rest: str) -> None:
    paces = get_args(BotPace)
    if not rest:
        pace = session.client.state.room.bot_pace
        session.console.print(worded("terminal-bot-pace", pace=pace))
    elif rest.lower() in paces:
        await session.request(SetUp(bot_pace=cast(BotPace, rest.lower())))
    else:
        raise Mistyped(phrase("terminal-name-a-pace", paces=", ".join(paces)))


ALL_BOTS = (
    TypedCommand("bots", "bots expert", "terminal-help-bots", _bots, ("level",)),
    TypedCommand("pace", "pace fast", "terminal-help-pace", _pace, ("speed",)),
    TypedCommand("climb", "climb", "terminal-help-climb", _climb),
)
