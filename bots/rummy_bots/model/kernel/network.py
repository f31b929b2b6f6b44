"""A small neural network: one hidden layer for each step of a turn, and one for forecasts.

`network[phase, unit]` is a hidden unit's weights, and `network[phase, UNITS]` starts with the
weight of each unit in the result. scripts/train_policy.py finds them.
"""

from numpy import float32
from numpy.typing import NDArray

from rummy_bots.model.kernel.inputs import WIDTH, Row
from rummy_bots.model.kernel.turns import PHASES

Network = NDArray[float32]

UNITS = 48
FORECAST = len(PHASES)  # in place of a phase
POINTS_A_UNIT = 20


def worth_of(network: Network, phase: int, row: Row) -> float:
    """In classic points. Of a decision's choices, only the differences mean anything."""
    worth = float32(0)
    for unit in range(UNITS):
        total = float32(0)
        for place in range(WIDTH):
            total += network[phase, unit, place] * row[place]
        worth += network[phase, UNITS, unit] * max(total, float32(0))
    return POINTS_A_UNIT * float(worth)
