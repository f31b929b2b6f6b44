import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site, mover
from rummy_protocol.limits import MAX_FRAME_BYTES, MESSAGES


def a_move(**move):
    return json.dumps({"type": "move", "step": 1, "move": move})


MALFORMED = [
    "",
    "hello",
    "[]",
    "null",
    "{}",
    '{"type":"dance"}',
    '{"type":"move","step":1}',
    '{"type":"move","step":"1","move":{"type":"draw"}}',
    '{"type":"move","step":1e999,"move":{"type":"draw"}}',
    '{"type":"join","code":"K7QF2M","name":"\\ud800"}',
    '{"x":' + "[" * 1500 + "]" * 1500 + ',"type":"start"}',
    '{"type":"create","name":"A","rules":{"x":' + "[" * 1500 + "]" * 1500 + "}}",
    b'{"type":"start"}',
    a_move(type="take"),
    a_move(type="take", count=True),
    a_move(type="discard", card="1X"),
    a_move(type="meld", cards=[]),
    a_move(type="lay_off", meld=0, cards=["7H"], ned="low"),
]


async def test_a_malformed_message_gets_an_error_and_disturbs_no_one(site):
    players = await site.game("Ada", "Bo")
    player = await mover(*players)
    other = players[1 - player.seat]
    heard = len(other.frames)
    for frame in MALFORMED:
        await player.socket.send(frame)
        assert (await player.receive())["code"] == "bad_message", frame
    await player.move("draw")
    assert (await other.receive())["game"]["step"] == 2
    assert len(other.frames) == heard + 1


async def test_an_error_says_where_the_fault_is(site):
    wire = await site.connect()
    await wire.socket.send(a_move(type="discard", card="10S"))
    assert "'10S' - at `$.move.card`" in (await wire.receive())["message"]


async def test_an_oversized_message_closes_its_own_connection_only(site):
    ada, bo = await site.game("Ada", "Bo")
    await bo.socket.send(" " * MAX_FRAME_BYTES)
    assert (await bo.receive())["code"] == "bad_message"
    await bo.socket.send(" " * (MAX_FRAME_BYTES + 1))
    with pytest.raises(ConnectionClosed) as closed:
        await bo.receive()
    assert closed.value.rcvd.code == 1009
    await (await mover(ada, await site.resume(bo))).move("draw")


async def test_a_flood_is_refused_until_it_slows(tmp_path):
    clock = ManualClock()
    async with Site(tmp_path, clock, throttled=True) as site:
        wire = await site.connect()
        codes = [await wire.refused("ready") for _ in range(MESSAGES.burst + 1)]
        assert codes == ["not_seated"] * MESSAGES.burst + ["rate_limited"]
        await site.enter("create", name="Someone else")
        await clock.advance(1)
        await wire.do("create", name="Ada")


async def test_a_client_that_stops_reading_is_cut_off(site, monkeypatch):
    monkeypatch.setattr("rummy_server.net.websocket.MAX_UNSENT_BYTES", 10_000)
    ada, bo = await site.game("Ada", "Bo")
    bo.socket.transport.pause_reading()
    with suppress(ConnectionClosed):
        for _ in range(20_000):
            # Each error quotes the long type back, and so fills the buffers.
            await bo.send("x" * 4000)
            await ada.sync()
    await ada.until(lambda state: not state["room"]["seats"][1]["connected"])
    await (await mover(ada, await site.resume(bo))).move("draw")


async def test_the_port_also_answers_http(site):
    assert await site.http("/healthz") == (200, "ok\n")
    assert await site.http("/healthz", "HEAD") == (200, "")
    assert (await site.http("/healthz", "DELETE"))[0] == 405
    assert (await site.http("/../pyproject.toml"))[0] == 404
    assert '<base href="./../"' in (await site.http("/r/k7qf2m?x"))[1]


async def test_the_public_url_sets_the_invite_and_the_allowed_origin(tmp_path):
    async with Site(tmp_path, public_url="https://cards.example") as site:
        wire = await site.connect(origin="https://cards.example")
        await wire.do("create", name="Ada")
        assert wire.welcome["invite"] == f"https://cards.example/r/{wire.code}"
        await site.connect(origin=site.url)
        with pytest.raises(InvalidStatus, match="403"):
            await site.connect(origin="https://other.example")


@pytest.mark.parametrize("size", [0, 125, 126, 65535, 65536])
async def test_a_reply_of_any_size_arrives_as_one_text_frame(site, monkeypatch, size):
    monkeypatch.setattr("rummy_server.net.peer.encode", lambda reply: b"x" * size)
    wire = await site.connect()
    await wire.send("catalogue")
    assert await wire.socket.recv() == "x" * size
