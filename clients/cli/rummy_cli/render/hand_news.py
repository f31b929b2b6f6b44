"""What has just happened in a hand, in words."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from rich.text import Text

from rummy_cli.render.following_melds import Melds, melds_after
from rummy_cli.render.words import is_your_hand, name_in_hand, phrase_text
from rummy_engine import events
from rummy_engine.numbering import Seat, all_seats
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.rules import Rules
from rummy_protocol.replies import State

_ENDINGS = {
    "went_out": "event-went-out",
    "passed": "event-passed",
    "stock_ran_out": "event-stock-ran-out",
    "stalled": "event-stalled",
}
_STOPS = {"scored": "event-game-scored", "abandoned": "event-game-abandoned"}


class HandNews:
    """It must be given every event of a hand, in order, to know what each meld held at the time."""

    def __init__(self) -> None:
        self._melds: Melds = ()

    def lines(
        self,
        news: Iterable[events.Event],
        rules: Rules,
        names: Sequence[str],
        your_seat: Seat | None,
    ) -> list[Text]:
        """One for each event."""
        lines = []
        for event in news:
            lines.append(narrate(event, names, your_seat, self._melds))
            self._melds = melds_after(self._melds, event, rules)
        return lines

    def lines_at_table(self, news: Iterable[events.Event], state: State) -> list[Text]:
        seats = all_seats(len(state.room.players or state.room.seats))
        your_seat = next((seat for seat in seats if is_your_hand(state, seat)), None)
        names = [name_in_hand(state, seat) for seat in seats]
        return self.lines(news, state.room.rules, names, your_seat)


def narrate(
    event: events.Event, names: Sequence[str], your_seat: Seat | None = None, melds: Melds = ()
) -> Text:
    """`melds` are as they were before the event."""
    said = _event_phrase(event, names, your_seat, melds)
    match event:
        case events.Dealt():
            return Text.assemble("\n", phrase_text(said, "bold"))
        case events.Called(right=True) | events.Stopped():
            return phrase_text(said, "bold")
        case events.StallWarning():
            return phrase_text(said, "yellow")
    return phrase_text(said)


def _event_phrase(
    event: events.Event, names: Sequence[str], your_seat: Seat | None, melds: Melds
) -> Phrase:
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
        case events.LaidOff(seat, index, cards):
            onto = melds[index].cards
            return by(seat, "terminal-event-laid-off", cards=cards, meld_cards=onto, meld=index + 1)
        case events.Swapped(seat, index, card):
            into = melds[index].cards
            return by(seat, "terminal-event-swapped", card=card, meld_cards=into, meld=index + 1)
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
            return phrase("terminal-event-stall-warning")
        case events.TimedOut(seat):
            return by(seat, "event-timed-out")
        case events.HandEnded(seat, reason):
            return by(seat, _ENDINGS[reason])
        case events.Stopped(how):
            return phrase(_STOPS[how])
        case _:
            assert_never(event)
