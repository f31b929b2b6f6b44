"""Cards, players and events as text. Players' own text is never markup or an escape."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from rummy_engine import events
from rummy_engine.cards import JOKER, Card, show
from rummy_engine.moves import LayOff, Move, NewMeld, Swap
from rummy_protocol.replies import State
from rummy_protocol.text import CONTROL_CHARACTERS


def harmless(text: str) -> str:
    return CONTROL_CHARACTERS.sub("", text)


def plain(text: str, style: str = "") -> Text:
    return Text(harmless(text), style)


def card_text(card: Card) -> Text:
    colour = "magenta" if card == JOKER else "red" if card[-1] in "DH" else ""
    return Text(show(card), f"bold {colour}")


def cards_text(cards: Iterable[Card]) -> Text:
    return Text(" ").join(map(card_text, cards))


def typed(card: Card) -> str:
    """A card as it is typed."""
    return card.replace("T", "10").replace(JOKER, "joker").lower()


def name_of(state: State, seat: int) -> str:
    occupant = state.room.seats[seat]
    return harmless(occupant.name) if occupant else f"Seat {seat + 1}"


def names_of(state: State, seats: Iterable[int]) -> str:
    *others, last = [name_of(state, seat) for seat in seats]
    return f"{', '.join(others)} and {last}" if others else last


def is_you(state: State, seat: int) -> bool:
    return state.you is not None and state.you.seat == seat


def team_of(state: State, seat: int) -> str:
    """A team's letter, or nothing where everyone plays alone."""
    occupant = state.room.seats[seat]
    return "" if occupant is None or occupant.team is None else "ABCD"[occupant.team]


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def narrate(state: State, event: events.Event) -> Text:
    def did(seat: int, *what: str | Text) -> Text:
        return Text.assemble(
            "You" if is_you(state, seat) else name_of(state, seat), " ", *what, "."
        )

    match event:
        case events.Dealt(hand, dealer, upcard):
            return Text.assemble(
                (f"\nHand {hand}. ", "bold"),
                did(dealer, "dealt, and turned up ", card_text(upcard)),
            )
        case events.Drew(seat, card):
            return did(seat, "drew ", card_text(card) if card else "from the stock")
        case events.Took(seat, cards):
            return did(seat, "took ", cards_text(cards), " from the pile")
        case events.Melded(seat, _, cards):
            return did(seat, "melded ", cards_text(cards))
        case events.LaidOff(seat, meld, cards):
            return did(seat, "laid off ", cards_text(cards), f" on meld {meld + 1}")
        case events.Discarded(seat, card):
            return did(seat, "discarded ", card_text(card))
        case events.Swapped(seat, meld, card):
            return did(seat, "swapped ", card_text(card), f" for the joker in meld {meld + 1}")
        case events.Called(seat, right=True):
            return did(seat, Text('called "Rummy!"', "bold"))
        case events.Called(seat):
            return did(seat, 'called "Rummy!" wrongly, and must have a turn before calling again')
        case events.Reshuffled(stock):
            return Text(f"The pile was shuffled into a new stock of {counted(stock, 'card')}.")
        case events.StallWarning():
            return Text(
                "Last round! The hand ends unless someone draws from the stock or plays a card.",
                "yellow",
            )
        case events.HandEnded(seat, "went_out"):
            return did(seat, "went out")
        case events.HandEnded(seat, "passed"):
            return did(seat, "passed on an empty stock, which ends the hand")
        case events.HandEnded(_, "stock_ran_out"):
            return Text("The stock has run out, which ends the hand.")
        case events.HandEnded():
            return Text("Nobody has drawn or played for too long, so the hand ends.")


def comings_and_goings(before: State, after: State) -> Iterator[Text]:
    if before.room.rules != after.room.rules:
        yield Text(f"{name_of(after, after.room.host)} changed the rules.", "yellow")
    for seat, (was, now) in enumerate(zip(before.room.seats, after.room.seats, strict=True)):
        if now and not was:
            yield Text(f"{name_of(after, seat)}{', a bot,' if now.bot else ''} sat down.", "dim")
        elif now and was and now.connected != was.connected:
            what = "is back" if now.connected else "is away"
            yield Text(f"{name_of(after, seat)} {what}.", "dim")


def describe_choice(state: State, move: Move) -> Text:
    if isinstance(move, LayOff) and state.game and move.meld is not None:
        meld = state.game.melds[move.meld]
        where = f"at the {move.end} end of" if meld.kind == "run" else "on"
        return Text.assemble(
            cards_text(move.cards), f" {where} meld {move.meld + 1}: ", cards_text(meld.cards)
        )
    if isinstance(move, Swap) and state.game and move.meld is not None:
        return Text.assemble(
            f"in meld {move.meld + 1}: ", cards_text(state.game.melds[move.meld].cards)
        )
    return cards_text(move.cards) if isinstance(move, NewMeld) else plain(str(move))
