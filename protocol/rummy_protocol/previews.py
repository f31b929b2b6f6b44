"""What some rules would mean at a table of some size, which takes no room to ask."""

from typing import Any

from msgspec import Struct

from rummy_engine.cards import Cards
from rummy_engine.phrases import Phrase
from rummy_engine.rules import Value
from rummy_engine.value_table import Worth
from rummy_protocol.messages import BaseReply, BaseRequest


class AskPreview(BaseRequest, frozen=True, tag="preview"):
    """`rules` are as in `create`. Later answers are held up while it does `wait` for `length`."""

    seats: int
    rules: dict[str, Any] = {}
    wait: bool = True


class Words(Struct, frozen=True):
    words: str
    key: str
    args: dict[str, Any]


class CardValueRow(Struct, frozen=True):
    label: Words
    cards: Cards  # examples
    tabled: Worth
    held: Worth | None
    is_redundant: bool  # another row says the same, so only a form needs this one


class Length(Words, frozen=True):
    """About so many `hands`; eight games in ten take from `fewest` to `most`."""

    hands: int | None  # null if the target may never be reached
    fewest: int
    most: int


class Preview(BaseReply, frozen=True, kw_only=True, tag="preview"):
    preset: str | None
    options: dict[str, Value]  # where they differ from `classic`
    rules_in_words: tuple[str, ...]
    rule_phrases: tuple[Phrase, ...]
    idle_options: tuple[str, ...]  # those that can't matter under these rules
    card_values: tuple[CardValueRow, ...]
    length: Length | None
    with_two_decks: Length | None  # at five seats or more, if that is much shorter
    two_deck_options: dict[str, Value]  # the change that would make it so
    pending: bool  # `length` is being worked out, so ask again
