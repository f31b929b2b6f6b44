"""The score sheet: one hand in full, or a game hand by hand."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from rummy_cli.render.words import (
    harmless,
    is_your_hand,
    name_in_hand,
    plain,
    sentence,
    server_words,
    with_commas,
    worded,
)
from rummy_engine.numbering import Seat, all_seats
from rummy_engine.rules import Rules, side_of
from rummy_engine.scoring import Score, Tally
from rummy_engine.views import GameView
from rummy_protocol.messages import PlayerId
from rummy_protocol.replies import RoomView, SheetLine, State
from rummy_protocol.results import CountsFor


def score_sheet(state: State, game: GameView) -> RenderableType:
    assert game.tallies
    assert game.hand_scores
    seats = all_seats(len(game.tallies))
    names = tuple(_name_on_sheet(state, seat) for seat in seats)
    score = Score(game.tallies, game.hand_scores, game.totals, game.winners)
    room = state.room
    line = SheetLine(game.hand, names, score)
    sheet = hand_sheet(line, room.rules, room.counts_for, state.player)
    anyone_has_won = room.former or any(player and player.wins for player in room.seats)
    if game.winners is not None and room.games > 1 and anyone_has_won:
        return Group(sheet, games_won(room))
    return sheet


def _name_on_sheet(state: State, seat: Seat) -> str:
    name = name_in_hand(state, seat)
    return sentence("terminal-sheet-you", name=name) if is_your_hand(state, seat) else name


def games_won(room: RoomView) -> Text:
    seated = [
        sentence("terminal-wins-of-player", name=player.label, wins=player.wins)
        for player in room.seats
        if player and player.wins
    ]
    former = [
        sentence("terminal-wins-of-former-player", name=player.name, wins=player.wins)
        for player in room.former
    ]
    return worded("terminal-games-won", tally=with_commas(seated + former))


def hand_sheet(
    line: SheetLine, rules: Rules, counts_for: Sequence[CountsFor], you: PlayerId | None = None
) -> RenderableType:
    """The cards first and the figures last, where a small screen still shows them."""
    names = [harmless(name) for name in line.players]
    is_scheduled = rules.hands and line.hand <= rules.hands
    key = "terminal-sheet-title-of" if is_scheduled else "terminal-sheet-title"
    title = Text.assemble("\n", worded(key, "bold", hand=line.hand, hands=rules.hands or 0))
    is_tied = rules.hands and line.hand >= rules.hands and line.score.winners is None
    return Group(
        title,
        *_cards(names, line.score),
        *([] if _counts(line.score) else [worded("terminal-sheet-not-counted")]),
        _figures(names, line.score, rules),
        *_verdict(line, counts_for, you),
        *([worded("terminal-sheet-lead-shared", "bold")] if is_tied else []),
    )


def game_sheet(
    lines: Sequence[SheetLine], counts_for: Sequence[CountsFor], you: PlayerId | None, example: str
) -> RenderableType:
    """Where a seat has changed person, the new name heads the rest of its column."""
    players = lines[0].players
    names = (Column(plain(name), justify="right", max_width=10) for name in players)
    sheet = Table(
        Column(worded("terminal-column-hand-number")), *names, box=None, collapse_padding=True
    )

    def head_with(later: tuple[str, ...]) -> None:
        nonlocal players
        if later != players:
            pairs = zip(players, later, strict=True)
            sheet.add_row("", *(plain(now if now != was else "", "bold") for was, now in pairs))
            players = later

    for line in lines:
        head_with(line.players)
        points = (_signed(each) if _counts(line.score) else "-" for each in line.score.hand_scores)
        sheet.add_row(str(line.hand), *points)
    head_with(tuple(seat.name for seat in counts_for) or players)
    sheet.add_row(worded("terminal-column-total"), *map(str, lines[-1].score.totals), style="bold")
    advice = worded("terminal-type-score", "dim", example=example)
    return Group(sheet, *_verdict(lines[-1], counts_for, you), advice)


def changes_of_hands(counts_for: Sequence[CountsFor]) -> list[Text]:
    """These go wherever a game's outcome does."""
    return [server_words(seat.note) for seat in counts_for if seat.note]


def is_by_teams(score: Score) -> bool:
    """Whether anyone was scored more or less than their own cards came to."""
    return _counts(score) and score.hand_scores != tuple(map(_own_points, score.tallies))


def _own_points(tally: Tally) -> int:
    return tally.tabled_points - tally.held_points + tally.bonus


def _counts(score: Score) -> bool:
    """A hand that the host cut short may keep its cards' points, and yet score nothing."""
    if score.winners is None or any(score.hand_scores):
        return True
    return not any(map(_own_points, score.tallies))


def _cards(names: list[str], score: Score) -> Iterator[Text]:
    for name, tally in zip(names, score.tallies, strict=True):
        if not tally.held:
            key = "terminal-sheet-played"
        elif _counts(score):
            key = "terminal-sheet-played-and-caught"
        else:
            key = "terminal-sheet-played-and-held"
        yield worded(
            key,
            name=name,
            played=len(tally.tabled),
            tabled_cards=tally.tabled,
            held_cards=tally.held,
        )


def _figures(names: list[str], score: Score, rules: Rules) -> Table:
    sum_title = "terminal-column-team" if rules.teams else "terminal-column-hand-points"
    columns = {
        "terminal-column-table": [_signed(tally.tabled_points) for tally in score.tallies],
        "terminal-column-held": [_signed(-tally.held_points) for tally in score.tallies],
        "terminal-column-bonus": [
            _signed(tally.bonus) if tally.bonus else "" for tally in score.tallies
        ],
        sum_title: list(map(_signed, score.hand_scores)),
    }
    columns = {title: cells for title, cells in columns.items() if any(cells) and _counts(score)}
    columns["terminal-column-total"] = list(map(str, score.totals))
    numbers = (
        Column(worded(title), justify="right", no_wrap=True, min_width=5) for title in columns
    )
    figures = Table(Column(), *numbers, box=None, header_style="dim", collapse_padding=True)
    sides = {seat: side_of(rules, len(names), seat) for seat in all_seats(len(names))}
    for seat in sorted(sides, key=sides.__getitem__):
        cells = [column[seat] for column in columns.values()]
        # A team's figures stand once, beside its second player.
        if rules.teams and seat == sides[seat]:
            cells[-2:] = [""] * len(cells[-2:])
        figures.add_row(Text(names[seat], no_wrap=True, overflow="ellipsis"), *cells)
    return figures


def _verdict(
    line: SheetLine, counts_for: Sequence[CountsFor], you: PlayerId | None
) -> Iterator[Text]:
    score, names = line.score, [_name_in_result(seat, you) for seat in counts_for] or line.players
    if winners := score.winners:
        verdict = worded(
            "terminal-sheet-winners",
            "bold green",
            names=[names[seat] for seat in winners],
            count=len(winners),
            points=str(score.totals[winners[0]]),
        )
        yield Text.assemble("\n", verdict)
    if winners is not None:
        yield from changes_of_hands(counts_for)


def _name_in_result(seat: CountsFor, you: PlayerId | None) -> str:
    is_yours = you is not None and seat.player == you
    return sentence("terminal-sheet-you", name=seat.name) if is_yours else seat.name


def _signed(points: int) -> str:
    return f"{points:+}" if points else "0"
