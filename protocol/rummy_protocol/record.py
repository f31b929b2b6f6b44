"""The record of a game's finished hands, and its file. docs/records.md describes the format."""

import json
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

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
# A record has the lowest version that can hold its rules, so old readers verify what they can.
# A new rule goes last in Rules, and so into the last version here. Close that when it is released.
_RULES_ADDED_IN = {1: Rules.__struct_fields__[:15], 2: Rules.__struct_fields__[15:]}
LATEST_VERSION = max(_RULES_ADDED_IN)
FIRST_VERSION_WITHOUT_PROOFS = 2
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


def version_for(rules: Rules) -> int:
    changed = changes(rules).keys()
    return max((v for v, names in _RULES_ADDED_IN.items() if changed & names), default=1)


def as_written(record: Record) -> Record:
    """Only to be encoded: its rules are without those that came after its version."""
    later = {name for v, names in _RULES_ADDED_IN.items() if v > record.version for name in names}
    rules = {name: value for name, value in asdict(record.rules).items() if name not in later}
    return replace(record, rules=rules)


def write_record(record: Record) -> bytes:
    return msgspec.json.format(msgspec.json.encode(as_written(record)), indent=1) + b"\n"


def read_record(data: bytes) -> Record:
    """Raises BadRecord. This checks the shape alone; `replaying` checks the game."""
    if len(data) > MAX_RECORD_BYTES:
        raise BadRecord(phrase("record-too-big", mebibytes=MAX_RECORD_BYTES >> 20))
    try:
        fields: Any = json.loads(data)
        if not isinstance(fields, dict) or fields.get("format") != RECORD_FORMAT:
            raise BadRecord(phrase("record-wrong-format", format=RECORD_FORMAT))
        if fields.get("version") not in range(1, LATEST_VERSION + 1):
            raise BadRecord(phrase("record-wrong-version", version=LATEST_VERSION))
        record = msgspec.convert(fields, Record)
        if record.version < (needed := version_for(record.rules)):
            raise BadRecord(
                phrase("record-version-too-low", claimed=record.version, version=needed)
            )
        # An older client that saves a game keeps its version, but drops the rules that it lacks.
        if record.version > 1 and fields["rules"].keys().isdisjoint(
            _RULES_ADDED_IN[record.version]
        ):
            raise BadRecord(phrase("record-rules-dropped", version=record.version))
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
