"""What a room tells of a game or a hand that is over: records, sheets and recaps."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from rummy_bots.characters import FACE_OF
from rummy_engine.numbering import Seat, all_seats, by_seat, seat_holding
from rummy_engine.proof import commitment
from rummy_engine.rules import Rules, side_of, with_decks_settled
from rummy_engine.views import events_seen_by, game_view
from rummy_protocol.limits import HANDS_PER_FRAME
from rummy_protocol.past import PastGame, Recap
from rummy_protocol.record import RECORD_FORMAT, RECORD_VERSION, Record, RecordedHand, RecordedMove
from rummy_protocol.replies import SheetLine, SheetPart
from rummy_protocol.results import CountsFor
from rummy_server.table.faces import faces_by_id
from rummy_server.table.facts import Moved, Scored
from rummy_server.table.model import Credited, Table
from rummy_server.table.players import Player
from rummy_server.table.results.shares import counts_for, credited
from rummy_server.table.state import Hand, Room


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
        version=RECORD_VERSION,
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


def faces_in(table: Table, game: GameSummary, result: Scored) -> tuple[str | None, ...]:
    """A hand keeps only names, so someone who had a seat for part of a game is known by theirs."""
    faces = faces_by_id(table)
    by_name = FACE_OF | {label: faces[id] for id, label in table.labels_by_id().items()}
    return tuple(
        seat.face if seat.face and (name == seat.name or not seat.holder) else by_name.get(name)
        for seat, name in zip(game.credited, result.players, strict=True)
    )


def past_game(game: GameSummary) -> PastGame:
    return PastGame(
        game=game.game,
        ended_at=game.ended_at,
        hand_count=game.hand_count,
        players=tuple(seat.name for seat in game.credited),
        people=tuple(seat.player for seat in game.credited),
        counts_for=counts_for(game.credited, game.hand_count),
        totals=game.totals,
        winners=game.winners,
    )


def hand_pages(places: range) -> list[tuple[range, bool]]:
    """The places of each frame's hands, and whether more follow."""
    starts = range(0, len(places), HANDS_PER_FRAME)
    pages = (places[start : start + HANDS_PER_FRAME] for start in starts)
    return [(page, page.stop < places.stop) for page in pages]


def sheet_part(
    game: int,
    rules: Rules,
    lines: Sequence[SheetLine],
    more: bool,
    counted: tuple[CountsFor, ...],
    *,
    lacks_proofs: bool = False,
) -> SheetPart:
    sides = _sides(rules, len(lines[0].players))
    target = None if rules.hands else rules.target
    return SheetPart(game, tuple(lines), more, target, sides, rules.hands, lacks_proofs, counted)


def _sides(rules: Rules, seats: int) -> tuple[int, ...]:
    return tuple(side_of(rules, seats, seat) for seat in all_seats(seats))


def seat_played(
    room: Room, token_hash: str | None, game: GameSummary, result: Scored
) -> Seat | None:
    """Where someone sat in the game of this result, wherever they are now."""
    person = room.table.holder_of(token_hash)
    if not isinstance(person, Player):
        return None
    shares = room.table.shares if game.game == room.table.games else ()
    if own := [share.seat for share in shares if share.player == person.id]:
        return own[-1]
    for seat, whose in by_seat(game.credited):
        if whose.player in (person.id, *person.earlier_ids):
            return seat
    # A game counts for one person a seat, though another may have played some of its hands.
    return seat_holding(result.players, person.name) if person.name in result.players else None


def recap_of(game: GameSummary, ended: Room, seat: Seat | None) -> Recap:
    """`ended` has the finished hand on its table."""
    hand, result = ended.hand, ended.result
    assert ended.game
    assert hand
    assert result
    return Recap(
        game=game.game,
        hand=hand.deal.hand,
        players=result.players,
        faces=faces_in(ended.table, game, result),
        sides=_sides(game.rules, len(result.players)),
        seat=seat,
        final=game_view(ended.game),
        proof=hand.proof,
        rules=with_decks_settled(game.rules, len(game.credited)),
        events=events_seen_by(seat, ended.events),
        counts_for=()
        if result.score.winners is None
        else counts_for(game.credited, game.hand_count),
    )
