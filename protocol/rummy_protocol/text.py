"""What players may write."""

import re

from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import MAX_CHAT_LENGTH, MAX_NAME_LENGTH

# C0 and C1 controls, line breaks, and the controls that reorder the text around them.
# Joiners stay: emoji and several scripts need them. Lone surrogates are no text at all.
CONTROL_CHARACTERS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def checked_name(name: str) -> str:
    """The name, trimmed. Raises Refusal rather than change it in any other way."""
    return _checked(name, "A name", MAX_NAME_LENGTH, ErrorCode.BAD_NAME)


def checked_chat(text: str) -> str:
    return _checked(text, "A chat message", MAX_CHAT_LENGTH, ErrorCode.BAD_CHAT)


def _checked(text: str, what: str, longest: int, code: ErrorCode) -> str:
    text = text.strip()
    if not 1 <= len(text) <= longest:
        raise Refusal(code, f"{what} is 1 to {longest} characters long, and this has {len(text)}.")
    if CONTROL_CHARACTERS.search(text):
        raise Refusal(code, f"{what} can't hold control characters or line breaks.")
    return text
