"""How the people with whom someone shares a table have done in a day's deal."""

from contextlib import suppress

from rummy_engine.refusal import Refusal
from rummy_protocol.limits import MAX_FRIENDS
from rummy_protocol.practice import FriendsScore
from rummy_server.people.person import Person
from rummy_server.people.repository import Repository
from rummy_server.rooms.log import reading
from rummy_server.stores import codec
from rummy_server.stores.formats.upgrades import upgraded_log
from rummy_server.stores.interface import Store
from rummy_server.table.players import Player


async def friends_of(person: Person, store: Store) -> dict[str, str]:
    """The name by which each is known at a table of theirs, by their id."""
    names: dict[str, str] = {}
    for code in person.tables:
        members = await _members_of(code, store)
        if any(member.whose == person.id for member in members):
            for member in members:
                if member.whose and member.whose != person.id and len(names) < MAX_FRIENDS:
                    names.setdefault(member.whose, member.name)
    return names


async def scores_of(
    friends: dict[str, str], day: int, repository: Repository
) -> tuple[FriendsScore, ...]:
    scores = []
    for id, name in friends.items():
        with suppress(Refusal):  # one who is unreadable must not hide the others
            friend = await repository.people.read(id)
            if friend and (first := friend.daily.try_on(day)) and first.points is not None:
                scores.append(FriendsScore(name, friend.own_face, first.points))
    return tuple(sorted(scores, key=lambda score: -score.points))


async def _members_of(code: str, store: Store) -> list[Player]:
    _, log = await store.load(code)
    if log:
        with suppress(Refusal), reading(code):
            return codec.read_table(upgraded_log([entry.body for entry in log]).log)[0].stayers()
    return []
