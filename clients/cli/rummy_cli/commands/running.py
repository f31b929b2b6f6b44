"""Running a job that talks to a server, and ending the command clearly if it fails."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

import typer

from rummy_cli.exits import Exit, fail
from rummy_cli.own_bots.bot_process import BotFault
from rummy_cli.people import desk_at
from rummy_cli.render.words import phrase_text, refusal_text, sentence
from rummy_client import Desk, TurnedAway, Unreachable
from rummy_engine.refusal import Refusal, RuleCode
from rummy_protocol.errors import ErrorCode
from rummy_server.stores.interface import StoreError
from rummy_server.stores.sqlite.store import FolderInUse

T = TypeVar("T")


def run(job: Coroutine[Any, Any, T], named_server: str | None = None) -> T:
    try:
        return asyncio.run(job)
    except KeyboardInterrupt:
        raise typer.Exit(Exit.INTERRUPTED) from None
    except Unreachable as error:
        key = "terminal-unreachable" if named_server else "terminal-no-local-server"
        fail(sentence(key, server=error.server, error=error.cause), Exit.UNREACHABLE)
    except Refusal as refusal:
        reason = refusal_text(refusal).plain
        if refusal.code == RuleCode.BAD_RULES:
            fail(reason, Exit.USAGE)
        if isinstance(refusal, TurnedAway) or refusal.code == ErrorCode.BAD_LINK:
            fail(reason, Exit.TURNED_AWAY)
        fail(sentence("terminal-refused", reason=reason), Exit.FAILED)
    except BotFault as fault:
        fail(fault.detail or phrase_text(fault.why).plain, Exit.USAGE)
    except FolderInUse:
        fail(sentence("terminal-open-elsewhere"), Exit.TURNED_AWAY)
    except StoreError as error:
        fail(error, Exit.FAILED)


def at_desk(server: str, job: Callable[[Desk], Awaitable[T]]) -> T:
    """Each job has its own connection, as a question may wait long for its answer."""

    async def connected() -> T:
        async with desk_at(server) as desk:
            return await job(desk)

    try:
        return run(connected(), server)
    except OSError as error:
        fail(sentence("terminal-cannot-keep-key", error=str(error)), Exit.FAILED)
