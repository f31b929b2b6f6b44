"""Every command that can be typed at the table: its names, its help and what it does."""

from collections.abc import Awaitable, Callable
from difflib import get_close_matches
from typing import TYPE_CHECKING

from msgspec import Struct
from rich.table import Column, Table

from rummy_cli.autopilot import wants_ready
from rummy_cli.terminal import typed_moves
from rummy_cli.terminal.board import board
from rummy_cli.terminal.rule_sheets import room_sheet
from rummy_cli.terminal.typed_moves import Mistyped
from rummy_cli.terminal.words import narrate
from rummy_engine.choosing import read_settings
from rummy_engine.moves import Move, Pass
from rummy_protocol.replies import State
from rummy_protocol.requests import Ready, SetUp, Start

if TYPE_CHECKING:
    from rummy_cli.terminal.sitting import Sitting

Action = Callable[["Sitting", str], Awaitable[None]]


class Quit(Exception):
    pass


class Verb(Struct, frozen=True):
    name: str
    example: str
    help: str
    action: Action
    aliases: tuple[str, ...] = ()


def _moving(read: Callable[[State, str], Move]) -> Action:
    async def action(sitting: "Sitting", rest: str) -> None:
        await sitting.wait_for_bots()
        await sitting.move(read(sitting.client.state, rest))

    return action


def _draw_or_discard(state: State, rest: str) -> Move:
    drawing = not rest and state.game and state.game.phase == "draw"
    return (typed_moves.draw if drawing else typed_moves.discard)(state, rest)


async def _call(sitting: "Sitting", rest: str) -> None:
    await sitting.move(typed_moves.call(sitting.client.state, rest))


async def _rules(sitting: "Sitting", rest: str) -> None:
    if rest:
        await sitting.request(SetUp(read_settings([rest])))
    else:
        sitting.console.print(room_sheet(sitting.client.state.room.rules))


async def _start(sitting: "Sitting", rest: str) -> None:
    await sitting.request(Start())


async def _ready(sitting: "Sitting", rest: str) -> None:
    await sitting.request(Ready())


async def _sort(sitting: "Sitting", rest: str) -> None:
    if rest.lower().removeprefix("by ") not in ("", "rank", "suit"):
        raise Mistyped("Sort by suit or by rank, as in: sort rank")
    sitting.hand_by_rank = "rank" in rest.lower() if rest else not sitting.hand_by_rank


async def _table(sitting: "Sitting", rest: str) -> None:
    sitting.console.print(board(sitting.client.state, hand_by_rank=sitting.hand_by_rank))


async def _log(sitting: "Sitting", rest: str) -> None:
    for event in sitting.client.events:
        sitting.console.print(narrate(sitting.client.state, event))


async def _wait(sitting: "Sitting", rest: str) -> None:
    client = sitting.client
    await client.until(
        lambda now: client.has_turn or wants_ready(now) or (now.game and now.game.winners)
    )


async def _help(sitting: "Sitting", rest: str) -> None:
    """Short by default, so that it fits above the table on a small screen."""
    topic = rest.split()[0].lower() if rest else None
    verbs = MOVES if topic is None else VERBS if topic == "all" else (find_verb(topic),)
    lines = Table.grid(Column(style="bold", no_wrap=True), Column(), padding=(0, 2))
    for verb in verbs:
        if verb.help:
            lines.add_row(verb.example, verb.help)
    if topic is None:
        lines.add_row("help all", "The other commands, such as rules, sort and quit.")
    sitting.console.print(lines)
    sitting.console.print("10s, TS and 10♠ are one card. Tab completes; ↑ recalls.", style="dim")


async def _quit(sitting: "Sitting", rest: str) -> None:
    raise Quit


MOVES = (
    Verb("draw", "draw", "Draw from the stock (or just d).", _moving(typed_moves.draw), ("stock",)),
    Verb(
        "take",
        "take 6d",
        "Take that card and all above it; take alone is the top card.",
        _moving(typed_moves.take),
        ("t", "pick"),
    ),
    Verb(
        "meld",
        "meld 7h 7s 7d",
        "Put down a set or a run; meld alone lists yours.",
        _moving(typed_moves.meld),
        ("m",),
    ),
    Verb(
        "lay",
        "lay qc",
        "Add to a meld. To say where: lay qc 2, or lay as 2 low.",
        _moving(typed_moves.lay),
        ("l", "layoff", "add"),
    ),
    Verb("discard", "d 10s", "Discard, which ends your turn.", _moving(typed_moves.discard)),
    Verb("d", "", "", _moving(_draw_or_discard)),
    Verb("pass", "pass", "End the hand when the stock is empty.", _moving(lambda *_: Pass())),
)

VERBS = (
    *MOVES,
    Verb(
        "swap", "swap 7h", "Trade that card for its joker on the table.", _moving(typed_moves.swap)
    ),
    Verb("rummy", "r", 'Call "Rummy!"; r 8h says on which card.', _call, ("r", "rummy!", "call")),
    Verb(
        "rules",
        "rules jokers=2",
        "Set house rules in the lobby; alone, show them.",
        _rules,
        ("rule", "set"),
    ),
    Verb("start", "start", "As the host, deal the first hand.", _start),
    Verb("ready", "ready", "Ask for the next hand (or just Enter).", _ready, ("next",)),
    Verb("sort", "sort", "Sort your hand by rank, or by suit again.", _sort),
    Verb("table", "table", "Print the table.", _table, ("show", "hand")),
    Verb("log", "log", "Print all that has happened in this hand.", _log),
    Verb("wait", "wait", "In a script, wait until there is something to decide.", _wait),
    Verb("help", "help take", "Explain a command.", _help, ("h", "?")),
    Verb("quit", "quit", "Close this window. You keep your seat.", _quit, ("q", "exit")),
)

_BY_NAME = {name: verb for verb in VERBS for name in (verb.name, *verb.aliases)}


def find_verb(word: str) -> Verb:
    """A command by its name, an alias, or a start of its name that no other has."""
    word = word.lower().removeprefix("/")
    if word in _BY_NAME:
        return _BY_NAME[word]
    starting = [verb for verb in VERBS if verb.name.startswith(word)]
    if len(starting) == 1 and len(word) > 1:
        return starting[0]
    near = [verb.name for verb in starting] or get_close_matches(word, _BY_NAME, 1)
    guess = f" Did you mean {' or '.join(near[:3])}?" if near else ""
    raise Mistyped(f"{word[:30]!r} is not a command.{guess} Type help for the list.")
