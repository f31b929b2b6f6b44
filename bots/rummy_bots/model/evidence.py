"""From a player's view to what the kernel needs for imagining the others' cards."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from rummy_bots.model import tells
from rummy_bots.model.card_masks import mask_of
from rummy_bots.model.kernel import slot, tell
from rummy_bots.model.kernel.hands import hand_of
from rummy_bots.model.kernel.masks import count
from rummy_bots.model.memory import Conduct, conduct_of
from rummy_bots.model.states import state_of
from rummy_engine.views import PlayerView

# For each tell, in order: its weight after a player's first turn, and after very many.
TellStyle = Mapping[int, tuple[float, float]]

_TURNS_TO_HALFWAY = 3


def evidence_of(view: PlayerView) -> tuple[NDArray[Any], ...]:
    """The kernel's `Evidence`."""
    seats, table = len(view.game.hand_sizes), state_of(view)
    conducts = conduct_of(view.events, seats)
    style = np.array(list((tells.DUEL if seats == 2 else tells.TABLE).values()))
    holders = [seat for seat in range(seats) for _ in range(_hidden_count(table, seat))]
    return (
        np.array(table),
        np.array([list(map(mask_of, astuple(conduct))) for conduct in conducts], np.int64),
        np.array([style @ blend_for(conduct) for conduct in conducts]),
        np.array(holders, np.int64),
        np.zeros(tell.COUNT),
    )


def blend_for(conduct: Conduct) -> tuple[float, float]:
    """The share of each of a tell's two weights. A player shows nothing before a discard."""
    if not conduct.last_discard:
        return 0, 0
    turns = len(conduct.earlier_discards)
    settled = turns / (turns + _TURNS_TO_HALFWAY)
    return 1 - settled, settled


def _hidden_count(state: list[int], seat: int) -> int:
    cards, twins, jokers, _ = hand_of(state, seat)
    return state[slot.HAND_SIZE + seat] - count(cards) - count(twins) - jokers
