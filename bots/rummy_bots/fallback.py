"""The move to make when a real bot has failed: legal, and nothing more."""

from rummy_engine.moves import Discard, Draw, Move, Pass
from rummy_engine.options import Options


def any_legal_move(options: Options) -> Move:
    if options.discard:
        return Discard(options.discard[0])
    if options.melds:
        return options.melds[0]
    if options.lay_offs:
        return options.lay_offs[0]
    return Draw() if options.draw else Pass()
