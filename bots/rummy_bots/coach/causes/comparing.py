"""Why one way to play a turn is better than another."""

from rummy_bots.coach.causes.playing import causes_in_play
from rummy_bots.coach.causes.taking import against_taking, for_leaving_some, for_taking
from rummy_bots.coach.causes.telling import (
    Cause,
)
from rummy_bots.coach.outlook import Outlook


def cause_for(better: Outlook, worse: Outlook) -> Cause | None:
    """The weightiest. None if the difference lies in nothing that can be named."""
    if better.haul and worse.haul and len(better.haul.taken) < len(worse.haul.taken):
        return for_leaving_some(better, better.haul, worse.haul)
    if better.haul:
        return for_taking(better)
    if worse.haul:
        return against_taking(better, worse.haul)
    return max(causes_in_play(better, worse), key=lambda cause: cause.weight, default=None)
