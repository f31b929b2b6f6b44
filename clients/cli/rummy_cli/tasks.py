"""Running jobs side by side."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import asynccontextmanager
from typing import Any


@asynccontextmanager
async def task_group() -> AsyncIterator[asyncio.TaskGroup]:
    """If a task or the block fails, the rest are cancelled and its own error is raised."""
    try:
        async with asyncio.TaskGroup() as group:
            yield group
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


async def run_all(jobs: Iterable[Coroutine[Any, Any, None]]) -> None:
    async with task_group() as group:
        for job in jobs:
            group.create_task(job)
