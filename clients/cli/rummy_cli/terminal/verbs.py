"""Every command that can be typed at the table, and the help for them."""

from difflib import get_close_matches
from typing import TYPE_CHECKING

from rich.table import Column, Table

from rummy_cli.terminal.company_verbs import COMPANY, PROMPTED
from rummy_cli.terminal.host_verbs import HOSTING, LOBBY
from rummy_cli.terminal.move_verbs import CALL, MOVES, SWAP
from rummy_cli.terminal.verb import Mistyped, Verb

if TYPE_CHECKING:
    from rummy_cli.terminal.sitting import Sitting


async def _help(sitting: "Sitting", rest: str) -> None:
    """In topics, so that each fits above the table on a small screen."""
    rules = sitting.client.state.room.rules
    moves = (*MOVES, *[SWAP] * rules.joker_swap, *[CALL] * rules.call_rummy)
    topics = {"": moves, "more": COMPANY, "lobby": LOBBY, "host": HOSTING, "all": VERBS}
    topics["joker"] = topics["jokers"] = (SWAP,)
    topic = "".join(rest.lower().split()[:1])
    lines = Table.grid(Column(style="bold", no_wrap=True), Column(), padding=(0, 2))
    for verb in topics.get(topic) or (find_verb(topic),):
        if verb.help:
            lines.add_row(verb.example, verb.help)
    if topic.startswith("joker") or (rules.jokers and not topic):
        lines.add_row("lay joker=8h", "Say what a joker is; or type just joker, and be asked.")
    if not topic:
        lines.add_row("help more", "Chat, scores and leaving. Also: help lobby, help host.")
        lines.add_row("", "10s, TS and 10♠ are one card. Tab completes; ↑ recalls.", style="dim")
    sitting.console.print(lines)


_HELP = Verb("help", "help take", "Explain a command.", _help, ("h", "?"))
VERBS = (*MOVES, SWAP, CALL, *COMPANY, *PROMPTED, *LOBBY, *HOSTING, _HELP)

_BY_NAME = {name: verb for verb in VERBS for name in (verb.name, *verb.aliases)}


def find_verb(word: str) -> Verb:
    """A command by its name or an alias. A move may also be cut short, as in "disc"."""
    word = word.lower().removeprefix("/")
    if word in _BY_NAME:
        return _BY_NAME[word]
    starting = [verb for verb in VERBS if verb.name.startswith(word)]
    if len(starting) == 1 and starting[0] in MOVES:
        return starting[0]
    near = [verb.name for verb in starting] or get_close_matches(word, _BY_NAME, 1)
    guess = f" Did you mean {' or '.join(near[:3])}?" if near else ""
    raise Mistyped(f"{word[:30]!r} is not a command.{guess} Type help for the list.")
