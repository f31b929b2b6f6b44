"""One room's log in the store, and this server's copy of the room that it makes."""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import msgspec
from msgspec import Raw, Struct

from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.record import Record
from rummy_server.live.upgrades import UPGRADES
from rummy_server.room.facts import FORMAT_VERSION, Fact
from rummy_server.room.records import record_of
from rummy_server.room.state import Draft, Room, apply
from rummy_server.stores.interface import Entry, Head, Store

logger = logging.getLogger(__name__)


class _Body(Struct):
    """The version is read before the facts, whose shape depends on it."""

    v: int
    at: int
    facts: Raw


_encode = msgspec.json.Encoder().encode
_decode_body = msgspec.json.Decoder(_Body).decode
_decode_facts = msgspec.json.Decoder(list[Fact]).decode


class Journal:
    """`room` never holds anything that is not stored. Its owner makes one call at a time."""

    def __init__(self, store: Store, code: str) -> None:
        self._store = store
        self._code = code
        self._head = Head()
        self.room: Room | None = None
        self.written_at = 0
        self.wrote_last = False

    async def append(self, draft: Draft, at: int) -> int:
        """The bytes stored, or 0 if the log has changed meanwhile: catch up, and decide again."""
        entry = Entry(_encode(_Body(FORMAT_VERSION, at, Raw(_encode(draft.facts)))))
        checkpoint = draft.is_checkpoint
        if not await self._store.append(self._code, self._head, entry, checkpoint=checkpoint):
            return 0
        if milestone := _milestone(self.room, draft.room):
            logger.info("room %s: %s", self._code, milestone)
        self._head = Head(self._head.length + 1, entry.id)
        self.room, self.written_at, self.wrote_last = draft.room, at, True
        return len(entry.body)

    async def record(self, game: int | None) -> Record:
        entries = await self._store.read(self._code, 0)
        with self._reading(passing=Refusal):
            return await asyncio.to_thread(record_of, facts_in(entries), game)

    async def catch_up(self) -> bool:
        """Read what is new. False if the log no longer holds all that we had read of it."""
        if length := self._head.length:
            tail = await self._store.read(self._code, length - 1)
            if tail and tail[0].id == self._head.last_id:
                self._advance(self.room, length, tail[1:])
                return True
        start, entries = await self._store.load(self._code)
        self.room, self._head = None, Head()
        self._advance(None, start, entries)
        return length == 0

    def _advance(self, room: Room | None, start: int, entries: list[Entry]) -> None:
        if not entries:
            return
        with self._reading():
            for fact in facts_in(entries):
                room = apply(room, fact)
        self.room, self._head = room, Head(start + len(entries), entries[-1].id)
        self.written_at, self.wrote_last = _decode_body(entries[-1].body).at, False

    @contextmanager
    def _reading(self, passing: type[Exception] | tuple[()] = ()) -> Iterator[None]:
        """Damage can break a fold in any way. Its message may name cards, so it is not logged."""
        try:
            yield
        except passing:
            raise
        except Exception as error:
            logger.error("room %s: its log is unreadable (%s)", self._code, type(error).__name__)
            raise Refusal(
                ErrorCode.UNREADABLE_ROOM,
                "This room's saved game is damaged, or needs a newer server. It has been kept.",
            ) from None


def _milestone(before: Room | None, after: Room) -> str | None:
    if before is None:
        return "opened"
    if after.game and not before.game:
        return f"game {after.table.games} began with {after.game.seats} seats"
    if after.game and before.game and before.game.phase != after.game.phase == "game_over":
        return f"game {after.table.games} ended in hand {after.game.hand}"
    return None


def facts_in(entries: Iterable[Entry]) -> Iterator[Fact]:
    for entry in entries:
        body = _decode_body(entry.body)
        if body.v == FORMAT_VERSION:
            yield from _decode_facts(body.facts)
        elif body.v in UPGRADES:
            facts = msgspec.json.decode(body.facts)
            for version in range(body.v, FORMAT_VERSION):
                facts = UPGRADES[version](facts)
            yield from msgspec.convert(facts, list[Fact])
        else:
            raise ValueError(f"unknown format version {body.v}")
