"""Lean states, on real sockets. The room's state machine compares each with its whole one, too."""

import json
import re
from itertools import accumulate
from pathlib import Path

import pytest

from rummy_client import Client, Listener
from rummy_harness.servers.sockets import finish_hand, give_turn
from rummy_protocol.requests import Resume

MANUAL = (Path(__file__).parents[3] / "docs/protocol.md").read_text()
SECTION = MANUAL.split("## Lean states")[1].split("\n## ")[0]


def merged_as_in_the_manual(states):
    names = {}
    exec(re.findall(r"```python\n(.*?)```", SECTION, re.DOTALL)[0], names)
    return list(accumulate(states, names["merged"], initial={}))[1:]


async def second_connection(site, player, query):
    return await (await site.connect(query)).do("resume", code=player.code, token=player.token)


async def test_the_manuals_merge_gives_the_whole_states_through_a_rematch_and_a_new_room(site):
    ada, bo = await site.lobby("Ada", "Bo")
    lean = await second_connection(site, bo, "?states=lean")
    whole = await second_connection(site, bo, "")
    await ada.do("start")
    await finish_hand(ada, bo)
    await ada.do("end_game", how="scored")
    await ada.do("rematch")
    await ada.do("reseat", player=bo.id, seat=0)
    await ada.do("sit_out", on=True, player=(await whole.sync())["player"])
    await bo.do("sit_out", on=False)
    await ada.do("start")
    [cy] = await site.game("Cy", seats=2)
    for wire in lean, whole:
        await wire.do("resume", code=cy.code, token=cy.token)

    assert len(whole.received("welcome")) == 3
    assert merged_as_in_the_manual(lean.received("state")) == whole.received("state")
    assert lean.state == whole.state  # it followed a welcome


async def test_another_players_draw_is_as_small_as_in_the_manual(site):
    ada, bo = await site.game("Ada", "Bo")
    await give_turn(ada, bo)
    lean = await second_connection(site, bo, "?v=2&states=lean")
    await ada.move("draw")
    example = json.loads(re.findall(r"```json\n(.*?)```", SECTION, re.DOTALL)[0])
    state = await lean.sync()
    assert (state.keys(), state["game"].keys()) == (example.keys(), example["game"].keys())
    assert state["events"] == example["events"]


@pytest.mark.parametrize("query", ["?states=whole", "?states=leaner", "?no_states=lean"])
async def test_any_other_address_gets_whole_states(site, query):
    ada, bo = await site.lobby("Ada", "Bo")
    other = await second_connection(site, bo, query)
    await ada.do("start")
    assert await other.sync() == await bo.sync()


async def test_the_python_client_hands_on_whole_frames(site):
    frames = []

    class Recorder(Listener):
        def on_frame(self, frame):
            frames.append(json.loads(frame))

    ada, bo = await site.game("Ada", "Bo")
    await give_turn(ada, bo)
    async with Client(site.url, Resume(bo.code, bo.token), Recorder()) as client:
        await ada.move("draw")
        await client.until(lambda state: state.game.phase == "play")
        assert [frame for frame in frames if frame["type"] == "state"][-1] == await bo.sync()
