"""A person keeps their places through whatever they do with devices and lists, until forgotten."""

import asyncio

import pytest
from msgspec.structs import asdict

from rummy_harness.servers.devices import Device
from rummy_harness.servers.push_service import PushService
from rummy_harness.servers.sockets import allow, finish_hand, give_turn, play_out


@pytest.fixture
def site(clocked_site):
    return clocked_site


@pytest.fixture
def _short_lists(monkeypatch):
    monkeypatch.setattr("rummy_server.people.person.MAX_TABLES", 3)


async def codes_of(device):
    return [table["code"] for table in await device.tables()]


async def rows_of(wire):
    rows = (await wire.do("standings")).received("standings")[-1]["rows"]
    return {row["name"]: row["games"] for row in rows}


async def merge(device, into):
    url = (await into.own("make_link"))["url"]
    answer = await device.reply("use_link", secret=url, merged=await device.id())
    assert [person["id"] for person in answer["people"]] == [await into.id()]


async def after_a_game(site, **fields):
    """Ada the host, Bo, and his phone, back in the lobby."""
    phone = Device(site)
    ada = await site.enter("create", name="Ada", seats=2, rules={"hands": 1}, **fields)
    bo = await phone.enter("join", code=ada.code, name="Bo")
    await finish_hand(await ada.do("start"), bo)
    return await ada.do("rematch"), bo, phone


@pytest.mark.usefixtures("_short_lists")
@pytest.mark.parametrize("slow", [False, True])
async def test_solo_games_never_push_a_familys_game_off_the_list(site, slow):
    phone = Device(site)
    ada = await phone.enter("create", name="Ada", seats=2)
    bo = await site.enter("join", code=ada.code, name="Bo")
    await give_turn(await ada.do("start"), bo)
    for _ in range(5):
        solo = await phone.enter("create", name="Ada", seats=2, slow=slow)
        await (await solo.do("start")).do("end_game", how="abandoned")
    assert (await codes_of(phone))[0] == ada.code
    await ada.plain_move()


@pytest.mark.usefixtures("_short_lists")
async def test_a_table_that_is_pushed_off_keeps_its_player_until_a_signing_out(site):
    phone = Device(site)
    first, *_ = [await phone.enter("create", name="Ada") for _ in range(4)]
    assert first.code not in await codes_of(phone)
    await first.do("start")
    await (await phone.another()).sign_out(phone)
    door = await site.connect()
    assert await door.refused("resume", code=first.code, token=first.token) == "bad_token"


@pytest.mark.usefixtures("_short_lists")
async def test_the_tables_that_are_remembered_are_bounded_and_solo_ones_go_first(site, monkeypatch):
    monkeypatch.setattr("rummy_server.people.person.MAX_UNLISTED_TABLES", 2)
    ada, _, phone = await after_a_game(site)
    await phone.own("unlist", code=ada.code)
    solos = [await phone.enter("create", name="Bo") for _ in range(7)]
    answers = [
        await (await site.connect()).ask("resume", code=s.code, token=s.token) for s in solos
    ]
    assert sum(answer["type"] == "ok" for answer in answers) == 3 + 1
    await phone.own("forget_me")
    assert await ada.seats("name") == ["Ada", None]


async def test_a_merge_joins_a_new_seat_with_old_results(site):
    ada, bo, phone = await after_a_game(site)
    await bo.do("leave")
    laptop = Device(site)
    bo = await laptop.enter("join", code=ada.code, name="Bo")
    await ada.do("start")
    await merge(laptop, phone)
    assert (await phone.enter("resume", code=ada.code)).cards == (await bo.sync())["you"]["cards"]
    assert (await codes_of(laptop), await ada.seats("label")) == ([ada.code], ["Ada", "Bo"])
    await finish_hand(ada, bo)
    assert await rows_of(ada) == {"Ada": 2, "Bo": 2}
    assert (await bo.do("recap", game=1)).received("recap")[0]["seat"] == 1


async def test_two_seats_of_one_person_become_one_player_once_either_is_given_up(site):
    ada, old, phone = await after_a_game(site)
    await ada.do("set_up", seats=3)
    laptop = Device(site)
    new = await laptop.enter("join", code=ada.code, name="Bo")
    await laptop.own("set_me", name="Robert")
    await merge(laptop, phone)
    await laptop.enter("resume", code=ada.code, token=new.token)
    assert (await ada.seats("label"), len(await laptop.people())) == (["Ada", "Bo", "Robert"], 1)
    await old.do("leave")
    assert (await rows_of(new), new.room["seats"][2]["label"]) == (
        {"Ada": 1, "Robert": 1},
        "Robert",
    )
    assert (await phone.enter("resume", code=ada.code)).seat == 2


async def test_a_merge_keeps_the_place_of_someone_who_left_a_game_and_came_back_unseated(site):
    ada, bo, phone = await after_a_game(site)
    await ada.do("start")
    await bo.do("leave")
    laptop = Device(site)
    bo = await laptop.enter("join", code=ada.code, name="Bo", unseated=True)
    await merge(laptop, phone)
    assert ((await bo.sync())["you"]["seat"], await rows_of(ada)) == (1, {"Ada": 1, "Bo": 1})
    assert await ada.seats("covered") == [False, False]


async def test_a_merge_keeps_the_notices_of_its_device_and_its_seat(site, monkeypatch):
    phone, laptop = Device(site), Device(site)
    old = await phone.enter("create", name="Ada", seats=2, slow=True)
    new = await laptop.enter("join", code=old.code, name="Ada")
    await give_turn(await old.do("start"), new)
    async with PushService() as service:
        service.be_allowed(monkeypatch)
        await laptop.own("subscribe", subscription=asdict(service.subscribe()))
        await merge(laptop, phone)
        await new.drop(old)
        await old.plain_move()
        await old.plain_move()
        assert (await service.next_push()).notice["body"] == "Ada, it is your turn."
    assert (await phone.tables())[0]["waits_for"] == "turn"


async def test_a_merge_while_asking_for_a_seat_leads_to_one_player(site):
    ada, bo, phone = await after_a_game(site)
    await bo.do("leave")
    await (await ada.do("set_up", slow=True, rules={"hands": 2})).do("start")
    laptop = Device(site)
    await laptop.enter("claim", code=ada.code, name="Bo")
    await merge(laptop, phone)
    await allow(ada)
    await play_out(site, ada)
    await site.clock.advance(2)
    assert (await phone.enter("resume", code=ada.code)).seat == 1
    assert await rows_of(ada) == {"Ada": 1, "Bo": 1}


async def test_being_forgotten_reaches_a_table_that_was_unlisted(site_on_each_store):
    phone = Device(site_on_each_store)
    ada = await phone.enter("create", name="Ada", seats=2, slow=True)
    bo = await site_on_each_store.enter("join", code=ada.code, name="Bo")
    await give_turn(await ada.do("start"), bo)
    await phone.own("unlist", code=ada.code)
    await phone.own("forget_me")
    await bo.until(lambda state: state["you"]["options"])
    assert (await bo.seats("bot"), bo.room["host_player"]) == (["normal", None], bo.id)


async def test_a_second_seat_outlasts_an_unlisting_but_not_a_forgetting(site):
    phone = Device(site)
    ada = await site.enter("create", name="Ada", seats=3)
    _, second = [await phone.enter("join", code=ada.code, name="Bo") for _ in range(2)]
    await phone.own("unlist", code=ada.code)
    assert (await site.resume(second)).seat == 2
    await phone.own("forget_me")
    assert await ada.seats("name") == ["Ada", None, None]


async def test_an_unlisted_slow_table_comes_back_when_it_waits_for_you(site):
    ada, bo, phone = await after_a_game(site, slow=True)
    await give_turn(await ada.do("start"), bo)
    await bo.drop(ada)
    await phone.own("unlist", code=ada.code)
    assert await phone.tables() == []
    await ada.plain_move()
    await ada.plain_move()
    await eventually_listed(phone)
    assert [table["waits_for"] for table in await phone.tables()] == ["turn"]


async def eventually_listed(device):
    async with asyncio.timeout(20):
        while not await device.tables():
            pass


async def test_a_claim_at_a_slow_table_is_on_its_makers_list_and_leads_back(site):
    [ada] = await site.game("Ada", seats=2, slow=True)
    phone = Device(site)
    await (await phone.enter("claim", code=ada.code, name="Cy")).close()
    [row] = await phone.tables()
    assert (row["claim"], row["note"]["words"]) == ("asked", "You have asked for a seat")

    back = await phone.enter("resume", code=ada.code)
    assert (back.state, back.received("waiting")[0]["key"]) == (None, "waiting-asked")
    await allow(ada)
    assert (await back.sync())["next_seat"] == 1
    assert [row["claim"] for row in await phone.tables()] == ["allowed"]


async def test_a_promised_seat_outlasts_the_signing_out_of_the_device_that_asked(site):
    [ada] = await site.game("Ada", seats=2, slow=True)
    phone = Device(site)
    cy = await phone.enter("claim", code=ada.code, name="Cy", watch=True)
    await allow(ada)
    await cy.sync()
    await (laptop := await phone.another()).sign_out(phone)
    assert (
        await (await site.connect()).refused("resume", code=ada.code, token=cy.token) == "bad_token"
    )
    assert (await laptop.enter("resume", code=ada.code)).state["next_seat"] == 1


async def test_a_device_is_told_truly_when_its_claim_is_opened_on_another(site):
    [ada] = await site.game("Ada", seats=2, slow=True)
    phone = Device(site)
    first = await phone.enter("claim", code=ada.code, name="Cy")
    await (await phone.another()).enter("resume", code=ada.code)
    await first.goodbye()
    assert first.received("goodbye")[0]["key"] == "goodbye-claim-moved"


async def test_merging_an_opponent_shows_nobody_the_hand_that_was_dealt_to_them(site):
    tablet, phone = Device(site), Device(site)
    bo = await tablet.enter("create", name="Bo", seats=2)
    gus = await phone.enter("join", code=bo.code, name="Gus")
    await bo.do("start")
    own_cards = (await gus.sync())["you"]["cards"]
    await merge(tablet, phone)
    await gus.do("leave")
    elsewhere = await (await phone.another()).enter("resume", code=bo.code)
    assert (elsewhere.cards, elsewhere.state["powers"]) == (own_cards, [])
