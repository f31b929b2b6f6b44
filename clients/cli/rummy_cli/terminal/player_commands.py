"""The commands around the game that every player has."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from msgspec.structs import replace
from rich.console import Group
from rich.text import Text

from rummy_cli.terminal.board import board
from rummy_cli.terminal.hand_news import narrate_at_table
from rummy_cli.terminal.mistyped import Mistyped
from rummy_cli.terminal.reviews import lesson_lines
from rummy_cli.terminal.score_sheet import game_sheet, hand_sheet, is_by_teams
from rummy_cli.terminal.table_session import TableSession
from rummy_cli.terminal.typed_command import Action, Quit, TypedCommand, sending, without_words
from rummy_cli.terminal.typed_names import number_in, player_named
from rummy_cli.terminal.words import (
    worded,
)
from rummy_client import needs_attention
from rummy_engine.phrases import phrase
from rummy_protocol import requests
from rummy_protocol.record import write_record
from rummy_protocol.replies import Review, SheetPart, State


def _muting(*, on: bool) -> Action:
    async def action(session: TableSession, rest: str) -> None:
        who = rest.removesuffix(" for all")
        player = player_named(session.client.state, who)
        await session.request(requests.Mute(player.id, on, for_everyone=who != rest))
        if who == rest:
            key = "terminal-muted" if on else "terminal-unmuted"
            session.console.print(worded(key, "dim", name=player.label))

    return action


async def _score(session: TableSession, rest: str) -> None:
    wanted = number_in(rest, "score 2") if rest else None
    replies = await session.request(requests.AskSheet())
    parts = [reply for reply in replies if isinstance(reply, SheetPart)]
    lines = [line for part in parts for line in part.hands]
    state = session.client.state
    if wanted is None:
        sheet = game_sheet(lines)
    elif 1 <= wanted <= len(lines):
        line, rules = lines[wanted - 1], state.room.rules
        if not state.game or parts[0].game < state.room.games:
            # The host may have made or broken up teams since.
            rules = replace(rules, teams=is_by_teams(line.score))
        sheet = hand_sheet(line, rules)
    else:
        raise Mistyped(phrase("terminal-no-such-hand", game=parts[0].game, count=len(lines)))
    session.console.print(Group(*_which_game(state, parts[0].game), sheet))


def _which_game(state: State, shown: int) -> Iterator[Text]:
    """Nothing, while the room's only game is on the table."""
    latest = state.room.games
    if shown < latest:
        yield worded("terminal-earlier-game", "bold", latest=latest, game=shown)
    elif latest > 1 or not state.game:
        yield worded("terminal-this-game", "bold", game=shown)


async def _review(session: TableSession, rest: str) -> None:
    request = requests.AskReview(number_in(rest, "review 2") if rest else None)
    session.console.print(worded("terminal-reviewing", "dim"))
    for reply in await session.request(request):
        if isinstance(reply, Review):
            session.console.print(Group(*lesson_lines(reply.hand, reply.lessons)))


async def _save(session: TableSession, rest: str) -> None:
    session.check_connected()
    record = await session.client.record()
    stem = f"rummy-{session.client.welcome.code}-game{record.game}"
    copies = (Path(f"{stem}{f'-{number}' * (number > 1)}.json") for number in count(1))
    try:
        named = Path(rest.strip("\"'")).expanduser()
        path = named if rest else next(copy for copy in copies if not copy.exists())
        with path.open("xb") as file:
            file.write(write_record(record))
    except (OSError, RuntimeError, ValueError) as error:
        raise Mistyped(phrase("terminal-cannot-save", error=str(error))) from None
    saved = worded(
        "terminal-saved", count=record.hand_count, game=record.game, command=f"rummy verify {path}"
    )
    session.console.print(saved, soft_wrap=True)


async def _leave(session: TableSession, rest: str) -> None:
    session.is_leaving = True
    try:
        await without_words(requests.Leave())(session, rest)
    except Mistyped:
        # Nothing was sent, so a later goodbye is not of the player's own making.
        session.is_leaving = False
        raise


async def _sort(session: TableSession, rest: str) -> None:
    if rest.lower().removeprefix("by ") not in ("", "rank", "suit"):
        raise Mistyped(phrase("terminal-sort-how"))
    session.hand_by_rank = "rank" in rest.lower() if rest else not session.hand_by_rank


async def _table(session: TableSession, rest: str) -> None:
    session.console.print(board(session.client.state, hand_by_rank=session.hand_by_rank))


async def _log(session: TableSession, rest: str) -> None:
    for event in session.client.events:
        session.console.print(narrate_at_table(event, session.client.state))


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
    TypedCommand(
        "mute",
        "mute Bo",
        "terminal-help-mute",
        _muting(on=True),
    ),
    TypedCommand("unmute", "", "", _muting(on=False)),
    TypedCommand(
        "score",
        "score",
        "terminal-help-score",
        _score,
        ("sheet",),
    ),
    TypedCommand(
        "save",
        "save",
        "terminal-help-save",
        _save,
        ("record",),
    ),
    TypedCommand("review", "review", "terminal-help-review", _review),
    TypedCommand("sort", "sort", "terminal-help-sort", _sort),
    TypedCommand("log", "log", "terminal-help-log", _log),
    TypedCommand("back", "back", "terminal-help-back", without_words(requests.Back())),
    TypedCommand("leave", "leave", "terminal-help-leave", _leave),
    TypedCommand("quit", "quit", "terminal-help-quit", _quit, ("q", "exit")),
)
PROMPTED = (
    TypedCommand(
        "ready",
        "ready",
        "terminal-help-ready",
        without_words(requests.Ready()),
        ("next",),
    ),
    TypedCommand(
        "go",
        "go",
        "terminal-help-go",
        sending(lambda *_: requests.GoOn()),
        ("continue", "unpause"),
    ),
    TypedCommand("table", "table", "terminal-help-table", _table, ("show", "hand")),
    TypedCommand("wait", "wait", "terminal-help-wait", _wait),
)
