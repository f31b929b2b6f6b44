"""The table as it stands."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

from rummy_cli.terminal.words import (
    card_text,
    cards_text,
    counted,
    is_you,
    name_of,
    names_of,
    plain,
    team_of,
    typed,
)
from rummy_engine.cards import by_rank, by_suit, in_hand
from rummy_engine.options import Options
from rummy_engine.views import GameView, SeatView
from rummy_protocol.replies import State


def board(state: State, *, hand_by_rank: bool = False) -> RenderableType:
    room, game = state.room, state.game
    title = (
        f"Room {room.code} · {f'hand {game.hand}' if game else 'lobby'} · to {room.rules.target}"
    )
    parts: list[RenderableType] = [Rule(plain(title), style="dim", align="left")]
    if game is None:
        parts += (
            Text.assemble(f"  {seat + 1}. ", _player(state, seat) if occupant else ("free", "dim"))
            for seat, occupant in enumerate(room.seats)
        )
        parts += (plain(f"  • {sentence}") for sentence in room.rules_in_words)
    elif not game.tallies:
        parts += _players(state, game), _cards(game, state.you, hand_by_rank)
    return Group(*parts, *_guidance(state))


def _player(state: State, seat: int) -> Text:
    occupant = state.room.seats[seat]
    assert occupant
    notes = {
        "you": is_you(state, seat),
        "host": seat == state.room.host and not state.game,
        f"team {team_of(state, seat)}": team_of(state, seat),
        f"{occupant.bot} bot": occupant.bot,
        "away": not occupant.connected,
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
        melds = (
            Text.assemble((f"{number}) ", "cyan"), cards_text(meld.cards))
            for number, meld in enumerate(game.melds, 1)
        )
        rows.add_row("Melds", Columns(melds, padding=(0, 3)))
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


def _marked(card: str, marked: bool) -> Text:
    if not marked:
        return card_text(card)
    return Text.assemble(("[", "bold yellow"), card_text(card), ("]", "bold yellow"))


def _guidance(state: State) -> Iterator[Text]:
    """Whose move it is, and what to type."""
    room, game, you = state.room, state.game, state.you
    if game is None:
        if is_you(state, room.host):
            yield Text("Type start when everyone is here. Bots take the free seats.", "bold")
            yield Text("Type rules to see the house rules, or rules jokers=2 to set one.", "dim")
        else:
            yield Text(f"Waiting for {name_of(state, room.host)} to start the game.")
    elif game.phase == "game_over":
        yield Text("The game is over. Type quit to leave.")
    elif game.phase == "hand_over":
        awaited = [s for s, seat in enumerate(room.seats) if seat and not (seat.bot or seat.ready)]
        if you and you.seat in awaited:
            yield Text("Press Enter when you are ready for the next hand.", "bold")
        elif awaited:
            yield Text(f"Waiting for {names_of(state, awaited)} to be ready.")
    elif you and you.options and you.seat == game.turn:
        yield from _own_turn(game, you.options)
    else:
        yield Text(f"It is {name_of(state, game.turn)}'s turn.")
    if you and you.options and you.options.call:
        yield Text('See a playable card in the pile? Type r to call "Rummy!".', "cyan")
    if game and game.stall_turns_left:
        turns = counted(game.stall_turns_left, "turn")
        yield Text(f"The hand ends in {turns} unless someone draws or plays a card.", "yellow")


def _own_turn(game: GameView, options: Options) -> Iterator[Text]:
    if game.phase == "draw":
        todo = Text("draw from the stock" if options.draw else "pass to end the hand")
        if options.take:
            todo.append(
                f", or take a [marked] card (like take {typed(game.pile[-options.take[-1]])})"
            )
    elif options.must_play:
        todo = Text.assemble("play the ", card_text(options.must_play), " that you took")
    else:
        todo = Text(f"discard to end it (d and a card, like d {typed(options.discard[-1])})")
    yield Text.assemble(("Your turn: ", "bold green"), todo, ".")
    melds = (sorted(map(in_hand, meld.cards), key=by_suit) for meld in options.melds)
    plays = list(dict.fromkeys(f"meld {' '.join(map(typed, cards))}" for cards in melds))[:3]
    plays += dict.fromkeys(f"lay {typed(in_hand(lay.cards[0]))}" for lay in options.lay_offs)
    plays += dict.fromkeys(f"swap {typed(swap.card)}" for swap in options.swaps)
    if plays:
        yield Text(f"You can: {' · '.join(plays[:6])}", "cyan")
