"""The lines under the table about clocks, claims and waits that have gone on too long."""

from collections.abc import Iterator
from math import ceil

from rich.text import Text

from rummy_cli.terminal.words import harmless, name_of, seating_time
from rummy_protocol.replies import Overdue, State
from rummy_protocol.text import name_key


def wait_lines(state: State, age: float) -> Iterator[Text]:
    yield from _countdowns(state, age)
    yield from _promises(state)
    yield from _claims(state)
    for wait in state.overdue:
        if advice := _way_past(state, wait):
            yield Text(advice, "bold yellow")


def _countdowns(state: State, age: float) -> Iterator[Text]:
    for countdown in state.countdowns:
        left, name = f"{max(0, ceil(countdown.seconds - age))} s", name_of(state, countdown.seat)
        if countdown.kind == "turn":
            yield Text(f"Time left for this turn: {left}.", "yellow")
        else:
            advice = " Type extend for more time, or cover for none." * ("extend" in state.powers)
            yield Text(f"A bot covers for {name} in {left}.{advice}", "yellow")


def _promises(state: State) -> Iterator[Text]:
    for promise in state.room.promised:
        if promise.seat != state.next_seat:
            seat = f"Seat {promise.seat + 1} ({name_of(state, promise.seat)})"
            yield Text(f"{seat} goes to {harmless(promise.name)} at {seating_time(state)}.", "cyan")
        elif promise.kind == "lent":
            yield Text("As it was not the host who allowed it, the seat is only lent.", "cyan")
    if state.next_seat is not None:
        yours = f"Seat {state.next_seat + 1} is yours from {seating_time(state)}."
        yield Text(f"{yours} Until then, you watch.", "bold cyan")


def _claims(state: State) -> Iterator[Text]:
    claims = state.room.claims
    unanswered = {wait.claim: wait.seat for wait in state.overdue if wait.request == "answer"}
    for claim in claims:
        name = harmless(claim.name)
        whom = f" {name}" * (len(claims) > 1)
        advice = f" Type allow{whom} or deny{whom}."
        holder = name_of(state, claim.seat)
        asker = f"Someone called {name}" if name_key(name) == name_key(holder) else name
        line = f"{asker} asks for {holder}'s seat."
        if "answer" in state.powers:
            line += advice
        elif claim.id in unanswered:
            line += f" {name_of(state, unanswered[claim.id])} has not answered.{advice}"
        yield Text(line, "bold yellow")


def _way_past(state: State, wait: Overdue) -> str | None:
    """An unanswered claim has its advice on its own line."""
    name = name_of(state, wait.seat)
    match wait.request:
        case "cover" if wait.seat is not None:
            is_alone = sum(other.request == "cover" for other in state.overdue) == 1
            command = "cover" if is_alone else f"cover {wait.seat + 1}"
            return f"{name} is taking a long time. Type {command} to have a bot play for them."
        case "start":
            return f"{name} has not started the game. Type start to deal anyway."
        case "go_on":
            return f"{name} has kept the game paused a long time. Type go to go on."
        case "rematch":
            return f"{name} has not started a rematch. Type rematch to play again."
    return None
