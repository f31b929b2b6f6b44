"""The table as it stands."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

from rummy_cli.terminal.guidance import guidance
from rummy_cli.terminal.score_sheet import wins_tally
from rummy_cli.terminal.words import (
    card_text,
    cards_text,
    counted,
    is_you,
    name_of,
    plain,
    team_of,
)
from rummy_engine.cards import by_rank
from rummy_engine.melds import Meld
from rummy_engine.options import Options
from rummy_engine.views import GameView, SeatView
from rummy_protocol.replies import State


def board(state: State, *, hand_by_rank: bool = False, age: float = 0) -> RenderableType:
    """`age` is the seconds since the state came, for its countdowns."""
    room, game = state.room, state.game
    title = (
        f"Room {room.code} · {f'hand {game.hand}' if game else 'lobby'} · to {room.rules.target}"
    )
    title += " · locked" * room.locked
    parts: list[RenderableType] = [Rule(plain(title), style="dim", align="left")]
    if game is None:
        parts += (
            Text.assemble(f"  {seat + 1}. ", _player(state, seat) if occupant else ("free", "dim"))
            for seat, occupant in enumerate(room.seats)
        )
        if room.former:
            parts.append(plain(f"  Games won: {wins_tally(room)}.", "dim"))
        parts += (plain(f"  • {sentence}") for sentence in room.rules_in_words)
    elif not game.tallies:
        parts += _players(state, game), _cards(game, state.you, hand_by_rank)
    return Group(*parts, *guidance(state, age))


def _player(state: State, seat: int) -> Text:
    occupant = state.room.seats[seat]
    assert occupant
    runs_table = seat == state.room.host
    notes = {
        "you": is_you(state, seat),
        "host": runs_table and not state.room.stand_in and not (state.game and is_you(state, seat)),
        "stand-in host": runs_table and state.room.stand_in,
        f"team {team_of(state, seat)}": team_of(state, seat),
        f"{occupant.bot} bot": occupant.bot,
        "left" if occupant.left else "away": not occupant.connected,
        "bot playing": occupant.covered,
        counted(occupant.wins, "win"): occupant.wins and not state.game,
        "may not call": state.game and seat in state.game.barred,
    }
    note = ", ".join(note for note, applies in notes.items() if applies)
    return Text.assemble(name_of(state, seat), plain(f" ({note})" if note else "", "dim"))


def _players(state: State, game: GameView) -> Table:
    numbers = (Column(title, justify="right") for title in ("Cards", "On table", "Total"))
    players = Table("", "", *numbers, box=None, header_style="dim", pad_edge=False)
    for seat, size in enumerate(game.hand_sizes):
        players.add_row(
            "▶" if seat == game.turn else "",
            _player(state, seat),
            *map(str, (size, game.table_points[seat], game.totals[seat])),
            style="bold" if seat == game.turn else "",
        )
    return players


def _cards(game: GameView, you: SeatView | None, hand_by_rank: bool) -> Table:
    options = (you and you.options) or Options()
    rows = Table.grid(Column(style="dim", no_wrap=True), Column(), padding=(0, 2))
    if game.melds:
        rows.add_row("Melds", melds_row(game.melds))
    rows.add_row("Stock", counted(game.stock, "card"))
    pile = Text(" ").join(
        _marked(card, len(game.pile) - place in options.take)
        for place, card in enumerate(game.pile)
    )
    rows.add_row("Pile", pile + Text(" ←top", "dim") if game.pile else Text("empty", "dim"))
    if you:
        cards = sorted(you.cards, key=by_rank) if hand_by_rank else you.cards
        groups = (
            Text(" ").join(_marked(card, card == options.must_play) for card in group)
            for _, group in groupby(cards, key=itemgetter(0 if hand_by_rank else 1))
        )
        rows.add_row("Hand", Text("  ").join(groups))
    return rows


def melds_row(melds: Iterable[Meld]) -> Columns:
    numbered = (
        Text.assemble((f"{number}) ", "cyan"), cards_text(meld.cards))
        for number, meld in enumerate(melds, 1)
    )
    return Columns(numbered, padding=(0, 3))


def _marked(card: str, marked: bool) -> Text:
    if not marked:
        return card_text(card)
    return Text.assemble(("[", "bold yellow"), card_text(card), ("]", "bold yellow"))
