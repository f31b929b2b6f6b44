"""A club player: digs early, keeps cards with prospects, feeds no one, and sheds points late."""

from collections.abc import Sequence
from random import Random

from rummy_bots.outlook import Outlook
from rummy_bots.planning import Plan, best_plan, position_of, worthwhile_swap
from rummy_engine.drawing import right_calls
from rummy_engine.moves import Call, Discard, Draw, Move, Pass, Take
from rummy_engine.options import Options
from rummy_engine.tabling import Tabling
from rummy_engine.views import PlayerView

_TAKES_WEIGHED = 6
_NOTICES_A_CALL = 0.9


def choose(view: PlayerView, random: Random) -> Move:
    options = view.you.options
    assert options, "a bot is asked only when it has something to decide"
    if view.game.phase == "draw":
        return _draw(view, options)
    position = position_of(view)
    if swap := worthwhile_swap(position):
        return swap
    plan = best_plan(position)
    if plan.plays and not _should_stay_in(view, position, plan):
        return plan.plays[0]
    return Discard(Outlook(view).best_discard(options.discard))


def call(view: PlayerView, random: Random) -> Call | None:
    counts = list(right_calls(position_of(view), view.game.pile))
    if not counts or random.random() > _NOTICES_A_CALL:
        return None
    outlook = Outlook(view)
    worth, count = max(
        (_worth(view, outlook, count, by_call=True), count) for count in _few(counts)
    )
    return Call(count) if worth > _worth(view, outlook, 0) else None


def _draw(view: PlayerView, options: Options) -> Move:
    outlook = Outlook(view)
    counts: Sequence[int] = _few(options.take)
    best: Move
    if options.draw:
        best, most = Draw(), _worth(view, outlook, 0)
    else:
        best, most = Pass(), outlook.worth_if_it_ends()
        # With the stock gone, taking without scoring only drags the hand out.
        counts = [count for count in counts if _plan_after(view, count).plays]
    for count in counts:
        if (worth := _worth(view, outlook, count)) > most:
            best, most = Take(count), worth
    return best


def _few(counts: Sequence[int]) -> Sequence[int]:
    """The shallowest takes, and the deepest."""
    return counts if len(counts) <= _TAKES_WEIGHED else [*counts[: _TAKES_WEIGHED - 1], counts[-1]]


def _plan_after(view: PlayerView, count: int, *, by_call: bool = False) -> Plan:
    taken = view.game.pile[len(view.game.pile) - count :]
    return best_plan(position_of(view).taking(taken, by_call=by_call), quickly=True)


def _worth(view: PlayerView, outlook: Outlook, count: int, *, by_call: bool = False) -> float:
    plan = _plan_after(view, count, by_call=by_call)
    left = view.game.pile[: len(view.game.pile) - count]
    hand, melds = plan.position.hand, plan.position.melds
    return plan.points + outlook.hand_worth(hand, left, melds, draws=count == 0)


def _should_stay_in(view: PlayerView, position: Tabling, plan: Plan) -> bool:
    """Whether to keep a last lay-off back, since going out would catch our partner."""
    if not view.rules.teams or position.must_play:
        return False
    # The other card is thrown, so it must be one that nobody can use.
    return (len(position.hand), len(plan.position.hand)) == (2, 1) and Outlook(
        view
    ).going_out_hurts_partner()
