"""One room's log in the store, and this server's copy of the room that it makes.

The log is a checkpoint and the decisions since. A checkpoint replaces all that came before it, and
in the same write the hand that it leaves behind goes on the room's shelves.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import LONG_LIFETIME_DAYS
from rummy_server.rooms.slices import folded_in_slices
from rummy_server.stores import codec
from rummy_server.stores.formats.upgrades import CURRENT_VERSION, upgraded_log, version_of
from rummy_server.stores.interface import Entry, Head, Keeping, Shelves, Store, stored_size
from rummy_server.table.facts import Fact
from rummy_server.table.results.records import summary_of
from rummy_server.table.state import Draft, Room, folded

logger = logging.getLogger(__name__)

# More than most hands take, so that these checkpoints are for lobbies and for floods.
ENTRIES_BETWEEN_CHECKPOINTS = 200
# A checkpoint costs as much as its hand is long, so a long hand has them further apart.
_MOVES_FOR_ONE_MORE_ENTRY = 16
# After each write to a slow table, when the scheduler is to look at it. It has landed by then.
WAKE_SECONDS = 5


class RoomLog:
    """`room` never holds anything that is not stored. Its owner makes one call at a time."""

    def __init__(self, store: Store, code: str) -> None:
        self._store = store
        self._code = code
        self._base = 0  # the position of the checkpoint
        self._head = Head()
        self.room: Room | None = None
        self.written_at = 0
        self.wrote_last = False

    async def append(self, draft: Draft, at: int) -> int:
        """The bytes stored, or 0 if the log has changed meanwhile: catch up, and decide again."""
        before, after, position = self.room, draft.room, self._head.length
        has_ended = _is_game_over(after) and not _is_game_over(before)
        is_new_hand = before is None or before.proof is not after.proof
        leeway = len(after.events) // _MOVES_FOR_ONE_MORE_ENTRY
        is_long = position - self._base >= ENTRIES_BETWEEN_CHECKPOINTS + leeway
        shelves: Shelves | None = None
        if is_new_hand or has_ended or is_long:
            entry, shelves = Entry(codec.write_checkpoint(after, at)), {}
            if draft.cleared_away:
                hand, result = draft.cleared_away
                shelves["hands"] = [codec.write_hand(hand)]
                shelves["results"] = [codec.write_result(result)]
            if has_ended:
                shelves["games"] = [codec.write_summary(summary_of(after, at))]
        else:
            entry = Entry(codec.write_decision(draft.facts, at))
        keeping = keeping_of(after, at)
        if not await self._store.append(
            self._code, self._head, entry, checkpoint=shelves, keeping=keeping
        ):
            return 0
        self._head = Head(position + 1, entry.id)
        self.room, self.written_at, self.wrote_last = after, at, True
        if shelves is not None:
            self._base = position
            if milestone := _milestone(before, after):
                logger.info("room %s: %s", self._code, milestone)
        return stored_size(entry, shelves)

    async def catch_up(self) -> bool:
        """Read what is new. False if the log no longer holds all that we had read of it."""
        known, before = self._head, self.room
        start, entries = await self._store.load(self._code, max(0, known.length - 1))
        if before and start < known.length:
            # The entry that we read last comes first, so a log that was written afresh shows.
            if entries and entries[0].id == known.last_id:
                await self._advance(before, known.length, entries[1:])
                return True
            await self._start_from(*await self._store.load(self._code))
            return False
        await self._start_from(start, entries)
        return before is None or (self.room is not None and _may_follow(self.room, before))

    async def _start_from(self, base: int, entries: list[Entry]) -> None:
        while entries and self._is_old(entries[0]):
            await self._upgrade(base, entries)
            base, entries = await self._store.load(self._code)
        if not entries:
            self.room, self._base, self._head = None, 0, Head()
            return
        with reading(self._code):
            self.room, self.written_at = await _fold_in_slices([entry.body for entry in entries])
        self._base, self._head = base, Head(base + len(entries), entries[-1].id)
        self.wrote_last = False

    async def _advance(self, room: Room, start: int, entries: list[Entry]) -> None:
        if not entries:
            return
        with reading(self._code):
            facts, at = _facts_in([entry.body for entry in entries], self.written_at)
            room = await folded_in_slices(room, facts)
        self.room, self._head = room, Head(start + len(entries), entries[-1].id)
        self.written_at, self.wrote_last = at, False

    def _is_old(self, entry: Entry) -> bool:
        with reading(self._code):
            return version_of(entry.body) < CURRENT_VERSION

    async def _upgrade(self, base: int, entries: list[Entry]) -> None:
        """One write, so a crash leaves the old room or the new. Another server may get in first."""
        with reading(self._code):
            new = await asyncio.to_thread(upgraded_log, [entry.body for entry in entries])
            room, at = await _fold_in_slices(new.log)
            checkpoint = Entry(codec.write_checkpoint(room, at))
        head = Head(base + len(entries), entries[-1].id)
        await self._store.append(
            self._code, head, checkpoint, checkpoint=new.shelves, keeping=keeping_of(room, at)
        )


def keeping_of(room: Room, at: int) -> Keeping:
    # What a crash has left owing must last as long as the person to whom it is owed.
    days = LONG_LIFETIME_DAYS if room.table.owed else room.table.kept_days
    return Keeping(days, at + WAKE_SECONDS if room.table.has_dates else None)


def fold(log: list[bytes]) -> tuple[Room, int]:
    """The room that a checkpoint and the decisions after it make, and the time of the last."""
    room, at = codec.read_checkpoint(log[0])
    facts, at = _facts_in(log[1:], at)
    return folded(room, facts), at


async def _fold_in_slices(log: list[bytes]) -> tuple[Room, int]:
    room, facts, at = codec.unpack_checkpoint(log[0])
    later, at = _facts_in(log[1:], at)
    return await folded_in_slices(room, facts + later), at


def _facts_in(decisions: list[bytes], at: int) -> tuple[list[Fact], int]:
    facts = []
    for body in decisions:
        decided, at = codec.read_decision(body)
        facts += decided
    return facts, at


@contextmanager
def reading(code: str) -> Iterator[None]:
    """Damage can break a fold in any way. Its message may name cards, so it is not logged."""
    try:
        yield
    except Exception as error:
        logger.error("room %s: its log is unreadable (%s)", code, type(error).__name__)
        raise Refusal(ErrorCode.UNREADABLE_ROOM, phrase("server-unreadable-room")) from None


def _is_game_over(room: Room | None) -> bool:
    return bool(room and room.result and room.result.score.winners is not None)


def _may_follow(later: Room, earlier: Room) -> bool:
    """With the entries between them gone, only the hand can show that some were lost."""
    if later.hands_shelved != earlier.hands_shelved or earlier.hand is None:
        return later.hands_shelved >= earlier.hands_shelved
    return later.events[: len(earlier.events)] == earlier.events


def _milestone(before: Room | None, after: Room) -> str | None:
    if before is None:
        return "opened"
    if after.game and not before.game:
        return f"game {after.table.games} began with {after.game.seats} seats"
    if after.game and _is_game_over(after) and not _is_game_over(before):
        return f"game {after.table.games} ended in hand {after.game.hand}"
    return None
