"""The faces that stand for players. In a reply a face is any string, since more may come."""

import re
from unicodedata import normalize

from msgspec import Struct

from rummy_engine.numbering import Seat
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode

FACES = (
    "fox", "panda", "frog", "bear", "lion", "tiger", "rabbit", "cat",
    "koala", "hamster", "wolf", "unicorn", "owl", "penguin", "raccoon", "polar-bear",
    "octopus", "turtle", "chick", "whale", "giraffe", "zebra", "dragon", "dog",
)  # fmt: skip


class SeatedPlayer(Struct, frozen=True, kw_only=True):
    """As they are shown to someone who is not in the room."""

    seat: Seat
    label: str
    face: str
    bot: str | None
    total: int | None  # null in the lobby


def checked_face(text: str) -> str:
    """Raises Refusal.

    >>> checked_face(" Polar bear ")
    'polar-bear'
    """
    face = "-".join(re.findall(r"[^\W_]+", normalize("NFKC", text).casefold()))
    if face not in FACES:
        raise Refusal(ErrorCode.BAD_MESSAGE, phrase("refusal-no-such-face", faces=", ".join(FACES)))
    return face
