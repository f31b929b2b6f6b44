"""The record of a game's finished hands, and its file. docs/records.md describes the format."""

import json
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from rummy_engine.cards import Cards
from rummy_engine.catalogue import changes
from rummy_engine.events import Stop
from rummy_engine.moves import Move
from rummy_engine.numbering import Seat
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.proof import Proof
from rummy_engine.rules import MAX_SEATS, MIN_SEATS, Rules
from rummy_engine.scoring import Score

RECORD_FORMAT: Literal["rummy500-record"] = "rummy500-record"
# Once this version is released, a new rule needs the next, or its readers would pass over the rule.
RECORD_VERSION = 2
FIRST_VERSION_WITHOUT_PROOFS = 2
_RULES_ADDED_IN_2 = frozenset(Rules.__struct_fields__[15:])
MAX_RECORD_BYTES = 64 << 20


class BadRecord(Exception):
    """`why` names the place."""

    def __init__(self, why: Phrase) -> None:
        super().__init__(why)
        self.why = why


class RecordedMove(Struct, frozen=True):
    seat: Seat
    move: Move


class RecordedHand(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The arena's deals come from its seed. They have no proof, and so state any `reshuffle`."""

    hand: int
    players: Annotated[tuple[str, ...], Meta(min_length=MIN_SEATS, max_length=MAX_SEATS)]
    commitment: str | None
    proof: Proof | None
    dealer: Seat
    deck: Cards
    reshuffle: tuple[int, ...] = ()
    moves: tuple[RecordedMove, ...]
    stopped: Stop | None
    score: Score


class Record(Struct, frozen=True, kw_only=True):
    format: Literal["rummy500-record"]
    version: int
    code: str
    game: int
    rules: Rules
    hand_count: int
    hands: tuple[RecordedHand, ...]


def write_record(record: Record) -> bytes:
    return msgspec.json.format(msgspec.json.encode(record), indent=1) + b"\n"


def read_record(data: bytes) -> Record:
    """Raises BadRecord. This checks the shape alone; `replaying` checks the game."""
    if len(data) > MAX_RECORD_BYTES:
        raise BadRecord(phrase("record-too-big", mebibytes=MAX_RECORD_BYTES >> 20))
    try:
        fields: Any = json.loads(data)
        if not isinstance(fields, dict) or fields.get("format") != RECORD_FORMAT:
            raise BadRecord(phrase("record-wrong-format", format=RECORD_FORMAT))
        if fields.get("version") not in range(1, RECORD_VERSION + 1):
            raise BadRecord(phrase("record-wrong-version", version=RECORD_VERSION))
        record = msgspec.convert(fields, Record)
        if record.version == 1 and changes(record.rules).keys() & _RULES_ADDED_IN_2:
            raise BadRecord(phrase("record-version-too-low", claimed=1, version=2))
        # An older client that saves a game keeps its version, but drops the rules that it lacks.
        if record.version == 2 and _RULES_ADDED_IN_2.isdisjoint(fields["rules"]):
            raise BadRecord(phrase("record-rules-dropped", version=2))
        return record
    except json.JSONDecodeError as error:
        why = phrase("record-cut-short", line=str(error.lineno), column=str(error.colno))
        raise BadRecord(
            why if RECORD_FORMAT in error.doc else phrase("record-other-file")
        ) from None
    except UnicodeDecodeError as error:
        is_record = RECORD_FORMAT.encode() in data
        why = phrase("record-unreadable-byte", byte=str(error.start + 1))
        raise BadRecord(why if is_record else phrase("record-other-file")) from None
    except RecursionError:
        raise BadRecord(phrase("record-nested-too-deeply")) from None
    except ValueError as error:
        raise BadRecord(phrase("record-damaged", detail=str(error))) from None
