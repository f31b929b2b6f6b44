import asyncio
from functools import partial

from websockets.frames import CloseCode

from rummy_harness.servers.sockets import Site, mover
from rummy_server import server
from rummy_server.rooms.broadcast import Broadcaster


async def test_no_connection_can_hold_up_a_drain(tmp_path, monkeypatch):
    """One is a browser's spare, which asks for nothing. The other never answers the close."""
    monkeypatch.setattr(server, "listen", partial(server.listen, open_timeout=None))
    monkeypatch.setattr(server, "_CLOSING_SECONDS", 0.01)
    async with Site(tmp_path) as site:
        spare, writer = await asyncio.open_connection("127.0.0.1", site.settings.port)
        [ada] = await site.lobby("Ada", seats=2)
        ada.socket.transport.pause_reading()
        async with asyncio.timeout(20):
            await site.stop_server()
        assert await spare.read() == b""
        writer.close()
        ada.socket.transport.resume_reading()
        await ada.socket.wait_closed()
        assert ada.socket.close_code == CloseCode.SERVICE_RESTART


async def test_a_drain_outlasts_its_connections_to_finish_a_write(where, monkeypatch):
    monkeypatch.setattr(server, "_CLOSING_SECONDS", 0)
    async with Site(where) as site:
        player = await mover(*await site.game("Ada", "Bo"))
        store, begun = site.running.registry.services.store, asyncio.Event()

        async def slow_append(*arguments, append=store.append, **options):
            begun.set()
            await player.socket.wait_closed()
            return await append(*arguments, **options)

        monkeypatch.setattr(store, "append", slow_append)
        await player.send("move", step=1, move={"type": "draw"})
        await begun.wait()
        await site.stop_server()
        assert player.socket.close_code == CloseCode.SERVICE_RESTART
        await site.restart()
        assert (await site.stored_room(player.code)).game.step == 2


async def test_a_drain_works_out_no_state_for_those_who_are_yet_to_go(tmp_path, monkeypatch):
    told = []
    async with Site(tmp_path) as site:
        await site.game("Ada", "Bo", "Cy")
        monkeypatch.setattr(Broadcaster, "tell", lambda *arguments: told.append(arguments))
        await site.stop_server()
        assert site.running.registry.count_rooms() == 0
    assert not told
