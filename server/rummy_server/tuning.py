"""Setting a process up for thousands of sockets."""

import asyncio
import gc
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


def run_with_many_sockets(work: Coroutine[Any, Any, T]) -> T:
    if sys.platform == "win32":
        return asyncio.run(work)
    import resource

    import uvloop

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):  # macOS says "unlimited", and then refuses that
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    return uvloop.run(work)


def tune_garbage_collection() -> None:
    """Call this once the server is up."""
    # What is loaded by now lives for good; collections that looked at it would be lag.
    gc.freeze()
    # Collect seldom, but thoroughly: each closed connection leaves cycles that are already old.
    gc.set_threshold(10_000, 1, 1)
