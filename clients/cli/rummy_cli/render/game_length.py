"""How long the lobby's game will take, by the server's estimate."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from rich.text import Text

from rummy_cli.render.words import server_text, worded
from rummy_client import Client, ServerRefusal
from rummy_engine.catalogue import spell
from rummy_engine.phrases import Phrase
from rummy_protocol.previews import AskPreview, Length, Preview
from rummy_protocol.replies import State

_ASKING_SECONDS = 0.5


class GameLength:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._answered: tuple[AskPreview, Preview] | None = None

    async def keep_up(self) -> None:
        """For as long as the visit lasts."""
        while True:
            asked = _question(await self._client.until(lambda state: not state.game))
            with suppress(ServerRefusal):  # a lobby can do without
                await self._ask(asked)
            await self._until_outdated(asked)

    def lines(self, state: State) -> Iterator[Text]:
        """Nothing that was said of other rules, or of another number of seats."""
        if state.game or not self._answered or self._answered[0] != _question(state):
            return
        _, preview = self._answered
        if preview.length and not state.room.rules.hands:  # which the rules say already
            yield _text(preview.length)
        if shorter := preview.with_two_decks:
            changes = (f"{name}={spell(value)}" for name, value in preview.two_deck_options.items())
            how = worded("terminal-type-two-decks", command=" ".join(["rules", *changes]))
            advice = [how] if "set_up" in state.powers else []
            yield Text(" ", "yellow").join([_text(shorter), *advice])

    async def _ask(self, asked: AskPreview) -> None:
        while _question(self._client.state) == asked and not self._client.state.game:
            replies = await self._client.request(asked)
            [preview] = (reply for reply in replies if isinstance(reply, Preview))
            self._answered = asked, preview
            if not preview.pending:
                return
            await asyncio.sleep(_ASKING_SECONDS)

    async def _until_outdated(self, asked: AskPreview) -> None:
        await self._client.until(lambda state: state.game or _question(state) != asked)


def _question(state: State) -> AskPreview:
    # The rules may change before an estimate is done, and then it is not worth waiting for.
    return AskPreview(len(state.room.seats), state.room.options, wait=False)


def _text(length: Length) -> Text:
    return server_text(Phrase(length.key, length.args), length.words)
