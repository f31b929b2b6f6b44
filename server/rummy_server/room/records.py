"""Records and score sheets, read off a room's facts."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rummy_engine.events import Stop
from rummy_engine.proof import commitment
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import HANDS_PER_FRAME
from rummy_protocol.record import RECORD_FORMAT, RECORD_VERSION, Record, RecordedHand, RecordedMove
from rummy_protocol.replies import RecordPart, SheetLine, SheetPart
from rummy_server.room.facts import Arranged, Dealt, Ended, Fact, Moved, Scored
from rummy_server.room.table import Table


def record_of(facts: Iterable[Fact], game: int | None) -> Record:
    """One game's finished hands; None is the latest game that has any."""
    hands: dict[int, RecordedHand] = {}
    chosen = None
    for table, hand in _finished_hands(facts):
        if game in (None, table.games):
            if hand.hand == 1:
                hands.clear()
            chosen, hands[hand.hand] = table, hand
    if chosen is None:
        which = "" if game is None else f" of game {game}"
        raise Refusal(ErrorCode.NO_RECORD, f"No hand{which} has been finished yet.")
    return Record(
        format=RECORD_FORMAT,
        version=RECORD_VERSION,
        code=chosen.code,
        game=chosen.games,
        rules=chosen.rules,
        hand_count=len(hands),
        hands=tuple(hands.values()),
    )


def record_parts(record: Record) -> Iterator[RecordPart]:
    for start in range(0, record.hand_count, HANDS_PER_FRAME):
        stop = start + HANDS_PER_FRAME
        yield RecordPart(replace(record, hands=record.hands[start:stop]), stop < record.hand_count)


def sheet_parts(record: Record) -> Iterator[SheetPart]:
    for part in record_parts(record):
        lines = (SheetLine(hand.hand, hand.players, hand.score) for hand in part.record.hands)
        yield SheetPart(record.game, tuple(lines), part.more)


def _finished_hands(facts: Iterable[Fact]) -> Iterator[tuple[Table, RecordedHand]]:
    """A hand comes a second time if the game was stopped after it."""
    moves: list[RecordedMove] = []
    stopped: Stop | None = None
    players: tuple[str, ...] = ()
    for fact in facts:
        match fact:
            case Moved(seat, move):
                moves.append(RecordedMove(seat, move))
            case Arranged():
                table = fact.table
            case Dealt():
                dealt, moves, stopped, players = fact, [], None, ()
            case Ended(how):
                stopped = how
            case Scored(score):
                players = players or table.names()
                hand = RecordedHand(
                    hand=dealt.deal.hand,
                    players=players,
                    commitment=commitment(dealt.proof.secret),
                    proof=dealt.proof,
                    dealer=dealt.deal.dealer,
                    deck=dealt.deal.deck,
                    moves=tuple(moves),
                    stopped=stopped,
                    score=score,
                )
                yield table, hand
