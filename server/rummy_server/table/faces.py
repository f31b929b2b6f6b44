"""Who has which face at a table.

A player keeps the face that they have, so whoever comes to it later gets another. Nothing is drawn
at random: a table that was stored without faces shows the same ones whenever it is read.
"""

from hashlib import sha256

from msgspec.structs import replace

from rummy_bots.characters import FACE_OF
from rummy_protocol.faces import FACES
from rummy_protocol.messages import PlayerId
from rummy_server.table.model import Table
from rummy_server.table.players import Player

# To be called a dog is an insult in some languages, so that one is only ever chosen.
_GIVEN = tuple(face for face in FACES if face != "dog")


def first_face(person: str) -> str:
    """Of a person who has none stored."""
    return _in_order_for(person)[0]


def own_face(player: Player) -> str | None:
    """The one that their person has. Another may have it here. A bot has its character's."""
    if player.bot:
        return FACE_OF.get(player.name)
    return player.own_face or (first_face(player.whose) if player.whose else None)


def faces_by_id(table: Table) -> dict[PlayerId, str]:
    if not all(player.face for player in table.everyone()):
        table = with_faces_given(table)
    return {
        player.id: player.face or own_face(player) or _spare_faces(table, player)[0]
        for player in table.everyone()
    }


def with_faces_given(table: Table) -> Table:
    """Someone who has gone loses theirs if another comes with it, and is then new on returning."""
    gone = table.former()
    present = sorted((p for p in table.everyone() if p not in gone), key=lambda p: p.id)
    faces = _kept_or_own(present)
    remembered = {player.face for player in gone}
    for player in present:
        if player.id not in faces:
            spare, taken = _spare_faces(table, player), set(faces.values())
            free = sorted((f for f in spare if f not in taken), key=lambda f: f in remembered)
            # A crowd can outnumber the faces.
            faces[player.id] = free[0] if free else player.face or spare[0]
    faces |= {p.id: p.face for p in gone if p.face and p.face not in faces.values()}
    return table.with_each(lambda player: replace(player, face=faces.get(player.id)))


def with_face_chosen(table: Table, id: PlayerId, face: str) -> Table:
    """If it is taken here, they keep the one that they have."""
    table = table.with_changed(id, own_face=face)
    changed = with_faces_given(table.with_changed(id, face=None))
    return changed if faces_by_id(changed)[id] == face else table


def _kept_or_own(players: list[Player]) -> dict[PlayerId, str]:
    claims = [(player, player.face) for player in players]
    claims += [(player, own_face(player)) for player in players if not player.face]
    faces: dict[PlayerId, str] = {}
    for player, face in claims:
        if face and face not in faces.values():
            faces.setdefault(player.id, face)
    return faces


def _spare_faces(table: Table, player: Player) -> list[str]:
    return _in_order_for(f"{table.code} {player.id}")


def _in_order_for(seed: str) -> list[str]:
    return sorted(_GIVEN, key=lambda face: sha256(f"{seed} {face}".encode()).digest())
