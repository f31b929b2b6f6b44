"""The lines under the table: who everyone is waiting for, and what to type."""

from collections.abc import Iterator

from rich.text import Text

from rummy_cli.autopilot import is_over
from rummy_cli.terminal.waits import wait_lines
from rummy_cli.terminal.words import card_text, counted, name_of, names_of, typed
from rummy_engine.cards import by_suit, in_hand
from rummy_engine.options import Options
from rummy_engine.views import GameView
from rummy_protocol.replies import State


def guidance(state: State, age: float) -> Iterator[Text]:
    game, you = state.game, state.you
    if game is None:
        yield from _lobby(state)
    elif state.room.paused:
        yield Text(_pause(state), "yellow")
    elif game.phase == "game_over":
        yield from _after_game(state, game)
    elif game.phase == "hand_over":
        yield from _between_hands(state)
    elif you and you.options and you.seat == game.turn:
        yield from _own_turn(game, you.options)
    else:
        yield Text(f"It is {name_of(state, game.turn)}'s turn.")
    yield from _reminders(state)
    yield from wait_lines(state, age)


def _is_overdue(state: State, request: str) -> bool:
    return any(wait.request == request for wait in state.overdue)


def _lobby(state: State) -> Iterator[Text]:
    if "start" in state.powers:
        yield Text("Type start when everyone is here. Bots take the free seats.", "bold")
    elif not _is_overdue(state, "start"):
        yield Text(f"Waiting for {name_of(state, state.room.host)} to start the game.")
    if "set_up" in state.powers:
        yield Text("For seats, bots and house rules, type help lobby.", "dim")


def _after_game(state: State, game: GameView) -> Iterator[Text]:
    verdict = "The game is over." if game.winners else "The game is over, and nobody wins."
    if not state.you:
        yield Text(verdict)
    elif "rematch" in state.powers:
        yield Text(verdict)
        yield Text("Type rematch to play again, save to keep its record, or quit.")
    else:
        host = name_of(state, state.room.host)
        yield Text(verdict + f" {host} can start a rematch." * (not _is_overdue(state, "rematch")))
        yield Text("Type save to keep its record, or quit.")


def _pause(state: State) -> str:
    if state.room.paused == "host":
        return f"Paused by the host.{' Type go to go on.' * ('go_on' in state.powers)}"
    seats = enumerate(state.room.seats)
    missing = [
        seat for seat, player in seats if player and not (player.connected or player.covered)
    ]
    if not missing:
        return "Everyone is back."
    is_player = state.you is not None or state.next_seat is not None
    advice = " Type go to go on without them." * is_player
    return f"Paused: waiting for {names_of(state, missing)} to come back.{advice}"


def _between_hands(state: State) -> Iterator[Text]:
    seats = enumerate(state.room.seats)
    awaited = [seat for seat, p in seats if p and not (p.bot or p.ready or p.covered)]
    if state.you and state.you.seat in awaited:
        yield Text("Press Enter for the next hand, or type review for advice on this one.", "bold")
    elif awaited:
        advice = " Type deal to deal now." * ("deal" in state.powers)
        yield Text(f"Waiting for {names_of(state, awaited)} to be ready.{advice}")


def _reminders(state: State) -> Iterator[Text]:
    game, you = state.game, state.you
    if you and you.options and you.options.call:
        yield Text('If a pile card plays with no card of yours, type r to call "Rummy!".', "cyan")
    if game and game.stall_turns_left:
        turns = counted(game.stall_turns_left, "turn")
        yield Text(f"The hand ends in {turns} unless someone draws or plays a card.", "yellow")
    occupant = you and state.room.seats[you.seat]
    if occupant and occupant.covered and not is_over(state):
        yield Text("A bot plays for you while others are here. Type back to play.", "bold yellow")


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
        todo = Text(f"discard to end it (d and a card, like d {typed(options.discard[0])})")
    yield Text.assemble(("Your turn: ", "bold green"), todo, ".")
    melds = (sorted(map(in_hand, meld.cards), key=by_suit) for meld in options.melds)
    plays = list(dict.fromkeys(f"meld {' '.join(map(typed, cards))}" for cards in melds))[:3]
    plays += dict.fromkeys(f"lay {typed(in_hand(lay.cards[0]))}" for lay in options.lay_offs)
    plays += dict.fromkeys(f"swap {typed(swap.card)}" for swap in options.swaps)
    if plays:
        yield Text(f"You can: {' · '.join(plays[:6])}", "cyan")
