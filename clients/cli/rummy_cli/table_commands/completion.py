"""Tab completion, from the options that the server sent."""

from collections.abc import Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from rummy_cli.render.words import typed
from rummy_cli.table_commands.errors import Mistyped
from rummy_cli.table_commands.registry import commands_starting, find_command
from rummy_client import Client
from rummy_engine.cards import Card
from rummy_engine.views import PlayerView


class TableCompleter(Completer):
    def __init__(self, client: Client) -> None:
        self._client = client

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        *done, partial = document.text_before_cursor.lower().lstrip().split(" ")
        if not done:
            words = [it.name for it in commands_starting(partial) if len(it.name) > 1]
        else:
            view = self._client.view
            words = [typed(card) for card in _cards_for(view, done)] if view else []
        for word in dict.fromkeys(words):
            if word.startswith(partial):
                yield Completion(f"{word} ", -len(partial), display=word)


def _cards_for(view: PlayerView, done: list[str]) -> Iterable[Card]:
    options = view.you.options
    assert options
    try:
        command = find_command(done[0]).name
    except Mistyped:
        return ()
    named = set(filter(None, done[1:]))
    if command == "meld":
        melds = [meld.cards for meld in options.melds if named <= set(map(typed, meld.cards))]
        return [card for cards in melds for card in cards if typed(card) not in named]
    offered: dict[str, Iterable[Card]] = {
        "take": [view.game.pile[-count] for count in options.take],
        "lay": [lay_off.cards[0] for lay_off in options.lay_offs],
        "swap": [swap.card for swap in options.swaps],
        "discard": options.discard,
        "d": options.discard,
    }
    return () if named else offered.get(command, ())
