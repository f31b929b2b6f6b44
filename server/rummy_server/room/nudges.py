"""Word for someone who is not looking at a slow table. It never names a card."""

from typing import Literal

from msgspec import Struct

from rummy_engine.phrases import Phrase, phrase
from rummy_server.room.table import Table

Occasion = Literal["turn", "reminder", "game_over", "claim"]


class Nudge(Struct, frozen=True):
    person: str
    occasion: Occasion


def wording_of(nudge: Nudge, table: Table) -> tuple[Phrase, Phrase]:
    """A title and a body. They say whom it is for, since a device can be shared."""
    title = phrase("nudge-title", table=table.name or table.code)
    player = table.player_who_is(nudge.person)
    assert player
    if nudge.occasion == "game_over":
        return title, phrase("nudge-game-over", name=player.name)
    if nudge.occasion == "claim":
        return title, phrase("nudge-claim", name=player.name)
    if nudge.occasion == "turn":
        return title, phrase("nudge-turn", name=player.name)
    return title, phrase("nudge-reminder", name=player.name, hours=table.warning_seconds // 3600)
