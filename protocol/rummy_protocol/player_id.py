"""The number that stays with a player in a room, whichever seat they move to."""

from typing import NewType

# A claim has one too, which becomes its player's when they sit down.
PlayerId = NewType("PlayerId", int)
