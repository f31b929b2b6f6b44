"""Finding the way back to a table: by a saved token, or else as a person who uses this terminal."""

import sys
from collections.abc import Iterable
from contextlib import suppress

import typer
from msgspec import Struct

from rummy_cli.commands.arguments import matching_seats, saved_seat
from rummy_cli.commands.prompts import says_yes
from rummy_cli.commands.running import run
from rummy_cli.exits import Exit, fail
from rummy_cli.people import Findings, Place, is_called, look_up, look_up_all, own_servers
from rummy_cli.render.words import sentence
from rummy_cli.session.visit import VisitSettings, visit
from rummy_cli.storage import saved_seats
from rummy_cli.storage.saved_seats import SavedSeat
from rummy_client import TurnedAway
from rummy_protocol.errors import ErrorCode
from rummy_protocol.people import ListedTable
from rummy_protocol.requests import Resume
from rummy_protocol.text import name_key


class WayIn(Struct, frozen=True):
    """For a person who has no token here."""

    server: str
    code: str
    person: str | None
    name: str | None = None
    is_unanswered: bool = False  # it leads to a request for a seat


def way_back(
    code: str | None, name: str | None, server: str | None, settings: VisitSettings
) -> SavedSeat | WayIn:
    """A saved seat comes first, as it takes no look-up, unless it is finished or promised."""
    saved = matching_seats(code, name)
    if settings.auto or (saved and (code or not (saved[0].finished or saved[0].is_promised))):
        return saved_seat(code, name)
    findings = run(look_up_all([server] if server else own_servers()))
    everywhere = (place for found in findings for place in found.places)
    places = [p for p in everywhere if code in (None, p.table.code) and p.is_called(name)]
    first = min(places, key=_urgency, default=None)
    if first and not (saved and _is_no_better(first.table, saved[0])):
        return _only_way([place for place in places if place.address == first.address])
    if code and server and (people := [p for p in findings[0].people if is_called(p, name)]):
        # A table that is off the person's list still has their place.
        return WayIn(server, code, people[0].id if name else None)
    if not saved and report_unreachable(findings) and server:
        raise typer.Exit(Exit.UNREACHABLE)
    return saved_seat(code, name)


def own_place_again(
    code: str, name: str | None, found: Findings, *, ask: bool
) -> SavedSeat | WayIn | None:
    """Someone who follows the link a second time most likely wants the place that they have."""
    saved = [seat for seat in matching_seats(code, name) if not seat.finished]
    if not ask:
        for seat in saved:
            print(sentence("terminal-taking-another-seat", name=seat.name), file=sys.stderr)
        return None
    ways: list[SavedSeat | WayIn] = [*saved]
    for place in found.places:
        is_offered = any(place.is_called(seat.name) for seat in saved)
        if place.table.code == code and place.is_called(name) and not is_offered:
            ways.append(_way_to(place))
    for way in ways:
        if says_yes(sentence("terminal-back-to-own-seat", name=way.name), default=True):
            return way
    return None


def own_request_again(code: str, name: str | None, found: Findings) -> WayIn | None:
    """It may have been made on another device, whose key for it is not here."""
    asked = (place for place in found.places if place.table.claim and place.table.code == code)
    return next((_way_to(place) for place in asked if place.is_called(name)), None)


async def go_back(
    server: str, way: SavedSeat | WayIn, name: str | None, settings: VisitSettings
) -> bool:
    """As `visit`. A saved token can end while its person still has the place."""
    if isinstance(way, WayIn):
        if way.is_unanswered:
            say_request_is_kept(way.code)
        return await visit(server, Resume(way.code, person=way.person), settings)
    try:
        return await visit(server, Resume(way.code, way.token), settings)
    except TurnedAway as refusal:
        if refusal.code != ErrorCode.BAD_TOKEN or settings.auto:
            raise
        places = [p for p in (await look_up(server)).places if p.table.code == way.code]
        named = [place for place in places if place.is_called(name or way.name)]
        # The person may have been renamed on another device since the seat was saved.
        if not (places := named if named or name else places):
            raise
    instead = _only_way(places)
    with suppress(OSError):
        saved_seats.forget(way)
    return await go_back(server, instead, name, settings)


def say_request_is_kept(code: str) -> None:
    print(sentence("terminal-request-is-kept", command=f"rummy resume {code}"), file=sys.stderr)


def _urgency(place: Place) -> tuple[bool, bool, bool, int]:
    table = place.table
    return not table.is_waiting_for_you, table.stage == "over", bool(table.claim), -table.at


def _is_no_better(table: ListedTable, saved: SavedSeat) -> bool:
    return table.stage == "over" or bool(table.claim and not saved.finished)


def report_unreachable(findings: Iterable[Findings]) -> bool:
    """Whether there was any server to report."""
    failures = [found.failure for found in findings if found.failure]
    for failure in failures:
        said = sentence("terminal-unreachable", server=failure.server, error=failure.cause)
        print(said, file=sys.stderr)
    return bool(failures)


def _only_way(places: list[Place]) -> WayIn:
    """Of those at one table."""
    names = sorted({name_key(place.table.you): place.table.you for place in places}.values())
    if len(names) > 1:
        fail(sentence("terminal-whose-seat", code=places[0].table.code, names=names), Exit.USAGE)
    return _way_to(places[0])


def _way_to(place: Place) -> WayIn:
    table = place.table
    return WayIn(place.server, table.code, place.person.id, table.you, table.claim == "asked")
