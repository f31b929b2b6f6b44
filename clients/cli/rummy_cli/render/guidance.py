"""The lines under the table: who everyone is waiting for, and what to type."""

from collections.abc import Iterator

from rich.text import Text

from rummy_cli.render.levels import after_a_win
from rummy_cli.render.members import own_member
from rummy_cli.render.seating import seating_advice
from rummy_cli.render.waits import wait_lines
from rummy_cli.render.words import name_of, names_of, phrase_text, typed, worded
from rummy_client import is_over
from rummy_engine.cards import by_suit, in_hand
from rummy_engine.numbering import by_seat
from rummy_engine.options import Options
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.views import GameView
from rummy_protocol.replies import State


def guidance(state: State, age: float) -> Iterator[Text]:
    game, you = state.game, state.you
    if game is None:
        yield from _lobby(state)
    elif state.room.paused:
        yield phrase_text(_pause(state), "yellow")
    elif game.phase == "game_over":
        yield from _after_game(state, game)
    elif game.phase == "hand_over":
        yield from _between_hands(state)
    elif you and you.options and you.seat == game.turn:
        yield from _own_turn(game, you.options)
    else:
        yield worded("terminal-their-turn", name=name_of(state, game.turn))
    yield from _reminders(state)
    yield from seating_advice(state)
    yield from wait_lines(state, age)


def _is_overdue(state: State, request: str) -> bool:
    return any(wait.request == request for wait in state.overdue)


def _lobby(state: State) -> Iterator[Text]:
    if "start" in state.powers:
        yield worded("terminal-type-start", "bold")
    elif not _is_overdue(state, "start"):
        yield worded("terminal-awaiting-start", name=name_of(state, state.room.host))
    if "set_up" in state.powers:
        yield worded("terminal-type-help-lobby", "dim")


def _after_game(state: State, game: GameView) -> Iterator[Text]:
    verdict = worded("terminal-game-over" if game.winners else "terminal-game-over-no-winner")
    if not own_member(state):
        yield verdict
    elif "rematch" in state.powers:
        has_won = state.you and state.you.seat in (game.winners or ())
        yield from after_a_win(state.room) if state.room.beaten and has_won else [verdict]
        yield worded("terminal-type-rematch")
    else:
        sentences = [verdict]
        if not _is_overdue(state, "rematch"):
            host = name_of(state, state.room.host)
            sentences.append(worded("terminal-host-can-rematch", name=host))
        yield Text(" ").join(sentences)
        yield worded("terminal-type-save")


def _pause(state: State) -> Phrase:
    if state.room.paused == "host":
        may_go_on = "go_on" in state.powers
        return phrase("terminal-paused-type-go" if may_go_on else "terminal-paused")
    seats = by_seat(state.room.seats)
    missing = [
        seat for seat, player in seats if player and not (player.connected or player.covered)
    ]
    if not missing:
        return phrase("terminal-everyone-back")
    is_player = state.you or state.next_seat is not None or "go_on" in state.powers
    key = "terminal-gathering-type-go" if is_player else "terminal-gathering"
    return phrase(key, names=names_of(state, missing), count=len(missing))


def _between_hands(state: State) -> Iterator[Text]:
    seats = by_seat(state.room.seats)
    awaited = [seat for seat, p in seats if p and not (p.bot or p.ready or p.covered)]
    if state.room.slow:
        yield worded("terminal-deal-is-coming")
    elif state.you and state.you.seat in awaited:
        yield worded("terminal-press-enter", "bold")
    elif awaited:
        may_deal = "deal" in state.powers
        key = "terminal-awaiting-ready-type-deal" if may_deal else "terminal-awaiting-ready"
        yield worded(key, names=names_of(state, awaited), count=len(awaited))


def _reminders(state: State) -> Iterator[Text]:
    game, you = state.game, state.you
    if you and you.options and you.options.call:
        yield worded("terminal-may-call", "cyan")
    if game and game.stall_turns_left:
        yield worded("terminal-stalling", "yellow", count=game.stall_turns_left)
    occupant = you and state.room.seats[you.seat]
    if occupant and occupant.covered and not is_over(state):
        yield worded("terminal-type-back", "bold yellow")


def _own_turn(game: GameView, options: Options) -> Iterator[Text]:
    heading = worded("terminal-your-turn", "bold green")
    yield Text.assemble(heading, " ", phrase_text(_instruction(game, options)))
    melds = (sorted(map(in_hand, meld.cards), key=by_suit) for meld in options.melds)
    plays = list(dict.fromkeys(f"meld {' '.join(map(typed, cards))}" for cards in melds))[:3]
    plays += dict.fromkeys(f"lay {typed(in_hand(lay.cards[0]))}" for lay in options.lay_offs)
    plays += dict.fromkeys(f"swap {typed(swap.card)}" for swap in options.swaps)
    if plays:
        yield worded("terminal-you-can", "cyan", commands=" · ".join(plays[:6]))


def _instruction(game: GameView, options: Options) -> Phrase:
    if game.phase == "draw":
        if not options.take:
            return phrase("terminal-do-draw" if options.draw else "terminal-do-pass")
        deepest = game.pile[-options.take[-1]]
        key = "terminal-do-draw-or-take" if options.draw else "terminal-do-pass-or-take"
        return phrase(key, example=f"take {typed(deepest)}")
    if options.must_play:
        return phrase("terminal-do-play", card=options.must_play)
    return phrase("terminal-do-discard", example=f"d {typed(options.discard[0])}")
