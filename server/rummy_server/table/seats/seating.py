"""Every way in which a seat changes person.

A hand in play is shown only to the person it was dealt to. So no person is put in a seat while one
is in play: that is `_sit`'s to see to, and nothing else seats a person once a game has begun.
"""

from collections.abc import Set

from msgspec.structs import replace

from rummy_bots.characters import CHARACTERS
from rummy_engine.numbering import Seat
from rummy_protocol.limits import MAX_FORMER_PLAYERS
from rummy_protocol.messages import PlayerId
from rummy_protocol.text import name_key
from rummy_server.table.circumstances import Circumstances
from rummy_server.table.model import Table
from rummy_server.table.players import MOST_TICKETS, Claimant, OwnHands, Player, Ticket
from rummy_server.table.results.shares import credited_with, last_dealt
from rummy_server.table.seats.hosting import with_a_host
from rummy_server.table.state import Draft


def with_bot(table: Table, seat: Seat, level: str) -> Table:
    """In a seat that is free or a bot's. A character has one level, so another takes over."""
    if not (holder := table.seats[seat]):
        return table.with_player(seat, _bot(table, level))
    if holder.bot == level:
        return table
    claimants = table.claimants
    table, successor = _with_bot_to_succeed(table, holder, level)
    passed_on = (replace(c, target=successor.id) if c.target == holder.id else c for c in claimants)
    return _tidied(replace(table, claimants=tuple(passed_on)).with_player(seat, successor))


def _with_bot_to_succeed(table: Table, holder: Player, level: str) -> tuple[Table, Player]:
    """The table with the holder retired, and a bot for their seat."""
    bot = replace(_bot(table, level), borrowed_from=holder.borrowed_from)
    return _retiring(table.without_aside(bot), holder, keeps_token=False), bot


def _bot(table: Table, level: str) -> Player:
    """The level's first character who is free, and if possible is nobody's namesake."""
    resting = {player.name: player for player in table.former() if player.bot == level}
    others = [player for player in table.everyone() if player not in resting.values()]
    busy = {player.name for player in others if player.bot}
    taken = {name_key(player.name) for player in others}
    name = min(CHARACTERS[level], key=lambda name: (name in busy, name_key(name) in taken))
    if name in resting:  # it was dealt part of this game, and keeps its share
        return replace(resting[name], removed=False, has_own_level=False)
    return Player(table.next_id, name, bot=level)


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
        person = replace(holder, tickets=(claimant.ticket,), entropy="")
        person = _belonging_to(table.with_player_changed(seat, person=None), person, claimant)
    elif claimant.grant == "lent":
        table, person = as_player(table, claimant)
        table = replace(table, aside=(*table.aside, replace(holder, sitting_out=False)))
        person = replace(person, borrowed_from=holder.id)
    else:
        table = _retiring(table, holder, keeps_token=False)
        table, person = as_player(table, claimant)
        person = replace(person, borrowed_from=holder.borrowed_from)
    # At a live table, nobody is kept waiting for a claimant who has stopped waiting.
    is_covered = draft.room.game is not None and not (table.slow or person.is_among(here))
    _sit(draft, table, seat, replace(person, covered=is_covered), here)


def with_ticket(player: Player, ticket: Ticket) -> Player:
    """Someone who is back, or on a new device."""
    return replace(player, tickets=(*player.tickets, ticket)[-MOST_TICKETS:], removed=False)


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


def seat_from_aside(draft: Draft, person: Player, seat: Seat, here: Set[str]) -> None:
    """In the lobby, in a seat that is free or a bot's, with the results that they have."""
    _sit(draft, _no_longer_aside(draft.table, person), seat, replace(person, covered=False), here)


def stand_up(draft: Draft, seat: Seat, here: Set[str]) -> None:
    """In the lobby, for someone who is to sit out. A seat that was lent goes back."""
    player = draft.table.player(seat)
    table = draft.table.without_claims(lambda claimant: claimant.target == player.id)
    table = replace(table, aside=(*table.aside, replace(player, borrowed_from=None)))
    if player.borrowed_from is None:
        return draft.arrange(table.with_player(seat, None))
    lender = table.player_with_id(player.borrowed_from)
    _sit(draft, table.without_aside(lender), seat, replace(lender, covered=False), here)
    return vacate(draft, seat, here, keeps_token=True) if lender.left else None


def part_with_unseated(draft: Draft, player: Player, here: Set[str], *, keeps_token: bool) -> None:
    table = _retiring(_no_longer_aside(draft.table, player), player, keeps_token=keeps_token)
    draft.arrange(with_a_host(_tidied(table), here))


def vacate(draft: Draft, seat: Seat, here: Set[str], *, keeps_token: bool) -> None:
    """In the lobby. The seat goes back to whoever lent it, or else is free."""
    table, holder = draft.table, draft.table.player(seat)
    while holder.borrowed_from is not None:
        table, holder = _passing_back(table, holder, keeps_token=keeps_token)
        if not holder.left:
            return _sit(draft, table, seat, replace(holder, covered=False), here)
        keeps_token = True
    table = _retiring(table, holder, keeps_token=keeps_token)
    return draft.arrange(with_a_host(_tidied(table.with_player(seat, None)), here))


def remove_from_game(draft: Draft, seat: Seat) -> None:
    table, player = draft.table, draft.table.player(seat)
    if draft.game.phase == "game_over":
        # There is nothing left for a bot to play, and the result keeps its name.
        successor = replace(player, tickets=(), removed=True, covered=True, left=True)
    else:
        table, successor = _with_bot_to_succeed(table, player, table.filler)
    claimants = tuple(
        replace(c, target=successor.id, grant="given") if c.target == player.id else c
        for c in table.claimants
        if c.target != player.id or c.grant in ("given", "lent")
    )
    draft.arrange(replace(table, claimants=claimants).with_player(seat, successor))


def give_up_next_seat(draft: Draft, token_hash: str, here: Set[str]) -> None:
    """For a claimant or a lender who will not wait for the hand to end."""
    draft.arrange(draft.table.without_claims(lambda claimant: claimant.holds(token_hash)))
    if lender := draft.table.aside_with(token_hash):
        give_up_lent_seat(draft, lender, keeps_token=True)
    draft.arrange(with_a_host(draft.table, here))


def give_up_lent_seat(draft: Draft, lender: Player, *, keeps_token: bool) -> None:
    def bypassing(person: Player) -> Player:
        is_borrower = person.borrowed_from == lender.id
        return replace(person, borrowed_from=lender.borrowed_from) if is_borrower else person

    table = draft.table.without_aside(lender).with_each(bypassing)
    draft.arrange(_retiring(table, lender, keeps_token=keeps_token))


def forget_game(table: Table) -> Table:
    """Start afresh all that is counted for one game."""

    def afresh(player: Player) -> Player:
        player = replace(player, ready=False, extra_seconds=0, timeouts=0, covered=False)
        untold = tuple(news for news in player.untold if news.kind != "weaker_bot")
        return replace(player, best_hand=None, own_hands=OwnHands(), changes=0, untold=untold)

    return _tidied(
        replace(table, opposition=None, beaten=None, shares=(), credited=()).with_each(afresh)
    )


def _sit(draft: Draft, table: Table, seat: Seat, person: Player, here: Set[str]) -> None:
    assert not draft.room.is_hand_in_play, "that would show a hand that was dealt to another"
    seated = replace(person, left=False, sitting_out=False, wants_seat=False)
    table = table.with_player(seat, replace(seated, extra_seconds=0, timeouts=0))
    table = table.without_claims(lambda c: not c.is_knock and table.seat_with_id(c.target) is None)
    draft.arrange(with_a_host(_tidied(table), here))


def _no_longer_aside(table: Table, player: Player) -> Table:
    """A claim that they made meanwhile would seat them twice, or after they had gone."""
    return table.without_aside(player).without_claims(lambda claim: claim.returning == player.id)


def as_player(table: Table, claimant: Claimant) -> tuple[Table, Player]:
    """Whoever they were here before, who is then no longer aside; or else a newcomer."""
    for was in (*table.unseated(), *table.former()):
        if was.id == claimant.returning:
            player = replace(with_ticket(was, claimant.ticket), ready=False, entropy="")
            player = player if was.whose else _belonging_to(table, player, claimant)
            return table.without_aside(was), player
    newcomer = Player(claimant.id, claimant.name, (claimant.ticket,))
    if any(name_key(other.name) == name_key(claimant.name) for other in table.everyone()):
        # They come to the name now, and not when they asked.
        newcomer, table = (
            replace(newcomer, renamed_as=table.next_id),
            replace(table, last_id=table.next_id),
        )
    return table, _belonging_to(table, newcomer, claimant)


def _belonging_to(table: Table, player: Player, claimant: Claimant) -> Player:
    """A person is one player at a table."""
    if claimant.own_face not in (None, player.own_face):
        player = replace(player, face=None, own_face=claimant.own_face)
    if claimant.person and table.player_who_is(claimant.person):
        return replace(player, person=None, second_seat_of=claimant.person)
    return replace(player, person=claimant.person, second_seat_of=None)


def _passing_back(table: Table, holder: Player, *, keeps_token: bool) -> tuple[Table, Player]:
    """The table with a borrower retired, and their lender, who is no longer aside."""
    assert holder.borrowed_from is not None
    lender = table.player_with_id(holder.borrowed_from)
    return _retiring(table.without_aside(lender), holder, keeps_token=keeps_token), lender


def _retiring(table: Table, player: Player, *, keeps_token: bool) -> Table:
    table = table.without_claims(lambda c: c.target == player.id and not c.grant)
    if not _is_worth_remembering(table, player):
        return table
    former = replace(player, borrowed_from=None, sitting_out=False, wants_seat=False)
    if not keeps_token:
        former = replace(former, tickets=(), removed=True)
    return replace(table, aside=(*table.aside, former))


def _is_worth_remembering(table: Table, player: Player) -> bool:
    """Whether they have results, or the game under way may yet count for them."""
    was_dealt = any(share.player == player.id for share in table.shares)
    return was_dealt or bool(player.all_time.games and not player.bot)


def _tidied(table: Table) -> Table:
    former = table.former()
    kept = [player for player in former if _is_worth_remembering(table, player)]
    if len(kept) > MAX_FORMER_PLAYERS:
        needed = _named_by_this_game(table)
        kept.sort(key=lambda player: (player.id not in needed, -player.all_time.games))
    dropped = {player.id for player in former} - {player.id for player in kept[:MAX_FORMER_PLAYERS]}
    return replace(
        table,
        aside=tuple(player for player in table.aside if player.id not in dropped),
        shares=tuple(share for share in table.shares if share.player not in dropped),
    )


def _named_by_this_game(table: Table) -> set[PlayerId]:
    dealt = last_dealt(table)
    return {*dealt.values(), *(credited_with(table, seat).id for seat in dealt)}


def remove(draft: Draft, id: PlayerId, circumstances: Circumstances) -> None:
    player, seat = draft.table.seated_or_unseated(id), draft.table.seat_with_id(id)
    if player.bot:
        draft.check_in_lobby()
    if seat is None:
        part_with_unseated(draft, player, circumstances.here, keeps_token=False)
    elif draft.room.game:
        remove_from_game(draft, seat)
    else:
        vacate(draft, seat, circumstances.here, keeps_token=False)
