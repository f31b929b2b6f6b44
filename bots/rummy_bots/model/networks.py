"""The policy's trained networks, for two seats (DUEL) and for more (TABLE)."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rummy_bots.model.kernel.inputs import WIDTH, Row
from rummy_bots.model.kernel.network import Network
from rummy_bots.model.kernel.weighing import MOST_WORTHS

# As the compiled kernel takes it.
Evaluator = tuple[Network, Row, NDArray[np.int64], NDArray[np.float64]]


def network_file(name: str) -> Path:
    return Path(__file__).with_name(f"{name.lower()}_network.npy")


def evaluator_for(seats: int) -> Evaluator:
    return evaluator_with(_network("DUEL" if seats == 2 else "TABLE"))


def evaluator_with(network: Network) -> Evaluator:
    row, choices = np.zeros(WIDTH, np.float32), np.zeros(MOST_WORTHS, np.int64)
    return network, row, choices, np.zeros(MOST_WORTHS)


@cache
def _network(name: str) -> Network:
    network: Network = np.load(network_file(name))
    return network
