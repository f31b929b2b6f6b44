"""Playing out the round that follows a line, to see how often things happen in it."""

from random import Random

import numpy as np

from rummy_bots.model import compiled
from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.imagining import Signs
from rummy_bots.model.kernel.luck import LUCK_BITS
from rummy_bots.model.kernel.next_round import RESULTS
from rummy_bots.model.networks import evaluator_for
from rummy_bots.model.states import unseen_cards, weights_for
from rummy_bots.search.playouts import last_step
from rummy_bots.search.ways_to_play import Line
from rummy_engine.views import PlayerView

_ROUNDS = 300


def next_rounds(view: PlayerView, line: Line, signs: Signs) -> list[tuple[int, bool]]:
    """For each deal: how many of the pile's bottom cards nobody took, and if the hand ended."""
    start, choice = last_step(line, signs)
    unseen = np.array(unseen_cards(view), np.int64)
    luck = np.array([Random(0).getrandbits(LUCK_BITS)])
    results = np.zeros((_ROUNDS, len(RESULTS)), np.int64)
    seats, room = len(view.game.hand_sizes), np.zeros(slot.STATE_SIZE, np.int64)
    players = np.array(weights_for(seats)), evaluator_for(seats)
    deals = unseen, luck, signs
    compiled.play_rounds(np.array(start), choice, *deals, results, room, *players)
    return [(untouched, bool(ended)) for untouched, ended in results.tolist()]
