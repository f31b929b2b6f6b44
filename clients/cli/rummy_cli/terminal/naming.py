"""Finding the player or the number that someone typed."""

from collections.abc import Iterable

from rummy_cli.terminal.verb import Mistyped
from rummy_cli.terminal.words import harmless, listed
from rummy_protocol.replies import Occupant, State


def player_named(state: State, text: str, likely: Iterable[int] = ()) -> Occupant:
    """By seat number, name, or the start of a name. With no text, the one `likely` seat."""
    players = {seat: player for seat, player in enumerate(state.room.seats) if player}
    wanted = text.strip().casefold()
    if not wanted:
        found = [players[seat] for seat in set(likely)]
    else:
        found = (
            [player for seat, player in players.items() if wanted == str(seat + 1)]
            or [player for player in players.values() if player.label.casefold() == wanted]
            or [player for player in players.values() if player.label.casefold().startswith(wanted)]
        )
    if len(found) != 1:
        choices = listed(f"{seat + 1} {harmless(p.label)}" for seat, p in players.items())
        raise Mistyped(f"Name one player, or give their seat's number. There are {choices}.")
    return found[0]


def number_in(text: str, example: str) -> int:
    digits = text.strip().lower().removesuffix("s").strip()
    if not (digits.isdecimal() and len(digits) < 6):
        raise Mistyped(f"That needs a number, as in: {example}")
    return int(digits)
