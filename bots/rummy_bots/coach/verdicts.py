"""What a review says of a move: how it compares with another, and why."""

from typing import Any

from rummy_bots.coach.causes.comparing import cause_for
from rummy_bots.coach.causes.playing import tabled_by, tablings_apart
from rummy_bots.coach.causes.telling import Cause, digging, ending, named, sentences
from rummy_bots.coach.odds import how_often
from rummy_bots.coach.outlook import Outlook, cards_of, points_in
from rummy_bots.coach.review_selection import LUCK, PRAISE, PlayedTurn
from rummy_engine.moves import Draw, Take
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.scoring import held_points
from rummy_engine.views import Exhibit, Lesson, Moment

# Anything likelier is no bad luck, and anything that costs less is not worth a word.
_UNLUCKY, _HURTS = 0.4, 20


def _told(turn: int, better: Outlook, worse: Outlook, gain: float, cause: Cause) -> Phrase:
    # A plant makes the meld that could have gone down at once, so its point needs saying.
    point = phrase("cause-plant-wins") if cause.kind == "plant" else None
    return sentences(_comparison(turn, better, worse, round(gain)), point, cause.said)


def lesson(turn: int, better: Outlook, made: Outlook, gain: float) -> Lesson | None:
    """There is none without a cause, as nothing could be learnt from it."""
    if not (cause := cause_for(better, made)):
        return None
    said = _told(turn, better, made, gain, cause)
    return Lesson(
        better=better.first, **_fields(turn, made, gain, said, cause.kind, cause.exhibits)
    )


def praise(turn: int, made: Outlook, other: Outlook, gain: float) -> Moment | None:
    if not (cause := cause_for(made, other)):
        return None
    said = _told(turn, made, other, gain, cause)
    return Moment(**_fields(turn, made, gain, said, PRAISE, cause.exhibits))


def luck(turn: PlayedTurn, made: Outlook) -> Moment | None:
    """Of a turn with no fault. `made` is its discard."""
    if not (made.discard and made.odds):
        return None
    if turn.was_caught:
        points, kept = held_points(made.end.hand, made.rules), made.held_cards
        if made.odds.ends > _UNLUCKY or not (kept or points >= _HURTS):
            return None
        sound = (
            phrase("luck-held", turn=turn.number, cards=kept)
            if kept
            else phrase("luck-nothing-to-play", turn=turn.number)
        )
        said = sentences(sound, ending(made), phrase("luck-caught", points=points))
        exhibit = Exhibit("at_risk", made.end.hand, kept, points)
        return Moment(**_fields(turn.number, made, points, said, LUCK, (exhibit,)))
    plant = made.plant
    if not plant or turn.untouched > made.topmost_of(plant):
        return None
    chance = made.chance_of_digging(plant)
    if 1 - chance > _UNLUCKY or (points := points_in(plant.tablings)) < _HURTS:
        return None
    said = phrase(
        "luck-plant-lost", turn=turn.number, card=made.discard, odds=how_often(1 - chance)
    )
    exhibits = digging(made, plant).exhibits
    return Moment(**_fields(turn.number, made, points, said, LUCK, exhibits))


def _fields(
    turn: int, made: Outlook, points: float, said: Phrase, kind: str, cause: tuple[Exhibit, ...]
) -> dict[str, Any]:
    game = made.view.game
    return {
        "turn": turn,
        "step": game.step,
        "hand": made.view.you.cards,
        "pile": game.pile,
        "stock": game.stock,
        "melds": tuple(meld.cards for meld in game.melds),
        "owners": tuple(meld.owner for meld in game.melds),
        "made": made.first,
        "points": round(points),
        "key": said.key,
        "args": said.args,
        "kind": kind,
        "cause": cause,
    }


def _comparison(turn: int, better: Outlook, worse: Outlook, points: int) -> Phrase:
    is_start = better.view.game.phase == "draw"
    good, bad = [_start(better), _start(worse)] if is_start else _plays(better, worse)
    return phrase("lesson-comparison", turn=turn, points=points, better=good, worse=bad)


def _start(turn: Outlook) -> Phrase:
    if isinstance(take := turn.first, Take):
        return phrase("doing-take", count=take.count, card=turn.view.game.pile[-take.count])
    return phrase("doing-draw" if isinstance(turn.first, Draw) else "doing-pass")


def _plays(better: Outlook, worse: Outlook) -> list[Phrase]:
    first, second = _difference(better, worse), _difference(worse, better)
    if "plays" in first.args and first.args == second.args:  # so as not to name them twice
        is_held = second.key == "doing-hold-back"
        second = phrase("doing-hold-that-back" if is_held else "doing-put-that-down")
    elif second.key == "doing-plant":  # it may not have been meant as one
        second = Phrase("doing-discard", second.args)
    return [first, second]


def _difference(turn: Outlook, other: Outlook) -> Phrase:
    """What sets this way of playing apart from the other."""
    if turn.goes_out != other.goes_out:
        return phrase("doing-go-out" if turn.goes_out else "doing-stay-in")
    own, others = tablings_apart(turn, other), tablings_apart(other, turn)
    more, fewer = tabled_by(turn, other), tabled_by(other, turn)
    if more and not fewer:
        return phrase("doing-put-down", plays=_extra_plays(turn, other))
    if fewer and not more and turn.discard not in fewer:
        return phrase("doing-hold-back", plays=_extra_plays(other, turn))
    if own and others and not (fewer and not more):
        return phrase("doing-make", cards=own[0].meld)
    return phrase("doing-plant" if turn.is_planting else "doing-discard", card=turn.discard)


def _extra_plays(turn: Outlook, other: Outlook) -> tuple[Phrase, ...]:
    """Meld by meld, unless the two share part of one."""
    extra, cards = tablings_apart(turn, other), tabled_by(turn, other)
    return (
        named(extra) if len(cards_of(extra)) == len(cards) else (phrase("coach-meld", cards=cards),)
    )
