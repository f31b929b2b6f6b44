"""The rest of a turn, move by move: as it was played, or as it is planned."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rummy_bots.planning import position_of, worthwhile_swap
from rummy_bots.search.ways_to_play import Line, view_after
from rummy_engine.cards import JOKER
from rummy_engine.events import Drew, Took
from rummy_engine.game import Game
from rummy_engine.moves import Discard, Draw, Move, Pass, Play
from rummy_engine.numbering import by_seat
from rummy_engine.turns import play
from rummy_engine.views import PlayerView, player_view


class Choice(Struct, frozen=True):
    view: PlayerView
    move: Move


# A plan stops at a draw, since what follows depends on the card.
Turn = tuple[Choice, ...]
NextMoves = Callable[[PlayerView], Sequence[Move]]


def planned_turn(view: PlayerView, next_moves: NextMoves, first: Sequence[Move] = ()) -> Turn:
    """`next_moves` gives at least one, and is asked again for as long as the turn goes on."""
    game, seat = _stand_in(view), view.you.seat
    turn: list[Choice] = []
    while True:
        for move in first or next_moves(view):
            turn.append(Choice(view, move))
            if isinstance(move, Draw | Pass | Discard):
                return tuple(turn)
            game, news = play(game, seat, move)
            if game.score:
                return tuple(turn)
            view = replace(player_view(game, seat, ()), events=view.events + news)
            if not first and worthwhile_swap(position_of(view)):
                break  # a line has no swaps in it, and one may have just become possible
        first = ()


def last_line(turn: Turn) -> Line:
    """Its last move, as the playouts take one."""
    view, move = turn[-1].view, turn[-1].move
    if isinstance(move, Play):
        position = position_of(view)
        return Line((move,), view_after(view, position.after(position.place(move))), move)
    return Line((), view, move)


def _stand_in(view: PlayerView) -> Game:
    """A game for the engine to make this player's moves in. Jokers stand for the hidden cards."""
    seen, you = view.game, view.you
    assert you.options
    hands = [
        you.cards if seat == you.seat else (JOKER,) * size
        for seat, size in by_seat(seen.hand_sizes)
    ]
    start = next((it for it in reversed(view.events) if isinstance(it, Drew | Took)), None)
    taken = start.cards if seen.phase == "play" and isinstance(start, Took) else ()
    return Game(
        rules=view.rules,
        step=seen.step,
        hand=seen.hand,
        dealer=seen.dealer,
        turn=you.seat,
        hands=tuple(hands),
        stock=(JOKER,) * seen.stock,
        pile=seen.pile,
        earlier_totals=seen.totals,
        melds=seen.melds,
        has_drawn=seen.phase == "play",
        must_play=you.options.must_play,
        taken_alone=taken[0] if len(taken) == 1 else None,
    )
