"""What has just happened, in words."""

from collections.abc import Callable

from rich.text import Text

from rummy_cli.terminal.words import card_text, cards_text, counted, is_your_hand, name_in_hand
from rummy_engine import events
from rummy_protocol.replies import State

_UNDONE = {
    events.Took: "the take of ",
    events.Melded: "the meld ",
    events.LaidOff: "the lay-off of ",
    events.Swapped: "the swap of ",
}


def narrate(event: events.Event, who: Callable[[int], str]) -> Text:
    def did(seat: int, *what: str | Text) -> Text:
        return Text.assemble(who(seat), " ", *what, ".")

    match event:
        case events.Dealt(hand, dealer, upcard):
            dealt = did(dealer, "dealt, and turned up ", card_text(upcard))
            return Text.assemble((f"\nHand {hand}. ", "bold"), dealt)
        case events.Drew(seat, card):
            return did(seat, "drew ", card_text(card) if card else "from the stock")
        case events.Took(seat, cards):
            return did(seat, "took ", cards_text(cards), " from the pile")
        case events.Melded(seat, _, cards):
            return did(seat, "melded ", cards_text(cards))
        case events.LaidOff(seat, meld, cards):
            return did(seat, "laid off ", cards_text(cards), f" on meld {meld + 1}")
        case events.Swapped(seat, meld, card):
            return did(seat, "swapped ", card_text(card), f" for the joker in meld {meld + 1}")
        case events.Undone(seat, undone):
            cards = (undone.card,) if isinstance(undone, events.Swapped) else undone.cards
            return did(seat, "undid ", _UNDONE[type(undone)], cards_text(cards))
        case events.Discarded(seat, card):
            return did(seat, "discarded ", card_text(card))
        case events.Called(seat, right=True):
            return did(seat, Text('called "Rummy!"', "bold"))
        case events.Called(seat):
            why = "under this table's rules, the pile alone does not make that play"
            return did(seat, f'called "Rummy!" wrongly: {why}')
        case events.Reshuffled(stock):
            return Text(f"The pile was shuffled into a new stock of {counted(stock, 'card')}.")
        case events.StallWarning():
            warning = (
                "Last round! The hand ends unless someone draws from the stock or plays a card."
            )
            return Text(warning, "yellow")
        case events.TimedOut(seat):
            return did(seat, "ran out of time, so a bot finished the turn")
        case events.HandEnded(seat, "went_out"):
            return did(seat, "went out")
        case events.HandEnded(seat, "passed"):
            return did(seat, "passed on an empty stock, which ends the hand")
        case events.HandEnded(_, "stock_ran_out"):
            return Text("The stock has run out, which ends the hand.")
        case events.HandEnded():
            return Text("Nobody has drawn or played for too long, so the hand ends.")
        case events.Stopped(how):
            what = (
                "ended the game"
                if how == "scored"
                else "ended the game with no result: nobody wins"
            )
            return Text(f"The host {what}.", "bold")


def speaking_to(state: State) -> Callable[[int], str]:
    return lambda seat: "You" if is_your_hand(state, seat) else name_in_hand(state, seat)
