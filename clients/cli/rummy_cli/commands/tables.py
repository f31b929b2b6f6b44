"""rummy play, create, join, resume and watch: the ways to a table."""

import asyncio
import secrets
from collections.abc import Coroutine
from contextlib import suppress
from typing import Annotated, Any, cast

import msgspec
import typer

from rummy_cli.commands import flags
from rummy_cli.commands.who_and_where import (
    describe_seat,
    locate,
    own_seat_again,
    player_name,
    saved_seat,
)
from rummy_cli.exits import Exit, fail
from rummy_cli.saved_seats import SavedSeat, saved_seats, solo_folder
from rummy_cli.terminal.visit import VisitSettings, visit
from rummy_cli.terminal.words import (
    refusal_text,
    sentence,
)
from rummy_client import TurnedAway, Unreachable
from rummy_client.urls import LOCAL_SERVER
from rummy_engine.catalogue import changes
from rummy_engine.numbering import Seat
from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules
from rummy_protocol.errors import ErrorCode
from rummy_protocol.requests import (
    DEFAULT_SEATS,
    BotLevel,
    Claim,
    Create,
    Entrance,
    Join,
    Resume,
    Watch,
)
from rummy_protocol.wording import english
from rummy_server.room.pace import DEFAULT_BOT_DELAY, DEFAULT_CALL_WINDOW, Pace
from rummy_server.server import running_server
from rummy_server.settings import Settings
from rummy_server.stores.interface import StoreError
from rummy_server.stores.sqlite import FolderInUse

Where = Annotated[
    list[str], typer.Argument(metavar="CODE_OR_LINK", help="The room's code, or its invite link.")
]


def play(
    name: flags.Name = None,
    seats: flags.Seats = DEFAULT_SEATS,
    bots: flags.Bots = "normal",
    preset: flags.Preset = None,
    rule: flags.Rule = None,
    target: flags.Target = None,
    bot_delay: flags.BotDelay = DEFAULT_BOT_DELAY,
    call_window: flags.CallWindow = DEFAULT_CALL_WINDOW,
    as_json: flags.Json = False,
    auto: flags.Auto = None,
    auto_delay: flags.AutoDelay = 0,
) -> None:
    """Play against bots, with no server to start."""
    settings = VisitSettings(as_json=as_json, auto=auto, auto_delay=auto_delay, start_at=1)
    rules = flags.checked_rules(preset, rule, target, seats)
    request = _new_room(player_name(name, ask=False), seats, bots, rules)
    pace = Pace(bot_delay=bot_delay, call_window=call_window)
    _run(_visit_solo(secrets.token_hex(8), request, settings, pace))


def create(
    name: flags.Name = None,
    seats: flags.Seats = DEFAULT_SEATS,
    bots: flags.Bots = "normal",
    preset: flags.Preset = None,
    rule: flags.Rule = None,
    target: flags.Target = None,
    server: flags.Server = None,
    as_json: flags.Json = False,
    auto: flags.Auto = None,
    auto_delay: flags.AutoDelay = 0,
    start_at: flags.StartAt = None,
    patience: flags.Patience = None,
) -> None:
    """Open a room, and get a code for your friends."""
    settings = VisitSettings(
        as_json=as_json,
        auto=auto,
        auto_delay=auto_delay,
        start_at=start_at or (seats if auto else None),
        patience=patience,
    )
    rules = flags.checked_rules(preset, rule, target, seats)
    request = _new_room(player_name(name, ask=settings.at_terminal), seats, bots, rules)
    _run(visit(server or LOCAL_SERVER, request, settings), server)


def join(
    where: Where,
    name: flags.Name = None,
    claim: Annotated[
        bool,
        typer.Option(
            "--claim", help="Ask the host for a bot's seat, or for your own that you lost."
        ),
    ] = False,
    seat: Annotated[int | None, typer.Option(min=1, help="The seat to claim, from 1.")] = None,
    server: flags.Server = None,
    as_json: flags.Json = False,
    auto: flags.Auto = None,
    auto_delay: flags.AutoDelay = 0,
    patience: flags.Patience = None,
) -> None:
    """Take a seat in a friend's room."""
    settings = VisitSettings(as_json=as_json, auto=auto, auto_delay=auto_delay, patience=patience)
    code, server = locate(where, server)
    url, claiming = server or LOCAL_SERVER, claim or seat is not None
    if not claiming and (own_seat := own_seat_again(code, name, ask=settings.at_terminal)):
        _run(visit(url, own_seat, settings), server)
        return
    name = player_name(name, ask=settings.at_terminal)
    if not claiming:
        with suppress(_NoFreeSeat):
            _run(_join(url, Join(code, name), settings), server)
            return
        if not typer.confirm(sentence("terminal-ask-for-a-seat"), default=True):
            raise typer.Exit(Exit.TURNED_AWAY)
    wanted = None if seat is None else Seat(seat - 1)
    _run(visit(url, Claim(code, name, wanted, watch=True), settings), server)


class _NoFreeSeat(Exception):
    pass


async def _join(server: str, request: Join, settings: VisitSettings) -> bool:
    try:
        return await visit(server, request, settings)
    except Refusal as refusal:
        if refusal.code != ErrorCode.ROOM_FULL:
            raise
        if settings.at_terminal:
            raise _NoFreeSeat from None
        why = phrase("terminal-add-claim", reason=refusal_text(refusal).plain)
        raise TurnedAway(refusal.code, why, english(why)) from None


def watch(
    where: Where,
    server: flags.Server = None,
    as_json: flags.Json = False,
    patience: flags.Patience = None,
) -> None:
    """Watch a game, seeing nobody's cards."""
    code, server = locate(where, server)
    settings = VisitSettings(as_json=as_json, patience=patience)
    _run(visit(server or LOCAL_SERVER, Watch(code), settings), server)


def resume(
    where: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CODE_OR_LINK]", help="Default: your latest unfinished game."),
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="Whose seat, if this machine holds several in the room.")
    ] = None,
    show_list: Annotated[bool, typer.Option("--list", help="List your saved games.")] = False,
    token: Annotated[
        str | None, typer.Option(envvar="RUMMY_TOKEN", help="The token of a seat not saved here.")
    ] = None,
    server: Annotated[
        str | None,
        typer.Option(parser=flags.read_url, metavar="URL", help="The server, if it has moved."),
    ] = None,
    bot_delay: flags.BotDelay = DEFAULT_BOT_DELAY,
    call_window: flags.CallWindow = DEFAULT_CALL_WINDOW,
    as_json: flags.Json = False,
    auto: flags.Auto = None,
    auto_delay: flags.AutoDelay = 0,
    patience: flags.Patience = None,
) -> None:
    """Go back to a game that you left."""
    if show_list:
        print("\n".join(map(describe_seat, saved_seats())) or sentence("terminal-no-saved-games"))
        return
    settings = VisitSettings(as_json=as_json, auto=auto, auto_delay=auto_delay, patience=patience)
    code, server = locate(where, server) if where else (None, server)
    if token and not code:
        fail(sentence("terminal-token-needs-room"), Exit.USAGE)
    seat = SavedSeat(code=code, token=token, name="") if token and code else saved_seat(code, name)
    request = Resume(seat.code, seat.token)
    if seat.solo:
        settings = msgspec.structs.replace(settings, start_at=1)
        pace = Pace(bot_delay=bot_delay, call_window=call_window)
        _run(_visit_solo(seat.solo, request, settings, pace))
    else:
        _run(visit(server or seat.server or LOCAL_SERVER, request, settings), server or seat.server)


async def _visit_solo(solo: str, entrance: Entrance, settings: VisitSettings, pace: Pace) -> bool:
    """Each such game has a server and a store to itself, so it is in nobody's way."""
    server_settings = Settings(store=solo_folder(solo), port=0, pace=pace)
    async with running_server(server_settings) as server:
        return await visit(server.address, entrance, settings, solo)


def _run(visiting: Coroutine[Any, Any, bool], named_server: str | None = None) -> None:
    try:
        all_accepted = asyncio.run(visiting)
    except KeyboardInterrupt:
        raise typer.Exit(Exit.INTERRUPTED) from None
    except Unreachable as error:
        key = "terminal-unreachable" if named_server else "terminal-no-local-server"
        fail(sentence(key, server=error.server, error=error.cause), Exit.UNREACHABLE)
    except TurnedAway as refusal:
        fail(refusal_text(refusal), Exit.TURNED_AWAY)
    except Refusal as refusal:
        fail(sentence("terminal-refused", reason=refusal_text(refusal).plain), Exit.FAILED)
    except FolderInUse:
        fail(sentence("terminal-open-elsewhere"), Exit.TURNED_AWAY)
    except StoreError as error:
        fail(error, Exit.FAILED)
    if not all_accepted:
        raise typer.Exit(Exit.FAILED)


def _new_room(name: str, seats: int, bots: str, rules: Rules) -> Create:
    return Create(name, seats, changes(rules), cast(BotLevel, bots))
