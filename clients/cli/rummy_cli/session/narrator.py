"""The running account of a game, which scrolls."""

from collections.abc import Callable, Sequence

from rich.console import Console, Group
from rich.text import Text

from rummy_cli.render.catching_up import EVENTS_ON_ARRIVAL, missed_hand, since_last_turn
from rummy_cli.render.hand_news import HandNews
from rummy_cli.render.levels import introductions
from rummy_cli.render.room_news import room_news
from rummy_cli.render.score_sheet import score_sheet
from rummy_cli.render.words import phrase_text, plain, rule_texts, server_text, server_words, worded
from rummy_client import Listener
from rummy_client.deal_check import DealCheck
from rummy_engine.events import Event, HandEnded, Stopped
from rummy_engine.phrases import Phrase
from rummy_protocol.messages import PlayerId
from rummy_protocol.past import Recap
from rummy_protocol.replies import ChatLine, State, Waiting

_DEAL_CHECKS = {
    DealCheck.CHECKED: ("terminal-deal-checked", "green"),
    DealCheck.UNCHECKED: ("terminal-deal-unchecked", "dim"),
    DealCheck.FAILED: ("terminal-deal-check-failed", "bold red"),
}


class Narrator(Listener):
    def __init__(self, console: Console) -> None:
        self._console = console
        self._state: State | None = None
        self._is_lost = False
        self._hand_news = HandNews()
        self._player: PlayerId | None = None
        self.before_waiting: Callable[[], None] = lambda: None

    def on_player(self, player: PlayerId | None) -> None:
        self._player = player

    def on_state(self, state: State, news: tuple[Event, ...]) -> None:
        before, self._state = self._state, state
        self._tell_room(before, state)
        self._tell_play(before, state, news)
        self._announce(before, state)

    def _announce(self, before: State | None, state: State) -> None:
        """Last, so that what else was missed does not push it off the screen."""
        takeover = state.room.takeover
        for news in state.announcements:
            if before and news in before.announcements:
                continue
            self._console.print(server_words(news, "bold yellow"))
            if news.kind == "takeover" and takeover and takeover.player == state.player:
                self._console.print(worded("terminal-type-takeover-off", "dim"))

    def _tell_room(self, before: State | None, state: State) -> None:
        if self._is_lost:
            self._console.print(worded("terminal-connected-again", "green"))
        elif before:
            for line in room_news(before.room, state):
                self._console.print(phrase_text(line, "dim"))
        self._is_lost = False
        for introduction in introductions(before.room if before else None, state.room):
            self._console.print(introduction)
        for notice in state.notices:
            self._console.print(
                server_text(Phrase(notice.key, notice.args), notice.message, "cyan")
            )
        if state.you and before and not before.you:
            self._console.print(worded("terminal-now-seated", "bold cyan", seat=state.you.seat + 1))

    def _tell_play(self, before: State | None, state: State, news: tuple[Event, ...]) -> None:
        if state.game and not (before and before.game):
            self._console.print(Text(" ").join(rule_texts(state.room)))
        lines = self._hand_news.lines_at_table(news, state)
        skipped = 0 if before else len(news) - len(self._news_on_arrival(state, news))
        for line in lines[skipped:]:
            self._console.print(line)
        if state.game and any(isinstance(event, HandEnded | Stopped) for event in news):
            self._console.print(score_sheet(state, state.game))

    def _news_on_arrival(self, state: State, history: Sequence[Event]) -> Sequence[Event]:
        if not (state.room.slow and state.you):
            return history[-EVENTS_ON_ARRIVAL:]
        if (news := since_last_turn(history, state.you.seat)) is None:
            return history
        if news:
            self._console.print(worded("terminal-since-your-turn", "bold"))
        return news

    def on_missed_hand(self, recap: Recap) -> None:
        self._console.print(Group(*missed_hand(recap, self._player)))

    def on_deal_check(self, check: DealCheck) -> None:
        key, style = _DEAL_CHECKS[check]
        self._console.print(worded(key, style))

    def on_chat(self, line: ChatLine) -> None:
        said = server_text(Phrase(line.key), line.text) if line.key else plain(line.text)
        self._console.print(plain(f"<{line.name}> ", "bold blue") + said)

    def on_waiting(self, waiting: Waiting) -> None:
        self.before_waiting()
        reason = server_text(Phrase(waiting.key, waiting.args), waiting.message)
        self._console.print(worded("terminal-waiting", reason=reason.plain))

    def on_disconnect(self) -> None:
        self._is_lost = True
        self._console.print(worded("terminal-connection-lost", "yellow"))
