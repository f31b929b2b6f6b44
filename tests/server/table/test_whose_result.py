"""A seat's result belongs to whoever was dealt most of its hands, and every answer says so."""

import base64
import json

import pytest

from rummy_harness.servers.devices import Device
from rummy_harness.servers.sockets import allow, finish_hand, play_out
from rummy_server.workers.bots import BotWorkers

ENDLESS = {"target": 10_000}


@pytest.fixture
def site(clocked_site):
    return clocked_site


async def named_everywhere(wire):
    """By seat, once every answer about the game that has just ended is seen to agree."""
    shown = (await wire.sync())["room"]["counts_for"]
    for request in ("sheet", "recap", "games"):
        await wire.do(request)
    game = wire.received("games")[-1]["games"][0]
    for reply in (wire.received("sheet")[-1], wire.received("recap")[-1], game):
        assert reply["counts_for"] == shown
    assert game["players"] == [seat["name"] for seat in shown]
    assert [seat["name"] for seat in await in_its_saved_record(wire)] == game["players"]
    return shown


async def in_its_saved_record(wire):
    await wire.do("record")
    file = json.dumps(wire.received("record")[-1]["record"]).encode()
    for offset in range(0, len(file), 2900):
        data = base64.b64encode(file[offset : offset + 2900]).decode()
        await wire.do("upload", size=len(file), offset=offset, data=data)
    return (await wire.do("sheet", saved=True)).received("sheet")[-1]["counts_for"]


async def games_by_name(wire):
    rows = (await wire.do("standings")).received("standings")[-1]["rows"]
    return {row["name"]: row["games"] for row in rows}


async def take_seat(site, host, name, seat, device=None):
    """Between hands."""
    wire = await (device or site).enter("claim", code=host.code, name=name, seat=seat)
    await allow(host)
    await wire.sync()
    return wire


async def test_a_late_friends_one_hand_of_three_leaves_the_seat_the_bots(site):
    [ada] = await site.game("Ada", seats=2, rules={"hands": 3})
    bot = ada.room["seats"][1]["label"]
    await play_out(site, ada)
    await play_out(site, await ada.do("deal"))
    cy = await take_seat(site, ada, "Cy", 1)
    await finish_hand(await ada.do("deal"), cy)
    own, changed = await named_everywhere(cy)
    assert (own["player"], own["note"], changed["player"]) == (ada.id, None, None)
    assert changed["note"]["words"] == (
        f"Cy finished the game in {bot}'s seat. It counts for {bot} (hands dealt: 2 of 3)."
    )
    assert await games_by_name(ada) == {"Ada": 1, "Cy": 0}


@pytest.mark.parametrize("is_in_play", [False, True])
async def test_someone_who_is_removed_before_the_scoring_is_named(site, is_in_play):
    ada, bo = await site.game("Ada", "Bo", rules=ENDLESS)
    await finish_hand(ada, bo)
    if is_in_play:
        await ada.do("deal")
    await ada.do("remove", player=2)
    await ada.do("end_game", how="scored")
    _, changed = await named_everywhere(ada)
    assert (changed["player"], changed["name"], bool(changed["note"])) == (2, "Bo", True)
    assert await games_by_name(ada) == {"Ada": 1, "Bo": 1}


async def test_hands_count_for_a_seat_wherever_their_player_has_sat_since(site):
    phone = Device(site)
    ada = await site.enter("create", name="Ada", seats=3, rules={"hands": 3})
    bo = await phone.enter("join", code=ada.code, name="Bo")
    await play_out(site, await ada.do("start"), bo)
    await play_out(site, await ada.do("deal"), bo)
    await ada.do("remove", player=bo.id)
    bo = await take_seat(site, ada, "Bo", 2, phone)
    await play_out(site, await ada.do("deal"), bo)
    assert [seat["player"] for seat in await named_everywhere(ada)] == [ada.id, bo.id, None]
    assert await games_by_name(ada) == {"Ada": 1, "Bo": 1}


async def test_taking_the_name_of_someone_who_has_gone_numbers_the_taker(site):
    ada, bo = await site.game("Ada", "Bo", rules={"hands": 1})
    await finish_hand(ada, bo)
    await ada.do("rematch")
    await bo.do("leave")
    await ada.do("rename", name="bo")
    await site.enter("join", code=ada.code, name="Bo")
    assert await games_by_name(ada) == {"Bo": 1, "bo (2)": 1, "Bo (3)": 0}
    assert await ada.seats("label") == ["bo (2)", "Bo (3)"]


async def test_a_weaker_bots_move_is_owned_up_to_and_the_game_counts_as_that(site, monkeypatch):
    async def no_thought(*arguments, **keywords):
        return None

    monkeypatch.setattr(BotWorkers, "move", no_thought)
    monkeypatch.setattr(BotWorkers, "warm_up", lambda _: None)
    phone = Device(site)
    ada = await phone.enter("create", name="Ada", seats=2, bots="expert", rules={"hands": 1})
    await play_out(site, await ada.do("start"))
    told = [news for state in ada.received("state") for news in state["announcements"]]
    assert told[0]["words"].endswith("This game counts as one against normal bots.")
    assert [row["opposition"] for row in (await phone.own("figures"))["against"]] == ["normal"]


async def test_a_claimant_comes_to_a_name_on_sitting_down(site):
    [ada] = await site.lobby("Ada", seats=2)
    await ada.do("add_bot", seat=1)
    await site.enter("claim", code=ada.code, name="Cy")
    await allow(await ada.do("rename", name="Cy"))
    assert await ada.seats("label") == ["Cy", "Cy (2)"]
