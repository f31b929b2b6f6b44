"""A finished hand or game keeps its names and its result."""

import json

import pytest
from msgspec.structs import replace

from rummy_harness.servers.sockets import allow, finish_hand, play_out
from rummy_protocol.record import read_record
from rummy_protocol.replaying import replay

ENDLESS = {"target": 10_000}


@pytest.fixture
def site(timed_site):
    return timed_site


@pytest.fixture
async def bo_ahead(site):
    """Between hands."""
    ada, bo = await site.game("Ada", "Bo", rules=ENDLESS)
    await finish_hand(ada, bo)
    while ada.game["totals"][1] <= ada.game["totals"][0]:
        await ada.do("end_game", how="abandoned")
        await ada.do("rematch")
        await ada.do("start")
        await finish_hand(ada, bo)
    return ada, bo


async def names_on_the_sheet(wire):
    await wire.do("sheet")
    return [line["players"] for line in wire.received("sheet")[-1]["hands"]]


async def record_of(wire):
    await wire.do("record")
    return read_record(json.dumps(wire.received("record")[-1]["record"]).encode())


def with_one_win(player):
    seat = player.room["seats"][player.seat]
    return {"name": seat["name"], "face": seat["face"], "wins": 1}


async def test_a_winner_who_is_removed_is_still_the_winner(site, bo_ahead):
    ada, bo = bo_ahead
    await ada.do("end_game", how="scored")
    await ada.do("remove", player=bo.id)
    assert await bo.goodbye() == "unseated"
    await site.restart()
    ada = await site.resume(ada)
    assert (ada.game["winners"], ada.room["players"]) == ([1], ["Ada", "Bo"])
    assert (await ada.seats("label"), await ada.seats("wins")) == (["Ada", "Bo"], [0, 1])
    await ada.do("rematch")
    assert (await ada.seats("wins"), ada.room["former"]) == ([0, None], [with_one_win(bo)])
    assert (
        await (await site.connect()).refused("resume", code=ada.code, token=bo.token) == "bad_token"
    )


async def test_a_hand_keeps_its_names_when_the_game_is_ended_after_a_removal(bo_ahead):
    ada, bo = bo_ahead
    await ada.do("remove", player=bo.id)
    await ada.do("end_game", how="scored")
    assert (ada.room["players"], await names_on_the_sheet(ada)) == (["Ada", "Bo"], [["Ada", "Bo"]])
    assert (await ada.seats("wins"), ada.room["former"]) == ([0, 0], [with_one_win(bo)])


async def test_each_hand_has_the_names_of_those_who_played_it(site):
    ada, sam, other_sam = await site.game("Ada", "Sam", "Sam", rules=ENDLESS)
    await finish_hand(ada, sam, other_sam)
    await ada.do("remove", player=sam.id)
    await ada.do("deal")
    await play_out(site, ada, other_sam)
    bot = ada.room["seats"][1]["label"]
    assert await names_on_the_sheet(ada) == [["Ada", "Sam", "Sam (2)"], ["Ada", bot, "Sam (2)"]]


async def test_someone_who_left_and_then_won_has_the_win_after_the_rematch(site, bo_ahead):
    ada, bo = bo_ahead
    await bo.do("leave")
    await ada.do("end_game", how="scored")
    await ada.do("rematch")
    assert (await ada.seats("wins"), ada.room["former"]) == ([0, None], [with_one_win(bo)])
    bo = await site.resume(bo)
    assert (await bo.seats("wins"), bo.room["former"]) == ([0, 1], [])


async def test_a_newcomer_takes_nobodys_place_in_a_result(site, bo_ahead):
    ada, bo = bo_ahead
    await ada.do("end_game", how="scored")
    await bo.do("leave")
    await site.enter("claim", code=ada.code, name="Di")
    await allow(ada)
    assert await ada.seats("label") == ["Ada", "Bo"]
    assert "Di takes Bo's seat at the rematch." in str(ada.frames)
    await ada.do("rematch")
    assert (await ada.seats("label"), await ada.seats("wins")) == (["Ada", "Di"], [0, 0])


async def test_someone_who_was_dealt_no_hand_is_given_no_win(site):
    [ada] = await site.game("Ada", seats=2, rules=ENDLESS)
    await play_out(site, ada)
    await site.enter("claim", code=ada.code, name="Late")
    await allow(ada)
    await ada.do("end_game", how="scored")
    assert (ada.game["winners"], await ada.seats("wins")) == ([1], [0, 0])


async def test_with_no_hand_scored_nobody_wins(site):
    ada, *_ = await site.game("Ada", "Bo", "Cy")
    await ada.do("end_game", how="scored")
    assert (ada.game["winners"], await ada.seats("wins")) == ([], [0, 0, 0])
    assert list(replay(await record_of(ada)))[-1].game.score.winners == ()


async def test_a_record_in_which_everyone_won_at_nought_still_verifies(site):
    ada, *_ = await site.game("Ada", "Bo", "Cy")
    await ada.do("end_game", how="abandoned")
    record = await record_of(ada)
    [hand] = record.hands
    shared = replace(hand, stopped="scored", score=replace(hand.score, winners=(0, 1, 2)))
    *_, last = replay(replace(record, hands=(shared,)))
    assert last.game.score.winners == (0, 1, 2)
