import asyncio

import pytest

from rummy_server.limits.fair_queue import FairQueue, TurnedAway, current_address


def join(queue, done, address, room="", seconds=1):
    async def work():
        current_address.set(address)
        turn = await queue.wait_for_turn(room)
        await asyncio.sleep(0)
        done.append(room or address)
        turn.end(seconds)

    return asyncio.create_task(work())


async def test_a_newcomer_waits_only_for_the_turn_that_has_begun():
    queue, done = FairQueue(1), []
    flood = [join(queue, done, "A", f"room {number}") for number in range(20)]
    await asyncio.gather(*flood, join(queue, done, "B"))
    assert done.index("B") == 1
    assert not queue._shares


async def test_an_addresss_rooms_take_turns():
    queue, done = FairQueue(1), []
    await asyncio.gather(*(join(queue, done, "A", room) for room in "xxxxyyz"))
    assert "".join(done) == "xxyzxyx"


async def test_addresses_get_equal_time_and_not_equal_turns():
    queue, done = FairQueue(1), []
    heavy = [join(queue, done, "A", seconds=4.5) for _ in range(3)]
    await asyncio.gather(*heavy, *(join(queue, done, "b") for _ in range(8)))
    assert "".join(done) == "AbbbbbAbbbA"


async def test_a_debt_is_not_shed_by_leaving_the_queue_between_jobs():
    queue, done = FairQueue(1), []

    async def one_by_one():
        for _ in range(2):
            await join(queue, done, "A", seconds=100)

    first = asyncio.create_task(one_by_one())
    await asyncio.gather(first, *(join(queue, done, "b") for _ in range(8)))
    assert done[-1] == "A"


async def test_an_address_has_only_so_many_turns_at_once():
    queue, done = FairQueue(2, each=1), []
    current_address.set("A")
    async with queue.turn():
        second = join(queue, done, "A")
        await join(queue, done, "B")
        assert done == ["B"]
    await second


async def test_a_full_queue_turns_away_whoever_has_most_in_it():
    queue, done = FairQueue(1, places=4), []
    jobs = [join(queue, done, address) for address in "AAAAABBB"]
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    refused = [isinstance(outcome, TurnedAway) for outcome in outcomes]
    assert refused == [False, False, True, True, True, False, False, True]


@pytest.mark.parametrize("is_granted", [False, True])
async def test_whoever_gives_up_leaves_no_turn_taken(is_granted):
    queue, done = FairQueue(1), []
    turn, waiter = await queue.wait_for_turn(), join(queue, done, "A")
    await asyncio.sleep(0)
    if is_granted:
        turn.end()
    waiter.cancel()
    await asyncio.wait([waiter])
    turn.end()
    await join(queue, done, "B")
    assert (done, queue._shares) == (["B"], {})


async def test_closing_turns_away_all_who_wait_or_come():
    queue, done = FairQueue(1), []
    async with queue.turn():
        waiter = join(queue, done, "A")
        await asyncio.sleep(0)
        queue.close()
    for job in (waiter, join(queue, done, "B")):
        with pytest.raises(TurnedAway):
            await job
