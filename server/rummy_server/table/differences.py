"""From one table to the next, as small facts, and back.

A decision says what the table is to be, and only the difference is stored. So the facts hold no
logic, and no later change to a decision can alter what an old log means.
"""

from collections.abc import Iterator
from typing import assert_never

from msgspec.structs import replace

from rummy_engine.differences import differences
from rummy_protocol.messages import PlayerId
from rummy_server.table.facts import (
    Asked,
    Changed,
    Closed,
    Joined,
    RulesSet,
    Seated,
    Set,
    TableFact,
)
from rummy_server.table.model import Table
from rummy_server.table.players import Player

# These have facts of their own.
_NOT_PLAIN = ("rules", "seats", "aside", "claimants")


def facts_between(before: Table, after: Table) -> Iterator[TableFact]:
    if before == after:
        return
    known, everyone = _everyone(before), _everyone(after)
    for player in everyone.values():
        if (was := known.get(player.id)) is None:
            yield Joined(player)
        elif was != player:
            yield Changed(player.id, differences(was, player))
    if (places := _places(after)) != _places(before):
        yield places
    if before.rules != after.rules:
        yield RulesSet(after.rules)
    # The id of a new player or claim is in its own fact.
    ids = [before.last_id, *everyone, *(claimant.id for claimant in after.claimants)]
    before, after = (
        replace(before, last_id=max(ids)),
        replace(after, last_id=max(after.last_id, *ids)),
    )
    changed = differences(before, after).items()
    if settings := {name: value for name, value in changed if name not in _NOT_PLAIN}:
        yield Set(settings)
    if closed := {c.id for c in before.claimants} - {c.id for c in after.claimants}:
        yield Closed(tuple(sorted(closed)))
    yield from (Asked(claimant) for claimant in after.claimants if claimant not in before.claimants)


def rearranged(table: Table, fact: TableFact) -> Table:
    match fact:
        case Joined(player):
            last_id = max(table.last_id, player.id)
            return replace(table, aside=(*table.aside, player), last_id=last_id)
        case Seated():
            return _placed(table, _everyone(table), fact)
        case Changed(id, fields):
            changed = replace(_everyone(table)[id], **fields)
            return table.with_each(lambda player: changed if player.id == id else player)
        case Set(fields):
            return replace(table, **fields)
        case RulesSet(rules):
            return replace(table, rules=rules)
        case Asked(claimant):
            others = (other for other in table.claimants if other.id != claimant.id)
            last_id = max(table.last_id, claimant.id)
            return replace(table, claimants=(*others, claimant), last_id=last_id)
        case Closed(claims):
            return table.without_claims(lambda claimant: claimant.id in claims)
        case _:
            assert_never(fact)


def _everyone(table: Table) -> dict[PlayerId, Player]:
    return {player.id: player for player in table.everyone()}


def _places(table: Table) -> Seated:
    seats = tuple(player.id if player else None for player in table.seats)
    return Seated(seats, tuple(person.id for person in table.aside))


def _placed(table: Table, everyone: dict[PlayerId, Player], places: Seated) -> Table:
    seats = tuple(None if id is None else everyone[id] for id in places.seats)
    return replace(table, seats=seats, aside=tuple(everyone[id] for id in places.aside))
