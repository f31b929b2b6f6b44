"""Working out the server, the room, the person and the saved seat that a command means."""

import getpass
from collections.abc import Callable, Sequence
from typing import Annotated, TypeVar

import typer

from rummy_cli.commands import flags
from rummy_cli.commands.flags import server_option
from rummy_cli.exits import Exit, fail
from rummy_cli.people import is_called, own_servers
from rummy_cli.render.words import refusal_text, sentence
from rummy_cli.storage.saved_seats import SavedSeat, saved_seats
from rummy_engine.refusal import Refusal
from rummy_protocol.codes import checked_code, read_server
from rummy_protocol.limits import MAX_NAME_LENGTH
from rummy_protocol.people import PersonView
from rummy_protocol.text import checked_name, name_key

T = TypeVar("T")


def locate(where: list[str], server: str | None) -> tuple[str, str | None]:
    """The room's code, and its server if one is named."""
    text = " ".join(where)
    try:
        code = checked_code(text)
    except Refusal as refusal:
        fail(refusal_text(refusal), Exit.TURNED_AWAY)
    linked = read_server(text)
    return code, flags.read_url(linked) if linked else server


def player_name(given: str | None, *, ask: bool, people: Sequence[PersonView] = ()) -> str:
    """The default is the name of the first of these `people`, else the last that was used."""
    if given is None:
        given = people[0].name if people else _last_name_used()
        if ask:
            given = str(typer.prompt(sentence("terminal-your-name"), default=given))
    return checked(checked_name, given)


def _last_name_used() -> str:
    latest = max(saved_seats(), key=lambda seat: seat.used_at, default=None)
    return latest.name if latest else getpass.getuser().title()[:MAX_NAME_LENGTH]


def checked(check: Callable[[str], T], text: str) -> T:
    try:
        return check(text)
    except Refusal as refusal:
        fail(refusal_text(refusal), Exit.USAGE)


def matching_seats(code: str | None, name: str | None) -> list[SavedSeat]:
    return [
        seat
        for seat in saved_seats()
        if code in (None, seat.code) and (name is None or name_key(name) == name_key(seat.name))
    ]


def saved_seat(code: str | None, name: str | None) -> SavedSeat:
    seats = matching_seats(code, name)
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


Whose = Annotated[
    str | None, typer.Option(envvar="RUMMY_NAME", help="Who, if people share this terminal.")
]
Server = Annotated[str | None, server_option("where you have played")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Don't ask for confirmation.")]


def one_server(named: str | None) -> str:
    servers = [named] if named else own_servers()
    if not servers:
        fail(sentence("terminal-nobody-yet"), Exit.TURNED_AWAY)
    if len(servers) > 1:
        fail(sentence("terminal-which-server", servers=servers), Exit.USAGE)
    return servers[0]


def one_person(people: Sequence[PersonView], name: str | None, server: str) -> PersonView:
    """Of two who have the same name, whoever played here last."""
    if not people:
        fail(sentence("terminal-nobody-at-server", server=server), Exit.TURNED_AWAY)
    names = [person.name for person in people]
    if not (called := [person for person in people if is_called(person, name)]):
        fail(sentence("terminal-nobody-called", name=name, names=names), Exit.TURNED_AWAY)
    if len({name_key(person.name) for person in called}) > 1:
        fail(sentence("terminal-which-person", names=names), Exit.USAGE)
    return called[0]
