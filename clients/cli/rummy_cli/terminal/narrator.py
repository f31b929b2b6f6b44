"""The running account of a game, which scrolls."""

from rich.console import Console

from rummy_cli.client import Listener
from rummy_cli.terminal.score_sheet import score_sheet
from rummy_cli.terminal.words import comings_and_goings, narrate, plain
from rummy_engine.events import Event, HandEnded
from rummy_protocol.replies import State

_EVENTS_ON_ARRIVAL = 8


class Narrator(Listener):
    def __init__(self, console: Console) -> None:
        self._console = console
        self._state: State | None = None
        self._is_lost = False

    def on_state(self, state: State, news: tuple[Event, ...]) -> None:
        before, self._state = self._state, state
        if self._is_lost:
            self._console.print("Connected again.", style="green")
        elif before:
            for line in comings_and_goings(before, state):
                self._console.print(line)
        if state.game and not (before and before.game):
            self._console.print(plain(" ".join(state.room.rules_in_words)))
        self._is_lost = False
        for event in news if before else news[-_EVENTS_ON_ARRIVAL:]:
            self._console.print(narrate(state, event))
            if isinstance(event, HandEnded) and state.game:
                self._console.print(score_sheet(state, state.game))

    def on_disconnect(self) -> None:
        self._is_lost = True
        self._console.print("Lost the connection. Your game is safe; reconnecting…", style="yellow")
