"""A hand's costliest decisions and its best, judged only on what the player could know then."""

from collections.abc import Sequence
from random import Random

from rummy_bots.coach.evaluation import best_line, clear_gain
from rummy_bots.coach.review_messages import fault, merit
from rummy_bots.coach.review_selection import Decision, decisions, sum_up
from rummy_bots.planning import position_of
from rummy_bots.search.candidates import candidate_lines, lines_of_play
from rummy_bots.search.ways_to_play import Line, distinct_lines
from rummy_engine.dealing import Deal
from rummy_engine.moves import LayOff, Move, NewMeld, Swap, Take
from rummy_engine.numbering import Seat
from rummy_engine.rules import Rules
from rummy_engine.views import Appraisal, Lesson, PlayerView, Praise

_SMALLEST_GAP = 3  # points


def review(rules: Rules, deal: Deal, moves: Sequence[tuple[Seat, Move]], seat: Seat) -> Appraisal:
    """The same hand always gets the same review. A server takes these three steps one by one."""
    return sum_up(map(judge, decisions(rules, deal, moves, seat)))


def judge(decision: Decision) -> Lesson | Praise | None:
    turn, view, made = decision.turn, decision.view, decision.made
    random = Random(f"review {view.game.step}")  # not the deals that a hint was chosen on
    own_lines, rivals = _lines_with_and_without(view, made)
    if not (own_lines and rivals):
        return None
    own, rival = best_line(view, own_lines, random), best_line(view, rivals, random)
    gain = clear_gain(view, own, rival, random)
    if abs(gain) < _SMALLEST_GAP:
        return None
    points = round(abs(gain))
    said = merit(view, made) if gain > 0 else fault(view, rival, made, own.goes_out)
    args = {"turn": turn, "points": points, **said.args}
    hand, pile, step = view.you.cards, view.game.pile, view.game.step
    melds = tuple(meld.cards for meld in view.game.melds)
    if gain > 0:
        return Praise(turn, hand, pile, melds, made, points, "", said.key, args, step)
    return Lesson(turn, hand, pile, made, rival.first, points, "", said.key, args, melds, step)


def _lines_with_and_without(view: PlayerView, made: Move) -> tuple[list[Line], list[Line]]:
    lines = candidate_lines(view)
    if isinstance(lines[0].first, Swap):
        lines = distinct_lines(lines_of_play(view))
    if not isinstance(made, NewMeld | LayOff):
        rivals = [line for line in lines if line.first != made]
        is_unknown_take = isinstance(made, Take) and len(rivals) == len(lines)
        return [] if is_unknown_take else [Line((), view, made)], rivals
    # The order of a turn's plays is no choice: a line has this one if its meld comes about.
    way = position_of(view).place(made)
    own, rivals = list(lines_of_play(view, (way.move,))), []
    for line in lines:
        has_it = any(set(way.meld.cards) <= set(meld.cards) for meld in line.view.game.melds)
        (own if line.plays and has_it else rivals).append(line)
    return distinct_lines(own), rivals
