"""A table or a person as the owner sees them. A hand is never unpacked here, nor chat read."""

from unicodedata import combining, normalize

from rummy_protocol.owner import MemberRow, PersonRow, TableRow
from rummy_protocol.text import name_key
from rummy_server.people.person import Person
from rummy_server.stores import codec
from rummy_server.stores.formats import format_3 as stored
from rummy_server.stores.formats.upgrades import upgraded_document, upgraded_log
from rummy_server.stores.interface import Entry, is_room
from rummy_server.table.faces import faces_by_id
from rummy_server.table.model import Table
from rummy_server.table.seats.succession import could_host

Row = TableRow | PersonRow


def row_of(name: str, log: list[Entry]) -> Row | None:
    """None for what has gone, for a practice, and for a person who can't be read."""
    if not log:
        return None
    try:
        return _table_row(log) if is_room(name) else _person_row(log[0])
    except Exception:  # damage can break a fold in any way
        return TableRow(code=name, stage="unreadable") if is_room(name) else None


def words_in(row: Row) -> str:
    """A search finds it by any part of these."""
    if isinstance(row, PersonRow):
        return searchable(row.name)
    return searchable(" ".join([row.code, row.name or "", *(it.label for it in row.members)]))


def people_in(row: Row) -> tuple[str, ...]:
    """And by the whole of one of these ids."""
    if isinstance(row, PersonRow):
        return (row.id,)
    return tuple(member.person for member in row.members if member.person)


def searchable(text: str) -> str:
    """With no accents, since few people type them in a search."""
    letters = normalize("NFD", text)
    return name_key("".join(letter for letter in letters if not combining(letter)))


def _table_row(log: list[Entry]) -> TableRow | None:
    table, stage, at = codec.read_table(upgraded_log([entry.body for entry in log]).log)
    if table.practice:
        return None
    return TableRow(
        code=table.code,
        name=table.name,
        members=_member_rows(table),
        stage=stage,
        slow=table.slow,
        games=table.games,
        at=at,
    )


def _member_rows(table: Table) -> tuple[MemberRow, ...]:
    labels, faces = table.labels_by_id(), faces_by_id(table)
    return tuple(
        MemberRow(
            player=player.id,
            label=labels[player.id],
            face=faces[player.id],
            person=player.whose,
            is_host=player.id == table.host,
            could_host=could_host(player) and player in table.members(),
        )
        for player in (*table.members(), *(lender for _, lender in table.lenders()))
    )


def _person_row(entry: Entry) -> PersonRow | None:
    person = codec.to_live(stored.PERSON.read(upgraded_document(entry.body)), Person)
    if person.is_forgotten:
        return None
    return PersonRow(
        id=person.id,
        name=person.name,
        face=person.own_face,
        is_owner=person.is_owner,
        at=max((device.seen_at for device in person.devices), default=None),
    )
