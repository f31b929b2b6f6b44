"""A hand's lessons, its best move and its bad luck, judged on what the player could know then.

A move is set beside the hint that they would have been given, so no hint is ever faulted.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from rummy_bots.coach import verdicts
from rummy_bots.coach.judgement import WORTH_TELLING, advised, clear_gain, foresee, rated_lines
from rummy_bots.coach.outlook import Outlook
from rummy_bots.coach.review_selection import PlayedHand, PlayedTurn, played_turns, sum_up
from rummy_bots.coach.turns import Choice, Turn, last_line
from rummy_bots.planning import position_of
from rummy_bots.search.candidates import candidate_lines
from rummy_bots.search.ways_to_play import Line
from rummy_engine.moves import Discard, Draw, LayOff, NewMeld, Pass, Swap, Take
from rummy_engine.numbering import Seat
from rummy_engine.views import Appraisal, Lesson, Moment

# These bound the work: for a turn that strays from the plan again and again, and for praise.
_MOST_STRAYS, _TURNS_TO_PRAISE = 3, 2
_MOST_CARDS = 45  # in the hand and the pile; a turn with more would hold a worker for seconds


def review(hand: PlayedHand, seat: Seat) -> Appraisal:
    """The same hand always gets the same review. A server takes these three steps one by one."""
    return sum_up(found for turn in turns_to_judge(hand, seat) for found in judge(turn))


def turns_to_judge(hand: PlayedHand, seat: Seat) -> list[PlayedTurn]:
    """Those that look worst at a glance come first, so that a lesson is soon found."""
    turns = [turn for turn in played_turns(hand, seat) if _cards_within_reach(turn) <= _MOST_CARDS]
    glances = [(*_at_a_glance(turn.choices), turn) for turn in turns]
    by_merit = sorted(glances, key=lambda glance: -glance[1])
    best = [turn.number for _, merit, turn in by_merit[:_TURNS_TO_PRAISE] if merit > WORTH_TELLING]
    glances.sort(key=lambda glance: -glance[0])
    return [replace(turn, may_be_praised=turn.number in best) for _, _, turn in glances]


def _cards_within_reach(turn: PlayedTurn) -> int:
    view = turn.choices[0].view
    return len(view.you.cards) + len(view.game.pile)


def judge(turn: PlayedTurn) -> list[Moment]:
    found: list[Moment | None] = []
    plan, strays = None, 0
    for place, choice in enumerate(turn.choices):
        if isinstance(choice.move, Swap):  # the model knows none
            plan = None
            continue
        if not (plan and _is_part_of(plan, choice)):
            plan = advised(choice.view, turn.names)
        if not _is_part_of(plan, choice):
            if (strays := strays + 1) > _MOST_STRAYS:
                return list(filter(None, found))
            made = advised(choice.view, turn.names, first=[choice.move])
            if points := _gain(plan, made):
                found.append(verdicts.lesson(turn.number, plan, made, points))
            plan = made
        elif turn.may_be_praised and place in _openings(turn.choices):
            found.append(_praise(turn, place))
    if not any(isinstance(it, Lesson) for it in found):
        found.append(verdicts.luck(turn, Outlook(turn.choices[-1:], turn.names, foresee)))
    return list(filter(None, found))


def _is_part_of(plan: Outlook, choice: Choice) -> bool:
    """The order of a turn's plays is no choice: a plan has a play if its meld comes about."""
    position = position_of(choice.view)
    match choice.move:
        case NewMeld() | LayOff() as play:
            meld = set(position.place(play).meld.cards)
            return any(meld <= set(tabling.meld) for tabling in plan.tablings)
        case Discard(card):
            return plan.discard == card and len(plan.end.hand) == len(position.hand) - 1
    return choice == plan.turn[0]


def _gain(better: Outlook, worse: Outlook) -> float:
    view = better.view
    if view.game.phase == "play":
        return clear_gain(view, last_line(better.turn), last_line(worse.turn), better.names)
    # The model finds most, but not all, of the ways to play a taken card.
    lines = {line.first: line for line in candidate_lines(view)}
    if better.first not in lines or worse.first not in lines:
        return 0
    return clear_gain(view, lines[better.first], lines[worse.first], better.names)


def _praise(turn: PlayedTurn, place: int) -> Moment | None:
    choices = turn.choices[place:]
    view = choices[0].view
    lines = rated_lines(view)
    if not ((own := _line_of(choices, lines)) and (rival := _easy_way_out(own, lines))):
        return None
    made = Outlook(choices, turn.names, foresee)
    other = advised(view, turn.names, rival.moves)
    points = _gain(made, other)
    return verdicts.praise(turn.number, made, other, points) if points else None


def _at_a_glance(turn: Turn) -> tuple[float, float]:
    """By the policy alone: the most that a decision lost, and the most that one gained."""
    loss = merit = 0.0
    for place in _openings(turn):
        lines = rated_lines(turn[place].view)
        if own := _line_of(turn[place:], lines):
            loss = max(loss, *(it.impression - it.handicap - own.impression for it in lines))
            if rival := _easy_way_out(own, lines):
                merit = max(merit, own.impression - rival.impression)
    return loss, merit


def _openings(turn: Turn) -> Iterator[int]:
    """The places of a turn's two decisions: how it begins, and how it goes on from there."""
    begins_with_a_draw = isinstance(turn[0].move, Draw | Take | Pass)
    yield from range(min(len(turn), 1 + begins_with_a_draw))


def _line_of(turn: Turn, lines: list[Line]) -> Line | None:
    if turn[0].view.game.phase == "draw":
        return next((line for line in lines if line.first == turn[0].move), None)
    made = last_line(turn)
    alike = (it for it in lines if sorted(it.kept) == sorted(made.kept) and it.last == made.last)
    return next(alike, None)


def _easy_way_out(own: Line, lines: list[Line]) -> Line | None:
    """What a move is praised over: drawing, for a take, and a plain line, for a clever one."""
    if isinstance(own.last, Take):
        return next((line for line in lines if isinstance(line.last, Draw)), None)
    plain = [line for line in lines if not line.handicap] if own.handicap else []
    return max(plain, key=lambda line: line.impression, default=None)
