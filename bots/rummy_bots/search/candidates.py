"""The lines that a player could follow, and what the policy thinks of each before any playout."""

from collections.abc import Iterator

import numpy as np

from rummy_bots.jokers import cost_of_throwing
from rummy_bots.model import compiled
from rummy_bots.model.card_masks import CARDS
from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.turns import DISCARDING, TAKING
from rummy_bots.model.kernel.weighing import NOT_WEIGHED
from rummy_bots.model.networks import evaluator_for
from rummy_bots.model.states import state_of
from rummy_bots.planning import draw_move, position_of, worthwhile_swap
from rummy_bots.search.ways_to_play import Line, distinct_lines, ways_to_play
from rummy_engine.cards import Card
from rummy_engine.moves import Discard, Play
from rummy_engine.views import PlayerView


def candidate_lines(view: PlayerView) -> list[Line]:
    """A swap has no rival, as the model knows none."""
    if view.game.phase == "draw":
        return _ways_to_draw(view)
    if swap := worthwhile_swap(position_of(view)):
        return [Line((), view, swap)]
    return distinct_lines(lines_of_play(view))


def lines_of_play(view: PlayerView, opening: tuple[Play, ...] = ()) -> Iterator[Line]:
    """Each way to put cards down after `opening`, with each discard. The plainest way is first."""
    seat = view.you.seat
    for plays, after in ways_to_play(view, opening):
        gained = after.game.table_points[seat] - view.game.table_points[seat]
        tabled = len(view.you.cards) - len(after.you.cards)
        evaluator = evaluator_for(len(view.game.hand_sizes))
        worth = compiled.weigh_plays(np.array(state_of(after)), evaluator, gained, tabled)
        if not after.you.cards:
            yield Line(plays, after, plays[-1], worth)
            continue
        for card, loss in _losses_by_discard(after):
            yield Line(plays, after, Discard(card), worth - loss)


def _ways_to_draw(view: PlayerView) -> list[Line]:
    """The model finds most, but not all, of the ways to play a taken card."""
    assert view.you.options, "a bot is asked only when it has something to decide"
    return [
        Line((), view, draw_move(view, count), worth)
        for count, worth in _worths(view, TAKING).items()
        if count == 0 or (count in view.you.options.take and worth > NOT_WEIGHED)
    ]


def _losses_by_discard(view: PlayerView) -> list[tuple[Card, float]]:
    """How much worse than the best discard each is, starting with the best."""
    assert view.you.options
    allowed = view.you.options.discard
    weighed = {CARDS[mask]: worth for mask, worth in _worths(view, DISCARDING).items()}
    worths = {
        card: weighed[card] - cost_of_throwing(view, card) for card in allowed if card in weighed
    } or {allowed[0]: 0}
    best = max(worths.values())
    return sorted(((card, best - worth) for card, worth in worths.items()), key=lambda it: it[1])


def _worths(view: PlayerView, phase: int) -> dict[int, float]:
    state, evaluator = np.array(state_of(view)), evaluator_for(len(view.game.hand_sizes))
    state[slot.PHASE] = phase
    listed = compiled.weigh_choices(state, evaluator)
    _, _, choices, worths = evaluator
    return {int(choices[index]): float(worths[index]) for index in range(listed)}
