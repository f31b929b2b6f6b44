"""The running account of a game, which scrolls."""

from rich.console import Console

from rummy_cli.terminal.news import narrate, speaking_to
from rummy_cli.terminal.room_news import room_news
from rummy_cli.terminal.score_sheet import score_sheet
from rummy_cli.terminal.words import plain
from rummy_client.deal_check import DealCheck
from rummy_client.listener import Listener
from rummy_engine.events import Event, HandEnded, Stopped
from rummy_protocol.replies import ChatLine, State, Waiting

_EVENTS_ON_ARRIVAL = 8
_DEAL_CHECKS = {
    DealCheck.CHECKED: ("✓ Deal checked", "green"),
    DealCheck.UNCHECKED: ("Deal not fully checked", "dim"),
    DealCheck.FAILED: ("✗ DEAL CHECK FAILED", "bold red"),
}


class Narrator(Listener):
    def __init__(self, console: Console) -> None:
        self._console = console
        self._state: State | None = None
        self._is_lost = False

    def on_state(self, state: State, news: tuple[Event, ...]) -> None:
        before, self._state = self._state, state
        self._tell_room(before, state)
        self._tell_play(before, state, news)

    def _tell_room(self, before: State | None, state: State) -> None:
        if self._is_lost:
            self._console.print("Connected again.", style="green")
        elif before:
            for line in room_news(before.room, state):
                self._console.print(plain(line, "dim"))
        self._is_lost = False
        for notice in state.notices:
            self._console.print(plain(notice.message, "cyan"))
        if state.you and before and not before.you:
            self._console.print(plain(f"You are in seat {state.you.seat + 1} now.", "bold cyan"))

    def _tell_play(self, before: State | None, state: State, news: tuple[Event, ...]) -> None:
        if state.game and not (before and before.game):
            self._console.print(plain(" ".join(state.room.rules_in_words)))
        for event in news if before else news[-_EVENTS_ON_ARRIVAL:]:
            self._console.print(narrate(event, speaking_to(state)))
        if state.game and any(isinstance(event, HandEnded | Stopped) for event in news):
            self._console.print(score_sheet(state, state.game))

    def on_deal_check(self, check: DealCheck) -> None:
        title, style = _DEAL_CHECKS[check]
        self._console.print(plain(f"{title}: {check.value}.", style))

    def on_chat(self, line: ChatLine) -> None:
        self._console.print(plain(f"<{line.name}> ", "bold blue") + plain(line.text))

    def on_waiting(self, waiting: Waiting) -> None:
        self._console.print(plain(f"{waiting.message} Waiting…"))

    def on_disconnect(self) -> None:
        self._is_lost = True
        self._console.print("Lost the connection. Your game is safe; reconnecting…", style="yellow")
