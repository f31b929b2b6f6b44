from ipaddress import ip_network

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.processes import free_port
from rummy_harness.servers.sockets import Site, finish_hand, mover
from rummy_harness.servers.stores import eventually
from rummy_protocol import limits


@pytest.fixture
async def site(tmp_path):
    async with Site(tmp_path, ManualClock(), throttled=True, metrics_port=free_port()) as site:
        yield site


async def test_eight_friends_behind_one_router_meet_no_limit(site):
    friends = await site.game(*"ABCDEFGH", rules={"stock_out": "end_hand"})
    for friend in friends:
        for _ in range(3):
            await site.resume(friend)
        assert await (await site.connect()).refused("watch", code="AAAAAA") == "no_such_room"
    for _ in range(20):
        await (await mover(*friends)).plain_move()


async def test_connections_from_one_address(site):
    wires = [await site.connect() for _ in range(limits.MAX_CONNECTIONS)]
    with pytest.raises(InvalidStatus, match="429"):
        await site.connect(additional_headers={"X-Forwarded-For": "203.0.113.9"})
    await wires[0].close()
    await wires[1].do("ping")
    await site.connect()


async def test_a_school_that_loses_its_network_comes_back_at_once(site, monkeypatch):
    monkeypatch.setattr("rummy_server.net.peer._PROBE_SECONDS", 0.5)
    pupils = []
    for _ in range(limits.DEFAULT_PEOPLE_PER_ADDRESS // 4):
        pupils += await site.lobby(*"ABCD")
    for pupil in pupils:
        pupil.socket.transport.pause_reading()  # to the server, it looks open and says nothing
    for pupil in pupils:
        await site.resume(pupil)

    async def are_the_dead_gone():
        return float((await site.metrics())["rummy_connections"]) <= len(pupils)

    await eventually(are_the_dead_gone)  # only then is there room for them all to do it again
    for pupil in pupils:
        await site.resume(pupil)
    for pupil in pupils:
        pupil.socket.transport.abort()


async def test_an_operator_raises_an_addresss_limits_without_lifting_them(tmp_path):
    people = limits.DEFAULT_PEOPLE_PER_ADDRESS * 5 // 4
    async with Site(tmp_path, ManualClock(), throttled=True, people_per_address=people) as site:
        for _ in range(limits.MAX_CONNECTIONS * 5 // 4):
            await site.connect()
        with pytest.raises(InvalidStatus, match="429"):
            await site.connect()


async def test_new_rooms_from_one_address(site):
    for _ in range(limits.NEW_ROOMS.burst):
        await (await site.enter("create", name="Ada")).close()
    wire = await site.connect()
    answer = await wire.ask("create", name="Ada")
    assert (answer["code"], answer["retry_after"]) == ("rate_limited", 60)
    await site.clock.advance(61)
    await wire.do("create", name="Ada")


async def use_up_guesses(wire):
    for _ in range(limits.WRONG_GUESSES.burst):
        assert await wire.refused("peek", code="AAAAAA") == "no_such_room"


async def test_a_guesser_learns_nothing_more_but_players_keep_their_seats(site):
    [ada] = await site.lobby("Ada", seats=2)
    await use_up_guesses(await site.connect())
    wire = await site.connect()
    for code in (ada.code, "AAAAAA"):
        assert await wire.refused("join", code=code, name="Bo") == "rate_limited"
        assert await wire.refused("resume", code=code, token="guess") == "rate_limited"
    await site.resume(ada)


@pytest.mark.parametrize(
    ("first", "second", "shares"),
    [
        ("203.0.113.9", "203.0.113.10", False),
        ("203.0.113.9", "198.51.100.1, 203.0.113.9", True),
        ("203.0.113.9", "203.0.113.9, 127.0.0.1", True),
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("[2001:db8::1]:443", "[2001:db8:0:1::1]:443", False),
        ("203.0.113.9:50001", "::ffff:203.0.113.9", True),
        ("64:ff9b::203.0.113.9", "64:ff9b::203.0.113.10", False),
        ("2001:0:c000:201::34ff:8ef6", "203.0.113.9", True),  # Teredo
        ("nonsense", "", True),
    ],
)
async def test_forwarded_addresses_count_from_a_named_proxy(tmp_path, first, second, shares):
    proxies = (ip_network("127.0.0.1"),)
    async with Site(tmp_path, ManualClock(), throttled=True, trusted_proxies=proxies) as site:
        await use_up_guesses(await site.connect(additional_headers={"X-Forwarded-For": first}))
        wire = await site.connect(additional_headers={"X-Forwarded-For": second})
        assert (await wire.refused("peek", code="AAAAAA") == "rate_limited") == shares


async def test_watchers_and_connections_to_one_seat(site):
    [ada] = await site.lobby("Ada", seats=2)
    for _ in range(limits.MAX_WATCHERS):
        await site.enter("watch", code=ada.code)
    for _ in range(limits.MAX_CONNECTIONS_PER_SEAT - 1):
        await site.resume(ada)
    wire = await site.connect()
    assert await wire.refused("watch", code=ada.code) == "room_full"
    assert await wire.refused("resume", code=ada.code, token=ada.token) == "rate_limited"


async def test_rooms_on_one_server(tmp_path):
    async with Site(tmp_path, max_rooms=1) as site:
        ada, _ = await site.lobby("Ada", "Bo")
        assert await (await site.connect()).refused("create", name="Cy") == "server_full"
        await site.resume(ada)


async def test_a_connection_that_says_nothing_is_closed(site, monkeypatch):
    monkeypatch.setattr("rummy_server.net.session.FIRST_MESSAGE_SECONDS", 0.05)
    with pytest.raises(ConnectionClosed, match="1008"):
        await (await site.connect()).receive()


async def test_a_flood_of_frames_is_cut_off_and_the_game_goes_on(site):
    ada, bo = await site.game("Ada", "Bo")
    empty_ping = b"\x89\x80\0\0\0\0"
    bo.socket.transport.write(empty_ping * 50_000)
    with pytest.raises(ConnectionClosed, match="1008"):
        await bo.until(lambda state: False)
    assert bo.frames[-1]["code"] == "rate_limited"
    await (await mover(ada, await site.resume(bo))).move("draw")


async def test_a_table_changed_too_often_can_still_be_played_to_its_end(tmp_path, monkeypatch):
    monkeypatch.setattr("rummy_server.table.state.MAX_TABLE_CHANGES", 4)
    async with Site(tmp_path) as site:
        ada, bo, cy = await site.lobby("Ada", "Bo", "Cy")
        for hints in (False, True, False):
            await ada.do("set_up", hints=hints)
        await ada.do("reseat", player=bo.id, seat=2)
        assert await ada.refused("set_up", hints=True) == "too_many_changes"
        await ada.do("set_up", locked=True)
        await ada.do("start")
        await finish_hand(ada, bo, cy)
        await ada.do("remove", player=cy.id)
        for kind, fields in (
            ("end_game", {"how": "scored"}),
            ("rematch", {}),
            ("set_up", {"hints": True}),
        ):
            await ada.do(kind, **fields)
