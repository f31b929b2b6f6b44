"""What players may write."""

import re

from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import MAX_NAME_LENGTH

# C0 and C1 controls, line breaks, and the controls that reorder the text around them.
# Joiners stay: emoji and several scripts need them. Lone surrogates are no text at all.
CONTROL_CHARACTERS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def checked_name(name: str) -> str:
    """The name, trimmed. Raises Refusal rather than change it in any other way."""
    name = name.strip()
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        raise Refusal(
            ErrorCode.BAD_NAME,
            f"A name is 1 to {MAX_NAME_LENGTH} characters long, and this one has {len(name)}.",
        )
    if CONTROL_CHARACTERS.search(name):
        raise Refusal(ErrorCode.BAD_NAME, "A name can't hold control characters or line breaks.")
    return name
