"""What a room tells of a game or a hand that is over."""

from collections.abc import Sequence

from rummy_engine.numbering import Seat, all_seats, seat_holding
from rummy_engine.rules import Rules, side_of, with_decks_settled
from rummy_engine.views import events_seen_by, game_view
from rummy_protocol.limits import HANDS_PER_FRAME
from rummy_protocol.past import PastGame, Recap
from rummy_protocol.replies import SheetLine, SheetPart
from rummy_server.room.facts import Scored
from rummy_server.room.players import Player
from rummy_server.room.records import GameSummary
from rummy_server.room.state import Room


def past_game(game: GameSummary) -> PastGame:
    return PastGame(
        game=game.game,
        ended_at=game.ended_at,
        hand_count=game.hand_count,
        players=game.players,
        people=game.people,
        totals=game.totals,
        winners=game.winners,
    )


def hand_pages(places: range) -> list[tuple[range, bool]]:
    """The places of each frame's hands, and whether more follow."""
    starts = range(0, len(places), HANDS_PER_FRAME)
    pages = (places[start : start + HANDS_PER_FRAME] for start in starts)
    return [(page, page.stop < places.stop) for page in pages]


def sheet_part(
    game: int, rules: Rules, lines: Sequence[SheetLine], more: bool, *, lacks_proofs: bool = False
) -> SheetPart:
    seats = len(lines[0].players)
    sides = tuple(side_of(rules, seats, seat) for seat in all_seats(seats))
    target = None if rules.hands else rules.target
    return SheetPart(game, tuple(lines), more, target, sides, rules.hands, lacks_proofs)


def seat_played(
    room: Room, token_hash: str | None, game: GameSummary, result: Scored
) -> Seat | None:
    """Where someone sat in the game of this result, wherever they are now."""
    person = room.table.holder_of(token_hash)
    if not isinstance(person, Player):
        return None
    if room.game and game.game == room.table.games and person.hands:
        return person.dealt_at
    if person.id in game.people:
        return seat_holding(game.people, person.id)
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
        seat=seat,
        final=game_view(ended.game),
        proof=hand.proof,
        rules=with_decks_settled(game.rules, len(game.players)),
        events=events_seen_by(seat, ended.events),
    )
