"""rummy arena"""

from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from rummy_bots.arena import Report, play_games, report
from rummy_cli.commands import flags
from rummy_cli.exits import Exit, fail


def arena(
    bots: Annotated[list[str], typer.Argument(metavar="BOT BOT...", help="One level per seat.")],
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    preset: flags.Preset = None,
    rule: flags.Rule = None,
    target: flags.Target = None,
    random_rules: Annotated[
        bool, typer.Option("--random-rules", help="Draw each game's rules at random.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play bots against each other."""
    levels = [flags.read_level(bot) for bot in bots]
    rules = flags.checked_rules(preset, rule, target, len(levels))
    if random_rules and (preset or rule or target):
        fail("Choose either --random-rules or rules of your own.", Exit.USAGE)
    progress = Console(stderr=True)
    results = track(
        play_games(levels, None if random_rules else rules, games, seed),
        "Playing",
        total=games,
        console=progress,
        transient=True,
        disable=not progress.is_terminal,
    )
    outcome = report(levels, results)
    if as_json:
        print(msgspec.json.encode(outcome).decode())
    else:
        _print(outcome)
    if outcome.faults:
        fail(f"{len(outcome.faults)} games had a fault. First: {outcome.faults[0]}", Exit.FAILED)


def _print(outcome: Report) -> None:
    numbers = (Column(title, justify="right") for title in ("Wins", "Share", "Mean total"))
    table = Table("Seat", "Bot", *numbers, box=None)
    for seat, level in enumerate(outcome.bots):
        wins = outcome.wins[seat]
        share = f"{wins / outcome.games:.1%}"
        table.add_row(str(seat), level, str(wins), share, f"{outcome.mean_totals[seat]:.0f}")
    Console().print(table)
    print(f"{outcome.games} games, {outcome.hands} hands, {len(outcome.faults)} faults.")
