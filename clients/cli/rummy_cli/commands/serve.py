"""rummy serve"""

import asyncio
import logging
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import segno
import typer

from rummy_cli.commands import flags
from rummy_cli.exits import Exit, fail
from rummy_cli.saved_seats import data_folder
from rummy_cli.urls import LOCAL_SERVER, is_loopback
from rummy_server.addresses import EVERY_INTERFACE
from rummy_server.server import Running, running_server
from rummy_server.settings import (
    DEFAULT_BOT_DELAY,
    DEFAULT_CALL_WINDOW,
    DEFAULT_PORT,
    Pace,
    Settings,
)
from rummy_server.stores.interface import StoreError


def _read_public_url(text: str) -> str:
    if "://" not in text:
        raise typer.BadParameter(f"start it with https:// or http://, as in https://{text.strip()}")
    return flags.read_url(text)


def serve(
    host: Annotated[
        str | None,
        typer.Option(envvar="RUMMY_HOST", help="The address to listen on. Default: loopback."),
    ] = None,
    port: Annotated[
        int, typer.Option(envvar="RUMMY_PORT", min=0, max=65535, help="0 picks a free port.")
    ] = DEFAULT_PORT,
    lan: Annotated[
        bool, typer.Option("--lan", envvar="RUMMY_LAN", help="Let in your local network.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="RUMMY_PUBLIC_URL",
            parser=_read_public_url,
            metavar="URL",
            help="The address that players use, behind a proxy or tunnel.",
        ),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="RUMMY_DATA",
            metavar="DIR",
            help="Keep rooms in this folder. Default: your user data folder.",
        ),
    ] = None,
    redis: Annotated[
        str | None,
        typer.Option(envvar="RUMMY_REDIS", metavar="URL", help="Keep rooms in Redis instead."),
    ] = None,
    bot_delay: flags.BotDelay = DEFAULT_BOT_DELAY,
    call_window: flags.CallWindow = DEFAULT_CALL_WINDOW,
    unthrottled: Annotated[
        bool,
        typer.Option(
            "--unthrottled", envvar="RUMMY_UNTHROTTLED", help="Lift rate limits, for load tests."
        ),
    ] = False,
) -> None:
    """Run a server for you and your friends."""
    if lan and host and is_loopback(f"//{host}"):
        fail(f"--lan lets others in, but --host {host} keeps them out. Drop one.", Exit.USAGE)
    settings = Settings(
        store=redis.strip() if redis else (data or data_folder() / "server").expanduser(),
        host=host or (EVERY_INTERFACE if lan else "127.0.0.1"),
        port=port,
        public_url=public_url,
        throttled=not unthrottled,
        pace=Pace(bot_delay=bot_delay, call_window=call_window),
    )
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("websockets").setLevel(logging.WARNING)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(settings, show_qr=lan))
    except StoreError as error:
        fail(error, Exit.FAILED)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error
        fail(f"Can't listen on {settings.host} port {port}: {cause}.", Exit.FAILED)


async def _serve(settings: Settings, *, show_qr: bool) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with running_server(settings) as server:
        _announce(settings, server, show_qr=show_qr)
        await stop.wait()


def _announce(settings: Settings, server: Running, *, show_qr: bool) -> None:
    where = "" if server.address == LOCAL_SERVER else f" --server {server.address}"
    print(f"Rummy 500 is serving at {server.address}")
    if settings.public_url:
        print(f"It listens on {settings.host} port {server.port}: point your proxy there.")
    print(f"Rooms are kept in {server.store}.")
    print(f"To play, open that address in a browser, or in another terminal: rummy create{where}")
    if is_loopback(server.address):
        print("Only this machine can connect. To let friends in, add --lan (your own network)")
        print("or --public-url URL (behind a proxy or tunnel).")
    elif show_qr:
        segno.make_qr(server.address).terminal(compact=True, border=2)
    sys.stdout.flush()
