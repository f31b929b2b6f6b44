"""A turn's hints, from the asker's view alone. Asking twice gives the same answer."""

from collections.abc import Sequence
from hashlib import sha256
from random import Random

import msgspec
from msgspec import Struct

from rummy_bots.coach.causes.telling import sentences
from rummy_bots.coach.hint_reasons import explain
from rummy_bots.coach.outlook import Outlook
from rummy_bots.coach.turns import planned_turn
from rummy_bots.levels import normal
from rummy_bots.planning import best_plan, position_of
from rummy_engine.moves import LayOff, Move, NewMeld
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.views import PlayerView


class Advice(Struct, frozen=True):
    move: Move
    reason: Phrase
    is_quick: bool


# By `position_key`, in order: for the position that was asked about, and those that it leads to.
TurnAdvice = dict[bytes, Advice]


def hints(view: PlayerView, names: Sequence[str]) -> TurnAdvice:
    # This loads Numba, which quick hints do without.
    from rummy_bots.coach.judgement import advised

    return _advice(advised(view, names), is_quick=False)


def quick_hints(view: PlayerView, names: Sequence[str]) -> TurnAdvice:
    """`normal`'s moves, with nothing played out. Their reasons say so."""
    return _advice(Outlook(planned_turn(view, _normal_moves), names, foresee=None), is_quick=True)


def _normal_moves(view: PlayerView) -> Sequence[Move]:
    """All its plays at once, since a big hand is slow to plan again after each."""
    move = normal.choose(view, Random(0))
    return best_plan(position_of(view)).plays if isinstance(move, NewMeld | LayOff) else [move]


def position_key(view: PlayerView) -> bytes:
    """It leaves out the step, so that a plan still stands after a move is taken back."""
    game, options = view.game, view.you.options
    assert options
    table = game.hand, game.totals, game.stock, game.pile, game.melds, game.hand_sizes
    own = view.you.seat, view.you.cards, options.must_play, options.discard
    return sha256(msgspec.json.encode([view.rules, table, own])).digest()


def _advice(plan: Outlook, *, is_quick: bool) -> TurnAdvice:
    caveat = phrase("hint-quick") if is_quick else None
    return {
        position_key(choice.view): Advice(
            choice.move, sentences(caveat, explain(plan.from_move(place))), is_quick
        )
        for place, choice in enumerate(plan.turn)
    }
