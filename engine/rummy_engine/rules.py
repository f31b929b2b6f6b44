"""A table's rules. Each is declared here once: help, docs and forms are made from this.

A house rule's words are in the catalogue of texts, under the keys that `catalogue.HouseRule` gives.
"""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from rummy_engine.cards import DECK, JOKER, Cards
from rummy_engine.numbering import Seat

MIN_SEATS = 2
MAX_SEATS = 8

Value = bool | int | str | None
Scale = Literal["face_value", "five_ten"]
AceRuns = Literal["either", "low", "high"]


class Choice:
    """A house rule that is one of these values. A `bool` or a `Literal` needs none."""

    def __init__(self, *values: Value) -> None:
        self.values = values


class Span:
    """A house rule that is a whole number from `least` to `most`, or None by default."""

    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most


class Rules(Struct, frozen=True, kw_only=True, cache_hash=True):
    target: Annotated[int, Span(50, 10_000)] = 500
    deal: Annotated[int | None, Choice(None, *range(5, 14))] = None
    decks: Annotated[int | None, Choice(None, 1, 2)] = None
    jokers: Annotated[int, Choice(*range(5))] = 0
    joker_swap: bool = False
    scoring: Scale = "face_value"
    out_bonus: Literal["none", "deadwood"] = "none"
    meld_before_lay_off: bool = False
    deep_take: Literal["any_play", "new_meld"] = "any_play"
    top_take: Literal["free", "must_play"] = "free"
    rediscard: bool = True
    stock_out: Literal["play_on", "end_hand", "reshuffle"] = "play_on"
    discard_to_go_out: bool = False
    call_rummy: bool = False
    teams: bool = False
    ace_points: Annotated[int, Span(1, 100)] = 15
    low_ace_points: Annotated[int | None, Span(1, 100)] = None
    queen_of_spades_points: Annotated[int | None, Span(1, 100)] = None
    joker_points: Annotated[int, Span(1, 100)] = 15
    joker_scores: Literal["as_joker", "as_card"] = "as_joker"
    held_scoring: Scale = "face_value"
    ace_runs: AceRuns = "either"
    next_dealer: Literal["left", "best_score"] = "left"
    hands: Annotated[int | None, Span(1, 100)] = None
    two_decks_from: Annotated[int, Choice(7, 5, 6)] = 7


# Where a form puts each house rule, in order.
GROUPS = {
    "game": ("target", "hands", "teams", "next_dealer"),
    "deck": ("jokers", "joker_swap", "decks", "two_decks_from", "deal"),
    "values": (
        "scoring",
        "held_scoring",
        "ace_points",
        "low_ace_points",
        "queen_of_spades_points",
        "joker_points",
        "joker_scores",
    ),
    "pile": ("call_rummy", "rediscard", "top_take", "deep_take", "stock_out"),
    "melds": ("meld_before_lay_off", "discard_to_go_out", "ace_runs", "out_bonus"),
}

PRESETS = {
    "classic": Rules(),
    "quick": Rules(target=250),
    "five_ten": Rules(
        scoring="five_ten",
        out_bonus="deadwood",
        meld_before_lay_off=True,
        deep_take="new_meld",
        stock_out="end_hand",
    ),
    "persian": Rules(jokers=4),
    "marathon": Rules(target=5000),
    "partnership": Rules(teams=True),
    "book": Rules(jokers=2, two_decks_from=5, rediscard=False),
    "sprint": Rules(hands=3),
}


def idle_options(rules: Rules) -> tuple[str, ...]:
    """The house rules that the others leave with no part to play, which a form puts away."""
    reasons = {
        ("target",): rules.hands,
        ("two_decks_from",): rules.decks,
        ("joker_swap", "joker_points", "joker_scores"): not rules.jokers,
        ("low_ace_points",): rules.ace_runs == "high",
    }
    return tuple(name for names, is_idle in reasons.items() if is_idle for name in names)


def deck_count(rules: Rules, seats: int) -> int:
    return rules.decks or (2 if seats >= rules.two_decks_from else 1)


def with_decks_settled(rules: Rules, seats: int) -> Rules:
    """The same rules, as they must be told to someone who has not heard of `two_decks_from`."""
    if deck_count(rules, seats) == deck_count(Rules(decks=rules.decks), seats):
        return rules
    return replace(rules, decks=deck_count(rules, seats))


def pack(rules: Rules, seats: int) -> Cards:
    """Every card in play, unshuffled."""
    return (DECK + (JOKER,) * rules.jokers) * deck_count(rules, seats)


def cards_each(rules: Rules, seats: int) -> int:
    usual = 13 if seats == 2 else 7 if seats <= 4 or deck_count(rules, seats) == 2 else 6
    return rules.deal or usual


def side_of(rules: Rules, seats: int, seat: Seat) -> int:
    """Seats that share a score share a side. A side is named by its lowest seat."""
    return seat % (seats // 2) if rules.teams else seat
