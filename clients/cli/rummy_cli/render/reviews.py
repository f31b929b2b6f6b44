"""A review's lessons, and a plot of the score."""

from collections.abc import Iterator
from functools import reduce
from itertools import groupby

from rich.text import Text

from rummy_cli.render.words import cards_text, plain, sentence, server_text, worded
from rummy_engine.numbering import Seat, all_seats, by_seat
from rummy_engine.phrases import Phrase
from rummy_engine.views import Appraisal, Moment
from rummy_protocol.record import Record
from rummy_protocol.replies import Review

_PLOT_ROWS = 11
_COLOURS = ("cyan", "yellow", "magenta", "green", "red", "blue", "white", "bright_black")


def lesson_lines(hand: int, found: Appraisal | Review) -> Iterator[Text]:
    if found.lessons:
        yield worded("terminal-lesson-heading", "bold", hand=hand)
    else:
        yield worded("terminal-lesson-none", hand=hand)
    for lesson in filter(None, (*found.lessons, found.luck, found.praise)):
        yield Text.assemble("  ", worded("lesson-title", "bold", kind=lesson.kind))
        yield Text.assemble("  ", server_text(Phrase(lesson.key, lesson.args), lesson.words))
        yield from _position(lesson)


def _position(lesson: Moment) -> Iterator[Text]:
    hand_label = worded("terminal-lesson-hand-label", "dim")
    pile_label = worded("terminal-lesson-pile-label", "dim")
    pile = cards_text(lesson.pile) or sentence("terminal-lesson-pile-empty")
    yield Text.assemble(
        "    ", hand_label, " ", cards_text(lesson.hand), "  ", pile_label, " ", pile
    )
    if lesson.melds:
        table_label = worded("terminal-lesson-table-label", "dim")
        melds = Text(" | ").join(map(cards_text, lesson.melds))
        yield Text.assemble("    ", table_label, " ", melds)


def score_plot(record: Record, width: int) -> Iterator[Text]:
    """Each player's total after each hand, as their seat's number; * is several at once."""
    names = [_holders(record, seat) for seat in all_seats(len(record.hands[0].players))]
    totals = [(0,) * len(names), *(hand.score.totals for hand in record.hands)]
    low, high = min(map(min, totals)), max(1, *map(max, totals))
    columns = min(width - 10, 6 * record.hand_count) + 1
    grid = [[Text(" ") for _ in range(columns)] for _ in range(_PLOT_ROWS)]
    for column in range(columns):
        hand, part = divmod(column * record.hand_count, columns - 1)
        before, after = totals[hand], totals[min(hand + 1, record.hand_count)]
        is_point = part < record.hand_count
        for seat in all_seats(len(names)):
            total = before[seat] + (after[seat] - before[seat]) * part / (columns - 1)
            row = grid[round((high - total) / (high - low) * (_PLOT_ROWS - 1))]
            mark = "·" if not is_point else str(seat + 1) if row[column].plain == " " else "*"
            row[column] = Text(mark, _COLOURS[seat])
    for number, row in enumerate(grid):
        label = f"{high - number * (high - low) / (_PLOT_ROWS - 1):.0f}" if number % 2 == 0 else ""
        yield Text(f"{label:>6} │", "dim") + Text().join(row)
    axis = sentence("terminal-record-plot-hands", hands=record.hand_count)
    yield Text(f"{'':>6} └{axis:─^{columns}}", "dim")
    yield Text("  ").join(
        Text.assemble(f"{seat + 1} ", plain(name), f": {totals[-1][seat]}", style=_COLOURS[seat])
        for seat, name in by_seat(names)
    )


def _holders(record: Record, seat: Seat) -> str:
    in_turn = groupby(hand.players[seat] for hand in record.hands)
    return reduce(_followed_by, (name for name, _ in in_turn))


def _followed_by(earlier: str, later: str) -> str:
    return sentence("terminal-record-plot-successor", earlier=earlier, later=later)
