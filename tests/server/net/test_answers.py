"""A move waits for no slow answer, and answers keep their order unless they are asked not to."""

import asyncio
import json
from typing import get_args

import pytest

from rummy_engine.views import Appraisal
from rummy_harness.servers.sockets import finish_hand, mover
from rummy_protocol.requests import Request
from rummy_server.workers.bots import BotWorkers


class Reviews:
    """Each lasts until it is let go."""

    def __init__(self):
        self.begun, self.let_go, self.ended = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def review(self, *arguments):
        self.begun.set()
        try:
            await self.let_go.wait()
        finally:
            self.ended.set()
        return Appraisal((), None)


@pytest.fixture
def reviews(monkeypatch):
    monkeypatch.setattr(BotWorkers, "review", (reviews := Reviews()).review)
    return reviews


@pytest.fixture
async def players(site):
    """In a second hand, the one whose turn it is first."""
    ada, bo = await site.game("Ada", "Bo", rules={"target": 10_000})
    await finish_hand(ada, bo)
    first = await mover(await ada.do("deal"), bo)
    first.frames.clear()
    return first, bo if first is ada else ada


async def answers_until(wire, ref):
    while not any(
        frame["type"] in ("ok", "error") and frame["ref"] == ref for frame in wire.frames
    ):
        await wire.receive()
    return [(frame["type"], frame.get("ref")) for frame in wire.frames if frame["type"] != "state"]


async def test_a_move_is_made_during_a_review_and_answered_after_it(players, reviews):
    player, _ = players
    await player.send("review", ref=101)
    await player.send("standings", ref=102)
    await player.send("move", ref=103, step=player.game["step"], move={"type": "draw"})
    await player.send("nonsense", ref=104)
    for wire in players:
        await wire.until(lambda state: state["game"]["phase"] == "play")
    assert [frame["type"] for frame in player.frames] == ["state"]

    reviews.let_go.set()
    assert await answers_until(player, 104) == [
        *(("review", None), ("ok", 101), ("standings", None), ("ok", 102)),
        *(("ok", 103), ("error", 104)),
    ]


async def test_an_unordered_answer_holds_up_none_and_its_frames_carry_its_ref(players, reviews):
    player, _ = players
    await player.send("review", ref=101, unordered=True)
    await player.send("sheet", ref=102, unordered=True)
    await answers_until(player, 102)
    await player.move("draw")
    await player.send("standings", ref=103, unordered=True)
    await answers_until(player, 103)
    reviews.let_go.set()
    answers = [answer for answer in await answers_until(player, 101) if answer[1] > 100]
    assert answers == [
        *(("sheet", 102), ("ok", 102), ("standings", 103), ("ok", 103)),
        *(("review", 101), ("ok", 101)),
    ]


async def test_unordered_needs_a_ref(site):
    wire = await site.connect()
    await wire.send("catalogue", unordered=True)
    assert "needs a `ref`" in (await wire.receive())["message"]


async def test_a_hint_is_for_the_position_in_which_it_was_asked(players):
    player, _ = players
    step = player.game["step"]
    requests = (
        {"type": "hint"},
        {"type": "move", "step": step, "move": {"type": "draw"}, "ref": 101},
    )
    await asyncio.gather(*(player.socket.send(json.dumps(request)) for request in requests))
    await answers_until(player, 101)
    assert player.received("hint")[0]["step"] == step


async def test_leaving_waits_for_what_was_asked_in_the_room(players):
    player, _ = players
    for ref, kind in enumerate(("sheet", "record", "leave"), 101):
        await player.send(kind, ref=ref)
    kinds = [kind for kind, _ in await answers_until(player, 103)]
    assert kinds == ["sheet", "ok", "record", "ok", "goodbye", "ok"]


async def test_a_review_ends_with_its_connection(site, players, reviews):
    await players[0].send("review")
    await reviews.begun.wait()
    for player in players:
        await player.close()
    await reviews.ended.wait()
    await site.until_no_room_is_open()


@pytest.mark.parametrize(("limit", "value"), [("MAX_PENDING_ANSWERS", 3), ("MAX_UNSENT_BYTES", 30)])
async def test_what_waits_to_be_sent_is_bounded(players, reviews, monkeypatch, limit, value):
    monkeypatch.setattr(f"rummy_server.net.answers.{limit}", value)
    player, other = players
    await player.send("review")
    for ref in range(101, 111):
        await player.send("chat", ref=ref, text="Hello")
    while not other.received("chat"):
        await other.receive()
    for _ in range(20):
        await other.sync()
    assert len(other.received("chat")) <= 3
    reviews.let_go.set()
    assert [ref for kind, ref in await answers_until(player, 110) if kind == "ok"] == [
        *range(101, 111)
    ]


async def test_every_request_has_a_handler(site):
    assert site.running.app.features.handlers.keys() == set(get_args(Request))
