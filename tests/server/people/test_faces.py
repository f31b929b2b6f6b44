"""Everyone has a face, no two at a table have the same, and a person's goes where they do."""

import re
from pathlib import Path

import pytest

from rummy_bots.characters import FACE_OF
from rummy_harness.servers.devices import Device
from rummy_harness.servers.sockets import allow, finish_hand, play_out
from rummy_protocol.faces import FACES
from rummy_protocol.limits import MAX_PEOPLE


@pytest.fixture
def site(clocked_site):
    return clocked_site


async def person_with(site, face, name):
    phone = Device(site)
    await phone.enter("create", name=name)
    await phone.own("set_me", face=face)
    return phone


async def face_of(device):
    return (await device.people())[0]["face"]


async def answer(wire, type, **fields):
    return (await wire.do(type, **fields)).received(type)[-1]


def test_the_page_has_a_picture_for_each_face():
    script = Path(__file__).parents[3] / "clients/web/js/shared/faces.js"
    quoted = re.findall(r'"([^"]*)"', script.read_text())
    assert tuple(" ".join(quoted).split()) == (*FACES, *FACE_OF.values())


async def test_a_full_table_of_guests_is_given_every_face_but_the_dog(site):
    host, _ = await site.game("Ada", "Bo", seats=2)
    for number in range(len(FACES) - 3):
        await site.enter("join", code=host.code, name=f"Guest {number}", unseated=True)
    room = (await host.sync())["room"]
    faces = [player["face"] for player in room["seats"] + room["unseated"]]
    assert sorted(faces) == sorted(set(FACES) - {"dog"})

    for number in range(MAX_PEOPLE - len(room["unseated"]) - 2):
        await site.enter("join", code=host.code, name=f"Late {number}", unseated=True)
    room = (await host.sync())["room"]
    crowd = [player["face"] for player in room["seats"] + room["unseated"]]
    assert (crowd[: len(faces)], set(crowd)) == (faces, set(faces))


async def test_a_new_person_keeps_the_face_that_their_first_table_gave_them(site):
    phones = [Device(site) for _ in range(6)]
    firsts = [await phone.enter("create", name="You", key=str(n)) for n, phone in enumerate(phones)]
    given = [wire.room["seats"][0]["face"] for wire in firsts]
    assert [await face_of(phone) for phone in phones] == given
    assert len(set(given)) > 2
    second = await (await phones[0].another()).enter("create", name="You")
    assert second.room["seats"][0]["face"] == given[0]


async def test_a_chosen_face_reaches_every_table_and_device_at_once(site):
    phone = Device(site)
    tables = [await phone.enter("create", name="Ada", seats=2) for _ in range(2)]
    laptop = await phone.another()
    me = await laptop.own("set_me", face=" Polar Bear ")
    assert me["people"][0]["face"] == await face_of(phone) == "polar-bear"
    assert [await wire.seats("face") for wire in tables] == [["polar-bear", None]] * 2
    link = await phone.own("make_link")
    assert (await Device(site).reply("peek_link", secret=link["url"]))["face"] == "polar-bear"


@pytest.mark.parametrize("unknown", ["hedgehog", "", "fox fox", "🦊"])
async def test_an_unknown_face_is_refused_with_the_choices_and_changes_nothing(site, unknown):
    phone = await person_with(site, "dog", "Ada")
    refusal = await phone.own("set_me", face=unknown, name="Bo")
    assert refusal["code"] == "bad_message"
    assert "fox, panda, frog" in refusal["message"]
    assert [(person["name"], person["face"]) for person in await phone.people()] == [("Ada", "dog")]


async def test_the_later_arrival_gets_another_face_and_keeps_it_whatever_happens(site):
    adas, bos = await person_with(site, "dog", "Ada"), await person_with(site, "dog", "Bo")
    host = await site.enter("create", name="Cy", seats=4, rules={"hands": 1})
    ada = await adas.enter("join", code=host.code, name="Ada")
    bo = await bos.enter("join", code=host.code, name="Bo")
    await host.do("start")
    faces = await host.seats("face")
    assert (faces[1], len(set(faces)), await face_of(bos)) == ("dog", 4, "dog")

    await play_out(site, host, ada, bo)
    await host.do("rematch")
    await ada.do("leave")
    await site.restart()
    bo = await (await bos.another()).enter("resume", code=host.code)
    assert await bo.seats("face") == [faces[0], None, *faces[2:]]
    await adas.enter("join", code=host.code, name="Ada")
    assert await bo.seats("face") == faces


async def test_whoever_changes_to_a_face_that_is_taken_keeps_the_one_they_had(site):
    adas, bos = await person_with(site, "owl", "Ada"), await person_with(site, "dog", "Bo")
    ada = await adas.enter("create", name="Ada", seats=2)
    bo = await bos.enter("join", code=ada.code, name="Bo")
    await adas.own("set_me", face="dog")
    assert await ada.seats("face") == ["owl", "dog"]
    await bo.do("leave")
    await adas.own("set_me", face="dog")
    assert await ada.seats("face") == ["dog", None]


async def test_someone_who_comes_back_is_the_later_arrival(site):
    adas, bos = await person_with(site, "dog", "Ada"), await person_with(site, "dog", "Bo")
    host = await site.enter("create", name="Cy", seats=3, rules={"hands": 1})
    ada = await adas.enter("join", code=host.code, name="Ada")
    await play_out(site, await host.do("start"), ada)
    await host.do("rematch")
    await ada.do("leave")
    await bos.enter("join", code=host.code, name="Bo")
    await adas.enter("join", code=host.code, name="Ada", unseated=True)
    assert await host.seats("name") == ["Cy", "Bo", "Ada"]
    assert [face == "dog" for face in await host.seats("face")] == [False, True, False]


async def test_someone_who_waits_for_a_seat_sits_down_with_their_latest_face(site):
    phone = await person_with(site, "owl", "Bo")
    [ada] = await site.game("Ada", seats=2)
    await phone.enter("claim", code=ada.code, name="Bo", watch=True)
    await allow(ada)
    await phone.own("set_me", face="dog")
    await play_out(site, ada)
    bots = ada.room["seats"][1]["face"]
    assert ada.room["faces"][1] == bots
    await ada.do("deal")
    assert (await ada.seats("face"))[1] == "dog"
    assert (await answer(ada, "recap"))["faces"][1] == bots


async def test_a_person_who_is_merged_takes_the_face_of_the_one_they_turn_out_to_be(site):
    laptop, phone = await person_with(site, "dog", "Ada"), Device(site)
    ada = await phone.enter("create", name="Ada", seats=2)
    link = await laptop.own("make_link")
    await phone.reply("use_link", secret=link["url"], merged=await phone.id())
    assert await ada.seats("face") == ["dog", None]


async def test_a_finished_game_has_its_players_faces_after_they_have_gone(site):
    adas, bos = await person_with(site, "owl", "Ada"), await person_with(site, "cat", "Bo")
    ada = await adas.enter("create", name="Ada", seats=3, rules={"hands": 1})
    bo = await bos.enter("join", code=ada.code, name="Bo")
    await play_out(site, await ada.do("start"), bo)
    bot = ada.room["seats"][2]
    assert [seat["face"] for seat in ada.room["counts_for"]] == ["owl", "cat", bot["face"]]

    await ada.do("rematch")
    await ada.do("remove", player=bot["id"])
    await bos.own("forget_me")
    await adas.own("set_me", name="Adele", face="dog")
    faces = ["dog", "cat", bot["face"]]
    [game] = (await answer(ada, "games"))["games"]
    assert [seat["face"] for seat in game["counts_for"]] == faces
    assert (await answer(ada, "sheet"))["hands"][0]["faces"] == faces
    assert (await answer(ada, "recap"))["faces"] == faces
    assert (await answer(ada, "replay"))["faces"] == faces
    rows = (await answer(ada, "standings"))["rows"]
    assert {row["name"]: row["face"] for row in rows} == {"Adele": "dog", "Bo": "cat"}


async def test_an_invitation_shows_who_is_there(site):
    ada = await (await person_with(site, "dog", "Ada")).enter("create", name="Ada", seats=3)
    await ada.do("add_bot", seat=2)
    bot = ada.room["seats"][2]
    invitation = await answer(await site.connect(), "peek", code=ada.code)
    seated = [(each["seat"], each["label"], each["face"]) for each in invitation["seated"]]
    assert seated == [(0, "Ada", "dog"), (2, bot["label"], bot["face"])]
    assert (invitation["host_face"], invitation["claimable"][0]["face"]) == ("dog", bot["face"])


@pytest.mark.parametrize(("rules", "sides"), [({}, 4), ({"teams": True}, 2)])
async def test_a_listed_table_shows_who_is_there_and_how_the_game_stands(site, rules, sides):
    phone = Device(site)
    ada, *others = await site.lobby("Ada", "Bo", "Cy", seats=4, rules=rules)
    di = await phone.enter("join", code=ada.code, name="Di")
    [row] = await phone.tables()
    assert [player["face"] for player in row["seated"]] == await ada.seats("face")
    assert (row["seat"], row["hand"], row["place"]) == (3, None, None)

    await ada.do("start")
    [row] = await phone.tables()
    assert (row["hand"], row["place"]) == (1, None)

    await finish_hand(ada, *others, di)
    await ada.do("deal")
    [row], totals = await phone.tables(), ada.game["totals"]
    assert (row["hand"], [player["total"] for player in row["seated"]]) == (2, totals)
    number = sorted(totals[:sides], reverse=True).index(totals[3]) + 1
    assert row["place"] == {"number": number, "out_of": sides}
