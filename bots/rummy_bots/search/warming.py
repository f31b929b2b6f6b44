"""Having the kernel ready before anyone waits for it."""

from functools import cache
from random import Random

from rummy_bots.search.candidates import candidate_lines
from rummy_bots.search.next_round import next_rounds
from rummy_bots.search.playouts import Playouts
from rummy_bots.search.signs import no_signs
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.moves import Draw
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_engine.views import player_view


@cache
def warm_up() -> None:
    """Compile it, or load it from Numba's cache, by thinking about a turn."""
    random = Random(0)
    game, _ = start_hand(Rules(), first_deal(Rules(), 2, random.randrange))
    game, _ = play(game, game.turn, Draw())
    view = player_view(game, game.turn, ())
    lines = candidate_lines(view)
    Playouts(view, random).results(lines, 1)
    next_rounds(view, lines[0], no_signs(2))
