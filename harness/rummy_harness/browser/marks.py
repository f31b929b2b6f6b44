"""Reading the page's words past the invisible marks round each name or card in them."""

import re

# The ends of an isolated text, and the selector that keeps a suit from being an emoji.
MARKS = "[\u2066\u2068\u2069\ufe0e]*"


def unmarked(text):
    return re.sub(MARKS, "", text)


def containing(text):
    """A pattern for these words, anywhere in a text."""
    return re.compile(_with_marks(text))


def exactly(text):
    """A pattern for these words, and no others."""
    return re.compile(rf"^\s*{MARKS}{_with_marks(text)}{MARKS}\s*$")


def _with_marks(text):
    return MARKS.join(_literal(character) for character in text)


def _literal(character):
    if character == " ":
        return r"\s+"
    # Playwright puts a pattern between slashes, in a selector where quotes have a meaning too.
    return rf"\x{ord(character):02x}" if character in "/'\"`>" else re.escape(character)
