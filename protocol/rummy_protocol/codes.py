"""Room codes, and the links that hold them."""

import re
from unicodedata import decimal, normalize
from urllib.parse import unquote

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode

# Nothing that passes for something else: no 0 O, 1 I L, nor B G S U Z beside 8 6 5 V 2.
CODE_ALPHABET = "23456789ACDEFHJKMNPQRTVWXY"
CODE_LENGTH = 6
DEFAULT_PORT = 8500

_LINK_PATH = re.compile(r"/r/([^/?#\s]+)", re.IGNORECASE)
_HALF = f"([{CODE_ALPHABET}]{{{CODE_LENGTH // 2}}})"
# What could be a code among other words: two halves, and any gap between. These can overlap.
_CODES = re.compile(rf"\b(?={_HALF}(\W{{0,3}}){_HALF}\b)", re.IGNORECASE | re.ASCII)
_SERVER = r"((?:(?:http|ws)s?://)?[\w\[][^\s<>\"']*?)"
_LINK_SERVER = re.compile(rf"{_SERVER}/r/", re.IGNORECASE)
_DEVICE_LINK_SERVER = re.compile(rf"{_SERVER}/me/?(?:[#?]|%23|$)", re.IGNORECASE)


def read_code(text: str) -> str | None:
    """The code in what someone typed or pasted; None if it holds none.

    The page has its own copy, which tests/vectors/codes.json holds to this.

    >>> read_code(" k7q-f2m "), read_code("https://cards.example/r/k7qf2m?from=chat")
    ('K7QF2M', 'K7QF2M')
    """
    if link := _LINK_PATH.search(text):
        text = unquote(link[1])
    # A Chinese keyboard may give wide letters, and an Arabic one its own digits.
    text = "".join(str(decimal(character, character)) for character in normalize("NFKC", text))
    if found := _CODES.findall(text):
        first, _, second = max(reversed(found), key=lambda parts: _likeness(*parts))
        text = first + second
    code = "".join(filter(str.isalnum, text)).upper()
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_ALPHABET) else None


def _likeness(first: str, gap: str, second: str) -> int:
    """Words such as "thread" and "hey are" could be codes too."""
    mixed_halves = sum(not (half.isalpha() or half.isdigit()) for half in (first, second))
    return mixed_halves + (first + second).isupper() + (not any(map(str.isspace, gap)))


def checked_code(text: str) -> str:
    """As read_code, but raises Refusal."""
    if "/deal/" in text.lower():
        raise Refusal(ErrorCode.NO_SUCH_ROOM, phrase("refusal-deal-link-for-page"))
    if code := read_code(text):
        return code
    raise Refusal(ErrorCode.NO_SUCH_ROOM, phrase("refusal-not-a-code", length=CODE_LENGTH))


def read_server(text: str) -> str | None:
    """The server's address in a pasted link; None for a bare code.

    >>> read_server("Come and play: <https://cards.example/r/K7QF2M>")
    'https://cards.example'
    """
    link = _LINK_SERVER.search(text)
    return link[1] if link else None


def read_device_link_server(text: str) -> str | None:
    """The same, for a link that adds a device.

    >>> read_device_link_server("Mine: <https://cards.example/rummy/me#c0ffee>")
    'https://cards.example/rummy'
    """
    link = _DEVICE_LINK_SERVER.search(text)
    return link[1] if link else None


def invite_link(server: str, code: str) -> str:
    return f"{server.rstrip('/')}/r/{code}"
