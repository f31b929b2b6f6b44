"""What the bots' workers do. Each imports this, so it imports nothing of the server."""

import pickle
from random import Random

from rummy_bots.coach.review_selection import PlayedHand
from rummy_bots.levels import find_bot
from rummy_engine.moves import Move
from rummy_engine.numbering import Seat
from rummy_engine.views import Moment, PlayerView


def move(level: str, view: PlayerView, seed: int) -> Move:
    return find_bot(level).choose(view, Random(seed))


def packed_turns(hand: PlayedHand, seat: Seat) -> list[bytes]:
    """Each has the hand so far, which as bytes costs the event loop nothing to pass on."""
    from rummy_bots.coach import review  # Numba is loaded in the workers alone

    return list(map(pickle.dumps, review.turns_to_judge(hand, seat)))


def judge(turn: bytes) -> list[Moment]:
    from rummy_bots.coach import review

    return review.judge(pickle.loads(turn))  # the server's own bytes
