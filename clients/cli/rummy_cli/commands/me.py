"""rummy me: the people who use this terminal, and their devices."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

import typer
from msgspec.structs import replace
from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from rummy_cli.commands import flags
from rummy_cli.commands.arguments import Server, Whose, Yes, checked, one_person, one_server
from rummy_cli.commands.playing.resuming import report_unreachable
from rummy_cli.commands.prompts import confirm
from rummy_cli.commands.running import at_desk, run
from rummy_cli.exits import Exit, fail
from rummy_cli.people import Findings, is_called, look_up_all, own_servers, people_at
from rummy_cli.render.words import date_and_time, date_of, plain, sentence, worded
from rummy_cli.storage import saved_seats
from rummy_cli.storage.device_keys import discard_key, note_server
from rummy_cli.storage.saved_seats import SavedSeat
from rummy_engine.phrases import phrase
from rummy_protocol.people import DeviceView, ForgetMe, Me, PersonView, SetMe, SignOut
from rummy_protocol.text import checked_name

_SHOWN_ID_LENGTH = 6
_COLUMNS = (
    "terminal-column-id",
    "terminal-column-device",
    "terminal-column-added",
    "terminal-column-last-used",
)


def me(
    rename: Annotated[
        str | None, typer.Option(metavar="NAME", help="Change your name, at your tables too.")
    ] = None,
    sign_out: Annotated[
        str | None,
        typer.Option(metavar="DEVICE", help="Sign out a device: its id in the list, or this."),
    ] = None,
    forget: Annotated[bool, typer.Option("--forget", help="Have the server forget you.")] = False,
    name: Whose = None,
    server: Server = None,
    yes: Yes = False,
    _lang: flags.Lang = None,
) -> None:
    """See who plays here and on which devices; rename, sign out or be forgotten."""
    changes = (rename is not None) + (sign_out is not None) + forget
    if changes > 1:
        fail(sentence("terminal-one-change"), Exit.USAGE)
    if not changes:
        _show(server, name)
        return
    server = one_server(server)
    person = one_person(at_desk(server, people_at), name, server)
    if rename is not None:
        _rename(server, person, checked(checked_name, rename))
    elif sign_out is not None:
        _sign_out(server, person, _device_named(person, sign_out), yes=yes)
    else:
        confirm(sentence("terminal-confirm-forget", name=person.name, server=server), yes=yes)
        _part_with(server, person, ForgetMe(person.id))
        print(sentence("terminal-forgotten", name=person.name))


def _show(server: str | None, name: str | None) -> None:
    servers = [server] if server else own_servers()
    if len(servers) == 1:
        findings = [Findings(servers[0], at_desk(servers[0], people_at))]
    else:
        findings = run(look_up_all(servers))
    everyone = [(found.server, person) for found in findings for person in found.people]
    shown = [(where, person) for where, person in everyone if is_called(person, name)]
    for where, person in shown:
        Console(highlight=False).print(Group(*_about(where, person)))
        if person.restored_to and sys.stdout.isatty():
            _note_seen(where, person)
    if report_unreachable(findings):
        raise typer.Exit(Exit.UNREACHABLE)
    if everyone and not shown:
        names = [person.name for _, person in everyone]
        fail(sentence("terminal-nobody-called", name=name, names=names), Exit.TURNED_AWAY)
    print(sentence("terminal-me-flags" if shown else "terminal-nobody-yet"))


def _note_seen(server: str, person: PersonView) -> None:
    at_desk(server, lambda desk: desk.ask(SetMe(person.id, seen=True), Me))


def _about(server: str, person: PersonView) -> Iterator[RenderableType]:
    yield worded("terminal-person", "bold", name=person.name, server=server)
    if person.restored_to:
        yield worded("announcement-restored", "bold yellow", back_at=person.restored_to)
    devices = Table(box=None, header_style="dim")
    for title in _COLUMNS:
        devices.add_column(worded(title))
    for device in person.devices:
        id = plain(device.id[:_SHOWN_ID_LENGTH])
        devices.add_row(id, _kind(device), date_and_time(device.added_at), date_of(device.seen_at))
    yield devices
    yield _recovery_link(person)
    yield ""


def _recovery_link(person: PersonView) -> Text:
    if person.is_recovery_link_ended:
        ended = phrase("notice-recovery-link-ended")
        return worded("terminal-make-another-recovery-link", "yellow", reason=ended)
    has_link = person.has_recovery_link
    return worded("terminal-has-recovery-link" if has_link else "terminal-no-recovery-link")


def _kind(device: DeviceView) -> str:
    return sentence("terminal-device", kind="this" if device.is_this else device.kind)


def _device_named(person: PersonView, text: str) -> DeviceView:
    wanted = text.strip().lower()
    if wanted == "this":
        found = [device for device in person.devices if device.is_this]
    else:
        found = [d for d in person.devices if wanted in (d.id, d.id[:_SHOWN_ID_LENGTH])]
    if not found:
        ids = [device.id[:_SHOWN_ID_LENGTH] for device in person.devices]
        fail(sentence("terminal-no-such-device", name=person.name, ids=ids), Exit.USAGE)
    return found[0]


def _rename(server: str, person: PersonView, name: str) -> None:
    at_desk(server, lambda desk: desk.ask(SetMe(person.id, name), Me))
    with suppress(OSError):
        for seat in _seats_of(server, person):
            saved_seats.update(replace(seat, name=name))
    print(sentence("notice-renamed", old=person.name, name=name))


def _sign_out(server: str, person: PersonView, device: DeviceView, *, yes: bool) -> None:
    is_last = len(person.devices) == 1 and not person.has_recovery_link
    key = "terminal-confirm-last-sign-out" if is_last else "terminal-confirm-sign-out"
    about = {"name": person.name, "device": _kind(device)}
    confirm(sentence(key, **about, added=date_and_time(device.added_at)), yes=yes)
    request = SignOut(person.id, device.id)
    people: tuple[PersonView, ...] = ()
    if device.is_this:
        _part_with(server, person, request)
    else:
        people = at_desk(server, lambda desk: desk.ask(request, Me)).people
    print(sentence("terminal-signed-out", **about))
    for now in people:
        if now.id == person.id and now.is_recovery_link_ended:
            print(_recovery_link(now).plain)


def _part_with(server: str, person: PersonView, request: SignOut | ForgetMe) -> None:
    left = at_desk(server, lambda desk: desk.ask(request, Me)).people
    note_server(server, is_known=bool(left))
    if not left:
        discard_key(server)
    if not any(is_called(other, person.name) for other in left):
        with suppress(OSError):
            for seat in _seats_of(server, person):
                saved_seats.forget(seat)


def _seats_of(server: str, person: PersonView) -> list[SavedSeat]:
    adopted = (seat for seat in saved_seats.saved_seats() if seat.adoption == "done")
    return [seat for seat in adopted if seat.server == server and is_called(person, seat.name)]
