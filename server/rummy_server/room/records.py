"""Records and score sheets, from hands and their results."""

from collections.abc import Iterable

from msgspec import Struct

from rummy_engine.numbering import Seat
from rummy_engine.proof import commitment
from rummy_engine.rules import Rules
from rummy_protocol.record import RECORD_FORMAT, Record, RecordedHand, RecordedMove, version_for
from rummy_server.room.facts import Moved, Scored
from rummy_server.room.shares import credited
from rummy_server.room.state import Hand, Room
from rummy_server.room.table import Credited


class GameSummary(Struct, frozen=True, kw_only=True):
    """A game as far as it has got, and where its finished hands are among all the room's."""

    game: int
    rules: Rules
    first_hand: int
    hand_count: int
    credited: tuple[Credited, ...]
    totals: tuple[int, ...]
    winners: tuple[Seat, ...]
    ended_at: int | None = None  # Unix time


def summary_of(room: Room, ended_at: int | None = None) -> GameSummary:
    """Of the game that is on the table."""
    game = room.game
    assert game
    earlier_hands = game.hand - 1
    return GameSummary(
        game=room.table.games,
        rules=game.rules,
        first_hand=room.hands_shelved - earlier_hands,
        hand_count=earlier_hands + bool(game.score),
        credited=room.table.credited or credited(room.table),
        totals=game.totals,
        winners=(game.score and game.score.winners) or (),
        ended_at=ended_at,
    )


def record_of(code: str, game: GameSummary, hands: Iterable[tuple[Hand, Scored]]) -> Record:
    """With only some of the game's hands, it is a part of the record."""
    return Record(
        format=RECORD_FORMAT,
        version=version_for(game.rules),
        code=code,
        game=game.game,
        rules=game.rules,
        hand_count=game.hand_count,
        hands=tuple(_recorded(hand, result) for hand, result in hands),
    )


def _recorded(hand: Hand, result: Scored) -> RecordedHand:
    return RecordedHand(
        hand=hand.deal.hand,
        players=result.players,
        commitment=commitment(hand.proof.secret),
        proof=hand.proof,
        dealer=hand.deal.dealer,
        deck=hand.deal.deck,
        moves=tuple(RecordedMove(m.seat, m.move) for m in hand.moves if isinstance(m, Moved)),
        stopped=hand.stopped,
        score=result.score,
    )
