"""Comparing lines of play by playing the rest of the hand out in imagined deals."""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from rummy_bots.model import compiled
from rummy_bots.model.card_masks import MASKS
from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.luck import LUCK_BITS
from rummy_bots.model.kernel.turns import DISCARDING, TABLING, TAKING
from rummy_bots.model.networks import evaluator_for
from rummy_bots.model.states import state_of, unseen_cards
from rummy_bots.search.candidates import candidate_lines
from rummy_bots.search.ways_to_play import Line
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.moves import Discard, Draw, Pass, Take
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_engine.views import PlayerView, player_view

# After so many turns, or a round if that is longer, a forecast errs less than playing on would by
# luck. Two players hold more back, and it takes longer to see what comes of it.
_DUEL_TURNS, _TABLE_TURNS = 8, 4


class Playouts:
    """The deals agree with one player's view, and with nothing else."""

    def __init__(self, view: PlayerView, random: Random) -> None:
        self._unseen = np.array(unseen_cards(view), np.int64)
        self._luck = np.array([random.getrandbits(LUCK_BITS)])
        seats = len(view.game.hand_sizes)
        turns = _DUEL_TURNS if seats == 2 else max(seats, _TABLE_TURNS)
        self._players = evaluator_for(seats), turns
        self._scratch = np.zeros(slot.STATE_SIZE, np.int64), np.zeros(seats)
        self.work = 0  # in choices weighed, which unlike time is the same on every run

    def results(self, lines: Sequence[Line], samples: int) -> NDArray[np.float64]:
        """In points, and then for winning the game: a row for each deal, a column for each line."""
        starts, choices = map(np.array, zip(*map(_last_step, lines), strict=True))
        results = np.zeros((2, samples, len(lines)))
        deals = self._unseen, self._luck
        self.work += compiled.compare(
            starts, choices, *deals, results, *self._scratch, *self._players
        )
        return results


@cache
def warm_up() -> None:
    """Compile the kernel, or load it from Numba's cache, by thinking about a turn."""
    random = Random(0)
    game, _ = start_hand(Rules(), first_deal(Rules(), 2, random.randrange))
    game, _ = play(game, game.turn, Draw())
    view = player_view(game, game.turn, ())
    Playouts(view, random).results(candidate_lines(view), 1)


def _last_step(line: Line) -> tuple[list[int], int]:
    """The state before the line's last move, and that move as a choice of the policy's."""
    match line.last:
        case Draw() | Pass():
            phase, choice = TAKING, 0
        case Take(count):
            phase, choice = TAKING, count
        case Discard(card):
            phase, choice = DISCARDING, MASKS[card]
        case _:
            phase, choice = TABLING, 0
    state = state_of(line.view)
    state[slot.PHASE] = phase
    if line.plays:
        state[slot.IDLE_TURNS] = 0
    return state, choice
