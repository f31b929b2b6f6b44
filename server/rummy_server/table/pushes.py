"""Word for someone who is not looking at a slow table. It never names a card."""

from typing import Literal

from msgspec import Struct

from rummy_engine.phrases import Phrase, phrase
from rummy_protocol.limits import TAKEOVER_DAYS
from rummy_server.table.model import Table, WaitKind

Occasion = WaitKind | Literal["reminder", "game_over", "takeover", "now_host"]


_KEYS: dict[Occasion, str] = {
    "turn": "push-turn",
    "start": "push-start",
    "go_on": "push-go-on",
    "rematch": "push-rematch",
    "answer": "push-claim",
    "come": "push-come",
    "now_host": "push-now-host",
    "reminder": "push-reminder",
    "game_over": "push-game-over",
    "takeover": "push-takeover",
}


class Push(Struct, frozen=True):
    person: str
    occasion: Occasion


def wording_of(push: Push, table: Table) -> tuple[Phrase, Phrase]:
    """A title and a body. They say whom it is for, since a device can be shared."""
    player = table.player_who_is(push.person)
    assert player
    title = phrase("push-title", table=table.name or table.code)
    facts = {"name": player.name, "hours": table.warning_seconds // 3600, "days": TAKEOVER_DAYS}
    return title, Phrase(_KEYS[push.occasion], facts)
