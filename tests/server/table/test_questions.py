from rummy_engine.views import Appraisal
from rummy_harness.games.rigging import rig
from rummy_harness.servers.sockets import mover


async def test_a_hint_moves_nothing_and_the_host_can_turn_hints_off(site):
    players = await site.game("Ada", "Bo")
    player = await mover(*players)
    assert await players[1 - player.seat].refused("hint") == "no_hint"
    [hint] = (await player.do("hint")).received("hint")
    assert hint["step"] == (await player.sync())["game"]["step"] == 1
    await player.move(**hint["move"])
    await players[0].do("set_up", hints=False)
    assert await player.refused("hint") == "no_hint"


async def test_plays_lists_every_way_to_put_a_selection_down(site, monkeypatch):
    rig(monkeypatch, "4H 5H 6H 7H 8H 9H")
    ada, bo = await site.game("Ada", "Bo")
    await ada.move("draw")
    await ada.move("meld", cards=["4H", "5H", "6H"])
    for wire, cards, kinds in (
        (ada, ["9H", "7H", "8H"], ["meld", "lay_off"]),
        (ada, ["8H"], []),
        (bo, ["7H"], []),
    ):
        await wire.do("plays", cards=cards)
        assert [move["type"] for move in wire.received("plays")[-1]["moves"]] == kinds


async def test_a_peek_and_a_waiting_claimant_are_told_who_could_answer(timed_site):
    site = timed_site
    ada, bo = await site.game("Ada", "Bo", seats=3)
    await site.restart()
    door = await site.connect()

    async def prospects(name):
        await door.do("peek", code=ada.code, name=name)
        found = door.received("peek")[-1]["prospects"]
        return found["own_seats"], found["open_seat"], found["answerer"]

    assert await prospects(" ADA") == ([0], 2, "nobody")
    di = await site.enter("claim", code=ada.code, name="Di", watch=True)
    quiet = await site.enter("claim", code=ada.code, name="Ed")
    bo = await site.resume(bo)
    assert await prospects("Bo") == ([], 2, "soon")
    await site.clock.advance(41)
    await site.resume(ada)
    await di.do("leave")
    answerers = [notice["answerer"] for notice in di.received("waiting")]
    assert answerers == ["nobody", "soon", "stand_in", "host"]
    assert len((await quiet.do("ping")).received("waiting")) == 1
    assert [claim["name"] for claim in (await bo.sync())["room"]["claims"]] == ["Ed"]


async def test_a_review_after_a_rematch_is_of_the_seat_that_was_played(site, monkeypatch):
    reviewed = []

    async def review(self, hand, seat, *_):
        reviewed.append(seat)
        return Appraisal()

    monkeypatch.setattr("rummy_server.workers.bots.BotWorkers.review", review)
    ada, bo = await site.game("Ada", "Bo")
    await ada.do("end_game", how="abandoned")
    await ada.do("rematch")
    await ada.do("set_up", seats=4)
    await ada.do("reseat", player=bo.id, seat=3)
    await bo.do("review")
    cy = await site.enter("join", code=ada.code, name="Cy")
    assert (reviewed, await cy.refused("review")) == ([1], "no_record")


async def test_a_peek_shows_an_invitation_and_disturbs_no_one(site):
    [ada] = await site.lobby("Ada", seats=3)
    wire = await (await site.connect()).do("peek", code=ada.code.lower())
    face = ada.room["seats"][0]["face"]
    assert wire.frames[0] == {
        "type": "peek",
        "host": "Ada",
        "host_face": face,
        "free_seats": 2,
        "claimable": [],
        "seated": [{"seat": 0, "label": "Ada", "face": face, "bot": None, "total": None}],
    }
    await ada.do("set_up", locked=True)
    assert len(ada.received("state")) == 2
    assert await wire.refused("peek", code=ada.code) == "room_locked"
    assert await wire.refused("peek", code="AAAAAA") == "no_such_room"
