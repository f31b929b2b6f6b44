"""Showing a recorded game."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import Console, Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from rummy_cli.render.hand_news import narrate
from rummy_cli.render.meld_rows import MeldRows
from rummy_cli.render.score_sheet import hand_sheet
from rummy_cli.render.words import cards_text, plain, worded
from rummy_engine.cards import by_suit
from rummy_engine.numbering import by_seat
from rummy_protocol.replaying import Moment
from rummy_protocol.replies import SheetLine
from rummy_protocol.results import CountsFor

if TYPE_CHECKING:
    from prompt_toolkit import Application


def print_replay(
    moments: Sequence[Moment], counts_for: Sequence[CountsFor], console: Console
) -> None:
    for place, moment in enumerate(moments):
        console.print(Group(*_account(moments, place)))
        if moment.game.score or moment.game.step == moment.game.turn_began:
            console.print(_position(moment, counts_for))


def step_through(moments: Sequence[Moment], counts_for: Sequence[CountsFor], place: int) -> None:
    _viewer(moments, counts_for, place).run()


async def step_through_at_table(
    moments: Sequence[Moment], counts_for: Sequence[CountsFor], place: int
) -> None:
    """The table's prompt gives up the keys and the screen meanwhile."""
    from prompt_toolkit.application import in_terminal

    async with in_terminal():
        await _viewer(moments, counts_for, place).run_async()


def _viewer(
    moments: Sequence[Moment], counts_for: Sequence[CountsFor], place: int
) -> "Application[None]":
    # Slow to import, which commands that need no keyboard should not pay.
    from prompt_toolkit import ANSI, Application
    from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
    from prompt_toolkit.layout import FormattedTextControl, Layout, Window

    console, keys = Console(highlight=False), KeyBindings()

    def screen() -> ANSI:
        moment = moments[place]
        title = worded(
            "terminal-replay-title",
            "bold",
            hand=moment.game.hand,
            place=place + 1,
            count=len(moments),
        )
        legend = worded("terminal-replay-keys", "dim")
        account = _account(moments, place)
        with console.capture() as capture:
            console.print(Group(title, "", _position(moment, counts_for), "", *account, "", legend))
        return ANSI(capture.get())

    def bind(names: Sequence[str], *, moves: int = 0, hands: int = 0) -> None:
        def go(event: KeyPressEvent) -> None:
            nonlocal place
            wanted = max(1, moments[place].game.hand + hands)
            starts = (index for index, moment in enumerate(moments) if moment.game.hand == wanted)
            place = next(starts, len(moments)) if hands else place + moves
            place = max(0, min(place, len(moments) - 1))

        for name in names:
            keys.add(name)(go)

    bind(["right", "enter", " "], moves=1)
    bind(["left", "backspace"], moves=-1)
    bind(["down", "pagedown"], hands=1)
    bind(["up", "pageup"], hands=-1)
    for name in ("q", "c-c", "c-d"):
        keys.add(name)(lambda event: event.app.exit())
    layout = Layout(Window(FormattedTextControl(screen, show_cursor=False)))
    return Application(layout, key_bindings=keys, full_screen=True)


def _account(moments: Sequence[Moment], place: int) -> Iterator[Text]:
    moment, before = moments[place], moments[max(0, place - 1)]
    for event in moment.events:
        yield narrate(event, moment.hand.players, melds=before.game.melds)


def _position(moment: Moment, counts_for: Sequence[CountsFor]) -> RenderableType:
    game = moment.game
    if game.score:
        line = SheetLine(game.hand, moment.hand.players, game.score)
        return hand_sheet(line, game.rules, counts_for)
    rows = Table.grid(Column(style="dim", no_wrap=True), Column(), padding=(0, 2))
    for seat, (name, hand) in by_seat(zip(moment.hand.players, game.hands, strict=True)):
        marker = "▶" if seat == game.turn else " "
        rows.add_row(
            Text.assemble(f"{marker} ", plain(name)), cards_text(sorted(hand, key=by_suit))
        )
    for title, content in (
        ("terminal-row-melds", MeldRows(game.melds, moment.hand.players)),
        ("terminal-row-stock", worded("terminal-stock-size", count=len(game.stock))),
        ("terminal-row-pile", cards_text(game.pile)),
    ):
        rows.add_row(Text.assemble("  ", worded(title)), content)
    return rows
