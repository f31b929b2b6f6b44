"""Asking servers who uses this terminal, and where they play."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rummy_cli.storage import saved_seats
from rummy_cli.storage.device_keys import keep_key, key_for, known_servers, note_server
from rummy_client import Desk, ServerRefusal, Unreachable
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import MAX_TABLES
from rummy_protocol.people import Adopt, AskMe, AskTables, ListedTable, Me, PersonView, Tables
from rummy_protocol.text import name_key

SEAT_IS_GONE = (ErrorCode.BAD_TOKEN, ErrorCode.NO_SUCH_ROOM)

# For each answer to a look-up, which a command can do without.
_LOOK_UP_PATIENCE = 3


class Place(Struct, frozen=True):
    """One person at one table."""

    server: str
    person: PersonView
    table: ListedTable

    @property
    def address(self) -> tuple[str, str]:
        return self.server, self.table.code

    def is_called(self, name: str | None) -> bool:
        return is_called(self.person, name) or name_key(name or "") == name_key(self.table.you)


class Findings(Struct, frozen=True):
    """What one server says."""

    server: str
    people: tuple[PersonView, ...] = ()
    places: tuple[Place, ...] = ()
    failure: Unreachable | None = None


def is_called(person: PersonView, name: str | None) -> bool:
    """With no name, anyone will do."""
    return name is None or name_key(name) == name_key(person.name)


def own_servers() -> list[str]:
    """Those that know someone here, or will when they have adopted a saved seat."""
    due = (seat.server for seat in saved_seats.saved_seats() if seat.adoption == "due")
    return sorted({*known_servers(), *filter(None, due)})


@asynccontextmanager
async def desk_at(server: str, patience: float = 20) -> AsyncIterator[Desk]:
    """With this terminal's key, and its saved seats adopted."""
    async with Desk(server, key_for(server), patience, keep_key=partial(keep_key, server)) as desk:
        await _adopt_saved_seats(desk)
        yield desk


async def people_at(desk: Desk) -> tuple[PersonView, ...]:
    people = (await desk.ask(AskMe(), Me)).people
    note_server(desk.server, is_known=bool(people))
    return people


async def places_of(desk: Desk, person: PersonView) -> list[Place]:
    listed = await desk.ask(AskTables(person.id), Tables)
    return [Place(desk.server, person, table) for table in listed.tables]


async def look_up(server: str, *, with_tables: bool = True) -> Findings:
    """A server where this terminal has never played is not asked."""
    if server not in own_servers():
        return Findings(server)
    return await ask_about_people(server, with_tables=with_tables)


async def ask_about_people(server: str, *, with_tables: bool) -> Findings:
    try:
        async with desk_at(server, _LOOK_UP_PATIENCE) as desk:
            people, places = await people_at(desk), []
            for person in people if with_tables else ():
                places += await places_of(desk, person)
            return Findings(server, people, tuple(places))
    except Unreachable as failure:
        return Findings(server, failure=failure)
    except (ServerRefusal, OSError):
        return Findings(server)


async def look_up_all(servers: Iterable[str]) -> list[Findings]:
    return await asyncio.gather(*map(look_up, servers))


async def _adopt_saved_seats(desk: Desk) -> None:
    """Each is offered once, since a dead one counts as a wrong guess. The latest goes last."""
    seats = [seat for seat in saved_seats.saved_seats() if seat.server == desk.server]
    due = [seat for seat in seats[:MAX_TABLES] if seat.adoption == "due"]
    for seat in sorted(due, key=lambda seat: seat.used_at):
        try:
            await desk.ask(Adopt(seat.code, seat.token), Me)
            note_server(desk.server, is_known=True)
        except ServerRefusal as refusal:
            if refusal.code == ErrorCode.UNREADABLE_ROOM:
                continue
            if refusal.code not in SEAT_IS_GONE:
                return  # the server is too busy: the rest wait for another time
            seat = replace(seat, finished=True)
        with suppress(OSError):
            saved_seats.update(replace(seat, adoption="done"))
