"""A bot's name always goes with one face and one level, whatever is done at its table."""

import json
import zlib
from typing import get_args

import pytest

from rummy_bots.characters import CHARACTERS, FACE_OF
from rummy_bots.levels import LEVELS
from rummy_engine.rules import MAX_SEATS
from rummy_harness.servers.sockets import allow, play_out
from rummy_protocol.faces import FACES
from rummy_protocol.requests import BotLevel
from rummy_server.history.replay import verified


@pytest.fixture
def site(clocked_site):
    return clocked_site


def bots(wire):
    return [(seat["label"], seat["face"], seat["bot"]) for seat in wire.room["seats"][1:]]


async def answer(wire, type, **fields):
    return (await wire.do(type, **fields)).received(type)[-1]


def test_each_level_can_fill_a_table_with_faces_that_nobody_else_has():
    assert tuple(CHARACTERS) == tuple(LEVELS) == get_args(BotLevel)
    assert {len({name[0] for name in names}) for names in CHARACTERS.values()} == {MAX_SEATS - 1}
    assert len(set(FACE_OF.values()) - set(FACES)) == len(LEVELS) * (MAX_SEATS - 1)


async def test_a_table_seats_the_catalogues_characters_in_order_at_each_change_of_level(site):
    [ada] = await site.game("Ada", seats=MAX_SEATS, bots="casual")
    characters = [tuple(each.values()) for each in (await answer(ada, "catalogue"))["characters"]]
    for level in ("casual", "easy", "normal"):
        await ada.do("set_up", bots=level)
        assert bots(ada) == [each for each in characters if each[2] == level]


@pytest.mark.parametrize(("seats", "last"), [(2, "Dandelion"), (MAX_SEATS, "Pip (2)")])
async def test_a_bot_takes_a_persons_name_only_if_its_level_has_nobody_else(site, seats, last):
    [pip] = await site.game("pip", seats=seats, bots="easy")
    assert (await pip.seats("label"))[-1] == last
    assert len(set(await pip.seats("face"))) == seats


async def test_a_bot_that_covers_leaves_the_person_their_name_and_face(site):
    ada, bo = await site.game("Ada", "Bo", seats=2, bots="casual")
    before = bots(await ada.do("cover", player=bo.id))
    assert bots(await ada.do("set_up", bots="easy")) == before


async def test_a_seats_result_goes_to_the_character_who_was_dealt_most_of_it(site):
    [ada] = await site.game("Ada", seats=2, bots="easy", rules={"hands": 5})
    for level in ("casual", "easy", "easy", "normal"):
        await play_out(site, ada)
        await (await ada.do("set_up", bots=level)).do("deal")
    await play_out(site, ada)
    await site.restart()
    ada = await site.resume(ada)
    assert (ada.room["counts_for"][1]["name"], bots(ada)[0][0]) == ("Pip", "Bramble")

    await ada.do("rematch")
    dealt_to = [(name, FACE_OF[name]) for name in ("Pip", "Muffin", "Pip", "Pip", "Bramble")]
    record = json.dumps((await answer(ada, "record", game=1))["record"])
    saved = json.loads(zlib.decompress(verified(record.encode()).sheet_frames[0]))
    for sheet in (await answer(ada, "sheet", game=1), saved):
        assert [(hand["players"][1], hand["faces"][1]) for hand in sheet["hands"]] == dealt_to
        assert (sheet["counts_for"][1]["name"], sheet["counts_for"][1]["face"]) == dealt_to[0]


async def test_a_promised_seat_is_still_promised_when_its_bot_changes(site):
    [ada] = await site.game("Ada", seats=2)
    await site.enter("claim", code=ada.code, name="Bo", watch=True)
    await ada.do("add_bot", seat=1, level="casual")
    await allow(ada)
    await ada.do("add_bot", seat=1, level="easy")
    await play_out(site, ada)
    assert await (await ada.do("deal")).seats("name") == ["Ada", "Bo"]
