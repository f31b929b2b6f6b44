"""The same load on our server and on others, in turns. Prints tables of medians.

README.md, beside this file, gives the method.
"""

import argparse
import compileall
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from hosting import HERE, ROOT
from measuring import Load, measure
from report import Runs, report
from targets import TARGETS

from rummy_harness.servers.processes import code_from

NAMES = [name for name in TARGETS if name != "source"]  # which --source adds
FILL_NUMBAS_CACHE = "from rummy_bots.levels import find_bot; find_bot('expert')"


def schedule(names: list[str], rounds: int) -> Iterator[str]:
    """Every other round runs backwards, so that a machine that drifts favours nobody."""
    repeated = [name for name in names if not TARGETS[name].runs_once]
    for number in range(rounds):
        yield from reversed(repeated) if number % 2 else repeated
        if number == (rounds - 1) // 2:
            yield from (name for name in names if TARGETS[name].runs_once)


def compile_code(checkout: Path) -> None:
    """Compiling would leave a server free memory, and its rooms would then seem smaller."""
    for folder in code_from(checkout)["PYTHONPATH"].split(":"):
        for package in Path(folder).glob("rummy_*"):
            compileall.compile_dir(package, quiet=1)
    subprocess.run([sys.executable, "-c", FILL_NUMBAS_CACHE], env=code_from(checkout), check=True)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"by default all: {', '.join(NAMES)}")
    for flag, default, meaning in (
        ("--rounds", 3, "runs of each target that is repeated"),
        ("--rooms", 250, "rooms of four connections"),
        ("--rate", 1000, "moves offered a second"),
        ("--warm-up", 4, "seconds of moves before measuring"),
        ("--seconds", 8, "seconds measured"),
    ):
        parser.add_argument(flag, type=positive, default=default, help=f"{meaning}: {default}")
    parser.add_argument("--source", type=Path, help="another checkout, to measure beside this one")
    arguments = parser.parse_args()
    if unknown := set(arguments.targets) - set(NAMES):
        parser.error(f"there is no target {min(unknown)}; choose from {', '.join(NAMES)}")
    # Otherwise this checkout's server would be found, and compared with itself.
    if arguments.source and not (arguments.source / "server/rummy_server").is_dir():
        parser.error(f"{arguments.source} is not a checkout")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    if not (HERE / "node_modules").exists():
        sys.exit(f"First run: npm install --prefix {HERE}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    load = Load(arguments.rooms, arguments.rate, arguments.warm_up, arguments.seconds)
    runs: Runs = {name: [] for name in arguments.targets or NAMES}
    began = time.monotonic()
    compile_code(ROOT)
    if source := arguments.source:
        runs["source"] = []
        compile_code(source)
    try:
        for name in schedule(list(runs), arguments.rounds):
            print(f"{time.monotonic() - began:3.0f} s  {name}: ", end="", file=sys.stderr)
            sys.stderr.flush()
            runs[name].append(figures := measure(TARGETS[name], load, source))
            print(*(f"{key}={value:.1f}" for key, value in figures.items()), file=sys.stderr)
    finally:
        print(report(runs))  # a run that fails does not waste those before it


if __name__ == "__main__":
    main()
