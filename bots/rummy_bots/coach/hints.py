"""A move with a true reason, from the asker's view alone. Asking twice gives the same answer."""

from random import Random

from rummy_bots.coach.hint_reasons import explain
from rummy_bots.levels import normal
from rummy_engine.moves import Move
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.views import PlayerView


def hint(view: PlayerView) -> tuple[Move, Phrase]:
    # This loads Numba, which a quick hint does without.
    from rummy_bots.coach.evaluation import best_move

    move = best_move(view)
    return move, explain(view, move)


def quick_hint(view: PlayerView) -> tuple[Move, Phrase]:
    """`normal`'s move, with nothing played out. Its reason says so."""
    move = normal.choose(view, Random(view.game.step))
    return move, phrase("hint-quick", advice=explain(view, move))
