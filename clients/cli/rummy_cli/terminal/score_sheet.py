"""The score sheet after a hand."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from rummy_cli.terminal.words import cards_text, is_you, name_of, names_of, team_of
from rummy_engine.views import GameView
from rummy_protocol.replies import State


def score_sheet(state: State, game: GameView) -> RenderableType:
    """The cards first and the figures last, where a small screen still shows them."""
    return Group(
        Text(f"\nScore after hand {game.hand}", "bold"),
        *_cards(state, game),
        _figures(state, game),
        *_verdict(state, game),
    )


def _cards(state: State, game: GameView) -> Iterator[Text]:
    for seat, tally in enumerate(game.tallies or ()):
        yield Text.assemble(
            name_of(state, seat),
            (" played ", "dim"),
            cards_text(tally.tabled) or "nothing",
            (", caught with " if tally.held else "", "dim"),
            cards_text(tally.held),
        )


def _figures(state: State, game: GameView) -> Table:
    tallies = game.tallies or ()
    columns = {
        "Team": [team_of(state, seat) for seat in range(len(tallies))],
        "Table": [_signed(tally.tabled_points) for tally in tallies],
        "Held": [_signed(-tally.held_points) for tally in tallies],
        "Bonus": [_signed(tally.bonus) if tally.bonus else "" for tally in tallies],
        "Hand": [_signed(score) for score in game.hand_scores or ()],
        "Total": [str(total) for total in game.totals],
    }
    columns = {title: cells for title, cells in columns.items() if any(cells)}
    numbers = (Column(title, justify="right", no_wrap=True, min_width=5) for title in columns)
    figures = Table(Column(), *numbers, box=None, header_style="dim", collapse_padding=True)
    for seat, cells in enumerate(zip(*columns.values(), strict=True)):
        you = is_you(state, seat)
        name = Text(name_of(state, seat) + " (you)" * you, no_wrap=True, overflow="ellipsis")
        figures.add_row(name, *cells, style="bold" if you else "")
    return figures


def _verdict(state: State, game: GameView) -> Iterator[Text]:
    if winners := game.winners:
        verb = "wins" if len(winners) == 1 else "win"
        total = game.totals[winners[0]]
        yield Text(f"\n{names_of(state, winners)} {verb} with {total} points!", "bold green")


def _signed(points: int) -> str:
    return f"{points:+}" if points else "0"
