"""Working out the room, the name and the saved seat that a command means."""

import getpass
import sys
import time

import typer

from rummy_cli.commands import flags
from rummy_cli.exits import Exit, fail
from rummy_cli.saved_seats import SavedSeat, saved_seats
from rummy_cli.terminal.words import (
    harmless,
    refusal_text,
    sentence,
)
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
        fail(refusal_text(refusal), Exit.TURNED_AWAY)
    linked = read_server(text)
    return code, flags.read_url(linked) if linked else server


def player_name(given: str | None, *, ask: bool) -> str:
    if given is None:
        latest = max(saved_seats(), key=lambda seat: seat.used_at, default=None)
        given = latest.name if latest else getpass.getuser().title()[:MAX_NAME_LENGTH]
        if ask:
            given = str(typer.prompt(sentence("terminal-your-name"), default=given))
    try:
        return checked_name(given)
    except Refusal as refusal:
        fail(refusal_text(refusal), Exit.USAGE)


def own_seat_again(code: str, name: str | None, *, ask: bool) -> Resume | None:
    """Someone who follows the link a second time most likely wants the seat that they have."""
    for seat in (seat for seat in _matching(code, name) if not seat.finished):
        if not ask:
            print(sentence("terminal-taking-another-seat", name=seat.name), file=sys.stderr)
        elif typer.confirm(sentence("terminal-back-to-own-seat", name=seat.name), default=True):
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
        fail(_no_saved_seat(code, name), Exit.TURNED_AWAY)
    first = seats[0]
    alike = (seat for seat in seats if (seat.code, seat.finished) == (first.code, first.finished))
    names = sorted({name_key(seat.name): seat.name for seat in alike}.values())
    if len(names) > 1:
        fail(sentence("terminal-whose-seat", code=first.code, names=names), Exit.USAGE)
    return first


def _no_saved_seat(code: str | None, name: str | None) -> str:
    if code and name:
        return sentence("terminal-no-seat-in-room-for", code=code, name=name)
    if code:
        return sentence("terminal-no-seat-in-room", code=code)
    if name:
        return sentence("terminal-no-seat-for", name=name)
    return sentence("terminal-no-seat")


def describe_seat(seat: SavedSeat) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(seat.used_at))
    key = "terminal-saved-seat" if seat.server else "terminal-saved-solo-seat"
    game = "over" if seat.finished else "on"
    description = sentence(key, name=seat.name, server=seat.server or "", game=game)
    return harmless(f"{seat.code}  {when}  {description}")
