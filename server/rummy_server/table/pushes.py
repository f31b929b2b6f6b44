"""Word for someone who is not looking at a slow table. It never names a card."""

from typing import Literal

from msgspec import Struct

from rummy_engine.phrases import Phrase, phrase
from rummy_protocol.limits import TAKEOVER_DAYS
from rummy_server.table.model import Table, WaitKind

Occasion = WaitKind | Literal["reminder", "game_over", "takeover"]


_KEYS: dict[Occasion, str] = {
    "turn": "nudge-turn",
    "start": "nudge-start",
    "go_on": "nudge-go-on",
    "rematch": "nudge-rematch",
    "answer": "nudge-claim",
    "reminder": "nudge-reminder",
    "game_over": "nudge-game-over",
    "takeover": "nudge-takeover",
}


class Nudge(Struct, frozen=True):
    person: str
    occasion: Occasion


def wording_of(nudge: Nudge, table: Table) -> tuple[Phrase, Phrase]:
    """A title and a body. They say whom it is for, since a device can be shared."""
    player = table.player_who_is(nudge.person)
    assert player
    title = phrase("nudge-title", table=table.name or table.code)
    facts = {"name": player.name, "hours": table.warning_seconds // 3600, "days": TAKEOVER_DAYS}
    return title, Phrase(_KEYS[nudge.occasion], facts)
