"""Which person a player is beyond this table, and what happens here when that person changes."""

from collections.abc import Set
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from rummy_protocol.messages import PlayerId
from rummy_protocol.text import name_key
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.faces import own_face, with_face_chosen
from rummy_server.table.model import Table
from rummy_server.table.players import Claimant, Player, Ticket
from rummy_server.table.results import crediting
from rummy_server.table.seats import seating
from rummy_server.table.seats.hosting import check_not_silenced, with_a_host
from rummy_server.table.seats.merging import with_second_seats_united
from rummy_server.table.state import Draft, Start

# In place of a person's id. With none, whoever next came by that name would have their results.
FORGOTTEN = "forgotten"
_NO_TICKET = Ticket(token_hash="", salt="")


class Owner(Struct, frozen=True):
    """One of a device's people, as far as a table knows them."""

    person: str
    device: str  # their id for it
    face: str


class Caller(Struct, frozen=True):
    """What is known of whoever is at the door, besides what they say."""

    devices: dict[str, str] = {}  # for each person who uses their device, that person's id for it
    person: str | None = None  # the one of those who is asking, if that is known
    key: str = ""  # from which that person's tokens on it are made
    token_hash: str | None = None  # that their connection holds already
    let_back_in_at: int | None = None  # when the server's owner last did that for that person
    owner: Owner | None = None  # the one of the device's people whose place they are getting
    key_hash: str | None = None  # of their device's own key
    address: str = ""
    start: Start | None = None  # of the practice that they have asked for


STRANGER = Caller()


def returning_player(table: Table, name: str, caller: Caller) -> Player | None:
    """Who someone who asks for a seat was here before, if they have none now."""

    def is_caller(player: Player) -> bool:
        is_their_person = caller.person is not None and player.whose == caller.person
        return is_their_person or player.holds(caller.token_hash)

    def has_callers_name(player: Player) -> bool:
        # A client that says nothing of people can be known again by its name alone.
        may_be = player.whose in caller.devices if player.whose else player.removed
        return may_be and name_key(player.name) == name_key(name)

    removed_after_game = [player for _, player in table.players() if player.removed]
    seatless = [p for p in (*table.unseated(), *removed_after_game, *table.former()) if not p.bot]
    return next(chain(filter(is_caller, seatless), filter(has_callers_name, seatless)), None)


def ticket_to_return(ticket: Ticket, was: Player, caller: Caller) -> Ticket:
    """It ends with whichever device showed who they were, by its key or by its token."""
    shown = (old for old in was.tickets if old.token_hash == caller.token_hash)
    devices = {device for old in shown for device in old.devices}
    devices |= {device for person, device in caller.devices.items() if person == was.whose}
    return replace(ticket, devices=tuple(sorted(devices)))


def owner_of(table: Table, token_hash: str | None) -> str | None:
    """The person whose place the token opens, if it is anyone's."""
    holder = table.holder_of(token_hash)
    return holder.whose if holder else None


def own(draft: Draft, token_hash: str, owner: Owner) -> None:
    """Note that this device holds the token, and that its player is this person if nobody else.

    A person is one player at a table, so a second seat of theirs has only its token.
    """
    person, device = owner.person, owner.device

    def noted(ticket: Ticket) -> Ticket:
        is_news = ticket.token_hash == token_hash and device not in ticket.devices
        return replace(ticket, devices=(*ticket.devices, device)) if is_news else ticket

    table, holder = draft.table, draft.table.holder_of(token_hash)
    if holder is None or holder.whose not in (None, person):
        return
    if isinstance(holder, Claimant):
        owned = replace(holder, person=person, ticket=noted(holder.ticket), own_face=owner.face)
        claimants = tuple(owned if other is holder else other for other in table.claimants)
        draft.arrange(replace(table, claimants=claimants))
    else:
        whose = holder.person if holder.whose or table.player_who_is(person) else person
        tickets = tuple(map(noted, holder.tickets))
        table = table.with_changed(holder.id, person=whose, tickets=tickets)
        if whose and own_face(holder) != owner.face:
            table = with_face_chosen(table, holder.id, owner.face)
        draft.arrange(table)


def end_tokens(draft: Draft, devices: Set[str]) -> None:
    """Of devices that are signed out. Their connections are then no longer in the room."""

    def stripped(player: Player) -> Player:
        kept = (ticket for ticket in player.tickets if devices.isdisjoint(ticket.devices))
        return replace(player, tickets=tuple(kept))

    table = draft.table
    ended = [c for c in table.claimants if not devices.isdisjoint(c.ticket.devices)]
    # Their maker can come back to these from another device.
    kept = [
        replace(c, ticket=_NO_TICKET) for c in table.lasting_claims() if c in ended and c.person
    ]
    others = [claimant for claimant in table.claimants if claimant not in ended]
    draft.arrange(replace(table.with_each(stripped), claimants=(*others, *kept)))


def end_spare_tokens(draft: Draft, person: str, devices: Set[str]) -> None:
    """Those that a person can come back without. A second seat has nothing but its token."""
    if player := draft.table.player_who_is(person):
        kept = tuple(ticket for ticket in player.tickets if devices.isdisjoint(ticket.devices))
        draft.arrange(draft.table.with_changed(player.id, tickets=kept))


def rename(draft: Draft, player: Player, name: str) -> None:
    """Whoever had the name first keeps it unnumbered, so nobody can come to pass for them."""
    check_not_silenced(player)  # everyone is told of a new name
    table = draft.table
    if name_key(name) != name_key(player.name):
        table = replace(table, last_id=table.next_id)
        table = table.with_changed(player.id, renamed_as=table.last_id)
    draft.arrange(table.with_changed(player.id, name=name))


def follow_new_name(draft: Draft, person: str, old: str, new: str) -> None:
    """A name that they chose for this table alone stays."""
    player = draft.table.player_who_is(person)
    if player and player.is_person and name_key(player.name) == name_key(old):
        rename(draft, player, new)
        draft.count_change(player)


def follow_new_face(draft: Draft, person: str, face: str) -> None:
    table = draft.table
    claimants = (replace(c, own_face=face) if c.person == person else c for c in table.claimants)
    table = replace(table, claimants=tuple(claimants))
    if player := table.player_who_is(person):
        table = with_face_chosen(table, player.id, face)
    draft.arrange(table)


def hand_over(draft: Draft, person: str, heir: str, devices: dict[str, str]) -> None:
    """Two people turn out to be one. `devices` gives the heir's id for each of the other's."""

    def renamed(ticket: Ticket) -> Ticket:
        return replace(ticket, devices=tuple({devices.get(d, d): None for d in ticket.devices}))

    table = draft.table
    for player in table.everyone():
        if player.whose == person:
            table = table.with_changed(player.id, person=None, second_seat_of=heir)
    claimants = tuple(
        replace(c, ticket=renamed(c.ticket), person=heir) if c.person == person else c
        for c in table.claimants
    )
    table = table.with_each(lambda p: replace(p, tickets=tuple(map(renamed, p.tickets))))
    table = with_second_seats_united(replace(draft.room, table=replace(table, claimants=claimants)))
    # Whoever has a seat has no more need to ask for one.
    seated = {player.person for _, player in table.people() if not player.left}
    draft.arrange(table.without_claims(lambda claimant: claimant.person in {heir} & seated))


def forget(draft: Draft, person: str, devices: Set[str], circumstances: Circumstances) -> None:
    """They go as if removed, with any second seat, and nothing here leads to them any more."""

    def is_theirs(player: Player) -> bool:
        if player.whose:
            return player.whose == person
        return bool(player.tickets) and all(devices & set(t.devices) for t in player.tickets)

    draft.arrange(draft.table.without_claims(lambda claimant: claimant.person == person))
    crediting.strike_off(draft, {c.number for c in draft.table.owed if c.person == person})
    while player := next(filter(is_theirs, draft.table.everyone()), None):
        _remove_for_good(draft, player.id, circumstances)


def _remove_for_good(draft: Draft, id: PlayerId, circumstances: Circumstances) -> None:
    draft.arrange(draft.table.with_changed(id, person=FORGOTTEN, second_seat_of=None))
    if any(lender.id == id for _, lender in draft.table.lenders()):
        seating.give_up_lent_seat(draft, draft.table.player_with_id(id), keeps_token=False)
    elif any(member.id == id for member in draft.table.members()):
        seating.remove(draft, id, circumstances)
    table = draft.table.with_changed(id, tickets=(), removed=True)
    draft.arrange(with_a_host(table, circumstances.here))
