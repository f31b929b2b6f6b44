"""The decisions of a hand that cost a player most, judged only on what they could know then."""

from collections.abc import Sequence
from random import Random

from rummy_bots import expert
from rummy_bots.hints import waiting_card
from rummy_bots.playouts import Playouts
from rummy_engine.cards import in_hand
from rummy_engine.dealing import Deal, start_hand
from rummy_engine.moves import Discard, Draw, Move, Pass, Take, Undo
from rummy_engine.numbering import Seat
from rummy_engine.phrases import Phrase
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_engine.views import Lesson, PlayerView, player_view

_MOST_LESSONS = 3
_MOST_DECISIONS = 80
_CHECK_SAMPLES = 500
_SMALLEST_LOSS = 3  # points
_STANDARD_ERRORS = 3


def review(
    rules: Rules, deal: Deal, moves: Sequence[tuple[Seat, Move]], seat: Seat
) -> list[Lesson]:
    """In the order in which they happened. The same hand always gets the same review."""
    decisions = _decisions(rules, deal, moves, seat)[:_MOST_DECISIONS]
    lessons = filter(None, (_judge(*decision) for decision in decisions))
    # A take that was missed turn after turn could have been made only once.
    distinct = {_subject(lesson): lesson for lesson in sorted(lessons, key=lambda it: it.points)}
    worst = sorted(distinct.values(), key=lambda lesson: -lesson.points)[:_MOST_LESSONS]
    return sorted(worst, key=lambda lesson: lesson.turn)


def _subject(lesson: Lesson) -> object:
    return (
        lesson.pile[-lesson.better.count]
        if isinstance(lesson.better, Take)
        else (lesson.turn, lesson.made)
    )


def _decisions(
    rules: Rules, deal: Deal, moves: Sequence[tuple[Seat, Move]], seat: Seat
) -> list[tuple[int, PlayerView, Move]]:
    """The player's draws and discards that stood, each with their turn's number and their view."""
    game, events = start_hand(rules, deal)
    decisions: list[tuple[int, PlayerView, Move]] = []
    turn = 1
    for mover, move in moves:
        if mover == seat and isinstance(move, Draw | Take | Pass | Discard):
            decisions.append((turn, player_view(game, seat, events), move))
            turn += isinstance(move, Discard)
        game, news = play(game, mover, move)
        events += news
        if mover == seat and isinstance(move, Undo) and game.phase == "draw":
            decisions.pop()
    return decisions


def _judge(turn: int, view: PlayerView, made: Move) -> Lesson | None:
    random = Random(turn)
    made = Discard(in_hand(made.card)) if isinstance(made, Discard) else made
    playouts = Playouts(view, random, in_points=True)
    rivals = [move for move in expert.candidates(view, random) if move != made]
    if not rivals or not playouts.can_judge(made):
        return None
    better = expert.race(playouts, [made, *rivals])
    if better == made:
        return None
    # The race picked the luckiest of several, so the gap is measured on fresh deals.
    results = playouts.results([better, made], _CHECK_SAMPLES)
    gaps = results[:, 0] - results[:, 1]
    if gaps.mean() < max(_SMALLEST_LOSS, _STANDARD_ERRORS * gaps.std() / _CHECK_SAMPLES**0.5):
        return None
    points = round(gaps.mean())
    said = comparison(view, better, made)
    args = {"turn": turn, "points": points, **said.args}
    return Lesson(turn, view.you.cards, view.game.pile, made, better, points, "", said.key, args)


def comparison(view: PlayerView, better: Move, made: Move) -> Phrase:
    """The message for this pair of moves, with the arguments that describe them."""
    args = _arguments("better", better, view) | _arguments("made", made, view)
    match better, made:
        case Draw(), Take() if card := waiting_card(view):
            return Phrase("lesson-wait-not-take", args | {"better_card": card})
        case Draw(), Take():
            return Phrase("lesson-draw-not-take", args)
        case Pass(), Take():
            return Phrase("lesson-pass-not-take", args)
        case Take(), Draw():
            return Phrase("lesson-take-not-draw", args)
        case Take(), Pass():
            return Phrase("lesson-take-not-pass", args)
        case Take(), Take():
            return Phrase("lesson-other-take", args)
        case Discard(), Discard():
            return Phrase("lesson-other-discard", args)
        case _, Discard():
            return Phrase("lesson-play-not-discard", args)
    raise ValueError(f"{better} is no alternative to {made}")


def _arguments(role: str, move: Move, view: PlayerView) -> dict[str, object]:
    match move:
        case Take(count):
            return {f"{role}_count": count, f"{role}_card": view.game.pile[-count]}
        case Discard(card):
            return {f"{role}_card": card}
    return {}
