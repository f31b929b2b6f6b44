"""A table's past games: their list, and each hand's replay, recap and review."""

import json

import msgspec
import pytest

from rummy_engine.cards import by_suit
from rummy_engine.views import Appraisal
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.situations import late_friend
from rummy_harness.servers.sockets import Site, finish_hand, mover
from rummy_protocol.record import read_record
from rummy_protocol.replaying import replay

SHORT_HANDS = {"stock_out": "end_hand", "target": 10_000}


async def parts(wire, type, **fields):
    wire.frames.clear()
    found = (await wire.do(type, **fields)).received(type)
    assert [part["more"] for part in found] == [True] * (len(found) - 1) + [False]
    return found


async def games(wire, **fields):
    return [game for part in await parts(wire, "games", **fields) for game in part["games"]]


async def abandon_and_deal_again(host):
    await host.do("end_game", how="abandoned")
    await host.do("rematch")
    await host.do("start")


def filled_in(steps):
    """Each step's whole position."""
    hands, melds, pile = [], [], None
    for step in steps:
        hands = [hands[at] if hand is None else hand for at, hand in enumerate(step["hands"])]
        melds = [meld or melds[at] for at, meld in enumerate(step["melds"])]
        pile = pile if step["pile"] is None else step["pile"]
        yield step["events"], step["turn"], hands, melds, pile, step["stock"], step["next_card"]


def as_sent(moment):
    game = moment.game
    hands = [sorted(hand, key=by_suit) for hand in game.hands]
    stock = len(game.stock), game.stock[0] if game.stock else None
    position = moment.events, game.turn, hands, game.melds, game.pile, *stock
    return tuple(json.loads(msgspec.json.encode(position)))


async def test_games_that_have_ended_are_listed_newest_first(timed_site, monkeypatch):
    monkeypatch.setattr("rummy_server.history.reader.GAMES_PER_FRAME", 2)
    ada, bo = await timed_site.game("Ada", "Bo", rules=SHORT_HANDS)
    assert await games(ada) == []
    for _ in range(4):
        await abandon_and_deal_again(ada)
    await finish_hand(ada, bo)
    assert [game["game"] for game in await games(ada)] == [4, 3, 2, 1]
    await ada.do("end_game", how="scored")
    watcher = await timed_site.enter("watch", code=ada.code)
    latest, abandoned, *_ = await games(watcher)
    faces = await ada.seats("face")
    assert latest == {
        "game": 5,
        "ended_at": timed_site.clock.date(),
        "hand_count": 1,
        "players": ["Ada", "Bo"],
        "people": [ada.id, bo.id],
        "counts_for": [
            {"player": ada.id, "name": "Ada", "note": None, "face": faces[0]},
            {"player": bo.id, "name": "Bo", "note": None, "face": faces[1]},
        ],
        "totals": ada.game["totals"],
        "winners": ada.game["winners"],
    }
    assert abandoned["winners"] == []
    for paging, numbers in (
        ({"limit": 3}, [5, 4, 3]),
        ({"before": 3, "limit": 9}, [2, 1]),
        ({"before": 99, "limit": 1}, [5]),
        ({"before": 1}, []),
    ):
        assert [game["game"] for game in await games(ada, **paging)] == numbers


async def test_a_replay_has_every_position_of_the_record(site):
    [ada] = await site.game("Ada", seats=8, rules={"jokers": 4, "joker_swap": True})
    while (
        await ada.until(lambda it: it["you"]["options"] or it["game"]["tallies"])
    ) and ada.options:
        await ada.plain_move()
    await abandon_and_deal_again(ada)
    [part] = await parts(ada, "record", game=1)
    moments = replay(read_record(json.dumps(part["record"]).encode()))
    steps = [step for part in await parts(ada, "replay", game=1, hand=1) for step in part["steps"]]
    assert list(filled_in(steps)) == list(map(as_sent, moments))
    assert steps[-1]["melds"]


@pytest.mark.parametrize("request_type", ["replay", "recap", "review"])
async def test_nothing_is_told_of_a_hand_in_play(site, request_type):
    ada, bo = await site.game("Ada", "Bo", rules=SHORT_HANDS)
    assert await ada.refused(request_type) == "no_record"
    await abandon_and_deal_again(ada)
    assert await ada.refused(request_type, hand=1) == "no_record"
    await finish_hand(ada, bo)
    await ada.do("deal")
    for game, hand in ((2, 2), (1, 2), (1, 3), (2, -1), (3, 1), (0, 1), (-1, 1), (None, 2)):
        assert await ada.refused(request_type, game=game, hand=hand) == "no_record"


async def test_a_recap_is_the_hand_as_its_asker_saw_it(site):
    ada, bo = await site.game("Ada", "Bo", rules=SHORT_HANDS)
    watcher = await site.enter("watch", code=ada.code)
    await finish_hand(ada, bo)
    await watcher.sync()
    final, proof, rules = ada.game, ada.room["proof"], ada.room["rules"]
    seen = {
        wire: [event for state in wire.received("state") for event in state["events"]]
        for wire in (ada, bo, watcher)
    }
    await ada.do("deal")
    await (await mover(ada, bo)).plain_move()
    for wire, seat in ((ada, 0), (bo, 1), (watcher, None)):
        assert (await wire.do("recap")).received("recap")[0] == {
            "counts_for": [],
            "type": "recap",
            "game": 1,
            "hand": 1,
            "players": ["Ada", "Bo"],
            "faces": await ada.seats("face"),
            "sides": [0, 1],
            "seat": seat,
            "final": final,
            "proof": proof,
            "rules": rules,
            "events": seen[wire],
        }
    assert await watcher.refused("replay") == "not_seated"


async def test_any_seat_of_any_game_can_be_reviewed(site, monkeypatch):
    async def review(self, hand, seat, *_):
        return Appraisal()

    monkeypatch.setattr("rummy_server.workers.bots.BotWorkers.review", review)
    ada, bo = await site.game("Ada", "Bo")
    await ada.do("end_game", how="abandoned")
    await ada.do("rematch")
    await ada.do("reseat", player=bo.id, seat=0)
    await bo.do("rename", name="Ada B")
    await ada.do("start")
    await ada.do("end_game", how="abandoned")
    for fields in ({}, {"game": 1}, {"game": 1, "seat": 0}):
        await bo.do("review", **fields)
    reviewed = [(review["game"], review["seat"]) for review in bo.received("review")]
    assert reviewed == [(2, 0), (1, 1), (1, 0)]
    assert await bo.refused("review", seat=2) == await bo.refused("review", seat=-1) == "bad_seat"


async def test_a_player_is_known_in_a_finished_hand_after_a_change_of_name(site):
    ada, bo = await site.game("Ada", "Bo")
    assert ada.room["player_ids"] is None
    await ada.do("end_game", how="abandoned")
    await bo.do("rename", name="Cy")
    assert (bo.room["players"], bo.room["player_ids"]) == (["Ada", "Bo"], [ada.id, bo.id])
    await ada.do("rematch")
    await ada.do("reseat", player=bo.id, seat=0)
    for asker, seat in ((ada, 0), (bo, 1), (await site.enter("watch", code=ada.code), None)):
        [sheet] = await parts(asker, "sheet")
        assert [line["seat"] for line in sheet["hands"]] == [seat]


async def test_a_latecomer_has_their_seat_in_every_hand_of_the_game(clocked_site):
    _, cy, _ = await late_friend(clocked_site)
    [sheet] = await parts(cy, "sheet")
    assert [line["seat"] for line in sheet["hands"]] == [1, 1, 1]
    [recap] = (await cy.do("recap", hand=2)).received("recap")
    assert (recap["seat"], recap["sides"]) == (1, [0, 1])


async def test_someone_who_sits_out_can_still_look_back(site):
    ada, bo = await site.game("Ada", "Bo")
    await ada.do("end_game", how="abandoned")
    await ada.do("rematch")
    await bo.do("sit_out", on=True)
    await ada.do("start")
    await ada.do("end_game", how="abandoned")
    assert [game["people"] for game in await games(bo)] == [
        [ada.id, None],
        [ada.id, bo.state["player"]],
    ]
    for game, seat in ((1, 1), (2, None)):
        assert (await bo.do("recap", game=game)).received("recap")[-1]["seat"] == seat
        assert await parts(bo, "replay", game=game)
        assert await parts(bo, "record", game=game)
    assert await bo.refused("review", game=2) == "no_record"


async def test_twenty_missed_hands_are_recapped_without_a_wait(tmp_path):
    async with Site(tmp_path / "data", ManualClock(), throttled=True) as site:
        [ada] = await site.game("Ada", seats=2)
        await ada.do("end_game", how="abandoned")
        back = await site.resume(ada)
        answers = [await back.ask("recap", game=1, hand=1) for _ in range(30)]
        assert [answer["type"] for answer in answers[:20]] == ["ok"] * 20
        assert answers[-1]["code"] == "rate_limited"
