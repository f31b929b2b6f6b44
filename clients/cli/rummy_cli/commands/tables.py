"""rummy play, create, join, resume and watch: the ways to a table."""

import asyncio
import getpass
import secrets
import sys
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Annotated, Any, cast

import msgspec
import typer

from rummy_cli.client import TurnedAway, Unreachable
from rummy_cli.commands import flags
from rummy_cli.exits import Exit, fail
from rummy_cli.saved_seats import SavedSeat, saved_seats, solo_folder
from rummy_cli.terminal.visit import Manner, visit
from rummy_cli.terminal.words import harmless
from rummy_cli.urls import LOCAL_SERVER
from rummy_engine.catalogue import changes
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules
from rummy_protocol.codes import checked_code, read_server
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import MAX_NAME_LENGTH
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
from rummy_protocol.text import checked_name
from rummy_server.server import running_server
from rummy_server.settings import DEFAULT_BOT_DELAY, DEFAULT_CALL_WINDOW, Pace, Settings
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
    manner = Manner(as_json=as_json, auto=auto, auto_delay=auto_delay, start_at=1)
    rules = flags.checked_rules(preset, rule, target, seats)
    request = _new_room(_name(name, ask=False), seats, bots, rules)
    pace = Pace(bot_delay=bot_delay, call_window=call_window)
    _run(_visit_solo(secrets.token_hex(8), request, manner, pace))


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
    manner = Manner(
        as_json=as_json,
        auto=auto,
        auto_delay=auto_delay,
        start_at=start_at or (seats if auto else None),
        patience=patience,
    )
    rules = flags.checked_rules(preset, rule, target, seats)
    request = _new_room(_name(name, ask=manner.at_terminal), seats, bots, rules)
    _run(visit(server or LOCAL_SERVER, request, manner), server)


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
    manner = Manner(as_json=as_json, auto=auto, auto_delay=auto_delay, patience=patience)
    code, server = _locate(where, server)
    url, claiming = server or LOCAL_SERVER, claim or seat is not None
    if not claiming and (own_seat := _own_seat_again(code, name, ask=manner.at_terminal)):
        _run(visit(url, own_seat, manner), server)
        return
    name = _name(name, ask=manner.at_terminal)
    if not claiming:
        with suppress(_NoFreeSeat):
            _run(_join(url, Join(code, name), manner), server)
            return
        if not typer.confirm("No seat is free. Ask the host for one?", default=True):
            raise typer.Exit(Exit.TURNED_AWAY)
    _run(visit(url, Claim(code, name, seat and seat - 1), manner), server)


class _NoFreeSeat(Exception):
    pass


async def _join(server: str, request: Join, manner: Manner) -> bool:
    try:
        return await visit(server, request, manner)
    except Refusal as refusal:
        if refusal.code != ErrorCode.ROOM_FULL:
            raise
        if manner.at_terminal:
            raise _NoFreeSeat from None
        raise TurnedAway(refusal.code, f"{refusal} To claim one, add --claim.") from None


def watch(
    where: Where,
    server: flags.Server = None,
    as_json: flags.Json = False,
    patience: flags.Patience = None,
) -> None:
    """Watch a game, seeing nobody's cards."""
    code, server = _locate(where, server)
    manner = Manner(as_json=as_json, patience=patience)
    _run(visit(server or LOCAL_SERVER, Watch(code), manner), server)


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
        print("\n".join(map(_describe, saved_seats())) or "You have no saved games.")
        return
    manner = Manner(as_json=as_json, auto=auto, auto_delay=auto_delay, patience=patience)
    code, server = _locate(where, server) if where else (None, server)
    if token and not code:
        fail("A token needs its room: rummy resume CODE --token TOKEN", Exit.USAGE)
    seat = SavedSeat(code=code, token=token, name="") if token and code else _saved(code, name)
    request = Resume(seat.code, seat.token)
    if seat.solo:
        manner = msgspec.structs.replace(manner, start_at=1)
        pace = Pace(bot_delay=bot_delay, call_window=call_window)
        _run(_visit_solo(seat.solo, request, manner, pace))
    else:
        _run(visit(server or seat.server or LOCAL_SERVER, request, manner), server or seat.server)


async def _visit_solo(solo: str, entrance: Entrance, manner: Manner, pace: Pace) -> bool:
    """Each such game has a server and a store to itself, so it is in nobody's way."""
    settings = Settings(store=solo_folder(solo), port=0, pace=pace)
    async with running_server(settings) as server:
        return await visit(server.address, entrance, manner, solo)


def _run(visiting: Coroutine[Any, Any, bool], named_server: str | None = None) -> None:
    try:
        all_accepted = asyncio.run(visiting)
    except KeyboardInterrupt:
        raise typer.Exit(Exit.INTERRUPTED) from None
    except Unreachable as error:
        advice = " Start one with rummy serve, or use your friend's link or --server URL."
        fail(f"{error}.{'' if named_server else advice}", Exit.UNREACHABLE)
    except TurnedAway as refusal:
        fail(refusal, Exit.TURNED_AWAY)
    except Refusal as refusal:
        fail(f"Refused: {refusal}", Exit.FAILED)
    except FolderInUse:
        fail("That game is open in another terminal. Close it there first.", Exit.TURNED_AWAY)
    except StoreError as error:
        fail(error, Exit.FAILED)
    if not all_accepted:
        raise typer.Exit(Exit.FAILED)


def _new_room(name: str, seats: int, bots: str, rules: Rules) -> Create:
    return Create(name, seats, changes(rules), cast(BotLevel, bots))


def _locate(where: list[str], server: str | None) -> tuple[str, str | None]:
    """The room's code, and its server if one is named."""
    text = " ".join(where)
    try:
        code = checked_code(text)
    except Refusal as refusal:
        fail(refusal, Exit.TURNED_AWAY)
    linked = read_server(text)
    return code, flags.read_url(linked) if linked else server


def _name(given: str | None, *, ask: bool) -> str:
    if given is None:
        latest = max(saved_seats(), key=lambda seat: seat.used_at, default=None)
        given = latest.name if latest else getpass.getuser().title()[:MAX_NAME_LENGTH]
        if ask:
            given = str(typer.prompt("Your name", default=given))
    try:
        return checked_name(given)
    except Refusal as refusal:
        fail(refusal, Exit.USAGE)


def _own_seat_again(code: str, name: str | None, *, ask: bool) -> Resume | None:
    """Someone who follows the link a second time most likely wants the seat that they have."""
    for seat in (seat for seat in _matching(code, name) if not seat.finished):
        held = f"You have a seat here as {harmless(seat.name)}."
        if not ask:
            print(f"{held} Taking another; rummy resume returns to one.", file=sys.stderr)
        elif typer.confirm(f"{held} Go back to it?", default=True):
            return Resume(seat.code, seat.token)
    return None


def _matching(code: str | None, name: str | None) -> list[SavedSeat]:
    return [
        seat
        for seat in saved_seats()
        if code in (None, seat.code)
        and (name is None or name.strip().casefold() == seat.name.casefold())
    ]


def _saved(code: str | None, name: str | None) -> SavedSeat:
    seats = _matching(code, name)
    if not seats:
        which = f"{f' in room {code}' if code else ''}{f' for {name}' if name else ''}"
        fail(f"This machine has no saved seat{which}. See rummy resume --list.", Exit.TURNED_AWAY)
    first = seats[0]
    names = sorted({s.name for s in seats if (s.code, s.finished) == (first.code, first.finished)})
    if len(names) > 1:
        whose = " and ".join(names)
        fail(f"Room {seats[0].code} has seats for {whose} here. Add --name.", Exit.USAGE)
    return seats[0]


def _describe(seat: SavedSeat) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(seat.used_at))
    where = seat.server or "against bots"
    return harmless(
        f"{seat.code}  {when}  {seat.name}, {where}{' (over)' if seat.finished else ''}"
    )
