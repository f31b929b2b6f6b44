"""Rooms' lifetimes on both stores, whatever the date does."""

import logging

import pytest

from rummy_harness.servers.stores import CODE, DAY, HOUR, Machine, entries_of, fill
from rummy_server.stores.interface import LIFETIME_SECONDS, Entry, Head


@pytest.fixture
async def machine(where):
    async with Machine(where) as machine:
        yield machine


async def check_lives_for(seconds, machine, store):
    """The room is kept for so long, and is gone two days later."""
    await machine.run(seconds - 60)
    assert await entries_of(store, CODE, 0)
    await machine.run(2 * DAY + 120)
    assert await entries_of(store, CODE, 0) == []


@pytest.mark.on_a_cluster_too
async def test_a_room_is_deleted_and_logged_a_month_after_its_last_entry(machine, caplog):
    store = await machine.start()
    await fill(store, 1, code="IDLE")
    await store.add_chat("IDLE", b"hello")
    head, _ = await fill(store, 1)
    await machine.run(LIFETIME_SECONDS)
    assert await store.append(CODE, head, Entry(b"x"))
    caplog.set_level(logging.INFO, "rummy_server")
    await machine.run(DAY + 60)
    assert (await store.load("IDLE"), await store.read_chat("IDLE")) == ((0, []), [])
    assert caplog.messages == ["expired rooms deleted (1): IDLE"]
    await check_lives_for(LIFETIME_SECONDS - DAY - 60, machine, store)


@pytest.mark.on_a_cluster_too
@pytest.mark.parametrize("days", [40, 4000, -4000])
async def test_a_start_with_a_wrong_date_takes_nothing_from_a_lifetime(machine, days):
    await fill(await machine.start(), 1)
    await machine.run(LIFETIME_SECONDS - 3 * HOUR)
    store = await machine.restart(date_moves=days * DAY)
    await machine.run(2 * HOUR)
    await check_lives_for(HOUR, machine, store)


@pytest.mark.parametrize("days", [4000, -4000])
async def test_a_room_written_under_a_wrong_date_has_an_ordinary_lifetime(machine, days):
    await machine.start()
    store = await machine.restart(date_moves=days * DAY)
    await fill(store, 1)
    await machine.run(2 * HOUR)
    machine.move_date(-days * DAY)
    await check_lives_for(LIFETIME_SECONDS - 2 * HOUR, machine, store)


async def test_a_date_that_flips_back_and_forth_does_not_add_up(machine):
    store = await machine.start()
    await fill(store, 1)
    for days in [40, -40] * 6:
        machine.move_date(days * DAY)
        await machine.run(2 * HOUR)
    await check_lives_for(LIFETIME_SECONDS - DAY, machine, store)


async def test_a_loop_of_restarts_with_ever_later_dates_counts_as_about_one_gap(machine):
    await fill(await machine.start(), 1)
    for _ in range(10):
        store = await machine.restart(date_moves=40 * DAY)
        await machine.run(1)
    await check_lives_for(LIFETIME_SECONDS - HOUR, machine, store)


async def test_a_server_that_runs_one_evening_a_week_still_deletes_rooms(machine):
    store = await machine.start()
    await fill(store, 1)
    weeks = 0
    while await entries_of(store, CODE, 0) and weeks < 52:
        store = await machine.restart(date_moves=7 * DAY - 3 * HOUR)
        await machine.run(3 * HOUR)
        weeks += 1
    # Each week counts as its evening and one day.
    assert weeks == 28


async def test_servers_that_share_a_redis_count_the_same_time_once(redis):
    async with Machine(redis.url) as machine:
        stores = [await machine.start() for _ in range(3)]
        await fill(stores[0], 1)
        for _ in range(10):
            await machine.run(2 * DAY)
        await check_lives_for(LIFETIME_SECONDS - 20 * DAY, machine, stores[0])


async def test_expiry_gives_sqlites_space_back(tmp_path):
    async with Machine(tmp_path) as machine:
        store = await machine.start()
        for number in range(50):
            await store.append(str(number), Head(), Entry(b"x" * 50_000), checkpoint={})
        await machine.run(LIFETIME_SECONDS + DAY)
        assert sum(path.stat().st_size for path in tmp_path.iterdir()) < 100_000
