"""Who may give each command, and where it is carried out."""

from typing import assert_never

from msgspec.structs import replace

from rummy_engine.moves import Call
from rummy_engine.refusal import Refusal
from rummy_protocol import requests
from rummy_protocol.errors import ErrorCode
from rummy_server.room import entering, lobby, playing, presence
from rummy_server.room.duties import moment_to_call
from rummy_server.room.scene import NotYet, Scene
from rummy_server.room.state import Draft
from rummy_server.room.table import Table

# Each of the others is needed for a game to go on, and can follow only a move or one of these.
_OPTIONAL = (
    requests.SetUp,
    requests.AddBot,
    requests.Reseat,
    requests.AddEntropy,
    requests.Mute,
    requests.Leave,
    requests.Cover,
    requests.Extend,
    requests.Pause,
)
_LOCK = requests.SetUp(locked=True)


def obey(draft: Draft, token_hash: str | None, command: requests.Command, scene: Scene) -> None:
    if isinstance(command, requests.MakeMove):
        return _move(draft, seat_or_refuse(draft.table, token_hash), command, scene)
    if isinstance(command, requests.HostCommand):
        presence.check_host(draft.table, draft.table.seat_of(token_hash))
        _obey_host(draft, command, scene)
    else:
        _obey_player(draft, seat_or_refuse(draft.table, token_hash), command, scene)
    is_locking = isinstance(command, requests.SetUp) and replace(command, ref=None) == _LOCK
    if isinstance(command, _OPTIONAL) and not is_locking:
        draft.count_change()
    return None


def seat_or_refuse(table: Table, token_hash: str | None) -> int:
    if (seat := table.seat_of(token_hash)) is None:
        raise Refusal(ErrorCode.NOT_SEATED, "You have no seat, and only players can do that.")
    return seat


def _move(draft: Draft, seat: int, request: requests.MakeMove, scene: Scene) -> None:
    playing.make_move(draft, seat, request.step, request.move)
    if scene.agenda.is_pending(moment_to_call(request.step)) and not isinstance(request.move, Call):
        raise NotYet
    presence.come_back(draft, seat)


def _obey_player(draft: Draft, seat: int, command: requests.PlayerCommand, scene: Scene) -> None:
    match command:
        case requests.Ready(entropy):
            if playing.is_between_hands(draft.room):
                presence.come_back(draft, seat)
            playing.ready(draft, seat, entropy, scene.random)
        case requests.AddEntropy(entropy):
            if draft.room.game is None:
                draft.arrange(draft.table.altering(seat, entropy=entropy))
        case requests.Leave():
            presence.leave(draft, seat, scene)
        case requests.Back():
            presence.come_back(draft, seat)
        case requests.GoOn():
            presence.go_on(draft, seat, scene)
        case requests.Mute():
            _mute(draft, seat, command)
        case _:
            assert_never(command)


def _obey_host(draft: Draft, command: requests.HostCommand, scene: Scene) -> None:
    table, random = draft.table, scene.random
    match command:
        case requests.SetUp():
            lobby.set_up(draft, command)
        case requests.AddBot():
            lobby.add_bot(draft, command, random)
        case requests.Reseat():
            lobby.reseat(draft, command)
        case requests.Remove(player):
            lobby.remove(draft, table.find(player), random)
        case requests.Answer():
            entering.answer(draft, command, scene)
        case requests.Start():
            lobby.start(draft, random)
        case requests.DealNow():
            playing.deal_now(draft, random)
        case requests.Cover(player):
            presence.cover(draft, table.find(player))
        case requests.Extend(player, seconds):
            presence.extend(draft, table.find(player), seconds)
        case requests.Pause():
            presence.pause(draft)
        case requests.EndGame(how):
            playing.end_game(draft, how)
        case requests.Rematch():
            lobby.rematch(draft)
        case _:
            assert_never(command)


def _mute(draft: Draft, seat: int, request: requests.Mute) -> None:
    table = draft.table
    target = table.find(request.player)
    if request.for_everyone:
        presence.check_host(table, seat)
        draft.arrange(table.altering(target, silenced=request.on))
        return
    muted = {id for id in table.player(seat).muted if table.seat_with_id(id) is not None}
    muted = muted | {request.player} if request.on else muted - {request.player}
    draft.arrange(table.altering(seat, muted=tuple(sorted(muted))))
