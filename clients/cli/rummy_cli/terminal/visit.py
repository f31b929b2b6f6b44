"""A visit to a room, from entering it to closing the client."""

import asyncio
import sys

from msgspec import Struct

from rummy_bots.levels import find_bot
from rummy_cli.autopilot import is_over, play_seat, start_when_seated
from rummy_cli.terminal.interactive import Interactive
from rummy_cli.terminal.scripted import Scripted
from rummy_cli.terminal.seat_keeper import SeatKeeper, retire_seat
from rummy_cli.terminal.sitting import Sitting
from rummy_cli.terminal.verb import Quit
from rummy_cli.terminal.words import plain
from rummy_cli.together import together
from rummy_client.client import Client, TurnedAway
from rummy_client.urls import is_loopback
from rummy_protocol.errors import ErrorCode
from rummy_protocol.requests import Create, Entrance, Resume, Watch

_SCRIPT_PATIENCE = 120
_SEAT_IS_GONE = (ErrorCode.BAD_TOKEN, ErrorCode.NO_SUCH_ROOM)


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
    try:
        with front.screen():
            async with Client(server, entrance, front, patience) as client:
                return await _sit(client, entrance, front, manner, solo)
    except TurnedAway as refusal:
        if isinstance(entrance, Resume) and refusal.code in _SEAT_IS_GONE:
            retire_seat(server, entrance.token)
        raise


async def _sit(
    client: Client,
    entrance: Entrance,
    front: Interactive | Scripted,
    manner: Manner,
    solo: str | None,
) -> bool:
    sitting = Sitting(client, front.console, front.errors, scripted=front.scripted)
    keeper = SeatKeeper(client, entrance, solo, front.console)
    keeper.save()
    if isinstance(entrance, Create) and not solo:
        _invite(sitting)
    is_out = False
    try:
        await _stay(sitting, front, manner, watching=isinstance(entrance, Watch))
    except Quit:
        pass
    except TurnedAway as goodbye:
        is_out = True
        if not (sitting.is_leaving or goodbye.code == "left"):
            raise
    finally:
        keeper.save(is_given_up=is_out)
    # A script that ends without the seat that it came for needs telling too.
    is_worth_saying = not front.scripted or client.state.next_seat is not None
    if is_worth_saying and (words := keeper.parting_words(has_left=is_out)):
        front.console.print(plain(words))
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
            await sitting.wait_for_seat()
            await play_seat(client, find_bot(manner.auto), manner.auto_delay)
        # A person closes the client when they like, but must still learn if the room has gone.
        ends_with_game = manner.auto or (watching and front.scripted)
        await client.until(lambda state: ends_with_game and is_over(state))
        raise Quit

    jobs = [obey_lines(), read_lines(), play_out()]
    if manner.start_at:
        jobs.append(start_when_seated(client, manner.start_at))
    await together(jobs)


def _invite(sitting: Sitting) -> None:
    welcome = sitting.client.welcome
    sitting.console.print(plain(f"Your room's code is {welcome.code}.", "bold"))
    sitting.console.print(
        plain(f"Friends open this link, or give it to rummy join: {welcome.invite}"), soft_wrap=True
    )
    if is_loopback(welcome.invite):
        note = "That works on this machine only. For others, start the server with --lan."
        sitting.console.print(note, style="dim")
