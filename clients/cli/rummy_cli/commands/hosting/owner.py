"""rummy owner"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import SystemRandom
from typing import Annotated

import typer
from rich.console import Console

from rummy_cli.commands.hosting.store_flags import Data, Redis, chosen_store
from rummy_cli.commands.qr_code import print_link
from rummy_cli.exits import Exit, fail
from rummy_cli.render.words import harmless
from rummy_client.urls import is_loopback
from rummy_engine.refusal import Refusal
from rummy_protocol.limits import OWNER_LINK_SECONDS
from rummy_protocol.text import name_key
from rummy_server.people.access import Access
from rummy_server.people.person import Person
from rummy_server.people.repository import Repository
from rummy_server.stores import open_store
from rummy_server.stores.interface import NOT_SERVED, StoreError


def owner(
    context: typer.Context,
    is_listing: Annotated[bool, typer.Option("--list", help="List the owners.")] = False,
    remove: Annotated[
        str | None, typer.Option(metavar="NAME", help="Remove an owner, by name or id.")
    ] = None,
    data: Data = None,
    redis: Redis = None,
) -> None:
    """Print a link that makes you the owner of the server that runs on this machine."""
    if is_listing and remove is not None:
        fail("Give --list or --remove, but not both.", Exit.USAGE)

    async def run() -> None:
        async with _access(chosen_store(context, data, redis)) as access:
            if is_listing:
                print(_listed(await access.owners()))
            elif remove is not None:
                await _remove(access, remove)
            else:
                _show(await access.make_link(int(time.time()), SystemRandom()))

    try:
        asyncio.run(run())
    except (StoreError, Refusal) as error:
        fail(error, Exit.FAILED)


@asynccontextmanager
async def _access(where: Path | str) -> AsyncIterator[Access]:
    store = await open_store(where, is_visitor=True)
    try:
        access = Repository(store).access
        if not (await access.read()).address:
            raise StoreError(f"Can't use {store.description}: {NOT_SERVED}")
        yield access
    finally:
        await store.close()


def _show(url: str) -> None:
    print_link(Console(highlight=False), url)
    print(f"Open it on your own phone. It works once, for {OWNER_LINK_SECONDS // 60} minutes.")
    print("Whoever uses that device can then delete any table, so don't use a shared one.")
    if is_loopback(url):
        print("It opens only on this machine, as the server has no --lan or --public-url.")


async def _remove(access: Access, wanted: str) -> None:
    owners = await access.owners()
    key = name_key(wanted)
    by_id = [owner for owner in owners if owner.id == key]
    found = by_id or [owner for owner in owners if name_key(owner.name) == key]
    advice = "To see them all: rummy owner --list"
    if not found:
        fail(f"No owner has that name or id. {advice}", Exit.FAILED)
    if len(found) > 1:
        fail(f"Several owners have that name, so give an id. {advice}", Exit.FAILED)
    await access.remove_owner(found[0].id)
    print(harmless(f"{found[0].name} is no longer an owner."))


def _listed(owners: list[Person]) -> str:
    lines = (f"{person.id}  {harmless(person.name)}" for person in owners)
    return "\n".join(lines) or "There is no owner. To become one: rummy owner"
