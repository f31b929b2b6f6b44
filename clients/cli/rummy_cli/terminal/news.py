"""What has just happened, in words."""

from collections.abc import Callable, Iterator

from rich.text import Text

from rummy_cli.terminal.words import card_text, cards_text, counted, harmless, name_of
from rummy_engine import events
from rummy_engine.catalogue import OPTIONS, rule_in_words
from rummy_protocol.replies import Occupant, RoomView, State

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
            what = "ended the game" if how == "scored" else "abandoned the game: nobody wins"
            return Text(f"The host {what}.", "bold")


def speaking_to(state: State) -> Callable[[int], str]:
    return lambda seat: "You" if state.you and state.you.seat == seat else name_of(state, seat)


def room_news(before: RoomView, after: RoomView) -> Iterator[str]:
    """What has changed around the game."""
    earlier = {player.id: player for player in before.seats if player}
    for player in filter(None, after.seats):
        yield from _player_news(earlier.pop(player.id, None), player)
    yield from (
        f"{harmless(player.label)} is no longer at the table." for player in earlier.values()
    )
    host = _host(after)
    if host and host.id != getattr(_host(before), "id", None):
        yield f"{harmless(host.label)} is the host now."
    for name in OPTIONS:
        if getattr(before.rules, name) != getattr(after.rules, name):
            yield f"New rule: {rule_in_words(after.rules, name)}"
    if before.locked != after.locked:
        yield f"The room is {'locked' if after.locked else 'open again'}."
    if before.hints != after.hints:
        yield f"Hints are {'on' if after.hints else 'off'}."
    if before.paused != after.paused:
        yield "The game is paused." if after.paused else "The game goes on."
    if before.turn_seconds != after.turn_seconds:
        limit = f"{after.turn_seconds} seconds" if after.turn_seconds else "no time limit"
        yield f"A turn now has {limit}."
    if before.away_seconds != after.away_seconds:
        yield f"A bot now covers for an absent player after {after.away_seconds} seconds."
    if before.watchers != after.watchers:
        yield f"{after.watchers or 'Nobody is'} watching{' now' * bool(after.watchers)}."


def _host(room: RoomView) -> Occupant | None:
    return None if room.host is None else room.seats[room.host]


def _player_news(was: Occupant | None, now: Occupant) -> Iterator[str]:
    name = harmless(now.label)
    if was is None:
        yield f"{name}{', a bot,' if now.bot else ''} sat down."
        return
    if now.connected != was.connected:
        yield f"{name} {'is back' if now.connected else 'has left' if now.left else 'is away'}."
    if now.covered != was.covered:
        yield f"A bot is {'now' if now.covered else 'no longer'} playing for {name}."
    if now.silenced != was.silenced:
        yield f"The host has {'muted' if now.silenced else 'unmuted'} {name}."
