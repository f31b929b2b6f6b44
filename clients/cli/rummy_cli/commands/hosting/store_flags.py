"""The paths that `serve`, `backup` and `restore` are given."""

from pathlib import Path

from rummy_cli.exits import Exit, fail
from rummy_cli.storage.data_folder import data_folder


def store_folder(named: Path | None) -> Path:
    return read_path(named, "--data") if named else data_folder() / "server"


def read_path(path: Path | str, place: str) -> Path:
    # A URL would pass for a path, and be printed with its password.
    if str(path).strip().lower().startswith(("redis:", "rediss:", "unix:")):
        fail(f"A Redis URL goes after --redis, and {place} takes a path.", Exit.USAGE)
    try:
        return Path(path).expanduser()
    except RuntimeError:
        fail(f"Can't find that home folder. Give {place} a whole path.", Exit.USAGE)
