"""The bots' levels: who plays at each, and how."""

from collections.abc import Iterator, Sequence

from rich.emoji import Emoji
from rich.table import Column, Table
from rich.text import Text

from rummy_bots.characters import CHARACTERS
from rummy_cli.render.words import plain, worded
from rummy_engine.phrases import phrase
from rummy_protocol.people import Ladder
from rummy_protocol.replies import RoomView


def introductions(before: RoomView | None, room: RoomView) -> Iterator[Text]:
    """A line for each level that has just come to the table."""
    known = {player.bot for player in before.seats if player} if before else set()
    for level in CHARACTERS:
        names = [player.label for player in room.seats if player and player.bot == level]
        if names and level not in known:
            yield _introduction(names, level)


def after_a_win(room: RoomView) -> Iterator[Text]:
    yield worded("ladder-won", "bold green", level=room.beaten)
    if level := room.next_level:
        yield worded("terminal-type-climb", "bold", level=level)
        yield _introduction(list(CHARACTERS[level])[:1], level)
    else:
        yield worded("ladder-top")


def ladder_table(ladder: Ladder) -> Table:
    """The strongest at the top. An empty ladder leaves only who they are and how they play."""
    table = Table.grid(Column(style="bold"), Column(no_wrap=True), Column(), padding=(0, 2))
    rungs = {rung.level: rung for rung in ladder.rungs}
    for level, faces in reversed(CHARACTERS.items()):
        name, face = next(iter(faces.items()))
        notes = []
        if (rung := rungs.get(level)) and rung.games:
            notes.append(worded("ladder-record", wins=rung.wins, games=rung.games))
            notes += [worded("ladder-beaten", "bold green")] * rung.is_beaten
        if level == ladder.next_level:
            notes.append(worded("ladder-next", "bold yellow"))
        lines = filter(None, (Text(" · ").join(notes), worded("level-line", "dim", level=level)))
        table.add_row(
            level, plain(f"{Emoji(face.replace('-', '_'))} {name}"), Text("\n").join(lines)
        )
    return table


def _introduction(names: Sequence[str], level: str) -> Text:
    line = phrase("level-line", level=level)
    return worded("terminal-level-line", "dim", names=names, level=level, line=line)
