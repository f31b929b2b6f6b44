"""How to play, and the guided hand. They take no room: a client keeps its own place."""

from typing import Any

from msgspec import Struct

from rummy_engine.cards import Cards
from rummy_engine.moves import Move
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


class AskTutorial(BaseRequest, frozen=True, tag="tutorial"):
    """Ask for step `at`. With a `move`, try that there, and get the next step if it was wanted."""

    at: int = 0
    move: Move | None = None
