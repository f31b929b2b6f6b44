"""Facts of an earlier format, as those of the next. Each works on plain JSON values."""

from collections.abc import Callable
from typing import Any

Facts = list[dict[str, Any]]


def _from_1(facts: Facts) -> Facts:
    """In format 1, `host` named the stand-in while there was one, and hands were not counted."""
    for table in (fact["table"] for fact in facts if fact["fact"] == "arranged"):
        if absent_host := table.pop("absent_host"):
            stand_in = table["host"] if table["host"] != absent_host else None
            table.update(host=absent_host, stand_in=stand_in)
        for seat, player in enumerate(table["seats"]):
            if player and table["games"]:
                player.update(dealt_at=seat, hands=1)
    return facts


UPGRADES: dict[int, Callable[[Facts], Facts]] = {1: _from_1}
