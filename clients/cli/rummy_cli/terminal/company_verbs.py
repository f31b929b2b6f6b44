"""The commands around the game that every player has."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from rich.console import Group
from rich.text import Text

from rummy_cli.autopilot import is_over, wants_ready
from rummy_cli.terminal.board import board
from rummy_cli.terminal.naming import number_in, player_named
from rummy_cli.terminal.news import narrate, speaking_to
from rummy_cli.terminal.reviews import lesson_lines
from rummy_cli.terminal.score_sheet import game_sheet, hand_sheet, is_by_teams
from rummy_cli.terminal.verb import Action, Mistyped, Quit, Verb, bare, sending
from rummy_cli.terminal.words import counted, plain
from rummy_protocol import requests
from rummy_protocol.record import write_record
from rummy_protocol.replies import Review, SheetPart, State

if TYPE_CHECKING:
    from rummy_cli.terminal.sitting import Sitting


def _muting(*, on: bool) -> Action:
    async def action(sitting: "Sitting", rest: str) -> None:
        who = rest.removesuffix(" for all")
        player = player_named(sitting.client.state, who)
        await sitting.request(requests.Mute(player.id, on, for_everyone=who != rest))
        if who == rest:
            sitting.console.print(plain(f"You {'no longer ' * on}hear {player.label}.", "dim"))

    return action


async def _score(sitting: "Sitting", rest: str) -> None:
    wanted = number_in(rest, "score 2") if rest else None
    replies = await sitting.request(requests.AskSheet())
    parts = [reply for reply in replies if isinstance(reply, SheetPart)]
    lines = [line for part in parts for line in part.hands]
    state = sitting.client.state
    if wanted is None:
        sheet = game_sheet(lines)
    elif 1 <= wanted <= len(lines):
        line, rules = lines[wanted - 1], state.room.rules
        if not state.game or parts[0].game < state.room.games:
            # The host may have made or broken up teams since.
            rules = replace(rules, teams=is_by_teams(line.score))
        sheet = hand_sheet(line, rules)
    else:
        raise Mistyped(f"The sheet of game {parts[0].game} has {counted(len(lines), 'hand')}.")
    sitting.console.print(Group(*_which_game(state, parts[0].game), sheet))


def _which_game(state: State, shown: int) -> Iterator[Text]:
    """Nothing, while the room's only game is on the table."""
    latest = state.room.games
    if shown < latest:
        yield Text(f"Game {latest} has no finished hand yet, so this is game {shown}.", "bold")
    elif latest > 1 or not state.game:
        yield Text(f"This is game {shown}.", "bold")


async def _review(sitting: "Sitting", rest: str) -> None:
    request = requests.AskReview(number_in(rest, "review 2") if rest else None)
    sitting.console.print("Playing the hand out in other ways…", style="dim")
    for reply in await sitting.request(request):
        if isinstance(reply, Review):
            sitting.console.print(Group(*lesson_lines(reply.hand, reply.lessons)))


async def _save(sitting: "Sitting", rest: str) -> None:
    sitting.check_connected()
    record = await sitting.client.record()
    stem = f"rummy-{sitting.client.welcome.code}-game{record.game}"
    copies = (Path(f"{stem}{f'-{number}' * (number > 1)}.json") for number in count(1))
    try:
        named = Path(rest.strip("\"'")).expanduser()
        path = named if rest else next(copy for copy in copies if not copy.exists())
        with path.open("xb") as file:
            file.write(write_record(record))
    except (OSError, RuntimeError, ValueError) as error:
        raise Mistyped(f"Can't save there: {error}") from None
    hands = counted(record.hand_count, "hand")
    saved = f"Saved {hands} of game {record.game}. To check them: rummy verify {path}"
    sitting.console.print(plain(saved), soft_wrap=True)


async def _leave(sitting: "Sitting", rest: str) -> None:
    sitting.is_leaving = True
    try:
        await bare(requests.Leave())(sitting, rest)
    except Mistyped:
        # Nothing was sent, so a later goodbye is not of the player's own making.
        sitting.is_leaving = False
        raise


async def _sort(sitting: "Sitting", rest: str) -> None:
    if rest.lower().removeprefix("by ") not in ("", "rank", "suit"):
        raise Mistyped("Sort by suit or by rank, as in: sort rank")
    sitting.hand_by_rank = "rank" in rest.lower() if rest else not sitting.hand_by_rank


async def _table(sitting: "Sitting", rest: str) -> None:
    sitting.console.print(board(sitting.client.state, hand_by_rank=sitting.hand_by_rank))


async def _log(sitting: "Sitting", rest: str) -> None:
    for event in sitting.client.events:
        sitting.console.print(narrate(event, speaking_to(sitting.client.state)))


async def _wait(sitting: "Sitting", rest: str) -> None:
    client = sitting.client
    await sitting.wait_for_seat()
    await client.until(lambda state: client.has_turn or wants_ready(state) or is_over(state))


async def _quit(sitting: "Sitting", rest: str) -> None:
    raise Quit


COMPANY = (
    Verb("say", "say hello", "Chat.", sending(lambda _, rest: requests.Say(rest)), ("chat",)),
    Verb(
        "mute",
        "mute Bo",
        "Stop hearing someone, until unmute. Host: mute Bo for all.",
        _muting(on=True),
    ),
    Verb("unmute", "", "", _muting(on=False)),
    Verb(
        "score",
        "score",
        "Show the scores hand by hand; score 2 shows that hand's cards.",
        _score,
        ("sheet",),
    ),
    Verb(
        "save",
        "save",
        "Save the record of the finished hands; save FILE says where.",
        _save,
        ("record",),
    ),
    Verb("review", "review", "See what cost you most in the last hand.", _review),
    Verb("sort", "sort", "Sort your hand by rank, or by suit again.", _sort),
    Verb("log", "log", "Print all that has happened in this hand.", _log),
    Verb("back", "back", "Take your seat back from a bot.", bare(requests.Back())),
    Verb("leave", "leave", "Give up your seat; in a game, a bot takes over.", _leave),
    Verb("quit", "quit", "Close this window. You keep your seat.", _quit, ("q", "exit")),
)
PROMPTED = (
    Verb(
        "ready",
        "ready",
        "Ask for the next hand (or just Enter).",
        bare(requests.Ready()),
        ("next",),
    ),
    Verb(
        "go",
        "go",
        "Go on after a pause.",
        sending(lambda *_: requests.GoOn()),
        ("continue", "unpause"),
    ),
    Verb("table", "table", "Print the table.", _table, ("show", "hand")),
    Verb("wait", "wait", "In a script, wait until there is something to decide.", _wait),
)
