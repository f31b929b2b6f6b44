"""Lean states, which leave out what is as it was in their connection's last state."""

from typing import Any

# In the socket's address.
LEAN_QUERY = "states=lean"

# The parts of a state whose own fields may be left out too. Nothing deeper ever is.
_PARTS = ("room", "game")


def merged(last: dict[str, Any], lean: dict[str, Any]) -> dict[str, Any]:
    """The whole state that a lean one stands for, given the last whole one.

    >>> merged({"game": {"step": 1, "hand": 1}, "muted": []}, {"game": {"step": 2}})
    {'game': {'step': 2, 'hand': 1}, 'muted': []}
    """
    whole = last | lean
    for part in _PARTS:
        if last.get(part) and lean.get(part):
            whole[part] = last[part] | lean[part]
    return whole
