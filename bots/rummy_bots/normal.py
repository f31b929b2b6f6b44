"""A good club player: weighs each take and discard by what it keeps, and what it leaves others."""

from random import Random

from rummy_bots.jokers import joker_promise
from rummy_bots.model.card_masks import CARDS, MASKS
from rummy_bots.model.kernel.weighing import NOT_WEIGHED, weigh_discards, weigh_takes
from rummy_bots.model.states import state_of, weights_for
from rummy_bots.planning import best_plan, position_of, worthwhile_swap
from rummy_engine.cards import JOKER, Card, joker_for
from rummy_engine.drawing import right_calls
from rummy_engine.events import Took
from rummy_engine.moves import Call, Discard, Draw, Move, Pass, Take
from rummy_engine.views import PlayerView

_NOTICES_A_CALL = 0.9
# What it costs to throw a card that someone could swap for a joker, beyond what the joker scores.
_GIVING_A_JOKER = 10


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


def draw_move(view: PlayerView, count: int) -> Move:
    return Take(count) if count else Draw() if view.game.stock else Pass()


def ranked_takes(view: PlayerView) -> list[int]:
    """The numbers of cards that are worth thinking about, best first. 0 is a draw, or a pass."""
    assert view.you.options, "a bot is asked only when it has something to decide"
    worths = _take_worths(view, by_call=False)
    counts = [0, *(count for count in view.you.options.take if worths[count] > NOT_WEIGHED)]
    return sorted(counts, key=lambda count: -worths[count])


def ranked_discards(view: PlayerView) -> list[Card]:
    """Best first. Last come a card just taken, a card that wins a joker, and a joker."""
    assert view.you.options, "a bot is asked only when it has something to decide"
    took = view.events[-1] if view.events else None
    just_taken = MASKS[took.cards[0]] if isinstance(took, Took) and len(took.cards) == 1 else 0
    worths = [0.0] * len(CARDS)
    weigh_discards(state_of(view), weights_for(len(view.game.hand_sizes)), worths, just_taken)
    naturals = sorted(set(view.you.cards) - {JOKER}, key=lambda card: -MASKS[card])
    worth = dict(zip(naturals, worths, strict=False))
    if view.rules.joker_swap:
        on_table = {card for meld in view.game.melds for card in meld.cards}
        for card in naturals:
            if joker_for(card) in on_table:
                worth[card] -= _GIVING_A_JOKER + joker_promise(view.rules)
    return sorted(view.you.options.discard, key=lambda card: -worth.get(card, NOT_WEIGHED))


def _take_worths(view: PlayerView, *, by_call: bool) -> list[float]:
    worths = [0.0] * (len(view.game.pile) + 1)
    weigh_takes(state_of(view), weights_for(len(view.game.hand_sizes)), worths, by_call)
    return worths
