"""Working out the room, the name and the saved seat that a command means."""

import getpass
import sys
import time

import typer

from rummy_cli.commands import flags
from rummy_cli.exits import Exit, fail
from rummy_cli.saved_seats import SavedSeat, saved_seats
from rummy_cli.terminal.words import harmless
from rummy_engine.refusal import Refusal
from rummy_protocol.codes import checked_code, read_server
from rummy_protocol.limits import MAX_NAME_LENGTH
from rummy_protocol.requests import (
    Resume,
)
from rummy_protocol.text import checked_name, name_key


def locate(where: list[str], server: str | None) -> tuple[str, str | None]:
    """The room's code, and its server if one is named."""
    text = " ".join(where)
    try:
        code = checked_code(text)
    except Refusal as refusal:
        fail(refusal, Exit.TURNED_AWAY)
    linked = read_server(text)
    return code, flags.read_url(linked) if linked else server


def player_name(given: str | None, *, ask: bool) -> str:
    if given is None:
        latest = max(saved_seats(), key=lambda seat: seat.used_at, default=None)
        given = latest.name if latest else getpass.getuser().title()[:MAX_NAME_LENGTH]
        if ask:
            given = str(typer.prompt("Your name", default=given))
    try:
        return checked_name(given)
    except Refusal as refusal:
        fail(refusal, Exit.USAGE)


def own_seat_again(code: str, name: str | None, *, ask: bool) -> Resume | None:
    """Someone who follows the link a second time most likely wants the seat that they have."""
    for seat in (seat for seat in _matching(code, name) if not seat.finished):
        held = f"You have a seat here as {harmless(seat.name)}."
        if not ask:
            print(f"{held} Taking another; rummy resume returns to one.", file=sys.stderr)
        elif typer.confirm(f"{held} Go back to it?", default=True):
            return Resume(seat.code, seat.token)
    return None


def _matching(code: str | None, name: str | None) -> list[SavedSeat]:
    return [
        seat
        for seat in saved_seats()
        if code in (None, seat.code) and (name is None or name_key(name) == name_key(seat.name))
    ]


def saved_seat(code: str | None, name: str | None) -> SavedSeat:
    seats = _matching(code, name)
    if not seats:
        which = f"{f' in room {code}' if code else ''}{f' for {name}' if name else ''}"
        fail(f"This machine has no saved seat{which}. See rummy resume --list.", Exit.TURNED_AWAY)
    first = seats[0]
    alike = (seat for seat in seats if (seat.code, seat.finished) == (first.code, first.finished))
    names = sorted({name_key(seat.name): seat.name for seat in alike}.values())
    if len(names) > 1:
        whose = " and ".join(names)
        fail(f"Room {seats[0].code} has seats for {whose} here. Add --name.", Exit.USAGE)
    return seats[0]


def describe_seat(seat: SavedSeat) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(seat.used_at))
    where = seat.server or "against bots"
    return harmless(
        f"{seat.code}  {when}  {seat.name}, {where}{' (over)' if seat.finished else ''}"
    )
