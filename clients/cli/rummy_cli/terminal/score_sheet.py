"""The score sheet: one hand in full, or a game hand by hand."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from rummy_cli.terminal.words import cards_text, harmless, is_your_hand, listed, name_in_hand, plain
from rummy_engine.rules import Rules, side_of
from rummy_engine.scoring import Score, Tally
from rummy_engine.views import GameView
from rummy_protocol.replies import RoomView, SheetLine, State

_NOT_COUNTED = "This hand does not count: the game was ended during it."


def score_sheet(state: State, game: GameView) -> RenderableType:
    assert game.tallies
    assert game.hand_scores
    seats = range(len(game.tallies))
    names = [name_in_hand(state, seat) + " (you)" * is_your_hand(state, seat) for seat in seats]
    score = Score(game.tallies, game.hand_scores, game.totals, game.winners)
    tally = wins_tally(state.room)
    shows_tally = game.winners is not None and state.room.games > 1 and tally
    return Group(
        hand_sheet(SheetLine(game.hand, tuple(names), score), state.room.rules),
        *[plain(f"Games won: {tally}.")] * bool(shows_tally),
    )


def wins_tally(room: RoomView) -> str:
    seated = [f"{player.label} {player.wins}" for player in room.seats if player and player.wins]
    former = [f"{player.name} {player.wins} (no seat now)" for player in room.former]
    return ", ".join(seated + former)


def hand_sheet(line: SheetLine, rules: Rules) -> RenderableType:
    """The cards first and the figures last, where a small screen still shows them."""
    names = [harmless(name) for name in line.players]
    title = Text(f"\nScore after hand {line.hand}", "bold")
    return Group(
        title,
        *_cards(names, line.score),
        *([] if _counts(line.score) else [Text(_NOT_COUNTED)]),
        _figures(names, line.score, rules),
        *_verdict(names, line.score),
    )


def game_sheet(lines: Sequence[SheetLine]) -> RenderableType:
    """Where a seat has changed person, the new name heads the rest of its column."""
    players = lines[0].players
    names = (Column(plain(name), justify="right", max_width=10) for name in players)
    sheet = Table("Hand", *names, box=None, collapse_padding=True)
    for line in lines:
        if line.players != players:
            pairs = zip(players, line.players, strict=True)
            sheet.add_row("", *(plain(now if now != was else "", "bold") for was, now in pairs))
            players = line.players
        points = (_signed(each) if _counts(line.score) else "-" for each in line.score.hand_scores)
        sheet.add_row(str(line.hand), *points)
    sheet.add_row("Total", *map(str, lines[-1].score.totals), style="bold")
    return Group(sheet, Text("For the cards of one hand, type for example: score 1", "dim"))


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
    held = ", caught with " if _counts(score) else ", held "
    for name, tally in zip(names, score.tallies, strict=True):
        yield Text.assemble(
            name,
            (" played ", "dim"),
            cards_text(tally.tabled) or "nothing",
            (held if tally.held else "", "dim"),
            cards_text(tally.held),
        )


def _figures(names: list[str], score: Score, rules: Rules) -> Table:
    columns = {
        "Table": [_signed(tally.tabled_points) for tally in score.tallies],
        "Held": [_signed(-tally.held_points) for tally in score.tallies],
        "Bonus": [_signed(tally.bonus) if tally.bonus else "" for tally in score.tallies],
        "Team" if rules.teams else "Hand": list(map(_signed, score.hand_scores)),
        "Total": list(map(str, score.totals)),
    }
    columns = {title: cells for title, cells in columns.items() if any(cells)}
    if not _counts(score):
        columns = {"Total": columns["Total"]}
    numbers = (Column(title, justify="right", no_wrap=True, min_width=5) for title in columns)
    figures = Table(Column(), *numbers, box=None, header_style="dim", collapse_padding=True)
    sides = {seat: side_of(rules, len(names), seat) for seat in range(len(names))}
    for seat in sorted(sides, key=sides.__getitem__):
        cells = [column[seat] for column in columns.values()]
        # A team's figures stand once, beside its second player.
        if rules.teams and seat == sides[seat]:
            cells[-2:] = [""] * len(cells[-2:])
        figures.add_row(Text(names[seat], no_wrap=True, overflow="ellipsis"), *cells)
    return figures


def _verdict(names: list[str], score: Score) -> Iterator[Text]:
    if winners := score.winners:
        who = listed([names[seat] for seat in winners])
        verb = "wins" if len(winners) == 1 else "win"
        yield Text(f"\n{who} {verb} with {score.totals[winners[0]]} points!", "bold green")


def _signed(points: int) -> str:
    return f"{points:+}" if points else "0"
