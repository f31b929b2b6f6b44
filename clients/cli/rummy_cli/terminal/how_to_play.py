"""How to play at this table, laid out for a terminal."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from rummy_cli.terminal.rule_sheets import value_sheet
from rummy_cli.terminal.words import cards_text, phrase_text, worded
from rummy_engine.how_to_play import how_to_play
from rummy_protocol.replies import RoomView


def how_to_play_sheets(room: RoomView) -> Iterator[RenderableType]:
    for topic in how_to_play(room.rules, len(room.seats)):
        points = Table.grid(padding=(0, 1))
        for point in topic.points:
            points.add_row("-", phrase_text(point.text))
            if point.examples:
                points.add_row("", Text("    ").join(map(cards_text, point.examples)))
        yield from (phrase_text(topic.title, "underline"), points, "")
    yield value_sheet(room.rules)
    yield worded("terminal-help-rules-footer", "dim")
