"""A review's first step and its last: the turns to judge, and which verdicts to show."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec import Struct

from rummy_bots.coach.turns import Choice, Turn
from rummy_engine.cards import in_hand
from rummy_engine.dealing import Deal, start_hand
from rummy_engine.game import Game
from rummy_engine.moves import Call, Discard, Move, Take, Undo
from rummy_engine.numbering import Seat
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_engine.views import Appraisal, Lesson, Moment, player_view

_MOST_LESSONS = 3
_MOST_DECISIONS = 120
PRAISE, LUCK = "praise", "luck"


class PlayedHand(Struct, frozen=True):
    rules: Rules
    deal: Deal
    moves: Sequence[tuple[Seat, Move]]
    names: Sequence[str]


class PlayedTurn(Struct, frozen=True):
    """With what came of it: whether the hand ended before the next, and how low the pile got."""

    number: int
    choices: Turn
    names: Sequence[str]
    was_caught: bool
    untouched: int
    may_be_praised: bool = False


def played_turns(hand: PlayedHand, seat: Seat) -> list[PlayedTurn]:
    """The player's moves that stood, except calls, which the model does not know."""
    game, dealt = start_hand(hand.rules, hand.deal)
    events, number = list(dealt), 1
    stood: list[tuple[int, Game, int, Move]] = []  # views cost too much to make for what is undone
    untouched: dict[int, int] = {}
    for mover, move in hand.moves:
        if mover == seat and isinstance(move, Undo):
            stood.pop()
        elif mover == seat:
            made = Discard(in_hand(move.card)) if isinstance(move, Discard) else move
            stood.append((number, game, len(events), made))
            number += isinstance(move, Discard)
        if isinstance(move, Discard):  # by now, no take can be undone
            lowest = untouched.get(number - 1, len(game.pile) + 1)
            untouched[number - 1] = lowest if mover == seat else min(lowest, len(game.pile))
        game, news = play(game, mover, move, is_new=False)
        events += news
    judged = [it for it in stood if not isinstance(it[-1], Call)][:_MOST_DECISIONS]
    caught_in = stood[-1][0] if stood and game.score and game.turn != seat else None
    return [
        PlayedTurn(
            number,
            tuple(Choice(player_view(at, seat, events[:seen]), made) for _, at, seen, made in turn),
            hand.names,
            number == caught_in,
            untouched.get(number, 0),
        )
        for number, turn in groupby(judged, key=lambda it: it[0])
    ]


def sum_up(verdicts: Iterable[Moment]) -> Appraisal:
    """The first lesson to be found stays first, as it may be on show. The costliest follow it."""
    verdicts = list(verdicts)
    found = [it for it in verdicts if isinstance(it, Lesson)]
    distinct: dict[object, Lesson] = {}
    for lesson in (*found[:1], *sorted(found, key=lambda lesson: -lesson.points)):
        distinct.setdefault(_subject(lesson), lesson)

    def greatest(kind: str) -> Moment | None:
        return max(
            (it for it in verdicts if it.kind == kind), key=lambda it: it.points, default=None
        )

    return Appraisal(tuple(distinct.values())[:_MOST_LESSONS], greatest(PRAISE), greatest(LUCK))


def _subject(lesson: Lesson) -> object:
    """A chance that was missed turn after turn is one mistake, and so are a turn's plays."""
    if isinstance(lesson.better, Take):
        return lesson.pile[-lesson.better.count]
    return lesson.cause[0].cards if lesson.cause else lesson.step
