"""Which of several bots calls "Rummy!", if any does."""

from collections.abc import Mapping, Sequence
from random import Random

from rummy_bots.levels import Bot
from rummy_engine.drawing import may_call
from rummy_engine.events import Event
from rummy_engine.game import Game
from rummy_engine.moves import Call
from rummy_engine.numbering import Seat
from rummy_engine.views import player_view

# How far into the moment for calling a bot calls. A person has had time to react by then.
REACTION = 0.8


def first_call(
    bots: Mapping[Seat, Bot], game: Game, events: Sequence[Event], random: Random
) -> tuple[Seat, Call] | None:
    """Each is shown its own view. They are equally quick, so they are asked in a random order."""
    seats = [seat for seat in bots if may_call(game, seat)]
    for seat in random.sample(seats, len(seats)):
        if call := bots[seat].call(player_view(game, seat, events), random):
            return seat, call
    return None
