"""The luck of a deal, made so that players can check it. docs/records.md is the specification."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from struct import unpack
from typing import Annotated

from msgspec import Meta, Struct

from rummy_engine.dealing import Below

Hex = Annotated[str, Meta(pattern=r"^([0-9a-f]{2}){0,32}$(?!\n)")]


class Proof(Struct, frozen=True):
    """The server's secret, and what each seat added to it. Public only once the hand is over."""

    secret: Hex
    entropy: tuple[Hex, ...]


def commitment(secret: str) -> str:
    return sha256(bytes.fromhex(secret)).hexdigest()


def luck(proof: Proof) -> Below:
    added = (bytes.fromhex(text) for text in proof.entropy)
    seed = bytes.fromhex(proof.secret) + b"".join(bytes([len(part)]) + part for part in added)
    words = _words(sha256(seed).digest())

    def below(limit: int) -> int:
        # Skipping the top few values makes every remainder equally likely.
        return next(word for word in words if word < 2**32 - 2**32 % limit) % limit

    return below


def _words(seed: bytes) -> Iterator[int]:
    for block in count():
        yield from unpack(">8I", sha256(seed + block.to_bytes(4, "big")).digest())
