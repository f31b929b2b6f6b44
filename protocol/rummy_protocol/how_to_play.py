"""How to play under some rules, which takes no room to ask."""

from typing import Any

from msgspec import Struct

from rummy_engine.cards import Cards
from rummy_protocol.messages import BaseReply, BaseRequest
from rummy_protocol.previews import Words


class AskHowToPlay(BaseRequest, frozen=True, tag="how_to_play"):
    """`rules` are as in `create`."""

    seats: int
    rules: dict[str, Any] = {}


class PointToKnow(Words, frozen=True):
    examples: tuple[Cards, ...]
    shows_stock: bool


class TopicToKnow(Struct, frozen=True):
    title: Words
    points: tuple[PointToKnow, ...]


class HowToPlay(BaseReply, frozen=True, tag="how_to_play"):
    topics: tuple[TopicToKnow, ...]
