"""Every command that can be typed at the table, and the help for them."""

from difflib import get_close_matches

from rich.console import Group
from rich.table import Column, Table

from rummy_cli.render.rule_sheets import how_to_play_sheets
from rummy_cli.render.words import worded
from rummy_cli.table_commands.command import TypedCommand
from rummy_cli.table_commands.errors import Mistyped
from rummy_cli.table_commands.general import AROUND_THE_GAME, PROMPTED
from rummy_cli.table_commands.history import PAST_GAMES
from rummy_cli.table_commands.host import HOSTING, LOBBY
from rummy_cli.table_commands.moves import CALL, MOVES, SWAP
from rummy_cli.table_commands.standing import STANDING
from rummy_cli.table_commands.table_session import TableSession
from rummy_engine.phrases import phrase


async def _help(session: TableSession, rest: str) -> None:
    """In topics, so that each fits above the table on a small screen."""
    rules = session.client.state.room.rules
    moves = (*MOVES, *[SWAP] * rules.joker_swap, *[CALL] * rules.call_rummy)
    topics = {"": moves, "more": AROUND_THE_GAME, "lobby": LOBBY, "host": HOSTING, "all": COMMANDS}
    topics["table"] = (*STANDING, *PAST_GAMES)
    topics["joker"] = topics["jokers"] = (SWAP,)
    topic = "".join(rest.lower().split()[:1])
    if topic == "rules":
        session.console.print(Group(*how_to_play_sheets(session.client.state.room)))
        return
    lines = Table.grid(Column(style="bold", no_wrap=True), Column(), padding=(0, 2))
    for command in topics.get(topic) or (find_command(topic),):
        if command.help_key:
            lines.add_row(command.example, worded(command.help_key))
    if topic.startswith("joker") or (rules.jokers and not topic):
        lines.add_row("lay joker=8h", worded("terminal-help-joker"))
    if topic == "more":
        lines.add_row("help table", worded("terminal-help-table-topic"))
    if not topic:
        lines.add_row("help rules", worded("terminal-help-rules-topic"))
        lines.add_row("help more", worded("terminal-help-more"))
        lines.add_row("", worded("terminal-help-typing"), style="dim")
    session.console.print(lines)


_HELP = TypedCommand("help", "help take", "terminal-help-help", _help, ("h", "?"))
COMMANDS = (
    *MOVES,
    SWAP,
    CALL,
    *AROUND_THE_GAME,
    *PROMPTED,
    *LOBBY,
    *HOSTING,
    *STANDING,
    *PAST_GAMES,
    _HELP,
)

_BY_NAME = {name: command for command in COMMANDS for name in (command.name, *command.aliases)}


def commands_starting(word: str) -> list[TypedCommand]:
    """A move comes before the commands that only add to its name: "tak" is not "takeover"."""
    starting = [command for command in COMMANDS if command.name.startswith(word)]
    moves = tuple(command.name for command in starting if command in MOVES)
    return [it for it in starting if it in MOVES or not it.name.startswith(moves)]


def find_command(word: str) -> TypedCommand:
    """A command by its name or an alias. A move may also be cut short, as in "disc"."""
    word = word.lower().removeprefix("/")
    if word in _BY_NAME:
        return _BY_NAME[word]
    starting = commands_starting(word)
    if len(starting) == 1 and starting[0] in MOVES:
        return starting[0]
    near = [command.name for command in starting] or get_close_matches(word, _BY_NAME, 1)
    if not near:
        raise Mistyped(phrase("terminal-no-such-command", word=word[:30]))
    guesses = dict(zip(("first", "second", "third"), near, strict=False))
    raise Mistyped(phrase("terminal-did-you-mean", word=word[:30], count=len(guesses), **guesses))
