"""Loading the compiled bots in a worker, which compiles them if they are not in Numba's cache."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path


class Prepared(Enum):
    """A process that has compiled keeps some 130 MB that it will never use again."""

    LOADED = auto()
    COMPILED = auto()  # and the next process can load that
    COMPILED_BUT_NOT_SAVED = auto()


def load_bots() -> Prepared:
    with _cache_to_ourselves():
        # Only now, so that a worker which waits for another server's takes next to no memory.
        from rummy_bots.model import caching, compiled
        from rummy_bots.search.warming import warm_up

        warm_up()
    if not (missed := [it for it in compiled.FOR_PLAY if it.stats.cache_misses]):
        return Prepared.LOADED
    is_saved = all(map(caching.was_saved, missed))
    return Prepared.COMPILED if is_saved else Prepared.COMPILED_BUT_NOT_SAVED


@contextmanager
def _cache_to_ourselves() -> Iterator[None]:
    """Servers share a cache if they name one folder, or else run one installation.

    The lock ends with a process that is killed. Where there is none, each server compiles.
    """
    folder = Path(os.environ.get("NUMBA_CACHE_DIR") or Path(__file__).parent)
    with ExitStack() as stack:
        with suppress(ImportError, OSError):
            import fcntl

            folder.mkdir(parents=True, exist_ok=True)
            stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
