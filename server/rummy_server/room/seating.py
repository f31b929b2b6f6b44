"""Every way in which a seat changes person.

A hand in play is shown only to the person it was dealt to. So no person is put in a seat while one
is in play: that is `_sit`'s to see to, and nothing else seats a person once a game has begun.
"""

from collections.abc import Set
from random import Random

from msgspec.structs import replace

from rummy_bots.levels import NAMES
from rummy_engine.numbering import Seat
from rummy_protocol.text import name_key
from rummy_server.room.hosting import with_a_host
from rummy_server.room.state import Draft
from rummy_server.room.table import Claimant, Player, Table

_MOST_FORMER_PLAYERS = 32


def new_bot(table: Table, random: Random) -> Player:
    taken = {name_key(player.name) for _, player in table.players()}
    name = random.choice([name for name in NAMES if name_key(name) not in taken])
    return Player(table.next_id, name, bot=table.filler)


def seat_those_waiting(draft: Draft, here: Set[str]) -> None:
    """Just before a deal, and on the way back to the lobby."""
    return_lent_seats(draft, here)
    while granted := next(draft.table.granted(), None):
        seat_claimant(draft, granted[1], here)


def seat_claimant(draft: Draft, claimant: Claimant, here: Set[str]) -> None:
    table = draft.table
    seat = table.find(claimant.target)
    holder = table.player(seat)
    table = table.without_claims(lambda other: other.target == holder.id)
    if claimant.grant == "reclaimed":
        person = replace(holder, ticket=claimant.ticket, entropy="")
    elif claimant.grant == "lent":
        person = Player(claimant.id, claimant.name, claimant.ticket, borrowed_from=holder.id)
        table = replace(table, aside=(*table.aside, holder))
    else:
        lender = holder.borrowed_from
        person = Player(claimant.id, claimant.name, claimant.ticket, borrowed_from=lender)
        table = _retiring(table, holder, keeps_token=False)
    # Nobody is kept waiting for a claimant who has stopped waiting.
    is_covered = draft.room.game is not None and not person.is_among(here)
    _sit(draft, table, seat, replace(person, covered=is_covered), here)


def return_lent_seats(draft: Draft, here: Set[str]) -> None:
    """To those of their owners who are there."""
    while back := next((pair for pair in draft.table.lenders() if pair[1].is_among(here)), None):
        seat, lender = back
        table, holder = draft.table, draft.table.player(seat)
        while holder.id != lender.id:
            table, holder = _passing_back(table, holder, keeps_token=False)
        if lender.id == table.host:
            table = replace(table, stand_in=None)
        _sit(draft, table, seat, replace(lender, covered=False, ready=False, entropy=""), here)


def seat_former_player(draft: Draft, person: Player, seat: Seat, here: Set[str]) -> None:
    """In a free seat of the lobby, with the results that they left."""
    table = _without_aside(draft.table, person)
    _sit(draft, table, seat, replace(person, covered=False), here)


def vacate(draft: Draft, seat: Seat, here: Set[str], *, keeps_token: bool) -> None:
    """In the lobby. The seat goes back to whoever lent it, or else is free."""
    table, holder = draft.table, draft.table.player(seat)
    while holder.borrowed_from is not None:
        table, holder = _passing_back(table, holder, keeps_token=keeps_token)
        if not holder.left:
            return _sit(draft, table, seat, replace(holder, covered=False), here)
        keeps_token = True
    table = _retiring(table, holder, keeps_token=keeps_token)
    return draft.arrange(with_a_host(table.with_player(seat, None), here))


def remove_from_game(draft: Draft, seat: Seat, random: Random) -> None:
    table, player = draft.table, draft.table.player(seat)
    if draft.game.phase == "game_over":
        # There is nothing left for a bot to play, and the result keeps its name.
        successor = replace(player, ticket=None, covered=True, left=True)
    else:
        successor = replace(new_bot(table, random), borrowed_from=player.borrowed_from)
        table = _retiring(table, player, keeps_token=False)
    claimants = tuple(
        replace(c, target=successor.id, grant="given") if c.target == player.id else c
        for c in table.claimants
        if c.target != player.id or c.grant in ("given", "lent")
    )
    draft.arrange(replace(table, claimants=claimants).with_player(seat, successor))


def give_up_next_seat(draft: Draft, token_hash: str, here: Set[str]) -> None:
    """For a claimant or a lender who will not wait for the hand to end."""
    table = draft.table.without_claims(lambda claimant: claimant.is_among({token_hash}))
    if lender := table.aside_with(token_hash):

        def bypassing(person: Player) -> Player:
            is_borrower = person.borrowed_from == lender.id
            return replace(person, borrowed_from=lender.borrowed_from) if is_borrower else person

        table = _without_aside(table, lender)
        seats = tuple(player and bypassing(player) for player in table.seats)
        table = replace(table, seats=seats, aside=tuple(map(bypassing, table.aside)))
        table = _retiring(table, lender, keeps_token=True)
    draft.arrange(with_a_host(table, here))


def forget_game(table: Table) -> Table:
    """Start afresh all that is counted for one game."""

    def afresh(player: Player) -> Player:
        return replace(player, ready=False, extra_seconds=0, timeouts=0, hands=0, changes=0)

    seats = tuple(player and replace(afresh(player), covered=False) for player in table.seats)
    return _tidied(replace(table, seats=seats, aside=tuple(map(afresh, table.aside))))


def _sit(draft: Draft, table: Table, seat: Seat, person: Player, here: Set[str]) -> None:
    assert not draft.room.is_hand_in_play, "that would show a hand that was dealt to another"
    table = table.with_player(seat, replace(person, left=False, extra_seconds=0, timeouts=0))
    table = table.without_claims(lambda claimant: table.seat_with_id(claimant.target) is None)
    draft.arrange(with_a_host(_tidied(table), here))


def _passing_back(table: Table, holder: Player, *, keeps_token: bool) -> tuple[Table, Player]:
    """The table with a borrower retired, and their lender, who is no longer aside."""
    lender = next(person for person in table.aside if person.id == holder.borrowed_from)
    return _retiring(_without_aside(table, lender), holder, keeps_token=keeps_token), lender


def _retiring(table: Table, player: Player, *, keeps_token: bool) -> Table:
    """Someone who goes is remembered if they have results, or may yet win the game under way."""
    table = table.without_claims(lambda c: c.target == player.id and not c.grant)
    if player.bot or not (player.wins or player.hands):
        return table
    former = replace(player, ticket=player.ticket if keeps_token else None, borrowed_from=None)
    return replace(table, aside=(*table.aside, former))


def _without_aside(table: Table, person: Player) -> Table:
    return replace(table, aside=tuple(other for other in table.aside if other.id != person.id))


def _tidied(table: Table) -> Table:
    lenders = [lender for _, lender in table.lenders()]
    former = [p for p in table.aside if p not in lenders and (p.wins or p.hands)]
    former.sort(key=lambda person: (-person.wins, -person.hands))
    return replace(table, aside=(*lenders, *former[:_MOST_FORMER_PLAYERS]))
