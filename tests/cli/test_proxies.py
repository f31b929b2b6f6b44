"""Dialling through a proxy. Only the tests' own proxy knows where cards.invalid is."""

import asyncio
import os

import pytest

from rummy_client import Desk, Unreachable
from rummy_harness.servers.processes import free_port, run_rummy
from rummy_server.server import running_server
from rummy_server.settings import Settings

FAR_SERVER = "http://cards.invalid"


@pytest.fixture(autouse=True)
def _no_proxy_of_this_machine(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


async def pipe(reader, writer):
    while data := await reader.read(4096):
        writer.write(data)
    writer.close()


@pytest.fixture
async def proxy(site):
    """The host and port of a proxy that speaks SOCKS 5 and HTTP, and leads to the site."""

    async def relay(reader, writer):
        if (await reader.read(4096)).startswith(b"CONNECT cards.invalid:80 "):
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        else:
            writer.write(b"\5\0")
            assert b"cards.invalid" in await reader.read(4096)
            writer.write(b"\5\0\0\1" + bytes(6))
        from_site, to_site = await asyncio.open_connection("127.0.0.1", site.settings.port)
        await asyncio.gather(pipe(reader, to_site), pipe(from_site, writer))

    async with await asyncio.start_server(relay, "127.0.0.1") as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"


async def reach(server):
    async with Desk(server):
        pass


@pytest.mark.parametrize(
    ("variable", "scheme"),
    [
        ("socks_proxy", "socks5h://"),
        ("socks_proxy", ""),
        ("ALL_PROXY", "socks://"),
        ("https_proxy", "http://"),
        ("https_proxy", ""),
    ],
)
async def test_a_server_is_reached_through_a_proxy(proxy, monkeypatch, variable, scheme):
    monkeypatch.setenv(variable, scheme + proxy)
    await reach(FAR_SERVER)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("socks5h://ada:secret@127.0.0.1:{port}", "through the proxy at 127.0.0.1"),
        ("http://ada:secret@127.0.0.1:{port}", "through the proxy at 127.0.0.1"),
        ("ftp://ada:secret@127.0.0.1:{port}", "your proxy setting"),
        ("http://ada:secret/@127.0.0.1:{port}", "your proxy setting"),
        ("http://ada:secret@127.0.0.1:port", "your proxy setting"),
        ("http://[", "your proxy setting"),
    ],
)
async def test_a_dead_or_malformed_proxy_is_blamed_without_its_password(monkeypatch, url, cause):
    monkeypatch.setenv("https_proxy", url.format(port=free_port()))
    with pytest.raises(Unreachable, match=cause) as failure:
        await reach(FAR_SERVER)
    assert "secret" not in str(failure.value)


async def test_a_server_on_this_machine_needs_no_proxy(tmp_path, monkeypatch):
    monkeypatch.setenv("socks_proxy", f"socks5h://127.0.0.1:{free_port()}")
    async with running_server(Settings(store=tmp_path, host="0.0.0.0", port=0)) as server:
        await reach(server.address)
        await reach(f"localhost:{server.port}")


async def test_a_command_says_in_one_line_that_its_proxy_is_dead():
    dead = f"socks5h://127.0.0.1:{free_port()}"
    result = await run_rummy("create", "--server", FAR_SERVER, socks_proxy=dead)
    [line] = result.errors.splitlines()
    assert (result.code, "through the proxy" in line) == (3, True)
