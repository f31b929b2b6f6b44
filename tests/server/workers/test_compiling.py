"""The real bots and a real cache, from which only the part that is quickest to compile is gone."""

import asyncio
import logging
import shutil
from pathlib import Path

import pytest
from numba.core.caching import UserProvidedCacheLocator

from rummy_bots.levels import find_bot
from rummy_bots.model import compiled
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.rules import Rules
from rummy_engine.views import player_view
from rummy_harness.servers.workers import own_workers
from rummy_server.workers import bots
from rummy_server.workers.bots import BotWorkers

GAME, _ = start_hand(Rules(), first_deal(Rules(), 2, lambda limit: 0))
VIEW = player_view(GAME, GAME.turn, ())


@pytest.fixture
def missing_file(tmp_path, monkeypatch):
    find_bot("expert")
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    kernel = compiled.weigh_plays.py_func.__code__.co_filename
    cache = tmp_path / UserProvidedCacheLocator.get_suitable_cache_subpath(kernel)
    cache.mkdir()
    version = compiled.fingerprint(compiled.kernel_modules())
    for file in Path(compiled.weigh_plays.stats.cache_path).glob(f"*_{version}-*"):
        shutil.copy(file, cache)
    [index] = cache.glob("*.weigh_plays_*.nbi")
    index.unlink()
    return index


async def move(workers):
    return await workers.move("expert", VIEW, 0, "ROOM", is_slow=False)


async def test_two_servers_with_one_cache_compile_once_and_then_have_a_worker_each(
    missing_file, caplog
):
    caplog.set_level(logging.INFO)
    before, servers = own_workers(), [BotWorkers(), BotWorkers()]
    assert all(await asyncio.gather(*map(move, servers)))
    assert caplog.messages == ["the bots are compiled"]
    assert len(own_workers() - before) == 2
    for workers in servers:
        workers.close()


async def test_a_cache_that_cannot_be_written_is_logged_and_the_expert_moves(missing_file, caplog):
    caplog.set_level(logging.INFO)
    missing_file.mkdir()  # which stops even root
    workers = BotWorkers()
    assert await move(workers)
    [line] = caplog.messages
    assert "NUMBA_CACHE_DIR" in line
    workers.close()


async def test_the_time_that_a_worker_takes_to_load_does_not_make_a_hint_late(monkeypatch):
    find_bot("expert")
    workers, ready = BotWorkers(), []

    async def run(*_, **__):
        ready.append(len(workers._experts._ready))

    monkeypatch.setattr(workers._experts, "run", run)
    for seconds in (0, 100):  # it waits only so long, since the worker may be compiling
        monkeypatch.setattr(bots, "_LOADING_SECONDS", seconds)
        await workers.hints(VIEW, ("Ada", "Bo"), "ROOM")
    assert ready == [0, 1]
    workers.close()
