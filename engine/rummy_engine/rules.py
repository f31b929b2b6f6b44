"""A table's rules: every option is declared here, once."""

from typing import Annotated

from msgspec import Meta, Struct

from rummy_engine.cards import DECK, Cards
from rummy_engine.refusal import Refusal, RuleCode

MIN_SEATS = 2
MAX_SEATS = 6


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    target: Annotated[int, Meta(ge=50, le=10_000)] = 500


PRESETS = {"classic": Rules(), "quick": Rules(target=250)}


def pack(rules: Rules, seats: int) -> Cards:
    """Every card in play, unshuffled."""
    return DECK


def cards_each(rules: Rules, seats: int) -> int:
    return 13 if seats == 2 else 7 if seats <= 4 else 6


def check_playable(rules: Rules, seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise Refusal(RuleCode.BAD_RULES, f"A table has {MIN_SEATS} to {MAX_SEATS} seats.")
