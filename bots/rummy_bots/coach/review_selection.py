"""A review's first step and its last: the decisions to judge, and which verdicts to show."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from rummy_engine.cards import in_hand
from rummy_engine.dealing import Deal, start_hand
from rummy_engine.game import Game
from rummy_engine.moves import Call, Discard, LayOff, Move, NewMeld, Swap, Take, Undo
from rummy_engine.numbering import Seat
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_engine.views import Appraisal, Lesson, PlayerView, Praise, player_view

_MOST_LESSONS = 3
_MOST_DECISIONS = 120


class Decision(Struct, frozen=True):
    turn: int
    view: PlayerView
    made: Move


def decisions(
    rules: Rules, deal: Deal, moves: Sequence[tuple[Seat, Move]], seat: Seat
) -> list[Decision]:
    """The player's moves that stood, except swaps and calls, which the model does not know."""
    game, dealt = start_hand(rules, deal)
    events, turn = list(dealt), 1
    stood: list[tuple[int, Game, int, Move]] = []  # views cost too much to make for what is undone
    for mover, move in moves:
        if mover == seat and isinstance(move, Undo):
            stood.pop()
        elif mover == seat:
            made = Discard(in_hand(move.card)) if isinstance(move, Discard) else move
            stood.append((turn, game, len(events), made))
            turn += isinstance(move, Discard)
        game, news = play(game, mover, move, is_new=False)
        events += news
    judged = [it for it in stood if not isinstance(it[-1], Swap | Call)][:_MOST_DECISIONS]
    return [
        Decision(turn, player_view(game, seat, events[:seen]), made)
        for turn, game, seen, made in judged
    ]


def sum_up(verdicts: Iterable[Lesson | Praise | None]) -> Appraisal:
    """The lessons are in the order in which they happened."""
    by_points = sorted(filter(None, verdicts), key=lambda verdict: verdict.points)
    distinct = {_subject(it): it for it in by_points if isinstance(it, Lesson)}
    worst = sorted(distinct.values(), key=lambda lesson: -lesson.points)[:_MOST_LESSONS]
    praise = next((it for it in reversed(by_points) if isinstance(it, Praise)), None)
    return Appraisal(tuple(sorted(worst, key=lambda lesson: lesson.turn)), praise)


def _subject(lesson: Lesson) -> object:
    """A take that was missed turn after turn is one mistake, and so are a turn's plays."""
    if isinstance(lesson.better, Take):
        return lesson.pile[-lesson.better.count]
    return lesson.turn, "plays" if isinstance(lesson.made, NewMeld | LayOff) else lesson.made
