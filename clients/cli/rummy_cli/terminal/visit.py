"""A visit to a room, from entering it to closing the client."""

import asyncio
import sys

from msgspec import Struct
from msgspec.structs import replace

from rummy_bots.levels import find_bot
from rummy_cli import saved_seats
from rummy_cli.autopilot import is_over, play_seat, start_when_seated
from rummy_cli.client import Client, TurnedAway
from rummy_cli.saved_seats import SavedSeat
from rummy_cli.terminal.interactive import Interactive
from rummy_cli.terminal.scripted import Scripted
from rummy_cli.terminal.sitting import Sitting
from rummy_cli.terminal.verb import Quit
from rummy_cli.terminal.words import plain
from rummy_cli.together import together
from rummy_cli.urls import is_loopback
from rummy_protocol.requests import Create, Entrance, Watch

_SCRIPT_PATIENCE = 120


class Manner(Struct, frozen=True, kw_only=True):
    """How a visit is run, from the flags that the table commands share."""

    as_json: bool = False
    auto: str | None = None
    auto_delay: float = 0
    start_at: int | None = None
    patience: float | None = None

    @property
    def at_terminal(self) -> bool:
        return not self.as_json and all(s and s.isatty() for s in (sys.stdin, sys.stdout))


async def visit(server: str, entrance: Entrance, manner: Manner, solo: str | None = None) -> bool:
    """False if a script had a command refused. Raises what Client does."""
    # Among people a turn can be long in coming, so the terminal's bell announces it.
    rings = not (solo or manner.auto)
    front = Interactive(rings=rings) if manner.at_terminal else Scripted(as_json=manner.as_json)
    patience = _SCRIPT_PATIENCE if front.scripted and manner.patience is None else manner.patience
    with front.screen():
        async with Client(server, entrance, front, patience) as client:
            sitting = Sitting(client, front.console, front.errors, scripted=front.scripted)
            seat = _seat_to_save(client, solo)
            _remember(sitting, seat)
            if isinstance(entrance, Create) and not solo:
                _invite(sitting)
            is_seated = True
            try:
                await _stay(sitting, front, manner, watching=isinstance(entrance, Watch))
            except Quit:
                pass
            except TurnedAway as goodbye:
                is_seated = False
                if not (sitting.is_leaving or goodbye.code == "left"):
                    raise
            finally:
                is_done = is_over(client.state) or not is_seated
                _remember(sitting, seat and replace(seat, finished=is_done))
            can_return = not is_over(client.state) and (is_seated or client.state.game)
            if seat and can_return and not front.scripted:
                kept = "Your seat is kept" if is_seated else "A bot has your seat"
                front.console.print(plain(f"{kept}. To return: rummy resume {seat.code}"))
    return not (front.scripted and (sitting.any_refused or sitting.has_open_question))


async def _stay(
    sitting: Sitting, front: Interactive | Scripted, manner: Manner, *, watching: bool
) -> None:
    client = sitting.client
    lines: asyncio.Queue[str] = asyncio.Queue(100)
    if manner.start_at == 1:
        # Before any line is read, so that a script's first move finds a game.
        await start_when_seated(client, 1)

    async def obey_lines() -> None:
        while True:
            await sitting.obey(await lines.get())
            front.line_done()
            lines.task_done()

    async def read_lines() -> None:
        await front.read_lines(sitting, lines)
        await lines.join()
        if manner.start_at:
            await client.until(lambda state: state.game)
        if not (manner.auto or watching):
            raise Quit

    async def play_out() -> None:
        if manner.auto:
            await play_seat(client, find_bot(manner.auto), manner.auto_delay)
        # A person closes the client when they like, but must still learn if the room has gone.
        ends_with_game = manner.auto or (watching and front.scripted)
        await client.until(lambda state: ends_with_game and is_over(state))
        raise Quit

    jobs = [obey_lines(), read_lines(), play_out()]
    if manner.start_at:
        jobs.append(start_when_seated(client, manner.start_at))
    await together(jobs)


def _seat_to_save(client: Client, solo: str | None) -> SavedSeat | None:
    welcome, you = client.welcome, client.state.you
    occupant = you and client.state.room.seats[you.seat]
    if not (welcome.token and occupant):
        return None
    server = None if solo else client.server
    return SavedSeat(
        code=welcome.code, token=welcome.token, name=occupant.name, server=server, solo=solo
    )


def _remember(sitting: Sitting, seat: SavedSeat | None) -> None:
    try:
        if seat:
            saved_seats.save(seat)
    except OSError as error:
        warning = f"Can't save your seat, so rummy resume will not find it: {error}"
        sitting.console.print(plain(warning, "yellow"))


def _invite(sitting: Sitting) -> None:
    welcome = sitting.client.welcome
    sitting.console.print(plain(f"Your room's code is {welcome.code}.", "bold"))
    sitting.console.print(
        plain(f"Friends open this link, or give it to rummy join: {welcome.invite}"), soft_wrap=True
    )
    if is_loopback(welcome.invite):
        note = "That works on this machine only. For others, start the server with --lan."
        sitting.console.print(note, style="dim")
