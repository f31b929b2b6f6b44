"""Playing finished hands again, which a worker process does.

All that goes to and from it is packed into bytes, which cost the event loop nothing to pass on.
"""

import pickle
import time
import zlib
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rummy_bots.characters import FACE_OF
from rummy_engine.cards import by_suit
from rummy_engine.dealing import start_hand
from rummy_engine.events import Event, TimedOut
from rummy_engine.game import Game, Outcome
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.proof import Proof
from rummy_engine.rules import Rules
from rummy_engine.turns import play, stop
from rummy_protocol.limits import MAX_NAME_CODE_POINTS, STEPS_PER_FRAME, VERIFYING_SECONDS
from rummy_protocol.past import ReplayPart, ReplayStep
from rummy_protocol.record import BadRecord, Record, read_record
from rummy_protocol.replaying import deal_of, replay
from rummy_protocol.replies import SheetLine
from rummy_protocol.results import counts_for_by_name
from rummy_protocol.text import CONTROL_CHARACTERS
from rummy_protocol.wire import encode
from rummy_server.table.facts import Moved
from rummy_server.table.results.records import hand_pages, sheet_part
from rummy_server.table.state import Hand

T = TypeVar("T")

_LONGEST_QUOTE = 200
_SAVED_GAME = 0  # its number, which is none of a room's
_NO_PROOF = Proof("", ())  # the arena's hands have none, and a replay shows none


class FinishedHand(Struct, frozen=True):
    game: int
    rules: Rules
    players: tuple[str, ...]
    hand: Hand
    faces: tuple[str | None, ...] = ()

    def packed(self) -> bytes:
        return zlib.compress(pickle.dumps(self))


class SavedGame(Struct, frozen=True):
    """A record that has been verified."""

    sheet_frames: list[bytes]  # each compressed
    packed_hands: list[bytes]


def replay_frames(packed_hand: bytes) -> list[bytes]:
    """The frames of its `replay`, each compressed, since they wait for a reader who may be slow."""
    finished: FinishedHand = pickle.loads(zlib.decompress(packed_hand))  # the server's own bytes
    steps, before = [], None
    for game, events in _positions(finished.rules, finished.hand):
        steps.append(_step(before, game, events))
        before = game
    number = finished.hand.deal.hand
    frames = []
    for start in range(0, len(steps), STEPS_PER_FRAME):
        end = start + STEPS_PER_FRAME
        part = ReplayPart(
            game=finished.game,
            hand=number,
            players=finished.players,
            faces=finished.faces,
            steps=tuple(steps[start:end]),
            more=end < len(steps),
        )
        frames.append(zlib.compress(encode(part)))
    return frames


def verified(file: bytes) -> SavedGame | Phrase:
    """The game, or what is wrong with it."""
    deadline = time.process_time() + VERIFYING_SECONDS
    try:
        record = read_record(file)
        for _ in replay(record):
            if time.process_time() > deadline:
                return phrase("record-too-slow")
    except BadRecord as fault:
        return Phrase(fault.why.key, {name: _quoted(it) for name, it in fault.why.args.items()})
    return _saved_game(record)


def _saved_game(record: Record) -> SavedGame:
    lines, packed_hands = [], []
    for recorded in record.hands:
        players = tuple(_harmless(name, MAX_NAME_CODE_POINTS) for name in recorded.players)
        deal = deal_of(record, recorded.hand)
        moves = tuple(Moved(made.seat, made.move) for made in recorded.moves)
        hand = Hand(deal, recorded.proof or _NO_PROOF, moves, recorded.stopped)
        faces = tuple(map(FACE_OF.get, players))  # a record has only names
        packed_hands.append(FinishedHand(_SAVED_GAME, record.rules, players, hand, faces).packed())
        lines.append(SheetLine(recorded.hand, players, recorded.score, faces=faces))
    lacks_proofs = not all(recorded.proof for recorded in record.hands)
    is_over = record.hands[-1].score.winners is not None
    counted = counts_for_by_name(line.players for line in lines) if is_over else ()
    counted = tuple(replace(seat, face=FACE_OF.get(seat.name)) for seat in counted)
    parts = (
        sheet_part(
            _SAVED_GAME,
            record.rules,
            lines[page.start : page.stop],
            more,
            counted,
            lacks_proofs=lacks_proofs,
        )
        for page, more in hand_pages(range(len(lines)))
    )
    return SavedGame([zlib.compress(encode(part)) for part in parts], packed_hands)


def _quoted(argument: Any) -> Any:
    return _harmless(argument, _LONGEST_QUOTE) if isinstance(argument, str) else argument


def _harmless(text: str, longest: int) -> str:
    """A file's text has passed none of the checks that a player's does."""
    return CONTROL_CHARACTERS.sub("\N{REPLACEMENT CHARACTER}", text[:longest])


def _positions(rules: Rules, hand: Hand) -> Iterator[Outcome]:
    game, events = start_hand(rules, hand.deal)
    yield game, events
    for made in hand.moves:
        if isinstance(made, Moved):
            game, events = play(game, made.seat, made.move, is_new=False)
        else:
            events = (TimedOut(made.seat),)
        yield game, events
    if hand.stopped:
        yield stop(game, hand.stopped)


def _step(before: Game | None, game: Game, events: tuple[Event, ...]) -> ReplayStep:
    hands = _changed(before.hands if before else (), game.hands)
    return ReplayStep(
        events=events,
        turn=game.turn,
        hands=tuple(hand and tuple(sorted(hand, key=by_suit)) for hand in hands),
        melds=_changed(before.melds if before else (), game.melds),
        pile=None if before and before.pile == game.pile else game.pile,
        stock=len(game.stock),
        next_card=game.stock[0] if game.stock else None,
    )


def _changed(before: Sequence[T], now: Sequence[T]) -> tuple[T | None, ...]:
    """`now`, with None for each item that is as it was."""
    return tuple(None if new == old else new for new, old in zip_longest(now, before[: len(now)]))
