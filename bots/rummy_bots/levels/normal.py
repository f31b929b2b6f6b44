"""A good club player: weighs each take and discard by what it keeps, and what it leaves others."""

from random import Random

from rummy_bots.jokers import cost_of_throwing
from rummy_bots.model.card_masks import CARDS, MASKS
from rummy_bots.model.kernel.weighing import NOT_WEIGHED, weigh_discards, weigh_takes
from rummy_bots.model.states import state_of, weights_for
from rummy_bots.planning import best_plan, draw_move, position_of, worthwhile_swap
from rummy_engine.cards import JOKER, Card
from rummy_engine.drawing import right_calls
from rummy_engine.moves import Call, Discard, Move
from rummy_engine.views import PlayerView

_NOTICES_A_CALL = 0.9


def choose(view: PlayerView, random: Random) -> Move:
    if view.game.phase == "draw":
        return draw_move(view, ranked_takes(view)[0])
    position = position_of(view)
    if swap := worthwhile_swap(position):
        return swap
    if plays := best_plan(position).plays:
        return plays[0]
    return Discard(ranked_discards(view)[0])


def call(view: PlayerView, random: Random) -> Call | None:
    right = list(right_calls(position_of(view), view.game.pile))
    if not right or random.random() > _NOTICES_A_CALL:
        return None
    worths = _take_worths(view, by_call=True)
    count = max(right, key=worths.__getitem__)
    return Call(count) if worths[count] > worths[0] else None


def ranked_takes(view: PlayerView) -> list[int]:
    """The numbers of cards that are worth thinking about, best first. 0 is a draw, or a pass."""
    assert view.you.options, "a bot is asked only when it has something to decide"
    worths = _take_worths(view, by_call=False)
    counts = [0, *(count for count in view.you.options.take if worths[count] > NOT_WEIGHED)]
    return sorted(counts, key=lambda count: -worths[count])


def ranked_discards(view: PlayerView) -> list[Card]:
    """Best first. Last come a card just taken, a card that wins a joker, and a joker."""
    assert view.you.options, "a bot is asked only when it has something to decide"
    worths = [0.0] * len(CARDS)
    weigh_discards(state_of(view), weights_for(len(view.game.hand_sizes)), worths)
    naturals = sorted(set(view.you.cards) - {JOKER}, key=lambda card: -MASKS[card])
    weighed = zip(naturals, worths, strict=False)
    worth = {card: its_worth - cost_of_throwing(view, card) for card, its_worth in weighed}
    return sorted(view.you.options.discard, key=lambda card: -worth.get(card, NOT_WEIGHED))


def _take_worths(view: PlayerView, *, by_call: bool) -> list[float]:
    worths = [0.0] * (len(view.game.pile) + 1)
    weigh_takes(state_of(view), weights_for(len(view.game.hand_sizes)), worths, by_call)
    return worths
