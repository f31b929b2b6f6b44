"""Practising a finished hand: from its deal, or from a position in it."""

import json

import pytest

from rummy_harness.servers.devices import Device
from rummy_harness.servers.owners import new_owner
from rummy_harness.servers.sockets import Site, finish_hand, play_out
from rummy_harness.servers.stores import DAY, Machine
from rummy_protocol import limits


async def link_from(player, **fields):
    return (await player.do("share_deal", **fields)).received("deal_link")[-1]


async def finished_hand(site, **fields):
    ada, bo = await site.game("Ada", "Bo", **fields)
    await finish_hand(ada, bo)
    return bo


async def test_a_friend_plays_my_cards_and_only_then_sees_my_score(timed_site):
    bo = await finished_hand(timed_site, rules={"jokers": 2}, table_name="Sunday")
    dealt = next(state for state in bo.received("state") if state["game"])
    link = await link_from(bo)
    assert link == await link_from(bo)

    friend = await (await timed_site.connect()).do("peek_deal", secret=link["url"])
    await friend.do("create", name="Cy", practice=link["url"], slow=True, seats=5)
    assert (friend.seat, friend.cards) == (1, dealt["you"]["cards"])
    assert (friend.game["pile"], friend.room["rules"]) == (dealt["game"]["pile"], bo.room["rules"])
    assert await friend.seats("bot") == ["normal", None]
    assert not friend.room["slow"]
    assert 'hand_scores": [' not in json.dumps([link, *friend.frames])

    await play_out(timed_site, friend)
    practice = friend.room["practice"]
    assert (practice["name"], practice["score"]["tallies"]) == ("Bo", bo.game["tallies"])
    assert (friend.game["phase"], friend.room["proof"]) == ("game_over", None)
    await (await friend.do("recap")).do("replay")
    assert await friend.refused("record") == "no_record"
    everything = json.dumps([link, *friend.frames])
    for private in (bo.code, bo.room["proof"]["secret"], bo.room["next_deal"], "Ada", "Sunday"):
        assert private not in everything


async def test_a_position_of_an_earlier_hand_is_as_it_was(site):
    ada, bo = await site.game("Ada", "Bo", rules={"target": 5000})
    await finish_hand(ada, bo)
    await finish_hand(await ada.do("deal"), bo)
    then = [state for state in bo.received("state") if state["you"]["options"]][-4]
    await ada.do("deal")
    link = await link_from(bo, hand=2, step=then["game"]["step"])
    again = await site.enter("create", name="Bo", practice=link["secret"])
    assert again.state["you"] == then["you"]
    assert again.game == then["game"] | {"hand": 1, "step": again.game["step"]}
    assert await bo.refused("share_deal", hand=2, step=1) == "no_record"


async def test_each_bot_keeps_its_seat(timed_site):
    ada, bo = await timed_site.game("Ada", "Bo", seats=4, rules={"teams": True, "hands": 1})
    await play_out(timed_site, ada, bo)
    again = await timed_site.enter("create", name="Ada", practice=(await link_from(ada))["secret"])
    assert await again.seats("name") == ["Ada", "Pecan", *(await ada.seats("name"))[2:]]


async def test_only_a_finished_hand_and_only_for_whoever_may_review_it(site):
    ada, bo = await site.game("Ada", "Bo")
    assert await ada.refused("share_deal") == "no_record"
    await finish_hand(ada, bo)
    watcher = await site.enter("watch", code=ada.code)
    assert await watcher.refused("share_deal", seat=0) == "not_seated"
    assert await ada.refused("share_deal", seat=2) == "bad_seat"
    await ada.do("deal")
    assert await ada.refused("share_deal", hand=2) == "no_record"


async def test_a_link_survives_spaces_and_says_when_it_is_damaged(site):
    url = (await link_from(await finished_hand(site)))["url"]
    await site.enter("create", name="Cy", practice=f" Look: {url[:-9]} \n{url[-9:].upper()}. ")
    wire, typo = await site.connect(), url[:-1] + ("1" if url[-1] == "0" else "0")
    for text, key in ((url[:-1], "damaged"), ("", "damaged"), (typo, "ended")):
        error = await wire.ask("create", name="Cy", practice=text)
        assert (error["code"], error["key"]) == ("bad_link", f"refusal-deal-link-{key}")


async def test_nobody_else_gets_in_and_it_never_becomes_a_table(site):
    ada, stranger = await site.enter("create", name="Ada", practice="today"), await site.connect()
    for kind, fields in (
        ("join", {"name": "Bo", "unseated": True, "knock": True}),
        ("claim", {"name": "Bo", "seat": 1}),
        ("watch", {"television": "key"}),
        ("peek", {}),
    ):
        assert await stranger.refused(kind, code=ada.code, **fields) == "no_such_room"
    for kind, fields in (
        ("set_up", {"slow": True}),
        ("add_bot", {"seat": 1, "level": "easy"}),
        ("end_game", {"how": "scored"}),
        ("cover", {"player": ada.id}),
        ("rematch", {}),
    ):
        assert await ada.refused(kind, **fields) == "not_host"
    await (await ada.do("entropy", entropy="c0ffee")).do("ready")
    assert ada.state["powers"] == []
    assert (await site.stored_room(ada.code)).table.player(0).entropy == ""


async def test_it_is_on_no_list_and_a_person_keeps_only_a_few(site):
    url, phone = (await link_from(await finished_hand(site)))["url"], Device(site)
    table = await phone.enter("create", name="Cy")
    today = await phone.enter("create", name="Cy", practice="today")
    tries = [
        await phone.enter("create", name="Cy", practice=url)
        for _ in range(limits.MAX_PRACTICES + 1)
    ]
    kept = [bool(await site.stored_room(each.code)) for each in (today, *tries)]
    assert kept == [True, False] + [True] * limits.MAX_PRACTICES
    assert [row["code"] for row in await phone.tables()] == [table.code]
    assert (await (await new_owner(site)).reply("server"))["table_count"] == 2


async def test_signing_out_ends_a_practices_token(site):
    phone = Device(site)
    ada = await phone.enter("create", name="Ada", practice="today")
    await (await phone.another()).sign_out(phone)
    wire = await site.connect()
    assert await wire.refused("resume", code=ada.code, token=ada.token) == "bad_token"


async def test_a_closed_server_lets_a_stranger_follow_a_link_and_no_more(site):
    url = (await link_from(await finished_hand(site)))["url"]
    await (await new_owner(site)).enter("set_server", closed=True)
    stranger = Device(site)
    await stranger.enter("create", name="Cy", practice=url)
    assert (await stranger.reply("create", name="Cy", practice="today"))["code"] == "not_known"


@pytest.mark.parametrize(
    ("settings", "code"),
    [({"people_per_address": 1}, "rate_limited"), ({"max_rooms": 5}, "server_full")],
)
async def test_practices_run_out_before_real_tables_do(tmp_path, settings, code):
    async with Site(tmp_path, throttled=code == "rate_limited", **settings) as site:
        for _ in range(5):
            wire = await site.connect()
            if (answer := await wire.ask("create", name="Ada", practice="today"))["type"] != "ok":
                break
            if code == "rate_limited":
                await wire.close()
        assert answer["code"] == code
        await wire.do("create", name="Ada")


async def test_a_practice_goes_from_the_store_in_days_and_a_link_in_a_month(where):
    async with Site(where) as site:
        secret = (await link_from(await finished_hand(site)))["secret"]
        practice = await site.enter("create", name="Cy", practice=secret)
    async with Machine(where) as machine:
        store = await machine.start()

        async def kept():
            return [bool((await store.load(n))[1]) for n in (practice.code, f"SharedDeal:{secret}")]

        assert await kept() == [True, True]
        await machine.run(4 * DAY)
        assert await kept() == [False, True]
        await machine.run(28 * DAY)
        assert await kept() == [False, False]
