"""Moves written down past the end of a state, so that a test can replay them in the engine."""

from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.slot import State

DREW, TOOK, PASSED, MELDED, LAID_LOW, LAID_HIGH, LAID_ON_SET, DISCARDED = range(8)
ENTRY_SIZE = 3


def note(state: State, kind: int, cards: int, wild: int) -> None:
    """`wild` are those of `cards` that jokers stand for. For a take, `cards` is how many."""
    end = state[slot.TRACE_END]
    if end:
        state[end], state[end + 1], state[end + 2] = kind, cards, wild
        state[slot.TRACE_END] = end + ENTRY_SIZE
