import asyncio

from rummy_bots.levels import LEVELS, Bot
from rummy_cli.autopilot import play_seat
from rummy_client.client import Client
from rummy_harness.games.random_play import cards_named
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site, finish_hand, mover
from rummy_protocol.requests import Create, Join, Start
from rummy_server.table.timers.pace import Pace

DRAW = {"type": "draw"}


async def test_two_people_and_two_bots_play_to_500(site_on_each_store):
    url = site_on_each_store.url
    async with Client(url, Create("Ada")) as ada, Client(url, Join(ada.welcome.code, "Bo")) as bo:
        await ada.request(Start())
        await asyncio.gather(play_seat(ada, LEVELS["normal"]), play_seat(bo, LEVELS["easy"]))
    game = ada.state.game
    assert game == bo.state.game
    assert game.totals[game.winners[0]] == max(game.totals) >= 500


async def test_only_the_host_starts_and_named_bots_fill_the_seats(site):
    ada, bo = await site.lobby("Ada", "juniper", seats=6, bots="easy")
    assert await bo.refused("start") == "not_host"
    assert await ada.refused("move", step=1, move=DRAW) == "not_started"
    await ada.do("start")
    assert [seat["bot"] for seat in ada.room["seats"]] == [None, None] + ["easy"] * 4
    assert len({seat["name"].lower() for seat in ada.room["seats"]}) == 6
    assert await ada.refused("start") == "already_started"
    assert await (await site.connect()).refused("join", code=ada.code, name="Cy") == "room_full"


async def test_the_checks_run_in_order_who_step_turn_legal(site):
    players = await site.game("Ada", "Bo")
    first = await mover(*players)
    second = players[1 - first.seat]
    watcher = await site.enter("watch", code=first.code)
    illegal = {"type": "pass"}
    assert await watcher.refused("move", step=9, move=illegal) == "not_seated"
    assert await second.refused("move", step=9, move=illegal) == "stale"
    answer = await second.ask("move", step=1, move=illegal)
    name = first.room["seats"][first.seat]["name"]
    assert (answer["code"], answer["message"]) == ("not_your_turn", f"It is {name}'s turn.")
    assert await first.refused("move", step=1, move=illegal) == "stock_not_empty"
    assert (await watcher.sync())["game"]["step"] == 1


async def test_a_move_sent_from_two_tabs_is_played_once(site_on_each_store):
    player = await mover(*await site_on_each_store.game("Ada", "Bo"))
    tabs = [player, await site_on_each_store.resume(player)]
    answers = await asyncio.gather(*(tab.ask("move", step=1, move=DRAW) for tab in tabs))
    assert sorted(answer.get("code", "ok") for answer in answers) == ["ok", "stale"]
    assert [(len(tab.cards), tab.game["step"]) for tab in tabs] == [(14, 2)] * 2


async def test_the_next_hand_waits_for_everyone_even_across_a_restart(site):
    ada, bo = await site.game("Ada", "Bo")
    await bo.do("ready")  # too early, and so ignored
    await finish_hand(ada, bo)
    over = ada.game
    assert (over["phase"], over["totals"]) == ("hand_over", over["hand_scores"])
    await ada.do("ready")
    assert ada.game == over
    await site.restart()
    bo = await site.resume(bo)
    await bo.do("ready")
    assert (bo.game["hand"], bo.game["step"]) == (2, over["step"] + 1)
    assert (bo.game["dealer"], bo.game["hand_scores"]) == (1 - over["dealer"], None)
    assert [event["type"] for event in (await site.resume(ada)).state["events"]] == ["dealt"]


async def test_a_new_connection_gets_the_hand_so_far_and_nothing_hidden(site):
    players = await site.game("Ada", "Bo")
    watcher = await site.enter("watch", code=players[0].code)
    for _ in range(9):
        await (await mover(*players)).plain_move()
    await mover(*players)
    await watcher.sync()
    for wire in (*players, watcher):
        again = (
            await site.enter("watch", code=wire.code)
            if wire is watcher
            else await site.resume(wire)
        )
        heard = [e for frame in wire.frames if frame["type"] == "state" for e in frame["events"]]
        assert again.state == wire.state | {"events": heard, "room": again.room}
        hidden = {card for other in players if other is not wire for card in other.cards}
        assert not cards_named([wire.frames, again.frames]) & hidden


async def test_bots_wait_their_delay_and_sleep_while_no_player_is_connected(tmp_path):
    clock = ManualClock()
    async with Site(tmp_path, clock, pace=Pace(bot_delay=2)) as site:
        [ada] = await site.game("Ada", seats=2)
        while ada.options:
            await ada.plain_move()
        step = ada.game["step"]
        watcher = await site.enter("watch", code=ada.code)
        await clock.advance(1.1)
        await ada.close()
        await watcher.until(lambda state: not state["room"]["seats"][0]["connected"])
        assert clock.is_idle
        await clock.advance(1000)
        ada = await site.resume(ada)
        await clock.advance(1.1)
        assert (await ada.sync())["game"]["step"] == step
        await clock.advance(0.2)
        await ada.until(lambda state: state["game"]["step"] == step + 1)


async def test_a_faulty_bot_does_not_stop_the_game(site, monkeypatch, caplog):
    monkeypatch.setitem(LEVELS, "normal", Bot(lambda view, random: 1 / 0, None))
    [ada] = await site.game("Ada", seats=2)
    for _ in range(6):
        await ada.until(lambda state: state["you"]["options"])
        await ada.plain_move()
    assert "bot failed" in caplog.text
