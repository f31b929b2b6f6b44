from random import Random

import pytest

from rummy_bots.levels import LEVELS, Bot
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.processes import ServerProcess, is_running, run_rummy
from rummy_harness.servers.sockets import Site, finish_hand
from rummy_harness.servers.stores import eventually
from rummy_server.table.timers.pace import Pace
from rummy_server.workers import bots


@pytest.fixture
def moves_made_here(monkeypatch):
    """The levels that have moved in the server's own process."""
    levels = []
    for level, bot in LEVELS.items():
        spy = Bot(lambda *seen, level=level, bot=bot: levels.append(level) or bot.choose(*seen))
        monkeypatch.setitem(LEVELS, level, spy)
    return levels


async def play_a_few_turns(site):
    [ada] = await site.game("Ada", seats=2, bots="expert")
    for _ in range(4):
        await ada.until(lambda state: state["you"]["options"])
        await ada.plain_move()


async def test_an_expert_thinks_in_another_process_which_is_waited_for(site, moves_made_here):
    await play_a_few_turns(site)
    assert moves_made_here == []


async def test_a_slow_tables_expert_is_waited_for_without_limit(site, moves_made_here, monkeypatch):
    monkeypatch.setattr(bots, "_LIVE_MOVE_SECONDS", 0)
    [ada] = await site.game("Ada", seats=2, bots="expert", slow=True)
    for _ in range(4):
        await ada.until(lambda state: state["you"]["options"])
        await ada.plain_move()
    await ada.close()
    await site.until_no_room_is_open()
    assert (await site.stored_room(ada.code)).game.turn == 0
    assert moves_made_here == []


async def test_a_live_table_waits_only_so_long(site, moves_made_here, monkeypatch):
    monkeypatch.setattr(bots, "_LIVE_MOVE_SECONDS", 0)
    await play_a_few_turns(site)
    assert set(moves_made_here) == {"normal"}


async def test_an_expert_thinks_during_its_pause_and_moves_when_that_ends(tmp_path, monkeypatch):
    asked = []

    async def think(self, level, view, seed, code, is_slow):
        asked.append(view.game.step)
        return LEVELS["normal"].choose(view, Random(seed))

    monkeypatch.setattr(bots.BotWorkers, "move", think)
    async with Site(tmp_path, ManualClock(), pace=Pace(bot_delay=1)) as site:
        [ada] = await site.game("Ada", seats=2, bots="expert")
        while ada.options:
            await ada.plain_move()
        step = (await ada.sync())["game"]["step"]
        assert asked == [step]
        await site.clock.advance(0.61)
        assert ((await ada.sync())["game"]["step"], asked) == (step + 1, [step, step + 1])


async def test_a_review_is_for_a_players_own_finished_hand(site):
    five_turns_each = {"stock_out": "end_hand", "deal": 12}
    ada, *others = await site.game("Ada", "Bo", "Cy", rules=five_turns_each)
    assert await ada.refused("review") == "no_record"
    await finish_hand(ada, *others)
    assert await ada.refused("review", hand=2) == "no_record"
    assert await (await site.enter("watch", code=ada.code)).refused("review") == "not_seated"
    [review] = (await ada.do("review")).received("review")
    assert 1 <= len(review["lessons"]) <= 3  # she never melded
    assert not review["more"]
    early, whole = (await ada.do("review", early=True)).received("review")[-2:]
    assert (early["more"], early["lessons"], whole) == (True, review["lessons"][:1], review)
    typed = await run_rummy(
        "resume", ada.code, "--token", ada.token, "--server", site.url, typed="review"
    )
    assert review["lessons"][0]["words"][:40] in typed.output


async def test_thinking_processes_end_with_a_killed_server(tmp_path):
    server = ServerProcess(tmp_path)
    server.start()
    site = Site(tmp_path, port=server.port)
    await site.lobby("Ada", seats=2, bots="expert")
    await eventually(server.children)
    children = server.children()
    server.kill()
    await site.__aexit__()
    assert children
    await eventually(lambda: not any(map(is_running, children)))
