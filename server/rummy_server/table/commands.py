"""Who may give each command, and where it is carried out."""

from typing import assert_never

from msgspec.structs import replace

from rummy_engine.moves import Call
from rummy_engine.numbering import Seat
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol import requests
from rummy_protocol.errors import ErrorCode
from rummy_protocol.replies import Overdue
from rummy_protocol.text import checked_name
from rummy_server.table import announcements
from rummy_server.table.circumstances import Circumstances, NotYet
from rummy_server.table.model import Table
from rummy_server.table.play import bot_moves, lobby, playing, practice
from rummy_server.table.players import Player
from rummy_server.table.results import crediting, standings
from rummy_server.table.seats import (
    away,
    claims,
    hosting,
    lock,
    owners,
    seating,
    sitting_out,
    succession,
)
from rummy_server.table.seats.tokens import check_belongs, member_or_refuse, seat_or_refuse
from rummy_server.table.state import Draft, slow_turn
from rummy_server.table.timers.live import moment_to_call

_OPTIONAL = (
    requests.AddBot,
    requests.Reseat,
    requests.AddEntropy,
    requests.Mute,
    requests.Extend,
    requests.Pause,
    requests.Rename,
    requests.SitOut,
    requests.NewSeason,
    requests.MakeHost,
    requests.TakeOver,
)
_LOCK = requests.SetUp(locked=True)


def is_optional(command: requests.Command) -> bool:
    """Whether a game can go on without it. A lock can't wait: it keeps out whoever is a pest."""
    if isinstance(command, requests.SetUp):
        return replace(command.bare(), televisions=None) != _LOCK
    return isinstance(command, _OPTIONAL)


def obey(
    draft: Draft, token_hash: str | None, command: requests.Command, circumstances: Circumstances
) -> None:
    if isinstance(command, requests.MakeMove):
        return _move(draft, seat_or_refuse(draft.table, token_hash), command, circumstances)
    practice.check_command(draft.table, command)
    if draft.table.practice and isinstance(command, practice.IGNORED):
        return None
    if isinstance(command, requests.HostCommand):
        hosting.check_power(draft.table, token_hash, command, circumstances)
        _obey_host(draft, token_hash, command, circumstances)
        crediting.note_opposition(draft)
    else:
        _obey_player(draft, token_hash, command, circumstances)
    sitting_out.seat_those_who_want_to(draft, circumstances.here)
    if is_optional(command):
        draft.count_change(draft.table.member_with(token_hash))
    return None


def _is_waiting(table: Table, token_hash: str) -> bool:
    return table.next_seat_of(token_hash) is not None or bool(table.claimant_with(token_hash))


def _move(
    draft: Draft, seat: Seat, request: requests.MakeMove, circumstances: Circumstances
) -> None:
    playing.make_move(draft, seat, request.step, request.move)
    if circumstances.schedule.is_pending(moment_to_call(request.step)) and not isinstance(
        request.move, Call
    ):
        raise NotYet
    away.come_back(draft, seat)
    announcements.note_seen(draft, draft.table.player(seat))


def _obey_player(
    draft: Draft,
    token_hash: str | None,
    command: requests.PlayerCommand,
    circumstances: Circumstances,
) -> None:
    table = draft.table
    match command:
        case requests.Ready(entropy):
            seat = seat_or_refuse(table, token_hash)
            if playing.is_between_hands(draft.room):
                away.come_back(draft, seat)
            playing.ready(draft, seat, entropy, circumstances)
        case requests.AddEntropy(entropy):
            seat = seat_or_refuse(table, token_hash)
            draft.arrange(table.with_player_changed(seat, entropy=entropy))
        case requests.Leave() if token_hash and _is_waiting(table, token_hash):
            seating.give_up_next_seat(draft, token_hash, circumstances.here)
        case requests.Leave():
            away.leave(draft, member_or_refuse(table, token_hash), circumstances)
        case requests.Back():
            away.come_back(draft, seat_or_refuse(table, token_hash))
        case requests.GoOn():
            runs_the_table = bool(hosting.powers_of(table, token_hash))
            if not runs_the_table and table.seat_awaited_with(token_hash) is None:
                seat_or_refuse(table, token_hash)
            if table.paused == "host":
                hosting.check_power(table, token_hash, command, circumstances)
            away.go_on(draft, circumstances, overruling=not runs_the_table)
        case requests.Mute():
            member = member_or_refuse(table, token_hash)
            if command.for_everyone:
                hosting.check_power(table, token_hash, command, circumstances)
            _mute(draft, member, command)
        case requests.Rename(name):
            owners.rename(draft, member_or_refuse(table, token_hash), checked_name(name))
        case requests.SitOut():
            _sit_out(draft, token_hash, command, circumstances)
        case requests.Seen():
            check_belongs(table, token_hash)
            if isinstance(player := table.holder_of(token_hash), Player):
                announcements.note_seen(draft, player)
        case requests.TakeOver(on=True):
            succession.ask_to_take_over(draft, member_or_refuse(table, token_hash), circumstances)
        case requests.TakeOver():
            succession.withdraw_takeover(draft, member_or_refuse(table, token_hash))
        case _:
            assert_never(command)


def _obey_host(
    draft: Draft,
    token_hash: str | None,
    command: requests.HostCommand,
    circumstances: Circumstances,
) -> None:
    table = draft.table
    match command:
        case requests.SetUp():
            lobby.set_up(draft, command)
            lock.set_up(draft, command, circumstances.televisions)
        case requests.AddBot():
            lobby.add_bot(draft, command)
        case requests.Reseat():
            lobby.reseat(draft, command)
        case requests.Remove(player):
            if command.lock:
                lock.lock(draft, circumstances.televisions)
            seating.remove(draft, player, circumstances)
            lock.turn_away(draft, table.player_with_id(player), circumstances.date)
        case requests.Answer():
            claims.answer(draft, command, circumstances, by_host=hosting.is_host(table, token_hash))
        case requests.Start():
            lobby.start(draft, circumstances)
        case requests.DealNow():
            playing.deal_now(draft, circumstances)
        case requests.Cover(player):
            _cover(draft, table.find(player), circumstances)
        case requests.Extend(player, seconds):
            away.extend(draft, table.find(player), seconds, circumstances)
        case requests.Pause():
            away.pause(draft)
        case requests.EndGame(how):
            playing.end_game(draft, how)
        case requests.Rematch():
            lobby.rematch(draft, circumstances)
        case requests.NewSeason():
            standings.begin_season(draft, circumstances.date)
        case requests.MakeHost(player):
            succession.make_host(draft, player)
        case requests.ConfirmOwner(player):
            claims.confirm_owner(draft, table.find(player), circumstances.here)
        case _:
            assert_never(command)


def _cover(draft: Draft, seat: Seat, circumstances: Circumstances) -> None:
    """An overdue wait ends in the same step, or a quick `back` could start it all over again."""
    is_overdue = Overdue("cover", seat) in circumstances.schedule.overdue()
    if slow_turn(draft.table, draft.room.game) and seat == draft.game.turn:
        if not is_overdue:
            raise hosting.no_hurry()
        bot_moves.play_missed_turn(draft, circumstances)
        return
    away.cover(draft, seat)
    if not is_overdue:
        return
    if draft.room.is_hand_in_play:
        bot_moves.play_out_turn(draft, circumstances)
    elif playing.is_time_to_deal(draft.room):
        playing.deal(draft, circumstances)


def _sit_out(
    draft: Draft, token_hash: str | None, request: requests.SitOut, circumstances: Circumstances
) -> None:
    table, here = draft.table, circumstances.here
    asker = player = member_or_refuse(table, token_hash)
    if request.player not in (None, asker.id):
        assert request.player is not None
        hosting.check_power(table, token_hash, request, circumstances)
        player = table.seated_or_unseated(request.player)
        if not player.is_person:
            raise Refusal(ErrorCode.BAD_SEAT, phrase("refusal-sit-out-people-only"))
        if asker.id != table.host and (player.is_among(here) or not request.on):
            raise Refusal(ErrorCode.NOT_HOST, phrase("refusal-only-standing-in"))
    if request.on:
        # Someone who is sat out for not being there has a seat again when they come.
        is_just_absent = player is not asker and not (table.slow or player.is_among(here))
        sitting_out.sit_out(draft, player, here, wants_seat=is_just_absent)
        if player is asker:
            sitting_out.withdraw_claims(draft, player)
    else:
        sitting_out.sit_down(draft, player, here, may_wait=request.wait)


def _mute(draft: Draft, asker: Player, request: requests.Mute) -> None:
    table = draft.table
    target = table.seated_or_unseated(request.player)
    if request.for_everyone:
        draft.arrange(table.with_changed(target.id, silenced=request.on))
        return
    muted = table.labels_by_id().keys() & asker.muted
    muted = muted | {target.id} if request.on else muted - {target.id}
    draft.arrange(table.with_changed(asker.id, muted=tuple(sorted(muted))))
