"""What players may write."""

from functools import lru_cache
from unicodedata import normalize

import regex

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import (
    MAX_CHAT_LENGTH,
    MAX_NAME_CODE_POINTS,
    MAX_NAME_LENGTH,
    MAX_TABLE_NAME_LENGTH,
)

# C0 and C1 controls, line breaks, and the controls that reorder the text around them.
# Joiners stay: emoji and several scripts need them. Lone surrogates are no text at all.
CONTROL_CHARACTERS = regex.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

_DIRECTION_MARKS = regex.compile(r"\p{Bidi_Control}")
# Phones put such marks round what is copied from a contact or a message.
_MARKS_AT_THE_ENDS = regex.compile(r"^[\s\p{Bidi_Control}]+|[\s\p{Bidi_Control}]+(*SKIP)$")
# The blank braille pattern and the Arabic letter-stretcher show nothing of their own either.
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800\u0640]")
_GRAPHEME = regex.compile(r"\X")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What is compared of a name: two that have the same key read as one.

    The page has its own copy, which tests/vectors/names.json holds to this.

    >>> name_key("Zoe\\u0308  B\\u200b") == name_key("zoë b")
    True
    """
    folded = normalize("NFKC", _INVISIBLE.sub("", name)).casefold()
    return " ".join(normalize("NFKC", folded).split())


def checked_name(name: str, longest: int = MAX_NAME_LENGTH) -> str:
    """The name, trimmed. Raises Refusal rather than change it in any other way."""
    name = _MARKS_AT_THE_ENDS.sub("", name)
    if not 1 <= (length := len(_GRAPHEME.findall(name))) <= longest:
        why = phrase("refusal-name-length", most=longest, length=length)
        raise Refusal(ErrorCode.BAD_NAME, why)
    if CONTROL_CHARACTERS.search(name):
        raise Refusal(ErrorCode.BAD_NAME, phrase("refusal-name-controls"))
    if len(name) > MAX_NAME_CODE_POINTS:
        raise Refusal(ErrorCode.BAD_NAME, phrase("refusal-name-accents"))
    if not name_key(name):
        raise Refusal(ErrorCode.BAD_NAME, phrase("refusal-name-invisible"))
    return name


def checked_table_name(name: str) -> str | None:
    """As checked_name, but it may be longer, or left out."""
    return checked_name(name, MAX_TABLE_NAME_LENGTH) if name.strip() else None


def checked_chat(text: str) -> str:
    """The text, trimmed and with no direction marks. Raises Refusal."""
    text = _DIRECTION_MARKS.sub("", text).strip()
    if not 1 <= (length := len(text)) <= MAX_CHAT_LENGTH:
        why = phrase("refusal-chat-length", most=MAX_CHAT_LENGTH, length=length)
        raise Refusal(ErrorCode.BAD_CHAT, why)
    if CONTROL_CHARACTERS.search(text):
        raise Refusal(ErrorCode.BAD_CHAT, phrase("refusal-chat-controls"))
    return text
