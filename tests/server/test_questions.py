from support.rigging import rig
from support.sockets import mover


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


async def test_a_peek_shows_an_invitation_and_disturbs_no_one(site):
    [ada] = await site.lobby("Ada", seats=3)
    wire = await (await site.connect()).do("peek", code=ada.code.lower())
    assert wire.frames[0] == {"type": "peek", "host": "Ada", "free_seats": 2, "claimable": []}
    await ada.do("set_up", locked=True)
    assert len(ada.received("state")) == 2
    assert await wire.refused("peek", code=ada.code) == "room_locked"
    assert await wire.refused("peek", code="AAAAAA") == "no_such_room"
