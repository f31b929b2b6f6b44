from rummy_engine.cards import show
from rummy_harness.games.positions import position
from rummy_harness.games.rigging import rig_position
from rummy_harness.servers.sockets import Site, mover
from rummy_server.workers import bots


async def hint_for(player, **fields):
    return (await player.do("hint", **fields)).received("hint")[-1]


async def test_a_hint_is_played_out_if_the_pool_is_in_time_and_is_then_kept(tmp_path, monkeypatch):
    async with Site(tmp_path, quick_hints=False) as site:
        players = await site.game("Ada", "Bo")
        player = next(player for player in players if player.options)
        monkeypatch.setattr(bots, "_HINT_SECONDS", 0)
        late = await hint_for(player)
        assert late["quick"]
        assert late["reason"].startswith("This is only a quick hint.")

        monkeypatch.setattr(bots, "_HINT_SECONDS", 100)
        assert await hint_for(player, quick=True) == late
        thorough = await hint_for(player)
        assert not thorough["quick"]
        assert "quick" not in thorough["reason"]

        monkeypatch.setattr(bots, "_HINT_SECONDS", 0)
        assert await hint_for(player) == thorough
        await player.move(**thorough["move"])


async def test_a_turns_hints_keep_to_the_plan_that_the_first_told(tmp_path, monkeypatch):
    rig_position(monkeypatch, position("6C 6S 2H KS", pile="6D 8H", others=("KD QC",)))
    monkeypatch.setattr(bots, "_HINT_SECONDS", 0)
    async with Site(tmp_path, quick_hints=False) as site:
        ada, _ = await site.game("Ada", "Bo")
        told = await hint_for(ada)
        assert "Then put down what scores and discard the " in told["reason"]
        monkeypatch.setattr(bots.BotWorkers, "hints", None)  # no other opinion is asked for
        await ada.move(**told["move"])
        for _ in range(2):
            await ada.move(**(await hint_for(ada))["move"])
        assert show(*ada.game["pile"]) + "." == told["reason"].split()[-1]


async def test_the_pool_is_warmed_for_a_table_with_hints_and_not_before(tmp_path, monkeypatch):
    warmed = []
    monkeypatch.setattr(bots.BotWorkers, "warm_up", lambda self: warmed.append(self))
    async with Site(tmp_path, quick_hints=False) as site:
        assert not warmed
        player = await mover(*await site.game("Ada", "Bo"))
        assert warmed
        warmed.clear()
        await player.plain_move()
        assert warmed  # and each move keeps the worker from being let go
