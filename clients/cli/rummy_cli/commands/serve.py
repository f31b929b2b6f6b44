"""rummy serve"""

import asyncio
import logging
import signal
import sys
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated

import segno
import typer

from rummy_cli.commands import flags
from rummy_cli.data_folder import data_folder
from rummy_cli.exits import Exit, fail
from rummy_client.urls import LOCAL_SERVER, is_loopback
from rummy_protocol.codes import DEFAULT_PORT
from rummy_protocol.limits import DEFAULT_MAX_ROOMS, DEFAULT_PEOPLE_PER_ADDRESS
from rummy_server.net.addresses import EVERY_INTERFACE
from rummy_server.room.pace import DEFAULT_BOT_DELAY, DEFAULT_CALL_WINDOW, Pace
from rummy_server.server import Running, running_server
from rummy_server.settings import Network, Settings
from rummy_server.stores.interface import StoreError
from rummy_server.tuning import run_with_many_sockets, tune_garbage_collection


def _read_public_url(text: str) -> str:
    if "://" not in text:
        raise typer.BadParameter(f"start it with https:// or http://, as in https://{text.strip()}")
    return flags.read_url(text)


def _read_networks(text: str) -> tuple[Network, ...]:
    try:
        return tuple(ip_network(word, strict=False) for word in text.replace(",", " ").split())
    except ValueError as error:
        fail(f"--trusted-proxy: {error}.", Exit.USAGE)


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
    trusted_proxy: Annotated[
        str | None,
        typer.Option(
            envvar="RUMMY_TRUSTED_PROXY",
            metavar="ADDRESSES",
            help="Believe X-Forwarded-For from these addresses or networks, with commas between.",
        ),
    ] = None,
    max_rooms: Annotated[
        int, typer.Option(envvar="RUMMY_MAX_ROOMS", min=1, help="The most rooms in use at once.")
    ] = DEFAULT_MAX_ROOMS,
    people_per_address: Annotated[
        int,
        typer.Option(
            envvar="RUMMY_PEOPLE_PER_ADDRESS",
            min=10,
            max=100_000,
            help="How many people may share one address. Its limits grow in step.",
        ),
    ] = DEFAULT_PEOPLE_PER_ADDRESS,
    metrics_port: Annotated[
        int | None,
        typer.Option(
            envvar="RUMMY_METRICS_PORT", min=1, max=65535, help="Serve Prometheus metrics."
        ),
    ] = None,
    metrics_host: Annotated[
        str, typer.Option(envvar="RUMMY_METRICS_HOST", help="The address for the metrics.")
    ] = "127.0.0.1",
    quick_hints: Annotated[
        bool,
        typer.Option(
            "--quick-hints",
            envvar="RUMMY_QUICK_HINTS",
            help="Give only quick hints, which are weaker but need no process of their own.",
        ),
    ] = False,
    unthrottled: Annotated[
        bool,
        typer.Option(
            "--unthrottled",
            envvar="RUMMY_UNTHROTTLED",
            help="Lift the rate and address limits, for load tests.",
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
        trusted_proxies=_read_networks(trusted_proxy or ""),
        max_rooms=max_rooms,
        people_per_address=people_per_address,
        metrics_host=metrics_host,
        metrics_port=metrics_port,
        pace=Pace(bot_delay=bot_delay, call_window=call_window),
        quick_hints=quick_hints,
    )
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("websockets").setLevel(logging.WARNING)
    try:
        with suppress(KeyboardInterrupt):
            run_with_many_sockets(_serve(settings, show_qr=lan))
    except StoreError as error:
        fail(error, Exit.FAILED)
    except OSError as error:
        fail(f"Can't listen: {error.strerror or error}.", Exit.FAILED)


async def _serve(settings: Settings, *, show_qr: bool) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with running_server(settings) as server:
        _announce(settings, server, show_qr=show_qr)
        tune_garbage_collection()
        await stop.wait()


def _announce(settings: Settings, server: Running, *, show_qr: bool) -> None:
    where = "" if server.address == LOCAL_SERVER else f" --server {server.address}"
    print(f"Rummy 500 is serving at {server.address}")
    if settings.public_url:
        print(f"It listens on {settings.host} port {server.port}: point your proxy there.")
        if not settings.trusted_proxies:
            print("Without --trusted-proxy, all of its players share one address's limits.")
    print(f"Rooms are kept in {server.store}.")
    print(f"To play, open that address in a browser, or in another terminal: rummy create{where}")
    if is_loopback(server.address):
        print("Only this machine can connect. To let friends in, add --lan (your own network)")
        print("or --public-url URL (behind a proxy or tunnel).")
    elif show_qr:
        segno.make_qr(server.address).terminal(compact=True, border=2)
    sys.stdout.flush()
