"""kill -9, with real server and client processes, on both stores."""

import asyncio

from rummy_client.client import Client
from rummy_client.listener import Listener
from rummy_engine.moves import Discard, Draw
from rummy_harness.servers.processes import Rummy
from rummy_protocol.requests import Create, Join, Start


class Welcomes(Listener):
    count = 0

    def on_welcome(self, welcome):
        self.count += 1


async def test_everyone_is_back_in_mid_turn_without_doing_anything(server_process):
    url, heard = server_process.url, [Welcomes(), Welcomes()]
    async with (
        Client(url, Create("Ada", 2), heard[0]) as ada,
        Client(url, Join(ada.welcome.code, "Bo"), heard[1]) as bo,
    ):
        await ada.request(Start())
        await bo.until(lambda state: state.game)
        player = ada if ada.view else bo
        await player.move(Draw())
        for client in (ada, bo):
            await client.until(lambda state: state.game.step == 2)
        before = [(client.state.game, client.state.you, client.events) for client in (ada, bo)]

        server_process.kill()
        await asyncio.to_thread(server_process.start)
        for client, welcomes in zip((ada, bo), heard, strict=True):
            await client.until(lambda _, c=client, w=welcomes: w.count == 2 and c.connected)
        assert [(c.state.game, c.state.you, c.events) for c in (ada, bo)] == before

        server_process.kill()
        typed_meanwhile = asyncio.create_task(player.move(Discard(player.state.you.cards[0])))
        await asyncio.to_thread(server_process.start)
        await typed_meanwhile
        assert player.state.game.step == 3


async def test_two_terminal_clients_and_two_bots_finish_through_a_crash(server_process):
    flags = ("--json", "--auto", "normal", "--server", server_process.url)
    async with Rummy("create", "--name", "Ada", "--start-at", 2, *flags) as ada:
        code = (await ada.frame("welcome"))["code"]
        async with Rummy("join", code, "--name", "Bo", *flags) as bo:
            bo_finishes = asyncio.create_task(bo.finish())
            await ada.frame("state", lambda state: state["game"] and state["game"]["step"] > 40)
            server_process.kill()
            await asyncio.to_thread(server_process.start)
            await asyncio.gather(ada.finish(), bo_finishes)

    for client in (ada, bo):
        assert client.code == 0, client.errors
        assert sum(frame["type"] == "welcome" for frame in client.frames) == 2
        games = [state["game"] for state in client.states if state["game"]]
        assert [game["step"] for game in games] == sorted(game["step"] for game in games)
        assert len({game["step"] for game in games}) == len({str(game) for game in games})
        assert max(games[-1]["totals"]) >= 500
    assert ada.states[-1]["game"] == bo.states[-1]["game"]
    assert [seat["bot"] for seat in ada.states[-1]["room"]["seats"]] == [
        None,
        None,
        *["normal"] * 2,
    ]
