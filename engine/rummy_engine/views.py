"""What a player may see. A view names each thing that it shows, so anything new starts hidden."""

from collections.abc import Iterable
from operator import is_
from typing import Any

from msgspec import Struct

from rummy_engine.cards import Cards, by_suit
from rummy_engine.events import (
    Called,
    Dealt,
    Discarded,
    Drew,
    Event,
    HandEnded,
    LaidOff,
    Melded,
    Reshuffled,
    StallWarning,
    Stopped,
    Swapped,
    TimedOut,
    Took,
    Undone,
)
from rummy_engine.game import Game, Phase
from rummy_engine.melds import Meld
from rummy_engine.moves import Move
from rummy_engine.numbering import Seat, Step, by_seat
from rummy_engine.options import Options, options_for
from rummy_engine.rules import Rules
from rummy_engine.scoring import Tally, meld_points, table_points
from rummy_engine.turns import turns_until_stalled

# A kind of event reaches nobody until it is named, here or in `_draw_seen_by`.
_SEEN_BY_ALL = frozenset(
    {Dealt, Took, Melded, LaidOff, Swapped, Undone, Discarded, Called}
    | {Reshuffled, StallWarning, HandEnded, TimedOut, Stopped}
)


class GameView(Struct, frozen=True, kw_only=True):
    """What everyone at the table sees."""

    step: Step
    hand: int
    phase: Phase
    dealer: Seat
    turn: Seat
    stock: int
    pile: Cards
    hand_sizes: tuple[int, ...]
    melds: tuple[Meld, ...]
    table_points: tuple[int, ...]
    totals: tuple[int, ...]
    stall_turns_left: int | None
    barred: tuple[Seat, ...]
    hand_scores: tuple[int, ...] | None
    tallies: tuple[Tally, ...] | None
    winners: tuple[Seat, ...] | None
    meld_points: tuple[tuple[int, ...], ...] | None = None  # of each card, once the hand is over


class SeatView(Struct, frozen=True):
    """What one player alone sees."""

    seat: Seat
    cards: Cards
    options: Options | None


class PlayerView(Struct, frozen=True):
    """All that a player knows of the hand, and so all that a bot is given."""

    rules: Rules
    game: GameView
    you: SeatView
    events: tuple[Event, ...]


class Exhibit(Struct, frozen=True):
    """Cards that show a cause. `kind` says what they are, and `marked` which of them matter."""

    kind: str
    cards: Cards
    marked: Cards = ()
    points: int = 0


class Moment(Struct, frozen=True, kw_only=True):
    """A decision in a review: what the player saw, what they did, and what that was worth.

    A review leaves `words` empty, for whoever shows it to fill in.
    """

    turn: int
    step: Step = Step(0)
    hand: Cards
    pile: Cards
    stock: int = 0
    melds: tuple[Cards, ...] = ()
    owners: tuple[Seat, ...] = ()
    made: Move
    points: int
    words: str = ""
    key: str = ""
    args: dict[str, Any] = {}
    kind: str = ""
    cause: tuple[Exhibit, ...] = ()


class Lesson(Moment, frozen=True, kw_only=True):
    """A decision that lost `points`."""

    better: Move


class Appraisal(Struct, frozen=True):
    """What a review finds in one player's hand. `luck` is a sound move that turned out badly."""

    lessons: tuple[Lesson, ...] = ()
    praise: Moment | None = None
    luck: Moment | None = None


def game_view(game: Game) -> GameView:
    score = game.score
    return GameView(
        step=game.step,
        hand=game.hand,
        phase=game.phase,
        dealer=game.dealer,
        turn=game.turn,
        stock=len(game.stock),
        pile=game.pile,
        hand_sizes=tuple(map(len, game.hands)),
        melds=game.melds,
        table_points=table_points(game.rules, game.melds, game.seats),
        totals=game.totals,
        stall_turns_left=None if score else turns_until_stalled(game),
        barred=tuple(sorted(game.barred)) if game.barred else (),
        hand_scores=score.hand_scores if score else None,
        tallies=score.tallies if score else None,
        winners=score.winners if score else None,
        meld_points=tuple(tuple(meld_points(game.rules, meld)) for meld in game.melds)
        if score
        else None,
    )


def seat_view(game: Game | None, seat: Seat) -> SeatView:
    """Before the first deal there is no game, and a seat has no cards."""
    if game is None:
        return SeatView(seat, (), None)
    return SeatView(seat, tuple(sorted(game.hands[seat], key=by_suit)), options_for(game, seat))


def onlookers(before: Game | None, after: Game | None) -> list[Seat]:
    """Seats whose own view is sure to be as it was. They saw what a spectator saw."""
    if not (before and after) or after.rules.call_rummy:
        return []
    # By identity: someone who has drawn a card and discarded it again has equal cards.
    is_untouched = map(is_, before.hands, after.hands)
    movers = before.turn, after.turn
    return [seat for seat, is_same in by_seat(is_untouched) if is_same and seat not in movers]


def events_seen_by(seat: Seat | None, events: Iterable[Event]) -> tuple[Event, ...]:
    """The events as one seat saw them; None is a spectator."""
    return tuple([it if type(it) in _SEEN_BY_ALL else _draw_seen_by(seat, it) for it in events])


def _draw_seen_by(seat: Seat | None, event: Event) -> Event:
    if not isinstance(event, Drew):
        raise TypeError(f"nobody has said who may see {type(event).__name__}")
    return event if event.seat == seat else Drew(event.seat, None)


def player_view(game: Game, seat: Seat, events: Iterable[Event]) -> PlayerView:
    return PlayerView(
        game.rules, game_view(game), seat_view(game, seat), events_seen_by(seat, events)
    )
