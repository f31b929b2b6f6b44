"""Today's expert against the expert of 0.2.0, which it takes from git's history.

    python benchmarks/against_release.py SEATS GAMES [PRESET] [SEED]

They sit alternately, and each run of deals is played from every seat.
"""

import sys
from pathlib import Path
from subprocess import check_output
from tempfile import TemporaryDirectory

from ladder import contest, stock_outs

from rummy_engine.rules import PRESETS

RELEASE = "b6e4817"


def unpack_bots(folder: Path) -> None:
    """As `released_bots`, so that both can be loaded at once."""
    tree = f"{RELEASE}:bots/rummy_bots"
    for name in check_output(["git", "ls-tree", "-r", "--name-only", tree], text=True).split():
        content = check_output(["git", "show", f"{tree}/{name}"])
        path = folder / "released_bots" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.replace(b"rummy_bots", b"released_bots"))


def main(seats: str, games: str, preset: str = "classic", seed: str = "1") -> None:
    with TemporaryDirectory() as folder:
        unpack_bots(Path(folder))
        sys.path.append(folder)
        from released_bots.playouts import warm_up

        warm_up()
        pair = "expert", "released_bots.expert:choose"
        results = contest(pair, PRESETS[preset], int(seats), int(games), int(seed))
        print(f"The stock ran out in {stock_outs(results):.0%} of hands.")


if __name__ == "__main__":
    main(*sys.argv[1:])
