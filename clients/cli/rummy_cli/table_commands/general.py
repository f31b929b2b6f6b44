"""The commands around the game that every player has."""

from rummy_cli.render.board import board
from rummy_cli.render.hand_news import HandNews
from rummy_cli.render.rule_sheets import value_sheet
from rummy_cli.render.words import worded
from rummy_cli.table_commands.command import Action, Quit, TypedCommand, sending, without_words
from rummy_cli.table_commands.errors import Mistyped
from rummy_cli.table_commands.history import LOOKING_BACK
from rummy_cli.table_commands.parse_names import member_named
from rummy_cli.table_commands.table_session import TableSession
from rummy_client import needs_attention
from rummy_engine.phrases import phrase
from rummy_protocol import requests


def _muting(*, on: bool) -> Action:
    async def action(session: TableSession, rest: str) -> None:
        who = rest.removesuffix(" for all")
        player = member_named(session.client.state, who)
        await session.request(requests.Mute(player.id, on, for_everyone=who != rest))
        if who == rest:
            key = "terminal-muted" if on else "terminal-unmuted"
            session.console.print(worded(key, "dim", name=player.label))

    return action


async def _leave(session: TableSession, rest: str) -> None:
    session.is_leaving = True
    try:
        await without_words(requests.Leave())(session, rest)
    except Mistyped:
        # Nothing was sent, so a later goodbye is not of the player's own making.
        session.is_leaving = False
        raise


async def _sort(session: TableSession, rest: str) -> None:
    match rest.lower().removeprefix("by "):
        case "":
            session.hand_order = "rank" if session.hand_order == "suit" else "suit"
        case "suit" | "rank" as order:
            session.hand_order = order
        case "melds" | "meld":
            session.hand_order = "melds"
        case _:
            raise Mistyped(phrase("terminal-sort-how"))


async def _table(session: TableSession, rest: str) -> None:
    session.console.print(board(session.client.state, hand_order=session.hand_order))


async def _values(session: TableSession, rest: str) -> None:
    session.console.print(value_sheet(session.client.state.room.rules))


async def _log(session: TableSession, rest: str) -> None:
    for line in HandNews().lines_at_table(session.client.events, session.client.state):
        session.console.print(line)


async def _wait(session: TableSession, rest: str) -> None:
    await session.wait_for_seat()
    await session.client.until(needs_attention)


async def _quit(session: TableSession, rest: str) -> None:
    raise Quit


AROUND_THE_GAME = (
    TypedCommand(
        "say",
        "say hello",
        "terminal-help-say",
        sending(lambda _, rest: requests.Say(rest)),
        ("chat",),
    ),
    TypedCommand("mute", "mute Bo", "terminal-help-mute", _muting(on=True)),
    TypedCommand("unmute", "", "", _muting(on=False)),
    *LOOKING_BACK,
    TypedCommand("values", "values", "terminal-help-values", _values, ("points",)),
    TypedCommand("sort", "sort", "terminal-help-sort", _sort),
    TypedCommand("log", "log", "terminal-help-log", _log),
    TypedCommand("back", "back", "terminal-help-back", without_words(requests.Back())),
    TypedCommand("leave", "leave", "terminal-help-leave", _leave),
    TypedCommand("quit", "quit", "terminal-help-quit", _quit, ("q", "exit")),
)
PROMPTED = (
    TypedCommand(
        "ready", "ready", "terminal-help-ready", without_words(requests.Ready()), ("next",)
    ),
    TypedCommand(
        "go", "go", "terminal-help-go", sending(lambda *_: requests.GoOn()), ("continue", "unpause")
    ),
    TypedCommand("table", "table", "terminal-help-table", _table, ("show", "hand")),
    TypedCommand("wait", "wait", "terminal-help-wait", _wait),
)
