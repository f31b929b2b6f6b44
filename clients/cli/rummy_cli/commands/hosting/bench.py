"""rummy bench"""

import asyncio
import json
from statistics import quantiles
from time import perf_counter
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from rummy_cli.commands import flags
from rummy_cli.commands.hosting.load_test import Load, LoadTest
from rummy_cli.exits import Exit, fail
from rummy_client import Unreachable
from rummy_client.urls import LOCAL_SERVER
from rummy_engine.refusal import Refusal
from rummy_server.tuning import run_with_many_sockets


def bench(
    server: flags.Server = None,
    rooms: Annotated[int, typer.Option(min=1, help="How many games are on at once.")] = 20,
    seats: flags.Seats = 4,
    seconds: Annotated[float, typer.Option(min=1, help="How long to play for.")] = 20,
    think: Annotated[
        float, typer.Option(min=0, metavar="SECONDS", help="The mean pause before each move.")
    ] = 0.05,
    target: flags.Target = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play real games against a server of your own, and time its replies."""
    points = flags.checked_rules(None, None, target, seats).target
    load = Load(
        server=server or LOCAL_SERVER, rooms=rooms, seats=seats, target=points, think_seconds=think
    )
    test = LoadTest(load)
    try:
        elapsed = run_with_many_sockets(_run_for(test, seconds))
    except (Unreachable, Refusal) as problem:
        advice = "A load test needs: rummy serve --unthrottled"
        fail(f"{str(problem).rstrip('.')}. {advice}", Exit.UNREACHABLE)
    if len(test.reply_seconds) < 2:
        fail("Too few moves were made to measure. Use more --seconds or less --think.", Exit.FAILED)
    cuts = quantiles(test.reply_seconds, n=100, method="inclusive")
    replies = {f"p{share}": round(1000 * cuts[share - 1], 2) for share in (50, 90, 99)}
    moves, rate = len(test.reply_seconds), round(len(test.reply_seconds) / elapsed)
    if as_json:
        print(
            json.dumps(
                {"moves": moves, "games": test.games, "moves_per_s": rate, "reply_ms": replies}
            )
        )
    else:
        print(f"{rate} moves a second: {moves} in {elapsed:.0f} s, with {test.games} whole games.")
        print("Replies: " + ", ".join(f"{name} {ms} ms" for name, ms in replies.items()) + ".")


async def _run_for(test: LoadTest, seconds: float) -> float:
    playing, start = asyncio.create_task(test.run()), perf_counter()
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing", total=seconds)
        while (elapsed := perf_counter() - start) < seconds:
            if (await asyncio.wait([playing], timeout=min(0.25, seconds - elapsed)))[0]:
                playing.result()
            progress.update(bar, completed=elapsed, description=f"{len(test.reply_seconds)} moves")
    playing.cancel()
    await asyncio.wait([playing])
    return elapsed
