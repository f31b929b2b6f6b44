"""Cards and players as text. Players' own text is never markup or an escape."""

from collections.abc import Iterable

from rich.text import Text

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


def name_of(state: State, seat: int | None) -> str:
    if seat is None:
        return "The host"
    occupant = state.room.seats[seat]
    return harmless(occupant.label) if occupant else f"Seat {seat + 1}"


def listed(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def names_of(state: State, seats: Iterable[int]) -> str:
    return listed(name_of(state, seat) for seat in seats)


def is_you(state: State, seat: int | None) -> bool:
    return state.you is not None and state.you.seat == seat


def name_in_hand(state: State, seat: int) -> str:
    """Who played this hand in the seat. Once it is over, someone else may be sitting there."""
    players = state.room.players
    return harmless(players[seat]) if players else name_of(state, seat)


def is_your_hand(state: State, seat: int) -> bool:
    return is_you(state, seat) and name_in_hand(state, seat) == name_of(state, seat)


def seating_time(state: State) -> str:
    """When those who are promised a seat will have it."""
    return "the rematch" if state.game and state.game.phase == "game_over" else "the next deal"


def team_of(state: State, seat: int) -> str:
    """A team's letter, or nothing where everyone plays alone."""
    occupant = state.room.seats[seat]
    return "" if occupant is None or occupant.team is None else "ABCD"[occupant.team]


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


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
