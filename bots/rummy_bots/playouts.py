"""Comparing moves by playing the rest of the hand out in imagined deals."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from random import Random

import numpy as np
from numpy.typing import NDArray

from rummy_bots.lines import Line
from rummy_bots.model import compiled
from rummy_bots.model.card_masks import MASKS
from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.hands import hand_of
from rummy_bots.model.kernel.melding import UNPLAYABLE, put_down_best
from rummy_bots.model.kernel.sampling import FINISH_TURN, LUCK_BITS
from rummy_bots.model.kernel.turns import start_turn
from rummy_bots.model.kernel.weighing import MOST_WORTHS
from rummy_bots.model.states import state_of, unseen_cards, weights_for
from rummy_engine.moves import Discard, Draw, Move, Pass, Take
from rummy_engine.views import PlayerView


class Playouts:
    """The deals agree with one player's view, and with nothing else."""

    def __init__(self, view: PlayerView, random: Random, *, in_points: bool = False) -> None:
        self._start = np.array(state_of(view))
        self._unseen = np.array(unseen_cards(view), np.int64)
        self._luck = np.array([random.getrandbits(LUCK_BITS)])
        self._in_points = in_points
        weights = np.array(weights_for(len(view.game.hand_sizes)))
        self._scratch = self._start.copy(), self._start.copy(), weights, np.zeros(MOST_WORTHS)
        self.work = 0  # in positions weighed, which unlike time is the same on every run

    def can_judge(self, move: Move) -> bool:
        """The model finds most, but not all, of the ways to play a taken card."""
        if not isinstance(move, Take):
            return True
        state = self._start.tolist()
        must = start_turn(state, move.count)
        points, _, _ = put_down_best(state, hand_of(state, state[slot.TURN]), must, commit=False)
        return points != UNPLAYABLE

    def results(self, moves: Sequence[Move], samples: int) -> NDArray[np.float64]:
        """A row for each deal, and a column for each move."""
        return self._compare(self._start, moves, samples)

    def _compare(
        self, start: NDArray[np.int64], moves: Sequence[Move], samples: int
    ) -> NDArray[np.float64]:
        coded = np.array([_coded(move) for move in moves])
        results = np.zeros(samples * len(moves))
        arguments = start, self._start, self._unseen, self._luck, coded, results, self._in_points
        self.work += compiled.compare(*arguments, *self._scratch)
        return results.reshape(samples, len(moves))


class LinePlayouts(Playouts):
    """For lines of play, which leave different cards on the table and still meet the same deals."""

    def line_results(self, lines: Sequence[Line], samples: int) -> NDArray[np.float64]:
        """A row for each deal, and a column for each line."""
        unseen, luck = self._unseen, self._luck
        columns = []
        for _, group in groupby(lines, lambda line: line.plays):
            alike = list(group)
            start = np.array(state_of(alike[0].view))
            if alike[0].plays:
                start[slot.IDLE_TURNS] = 0
            self._unseen, self._luck = unseen.copy(), luck.copy()
            columns.append(self._compare(start, [line.last for line in alike], samples))
        return np.hstack(columns)


@cache
def warm_up() -> None:
    """Compile the kernel, or load it from Numba's cache."""
    state, reals = np.zeros(slot.STATE_SIZE, np.int64), np.zeros(0)
    compiled.compare(state, state, state, state, state, reals, False, state, state, reals, reals)


def _coded(move: Move) -> int:
    match move:
        case Draw() | Pass():
            return 0
        case Take(count):
            return count
        case Discard(card):
            return -MASKS[card]
    return FINISH_TURN
