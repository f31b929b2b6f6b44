"""The expert against that of commit 4e11762, which is taken from git's history.

    python benchmarks/released_expert.py PRESET SEATS GAMES SEED

The two alternate round the table, and each run of deals is played from every seat.
"""

import io
import subprocess
import sys
import tarfile
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

import msgspec

from rummy_bots.arena.games import play_games
from rummy_bots.arena.standings import report, wilson_interval
from rummy_engine.moves import Move
from rummy_engine.rules import PRESETS
from rummy_engine.views import PlayerView

RELEASE = "4e11762"
ROOT = Path(__file__).parents[1]


def load_release(folder: Path) -> None:
    """Make its bots and engine importable beside ours, as `released_bots` and `released_engine`."""
    command = ["git", "archive", RELEASE, "bots/rummy_bots", "engine/rummy_engine"]
    packed = subprocess.run(command, cwd=ROOT, check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        for member in archive:
            if member.name.endswith(".py"):
                path = folder / member.name.partition("/")[2].replace("rummy_", "released_")
                path.parent.mkdir(parents=True, exist_ok=True)
                source = archive.extractfile(member).read()
                path.write_bytes(source.replace(b"rummy_", b"released_"))
    sys.path.append(str(folder))
    import_module("released_bots.playouts").warm_up()


def released(view: PlayerView, random: Random) -> Move:
    its_view = msgspec.convert(
        msgspec.to_builtins(view), import_module("released_engine.views").PlayerView
    )
    move = import_module("released_bots.expert").choose(its_view, random)
    return msgspec.convert(msgspec.to_builtins(move), Move)


def main(preset: str, seats: int, games: int, seed: int) -> None:
    names = ["expert", "__main__:released"] * (seats // 2)
    results = []
    for result in play_games(names, PRESETS[preset], games, seed):
        results.append(result)
        print(f"{len(results)} games", end="\r", file=sys.stderr)
    outcome = report(names, results)
    assert not outcome.faults, outcome.faults
    wins = sum(any(bot % 2 == 0 for bot in result.winners) for result in results)
    least, most = wilson_interval(wins, games)
    margins = [result.margins[0] for result in results]
    print(f"{wins / games:.1%} of {games} games ({least:.1%} to {most:.1%})")
    print(f"margin {fmean(margins):+.0f} ± {1.96 * stdev(margins) / games**0.5:.0f} a game,")
    print(f"and {sum(margins) / outcome.hands:+.1f} a hand")
    print(f"ours: {outcome.thinking[0]}\ntheirs: {outcome.thinking[1]}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        load_release(Path(folder))
        main(sys.argv[1], *map(int, sys.argv[2:]))
