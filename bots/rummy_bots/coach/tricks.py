"""How far a line strays from plain play, which tables what it can and throws what is safe."""

from collections.abc import Callable
from functools import cache, partial

from msgspec.structs import replace

from rummy_bots.coach.outlook import opponents_of, tablings_of
from rummy_bots.model.memory import known_cards
from rummy_bots.planning import best_plan, position_of
from rummy_bots.search.ways_to_play import Line
from rummy_engine.cards import Card
from rummy_engine.moves import Discard, Take
from rummy_engine.shapes import shapes_under
from rummy_engine.views import PlayerView


def tricks_in(view: PlayerView) -> Callable[[Line], int]:
    """It counts them, for any line that starts from this view."""
    if view.game.phase == "play":
        return partial(_tricks_of_play, cache(partial(_feeds_an_opponent, view)))
    top_scores = not position_of(view).taking(view.game.pile[-1:], by_call=True).is_dead_end()
    return lambda line: line.last == Take(1) and not top_scores


def _tricks_of_play(feeds: Callable[[Card], bool], line: Line) -> int:
    """Each meld or lay-off that is held back, and a discard that could score or is wanted."""
    if not isinstance(line.last, Discard) or line.goes_out:
        return 0
    position = position_of(line.view)
    if not (at_best := best_plan(position, quickly=True)).plays:
        return feeds(line.last.card)
    kept = replace(position, hand=line.kept).under(discard_to_go_out=False)
    held = best_plan(kept, quickly=True)
    is_thrown_away = held.points < at_best.points
    return len(tablings_of(kept, held.plays)) + (is_thrown_away or feeds(line.last.card))


def _feeds_an_opponent(view: PlayerView, card: Card) -> bool:
    """It makes a meld with cards of the pile, or with those that they were seen to take."""
    known = known_cards(view.events, len(view.game.hand_sizes))
    pairs = shapes_under(view.rules).partners.get(card, ())
    return any(
        {*view.game.pile, *known[seat]}.issuperset(pair)
        for seat in opponents_of(view)
        for pair in pairs
    )
