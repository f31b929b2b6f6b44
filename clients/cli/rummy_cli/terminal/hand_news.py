"""What has just happened in a hand, in words."""

from collections.abc import Sequence
from typing import assert_never

from rich.text import Text

from rummy_cli.terminal.words import (
    is_your_hand,
    name_in_hand,
    phrase_text,
    worded,
)
from rummy_engine import events
from rummy_engine.numbering import Seat, all_seats
from rummy_engine.phrases import Phrase, phrase
from rummy_protocol.replies import State

_ENDINGS = {
    "went_out": "event-went-out",
    "passed": "event-passed",
    "stock_ran_out": "event-stock-ran-out",
    "stalled": "event-stalled",
}
_STOPS = {"scored": "event-game-scored", "abandoned": "event-game-abandoned"}


def narrate(event: events.Event, names: Sequence[str], your_seat: Seat | None = None) -> Text:
    said = _event_phrase(event, names, your_seat)
    match event:
        case events.Dealt():
            return Text.assemble("\n", phrase_text(said, "bold"))
        case events.Called(right=True) | events.Stopped():
            return phrase_text(said, "bold")
        case events.StallWarning():
            return phrase_text(said, "yellow")
        case events.LaidOff(meld=meld) | events.Swapped(meld=meld):
            return worded("terminal-event-at-meld", event=said, meld=meld + 1)
    return phrase_text(said)


def narrate_at_table(event: events.Event, state: State) -> Text:
    seats = all_seats(len(state.room.players or state.room.seats))
    your_seat = next((seat for seat in seats if is_your_hand(state, seat)), None)
    return narrate(event, [name_in_hand(state, seat) for seat in seats], your_seat)


def _event_phrase(event: events.Event, names: Sequence[str], your_seat: Seat | None) -> Phrase:
    def by(seat: Seat, key: str, **args: object) -> Phrase:
        return phrase(key, who="you" if seat == your_seat else "other", name=names[seat], **args)

    match event:
        case events.Dealt(hand, dealer, upcard):
            return by(dealer, "event-dealt", hand=hand, upcard=upcard)
        case events.Drew(seat, card):
            return by(seat, "event-drew", card=card) if card else by(seat, "event-drew-unseen")
        case events.Took(seat, cards):
            return by(seat, "event-took", cards=cards)
        case events.Melded(seat, _, cards):
            return by(seat, "event-melded", cards=cards)
        case events.LaidOff(seat, _, cards):
            return by(seat, "event-laid-off", cards=cards)
        case events.Swapped(seat, _, card):
            return by(seat, "event-swapped", card=card)
        case events.Undone(seat, undone):
            key = "event-undid-take" if isinstance(undone, events.Took) else "event-undid-play"
            cards = (undone.card,) if isinstance(undone, events.Swapped) else undone.cards
            return by(seat, key, cards=cards)
        case events.Discarded(seat, card):
            return by(seat, "event-discarded", card=card)
        case events.Called(seat, right):
            return by(seat, "event-called" if right else "event-called-wrongly")
        case events.Reshuffled():
            return phrase("event-reshuffled")
        case events.StallWarning():
            return phrase("event-stall-warning")
        case events.TimedOut(seat):
            return by(seat, "event-timed-out")
        case events.HandEnded(seat, reason):
            return by(seat, _ENDINGS[reason])
        case events.Stopped(how):
            return phrase(_STOPS[how])
        case _:
            assert_never(event)
