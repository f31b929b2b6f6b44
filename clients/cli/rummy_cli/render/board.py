"""The table as it stands."""

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

from rummy_cli.render.guidance import guidance
from rummy_cli.render.hand_order import HandOrder, in_groups
from rummy_cli.render.meld_rows import MeldRows
from rummy_cli.render.score_sheet import games_won
from rummy_cli.render.seating import unseated_line
from rummy_cli.render.words import (
    card_text,
    is_you,
    name_of,
    names_of,
    plain,
    rule_texts,
    sentence,
    team_of,
    with_commas,
    worded,
)
from rummy_engine.numbering import Seat, all_seats, by_seat
from rummy_engine.options import Options
from rummy_engine.views import GameView
from rummy_protocol.replies import State


def board(
    state: State, *, hand_order: HandOrder = "suit", age: float = 0, length: Iterable[Text] = ()
) -> RenderableType:
    """`age` is the seconds since the state came, for its countdowns. `length` is for a lobby."""
    game = state.game
    parts: list[RenderableType] = [Rule(_title(state), style="dim", align="left")]
    if game is None:
        parts += *_lobby(state), *(Text.assemble("  ", line) for line in length)
    elif not game.tallies:
        parts += _players(state, game), *unseated_line(state), _cards(state, game, hand_order)
    else:
        parts += unseated_line(state)
    return Group(*parts, *guidance(state, age))


def _title(state: State) -> Text:
    room = state.room
    labels = [worded("terminal-title-room", code=room.code), *_progress(state)]
    if room.name:
        labels.insert(0, plain(room.name))
    if room.slow:
        labels.append(worded("terminal-title-slow"))
    if room.locked:
        labels.append(worded("terminal-title-locked"))
    return Text(" · ").join(labels)


def _progress(state: State) -> Iterator[Text]:
    game, rules = state.game, state.room.rules
    if game is None:
        yield worded("terminal-title-lobby")
    elif not rules.hands:
        yield worded("terminal-title-hand", hand=game.hand)
    elif game.hand <= rules.hands:
        yield worded("terminal-title-hand-of", hand=game.hand, hands=rules.hands)
    else:
        yield worded("terminal-title-tie-break", hand=game.hand)
    if not rules.hands:
        yield worded("terminal-title-target", target=str(rules.target))
    elif game is None:
        yield worded("terminal-title-hands", hands=rules.hands)


def _lobby(state: State) -> Iterator[Text]:
    for seat, occupant in by_seat(state.room.seats):
        who = _player(state, seat) if occupant else worded("terminal-free-seat", "dim")
        yield Text.assemble(f"  {seat + 1}. ", who)
    yield from unseated_line(state)
    if state.room.former:
        yield Text.assemble("  ", games_won(state.room), style="dim")
    for rule in rule_texts(state.room):
        yield Text.assemble("  • ", rule)
    if state.room.slow:
        yield Text.assemble("  • ", worded("terminal-slow-rule", days=state.room.turn_days or 0))


def _player(state: State, seat: Seat) -> Text:
    notes = with_commas(_notes(state, seat))
    return Text.assemble(plain(name_of(state, seat)), (f" ({notes})" if notes else "", "dim"))


def _notes(state: State, seat: Seat) -> Iterator[str]:
    room, game = state.room, state.game
    occupant = room.seats[seat]
    assert occupant
    if is_you(state, seat):
        yield sentence("terminal-note-you")
    if seat == room.host and room.stand_in:
        yield sentence("terminal-note-stand-in")
    elif seat == room.host and not (game and is_you(state, seat)):
        yield sentence("terminal-note-host")
    if team := team_of(state, seat):
        yield sentence("terminal-note-team", team=team)
    if occupant.bot:
        yield sentence("terminal-note-bot", level=occupant.bot)
    if occupant.left and not occupant.connected:
        yield sentence("terminal-note-left")
    elif not (occupant.connected or room.slow):
        yield sentence("terminal-note-away")
    if occupant.borrowed_from:
        yield sentence("notice-borrowed-from", owner=occupant.borrowed_from)
    if occupant.covered:
        yield sentence("terminal-note-covered")
    if occupant.wins and not game:
        yield sentence("terminal-note-wins", count=occupant.wins)
    if game and seat in game.barred:
        yield sentence("terminal-note-barred")


def _players(state: State, game: GameView) -> Table:
    titles = ("terminal-column-cards", "terminal-column-on-table", "terminal-column-total")
    numbers = (Column(worded(title), justify="right") for title in titles)
    players = Table("", "", *numbers, box=None, header_style="dim", pad_edge=False)
    for seat, size in by_seat(game.hand_sizes):
        players.add_row(
            "▶" if seat == game.turn else "",
            _player(state, seat),
            *map(str, (size, game.table_points[seat], game.totals[seat])),
            style="bold" if seat == game.turn else "",
        )
    return players


def _cards(state: State, game: GameView, hand_order: HandOrder) -> Table:
    you = state.you
    options = (you and you.options) or Options()
    rows = Table.grid(Column(style="dim", no_wrap=True), Column(), padding=(0, 2))
    if game.melds:
        names = names_of(state, all_seats(len(game.hand_sizes)))
        rows.add_row(worded("terminal-row-melds"), MeldRows(game.melds, names))
    rows.add_row(worded("terminal-row-stock"), worded("terminal-stock-size", count=game.stock))
    pile = Text(" ").join(
        _marked(card, len(game.pile) - place in options.take)
        for place, card in enumerate(game.pile)
    )
    if game.pile:
        pile = Text.assemble(pile, " ", worded("terminal-pile-top", "dim"))
    rows.add_row(worded("terminal-row-pile"), pile or worded("terminal-pile-empty", "dim"))
    if you:
        groups = (
            Text(" ").join(_marked(card, card == options.must_play) for card in group)
            for group in in_groups(you.cards, hand_order, state.room.rules)
        )
        rows.add_row(worded("terminal-row-hand"), Text("  ").join(groups))
    return rows


def _marked(card: str, marked: bool) -> Text:
    if not marked:
        return card_text(card)
    return Text.assemble(("[", "bold yellow"), card_text(card), ("]", "bold yellow"))
