"""Comparing lines of play by playing the rest of the hand out in imagined deals."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from rummy_bots.model import compiled
from rummy_bots.model.card_masks import MASKS
from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.imagining import IS_PLAIN, Signs
from rummy_bots.model.kernel.luck import LUCK_BITS
from rummy_bots.model.kernel.turns import DISCARDING, TABLING, TAKING
from rummy_bots.model.networks import evaluator_for
from rummy_bots.model.states import state_of, unseen_cards, weights_for
from rummy_bots.search.signs import no_signs
from rummy_bots.search.ways_to_play import Line
from rummy_engine.moves import Discard, Draw, Pass, Take
from rummy_engine.views import PlayerView

# After so many turns, or a round if that is longer, a forecast errs less than playing on would by
# luck. Two players hold more back, and it takes longer to see what comes of it.
_DUEL_TURNS, _TABLE_TURNS = 8, 4


class Playouts:
    """The deals agree with one player's view, and with nothing else."""

    def __init__(self, view: PlayerView, random: Random, signs: Signs | None = None) -> None:
        self._unseen = np.array(unseen_cards(view), np.int64)
        self._luck = np.array([random.getrandbits(LUCK_BITS)])
        seats = len(view.game.hand_sizes)
        self._signs = no_signs(seats) if signs is None else signs
        turns = _DUEL_TURNS if seats == 2 else max(seats, _TABLE_TURNS)
        self._players = evaluator_for(seats), np.array(weights_for(seats)), turns
        self._scratch = np.zeros(slot.STATE_SIZE, np.int64), np.zeros(seats)
        self.work = 0  # in choices weighed, which unlike time is the same on every run

    def results(self, lines: Sequence[Line], samples: int) -> NDArray[np.float64]:
        """In points, and then for winning the game: a row for each deal, a column for each line."""
        starts, choices = map(
            np.array, zip(*(last_step(line, self._signs) for line in lines), strict=True)
        )
        results = np.zeros((2, samples, len(lines)))
        deals = self._unseen, self._luck, self._signs
        self.work += compiled.compare(
            starts, choices, *deals, results, *self._scratch, *self._players
        )
        return results


def last_step(line: Line, signs: Signs) -> tuple[list[int], int]:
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
    state[slot.IS_PLAIN : slot.IS_PLAIN + len(signs)] = signs[:, IS_PLAIN].tolist()
    if line.plays:
        state[slot.IDLE_TURNS] = 0
    return state, choice
