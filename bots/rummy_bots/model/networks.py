"""The policy's trained networks, for two seats (DUEL) and for more (TABLE)."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rummy_bots.model.card_masks import MASKS
from rummy_bots.model.kernel.inputs import WIDTH, Row
from rummy_bots.model.kernel.network import Network
from rummy_bots.model.kernel.weighing import MOST_WORTHS
from rummy_bots.model.states import undealt_state
from rummy_engine.rules import Rules, pack

# As the compiled kernel takes it.
Evaluator = tuple[Network, Row, NDArray[np.int64], NDArray[np.float64]]


def network_file(name: str) -> Path:
    return Path(__file__).with_name(f"{name.lower()}_network.npy")


def evaluator_for(seats: int) -> Evaluator:
    return evaluator_with(_network("DUEL" if seats == 2 else "TABLE"))


def evaluator_with(network: Network) -> Evaluator:
    row, choices = np.zeros(WIDTH, np.float32), np.zeros(MOST_WORTHS, np.int64)
    return network, row, choices, np.zeros(MOST_WORTHS)


def practice_for(
    rules: Rules, seats: int, luck: int, weights: ArrayLike
) -> tuple[NDArray[Any], ...]:
    """The kernel's `Practice`."""
    start = np.array(undealt_state(rules, seats))
    cards = np.array([MASKS[card] for card in pack(rules, seats)])
    room = start.copy(), start.copy(), np.zeros(seats)
    return start, cards, np.array([luck]), np.array(weights), *room


@cache
def _network(name: str) -> Network:
    network: Network = np.load(network_file(name))
    return network
