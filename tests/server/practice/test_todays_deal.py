"""One deal a day, at which each person's first try stands."""

import asyncio

from hypothesis import given
from hypothesis import strategies as st

from rummy_harness.servers.devices import Device
from rummy_harness.servers.situations import go_back_to_a_backup
from rummy_harness.servers.sockets import Site, play_out
from rummy_harness.servers.stores import DAY
from rummy_server.people.daily import Daily, Try, with_try_begun, with_try_finished
from rummy_server.workers import bot_jobs
from rummy_server.workers.bots import BotWorkers


def dealt(device, name="Ada", **fields):
    return device.enter("create", name=name, practice="today", **fields)


async def played(device, name="Ada"):
    await play_out(device.site, wire := await dealt(device, name))
    return wire


async def played_better(device, name="Ada"):
    """Than `played`, which never melds."""
    wire = await dealt(device, name)
    while not (await wire.sync())["game"]["tallies"]:
        if wire.options and (plays := wire.options["melds"] + wire.options["lay_offs"]):
            await wire.move(**plays[0])
        elif wire.options:
            await wire.plain_move()
        await device.site.clock.advance(1)
    return wire


def points(wire):
    return wire.game["hand_scores"][0]


async def test_it_is_the_same_for_everyone_all_day_and_the_bot_answers_alike(timed_site):
    ada = await played(Device(timed_site))
    await timed_site.restart()
    bo = await played(Device(timed_site), "Bo")
    events = [[e for state in it.received("state") for e in state["events"]] for it in (ada, bo)]
    assert events[0] == events[1]
    assert len(events[0]) > 10
    timed_site.clock.jump(DAY)
    assert (await dealt(timed_site)).cards != ada.received("state")[0]["you"]["cards"]


async def test_two_servers_agree_on_it_and_another_store_has_another(redis, tmp_path):
    async with (
        Site(redis.url, seed=1) as one,
        Site(redis.url, seed=2) as two,
        Site(tmp_path / "other", seed=3) as elsewhere,
    ):
        ada, bo, cy = await asyncio.gather(*map(dealt, (one, two, elsewhere)))
        assert ada.cards == bo.cards != cy.cards


async def test_a_bad_start_is_come_back_to_from_any_device(timed_site):
    phone = Device(timed_site)
    await phone.enter("create", name="Ada")
    tablet = await phone.another()
    one, other = await asyncio.gather(dealt(phone), dealt(tablet))
    assert one.code == other.code
    await (await one.plain_move()).do("leave")
    await timed_site.clock.advance(600)
    back = await dealt(tablet)
    assert (back.code, back.game["step"]) == (one.code, 2)
    assert await back.refused("hint") == "no_hint"
    today = await phone.own("today")
    assert (today["code"], today["points"], today["streak"]) == (one.code, None, 0)


async def test_a_repeated_request_finds_its_token(site):
    phone = Device(site)
    assert (await dealt(phone, key="k")).token == (await dealt(phone, key="k")).token


async def test_a_second_try_has_hints_and_changes_nothing(clocked_site):
    phone = Device(clocked_site)
    first, second = await played(phone), await played_better(phone)
    assert points(first) != points(second)
    assert (second.room["practice"]["is_repeat"], second.room["hints"]) == (True, True)
    today = await phone.own("today")
    assert (today["code"], today["points"], today["streak"]) == (first.code, points(first), 1)
    assert (await phone.own("figures"))["overall"] is None
    assert (second.room["beaten"], await second.seats("wins")) == (None, [0, 0])


async def test_a_hand_belongs_to_the_day_of_its_deal_and_a_missed_day_ends_the_run(clocked_site):
    phone = Device(clocked_site)
    late = await dealt(phone)
    day = late.room["practice"]["day"]
    clocked_site.clock.jump(DAY)
    await played_better(phone)
    await play_out(clocked_site, late)
    yesterday = await phone.own("today", day=day)
    assert (yesterday["points"], yesterday["streak"]) == (points(late), 2)
    for streak in (2, 0):
        clocked_site.clock.jump(DAY)
        assert (await phone.own("today"))["streak"] == streak


@given(st.lists(st.booleans(), max_size=12))
def test_the_streak_is_the_days_in_a_row(has_played):
    daily, in_a_row = Daily(), 0
    for day, plays in enumerate(has_played):
        assert daily.streak(day) == in_a_row
        if plays:
            daily = with_try_finished(with_try_begun(daily, Try(day, day, str(day))), str(day), 5)
        in_a_row = in_a_row + 1 if plays else 0


async def test_scores_are_seen_by_those_who_share_a_table_until_they_go(clocked_site):
    ada, bo, cy, stranger = (Device(clocked_site) for _ in range(4))
    table = await ada.enter("create", name="Ada")
    await bo.enter("join", code=table.code, name="Bo")
    await cy.enter("join", code=table.code, name="Cy")
    worse, better = await played(bo, "Bo"), await played_better(cy, "Cy")
    await played(stranger, "Di")

    async def seen_by(device):
        return [(it["name"], it["points"]) for it in (await device.own("today"))["friends"]]

    assert await seen_by(stranger) == []
    assert await seen_by(bo) == [("Cy", points(better))]
    assert await seen_by(ada) == [("Cy", points(better)), ("Bo", points(worse))]
    await cy.own("forget_me")
    await table.do("remove", player=2)
    assert await seen_by(ada) == []


async def test_of_two_people_who_are_merged_the_earlier_try_stands(clocked_site):
    phone, tablet = Device(clocked_site), Device(clocked_site)
    await played(phone)
    clocked_site.clock.jump(DAY)
    earlier = await played(tablet)
    await played_better(phone)
    link = await phone.own("make_link")
    await tablet.reply("use_link", secret=link["url"], merged=await tablet.id())
    today = await phone.own("today")
    assert (today["points"], today["streak"]) == (points(earlier), 2)
    assert await phone.tables() == []


async def test_a_restore_keeps_the_deal_and_a_try_in_play(clocked_site):
    phone = Device(clocked_site)
    ada = await (await dealt(phone)).plain_move()
    await go_back_to_a_backup(clocked_site)
    assert (await clocked_site.resume(ada)).cards == ada.cards
    assert (await dealt(phone)).code == ada.code
    assert (await dealt(clocked_site)).cards == ada.received("state")[0]["you"]["cards"]


async def test_the_expert_plays_it_once(site, monkeypatch):
    levels = []

    async def move(self, level, view, seed, code, *, is_slow):
        levels.append((view.you.seat, level))
        return bot_jobs.move("normal", view, seed)  # the real one would have to be compiled

    monkeypatch.setattr(BotWorkers, "move", move)
    visitor = Device(site)
    assert (await visitor.reply("today", wait=True))["expert"] is None
    await dealt(site)
    assert (await visitor.reply("today"))["expert"] is None
    one, other = await asyncio.gather(*(visitor.reply("today", wait=True) for _ in range(2)))
    moves = len(levels)
    await site.restart()
    assert one["expert"] == other["expert"] == (await visitor.reply("today", wait=True))["expert"]
    assert isinstance(one["expert"], int)
    assert (set(levels), len(levels)) == ({(0, "expert"), (1, "normal")}, moves)
