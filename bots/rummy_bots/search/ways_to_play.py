"""The ways in which a player could go on with a turn: what to put down, and how to end it."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from rummy_bots.planning import best_plan, plans, position_of
from rummy_engine.cards import Cards, without
from rummy_engine.melding import MeldingPosition
from rummy_engine.moves import Discard, Move, Play
from rummy_engine.scoring import table_points
from rummy_engine.views import PlayerView, SeatView

_OTHER_PLANS = 3
_PLAYS_HELD_BACK = 3


class Line(Struct, frozen=True):
    """Plays, the view that they leave, and a last move: a draw, take, pass or discard.

    If the plays empty the hand, `last` repeats the last of them. `impression` is the policy's
    guess at the line's worth, in points, for comparing it with the others of its turn.
    To win a race, it must be `handicap` points better than they are.
    """

    plays: tuple[Play, ...]
    view: PlayerView
    last: Move
    impression: float = 0
    handicap: float = 0

    @property
    def first(self) -> Move:
        return self.plays[0] if self.plays else self.last

    @property
    def moves(self) -> tuple[Move, ...]:
        return (*self.plays, self.last) if self.view.you.cards else self.plays

    @property
    def kept(self) -> Cards:
        thrown = (self.last.card,) if isinstance(self.last, Discard) else ()
        return without(self.view.you.cards, thrown)

    @property
    def goes_out(self) -> bool:
        return not self.kept


def ways_to_play(
    view: PlayerView, opening: tuple[Play, ...]
) -> Iterator[tuple[tuple[Play, ...], PlayerView]]:
    """After `opening`: the best plan, other plans, and the best with something held back.

    Each comes with the view that it leaves.
    """
    start = _after(position_of(view), opening)
    best = best_plan(start).plays
    others = sorted(plans(start), key=lambda plan: -plan.points)
    distinct = {_outcome(plan.position): plan.plays for plan in reversed(others)}
    rivals = list(distinct.values())[::-1][: _OTHER_PLANS + 1]
    for plays in dict.fromkeys((best, *rivals, *_holding_back(start, best), _least(start, best))):
        if (end := _after(start, plays)).must_play is None:
            yield opening + plays, view_after(view, end) if opening + plays else view


def distinct_lines(lines: Iterable[Line]) -> list[Line]:
    """The first of those that come to the same thing."""
    found: dict[object, Line] = {}
    for line in lines:
        last = line.last if line.view.you.cards else None
        found.setdefault((_outcome(position_of(line.view)), last), line)
    return list(found.values())


def _holding_back(start: MeldingPosition, plays: tuple[Play, ...]) -> Iterator[tuple[Play, ...]]:
    for index in range(len(plays))[-_PLAYS_HELD_BACK:]:
        kept = _after(start, plays[:index]).place(plays[index]).spent
        if start.must_play not in kept:
            rest = replace(start, hand=without(start.hand, kept))
            yield best_plan(rest, quickly=True).plays


def _least(position: MeldingPosition, plays: tuple[Play, ...]) -> tuple[Play, ...]:
    """These plays only as far as the card that must be played, if there is one."""
    made = 0
    while position.must_play and made < len(plays):
        position, made = _after(position, plays[made : made + 1]), made + 1
    return plays[:made]


def view_after(view: PlayerView, end: MeldingPosition) -> PlayerView:
    """As much of the view after some plays as the model reads."""
    assert view.you.options
    sizes = list(view.game.hand_sizes)
    sizes[end.seat] = len(end.hand)
    points = table_points(view.rules, end.melds, len(sizes))
    game = replace(view.game, melds=end.melds, hand_sizes=tuple(sizes), table_points=points)
    allowed = tuple(card for card in view.you.options.discard if card in end.hand)
    discards = allowed or tuple(dict.fromkeys(end.hand))
    options = replace(view.you.options, discard=discards, must_play=None)
    return replace(view, game=game, you=SeatView(end.seat, end.hand, options))


def _after(position: MeldingPosition, plays: Iterable[Play]) -> MeldingPosition:
    for play in plays:
        position = position.after(position.place(play))
    return position


def _outcome(position: MeldingPosition) -> object:
    return tuple(sorted(tuple(sorted(meld.cards)) for meld in position.melds))
