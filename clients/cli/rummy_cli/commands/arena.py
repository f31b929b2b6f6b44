"""rummy arena"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from rummy_bots.arena.games import GameResult, Wording, play_games
from rummy_bots.arena.standings import Report, report
from rummy_cli.commands import flags
from rummy_cli.commands.arena_records import saved
from rummy_cli.exits import Exit, fail
from rummy_cli.render.words import phrase_sentence, plain, sentence
from rummy_engine.phrases import phrase
from rummy_protocol.english_fields import worded_seat_view
from rummy_protocol.wording import english


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT BOT...", help="One per seat: a level, greedy, or module:function."
        ),
    ],
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    preset: flags.Preset = None,
    rule: flags.Rule = None,
    target: flags.Target = None,
    hands: flags.Hands = None,
    random_rules: Annotated[
        bool, typer.Option("--random-rules", help="Draw each game's rules at random.")
    ] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save each game's record in a new folder.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    _lang: flags.Lang = None,
) -> None:
    """Play bots against each other."""
    levels = [flags.read_bot(bot) for bot in bots]
    rules = flags.checked_rules(preset, rule, target, len(levels), hands)
    if random_rules and (preset or rule or target or hands):
        fail("Choose either --random-rules or rules of your own.", Exit.USAGE)
    progress = Console(stderr=True)
    wording = Wording(english, worded_seat_view)
    played = play_games(
        levels, None if random_rules else rules, games, seed, wording, transcribe=bool(save)
    )
    results = track(
        _saving(played, levels, save.expanduser(), games) if save else played,
        sentence("arena-playing"),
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
        if save:
            print(sentence("arena-saved", folder=str(save)))
    if outcome.faults:
        why = phrase("arena-faults", games=len(outcome.faults), fault=outcome.faults[0])
        fail(phrase_sentence(why), Exit.FAILED)


def _saving(
    results: Iterable[GameResult], bots: list[str], folder: Path, games: int
) -> Iterator[GameResult]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            fail(sentence("arena-folder-not-empty", folder=str(folder)), Exit.USAGE)
        yield from saved(results, bots, folder, games)
    except OSError as error:
        fail(sentence("arena-cannot-save", folder=str(folder), error=error.strerror), Exit.FAILED)


def _print(outcome: Report) -> None:
    keys = ("arena-wins", "arena-share", "arena-interval", "arena-margin", "arena-thinking")
    figures = [Column(sentence(key), justify="right") for key in keys]
    table = Table(sentence("arena-bot"), *figures, box=None)
    for bot, name in enumerate(outcome.bots):
        wins, (low, high), took = outcome.wins[bot], outcome.intervals[bot], outcome.thinking[bot]
        table.add_row(
            plain(name),
            str(wins),
            f"{wins / outcome.games:.1%}",
            sentence("arena-range", low=f"{low:.1%}", high=f"{high:.1%}"),
            f"{outcome.mean_margins[bot]:+.0f}",
            f"{took.mean:.1f}, {took.p99:.1f}, {took.most:.0f}",
        )
    Console().print(table)
    summary = phrase(
        "arena-summary", games=outcome.games, hands=outcome.hands, faults=len(outcome.faults)
    )
    print(phrase_sentence(summary))
