"""Hands of thousands of moves: they open and play on, and nobody else waits for them."""

import asyncio
import json
import socket
from random import Random
from typing import get_args

import pytest

from rummy_bots.coach import review_selection
from rummy_client import Client
from rummy_engine import views
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.events import Drew, Event
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_harness.games.long_hands import dragged_out, store_long_hand
from rummy_harness.servers.sockets import finish_hand, mover
from rummy_protocol.limits import MAX_UNSENT_BYTES
from rummy_protocol.record import read_record
from rummy_protocol.replaying import replay
from rummy_protocol.requests import Resume
from rummy_protocol.wire import encode
from rummy_server.net.websocket import TidyConnection
from rummy_server.rooms import log
from rummy_server.rooms.slices import MOVES_IN_A_SLICE
from rummy_server.stores import codec
from rummy_server.table import state

MOVES = 62 * 50  # whole turns, with 750 undos for each seat


@pytest.fixture
async def moves_at_a_go(monkeypatch):
    """How many moves were played in each pass of the event loop that played any."""
    counts, is_new_pass = [], [True]

    def counted(*arguments, **options):
        if is_new_pass:
            counts.append(0)
            asyncio.get_running_loop().call_soon(is_new_pass.append, is_new_pass.pop())
        counts[-1] += 1
        return play(*arguments, **options)

    monkeypatch.setattr(state, "play", counted)
    return counts


async def test_a_stored_hand_past_the_limit_of_undos_plays_on_and_verifies(site):
    players = [await site.resume(player) for player in await store_long_hand(site, MOVES)]
    assert len(players[0].received("state")[0]["events"]) > MOVES
    player = await mover(*players)
    await player.move("take", count=1)
    assert not player.options["undo"]
    step = player.game["step"]
    assert await player.refused("move", step=step, move={"type": "undo"}) == "cannot_undo"
    await player.plain_move()
    await players[0].do("end_game", how="abandoned")
    [part] = (await player.do("record")).received("record")
    assert len(list(replay(read_record(json.dumps(part["record"]).encode())))) == MOVES + 4
    parts = (await player.do("replay")).received("replay")
    assert sum(len(part["steps"]) for part in parts) == MOVES + 4


async def test_a_first_state_of_any_size_reaches_a_slow_line(site, monkeypatch):
    ada, _ = await store_long_hand(site, 10 * MOVES)
    connection_made = TidyConnection.connection_made

    def with_a_small_buffer(connection, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        connection_made(connection, transport)

    monkeypatch.setattr(TidyConnection, "connection_made", with_a_small_buffer)
    async with Client(site.url, Resume(ada.code, ada.token), patience=0) as client:
        assert len(encode(client.events)) > MAX_UNSENT_BYTES
    # Here its `ok` is sent while nearly all of it is still unread.
    await (await site.connect(max_size=None)).do("resume", code=ada.code, token=ada.token)


async def test_long_hands_are_loaded_and_recapped_a_slice_at_a_time(site, moves_at_a_go):
    hosts = [(await store_long_hand(site, MOVES))[0] for _ in range(2)]
    hosts = await asyncio.gather(*map(site.resume, hosts))
    assert sum(moves_at_a_go) == 2 * MOVES
    for host in hosts:
        await host.do("end_game", how="abandoned")
    await asyncio.gather(*(host.do("recap") for host in hosts))
    assert sum(moves_at_a_go) == 4 * MOVES
    assert max(moves_at_a_go) <= MOVES_IN_A_SLICE
    assert all(len(host.received("recap")[0]["events"]) > MOVES for host in hosts)


async def test_loading_does_not_copy_the_hand_for_each_move(site, monkeypatch):
    ada, _ = await store_long_hand(site, MOVES)
    monkeypatch.delattr(state.Hand, "after")
    assert len((await site.stored_room(ada.code)).hand.moves) == MOVES


async def test_a_long_hand_has_its_checkpoints_further_apart(site, monkeypatch):
    players = [await site.resume(player) for player in await store_long_hand(site, MOVES)]
    monkeypatch.setattr(log, "ENTRIES_BETWEEN_CHECKPOINTS", 2)
    monkeypatch.delattr(codec, "write_checkpoint")
    for _ in range(6):
        await (await mover(*players)).plain_move()
    assert len((await site.stored_room(players[0].code)).hand.moves) == MOVES + 6


def test_a_review_makes_views_only_of_the_decisions_that_it_judges(monkeypatch):
    rules, made = Rules(), []
    deal = first_deal(rules, 2, Random(0).randrange)
    moves = [(it.seat, it.move) for it in dragged_out(start_hand(rules, deal)[0], 10_000)]
    monkeypatch.setattr(review_selection, "player_view", lambda *seen: made.append(seen))
    turns = review_selection.played_turns(review_selection.PlayedHand(rules, deal, moves, ()), 0)
    assert sum(len(turn.choices) for turn in turns) == len(made) == 120


def test_it_is_settled_who_sees_each_kind_of_event():
    assert set(get_args(Event)) == {*views._SEEN_BY_ALL, Drew}
    with pytest.raises(TypeError, match="who may see"):
        views.events_seen_by(None, [object()])


async def test_a_records_frame_ends_with_a_long_hand(site):
    ada, bo = [await site.resume(player) for player in await store_long_hand(site, MOVES)]
    await finish_hand(ada, bo)
    await ada.do("deal")
    await ada.do("end_game", how="abandoned")
    parts = (await ada.do("record")).received("record")
    assert [(len(part["record"]["hands"]), part["more"]) for part in parts] == [
        (1, True),
        (1, False),
    ]


def test_the_longest_hand_of_takes_and_discards_ends():
    rules = Rules(decks=2, jokers=4, deal=5, stock_out="reshuffle")
    game, _ = start_hand(rules, first_deal(rules, 8, Random(0).randrange))
    assert len(dragged_out(game, 20_000, undos=0)) == 11_440
