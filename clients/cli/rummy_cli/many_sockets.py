"""Running an event loop that has thousands of sockets."""

import asyncio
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
