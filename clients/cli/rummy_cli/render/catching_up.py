"""What happened at a slow table while its player was away."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from rummy_cli.render.hand_news import HandNews
from rummy_cli.render.score_sheet import hand_sheet
from rummy_cli.render.words import sentence, worded
from rummy_engine.events import Discarded, Event, TimedOut
from rummy_engine.numbering import Seat, by_seat
from rummy_engine.scoring import Score
from rummy_protocol.messages import PlayerId
from rummy_protocol.past import Recap
from rummy_protocol.replies import SheetLine

# Of a hand in which the player has had no part.
EVENTS_ON_ARRIVAL = 8


def since_last_turn(events: Sequence[Event], seat: Seat | None) -> Sequence[Event] | None:
    """None if the seat has finished no turn. One that a bot played for it is news too."""
    start, is_bots_turn = None, False
    for place, event in enumerate(events, 1):
        if isinstance(event, TimedOut) and event.seat == seat:
            is_bots_turn = True
        elif isinstance(event, Discarded) and event.seat == seat:
            start, is_bots_turn = start if is_bots_turn else place, False
    return None if start is None else events[start:]


def missed_hand(recap: Recap, you: PlayerId | None) -> Iterator[RenderableType]:
    final, seat = recap.final, recap.seat
    heading = worded("terminal-missed-hand", "bold", game=recap.game, hand=recap.hand)
    yield Text.assemble("\n", heading)
    unseen = len(since_last_turn(recap.events, seat) or ()) or EVENTS_ON_ARRIVAL
    yield from HandNews().lines(recap.events, recap.rules, recap.players, seat)[-unseen:]
    if final.tallies and final.hand_scores:
        names = tuple(
            sentence("terminal-sheet-you", name=name) if place == seat else name
            for place, name in by_seat(recap.players)
        )
        score = Score(final.tallies, final.hand_scores, final.totals, final.winners)
        yield hand_sheet(SheetLine(recap.hand, names, score), recap.rules, recap.counts_for, you)
