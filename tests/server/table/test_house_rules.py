import asyncio
import json

import pytest

from rummy_engine.cards import parse_cards
from rummy_engine.dealing import Deal
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site, finish_hand, mover
from rummy_protocol.record import read_record
from rummy_protocol.replaying import replay
from rummy_server.table.timers.pace import Pace

CALL, DRAW = {"type": "call"}, {"type": "draw"}


async def test_the_host_changes_the_rules_in_the_lobby_and_everyone_reads_them(site_on_each_store):
    site = site_on_each_store
    ada, bo = await site.lobby("Ada", "Bo", seats=4, rules={"preset": "quick"})
    assert await bo.refused("set_up", rules={"jokers": 2}) == "not_host"
    assert await ada.refused("set_up", rules={"jokers": 2, "deal": 13}) == "bad_rules"
    await ada.do("set_up", rules={"teams": True, "deal": 5})
    room = (await bo.sync())["room"]
    assert room["rules_in_words"] == [
        "Play to 250 points.",
        "Deal 5 cards each.",
        "Partners sit opposite each other and share one score.",
    ]
    await ada.do("start")
    assert await ada.refused("set_up", rules={"jokers": 2}) == "already_started"
    await site.restart()
    bo = await site.resume(bo)
    assert bo.room["rules"] == room["rules"]
    assert [seat["team"] for seat in bo.room["seats"]] == [0, 1, 0, 1]


async def test_the_catalogue_needs_no_room(site):
    catalogue = (await (await site.connect()).do("catalogue")).frames[0]
    assert catalogue["presets"]["persian"] == {"jokers": 4}
    assert (catalogue["options"][0]["name"], catalogue["options"][0]["most"]) == ("target", 10_000)


@pytest.fixture
async def calling(where, monkeypatch):
    """Opens a table at which seat 0 has melded 4♥ 5♥ 6♥, and then throws the given card."""
    hands = "4H 5H 6H 7H QS  2C 4D 8S TC QD  3C 5D 9S JC KD"
    deal = Deal(1, 1, 2, (0, 0, 0), parse_cards(f"{hands}  2S  KH AS 8D"))
    monkeypatch.setattr("rummy_server.table.play.playing.first_deal", lambda *arguments: deal)
    async with Site(where, ManualClock(), pace=Pace(bot_delay=0, call_window=3)) as site:

        async def throw(card, *names):
            players = await site.game(*names, seats=3, rules={"call_rummy": True, "deal": 5})
            await players[0].move("draw")
            await players[0].move("meld", cards=["4H", "5H", "6H"])
            await players[0].move("discard", card=card)
            return site.clock, *players

        yield throw


async def test_two_calls_at_once_have_one_winner(calling):
    _, ada, *rivals = await calling("7H", "Ada", "Bo", "Cy")
    answers = await asyncio.gather(*(rival.ask("move", step=4, move=CALL) for rival in rivals))
    codes = [answer.get("code", "ok") for answer in answers]
    assert sorted(codes) == ["ok", "stale"]
    game = (await ada.sync())["game"]
    assert (game["turn"], game["barred"]) == (1 + codes.index("ok"), [])


@pytest.mark.parametrize("card", ["7H", "QS"])
async def test_a_draw_is_held_for_the_same_time_after_any_discard(calling, card):
    clock, ada, bo, _ = await calling(card, "Ada", "Bo", "Cy")
    drawing = asyncio.create_task(bo.ask("move", step=4, move=DRAW))
    for seconds in (0, 2.5, 0.4):
        await clock.advance(seconds)
        assert (await ada.sync())["game"]["step"] == 4
    await clock.advance(0.11)
    assert (await drawing)["type"] == "ok"


async def test_a_call_beats_a_draw_that_was_sent_first(calling):
    _, _, bo, cy = await calling("7H", "Ada", "Bo", "Cy")
    await bo.send("move", step=4, move=DRAW)
    await cy.sync()
    await cy.do("move", step=4, move=CALL)
    await bo.sync()
    assert [frame["code"] for frame in bo.frames if "ref" not in frame and "message" in frame] == [
        "stale"
    ]


async def test_a_false_call_does_not_spoil_a_true_one(calling):
    _, _, bo, cy = await calling("7H", "Ada", "Bo", "Cy")
    await bo.do("move", step=4, move=CALL | {"count": 2})
    await cy.do("move", step=4, move=CALL)
    assert (cy.game["turn"], cy.game["barred"]) == (2, [1])


async def test_bots_give_people_time_to_call_first(calling):
    clock, ada = await calling("7H", "Ada")
    await clock.advance(2.3)
    assert (await ada.sync())["game"]["step"] == 4
    await clock.advance(0.2)
    await ada.until(lambda state: any(event["type"] == "called" for event in state["events"]))


async def test_a_held_draw_is_answered_even_if_the_room_falls_asleep(calling):
    _, ada, bo = await calling("QS", "Ada", "Bo")
    await ada.do("cover", player=bo.id)
    drawing = asyncio.create_task(bo.ask("move", step=4, move=DRAW))
    await ada.sync()
    await ada.close()
    assert (await drawing)["type"] == "ok"


async def test_a_held_draw_does_not_hold_up_a_shutdown(tmp_path):
    async with asyncio.timeout(20), Site(tmp_path, ManualClock()) as site:
        players = await site.game("Ada", "Bo", rules={"call_rummy": True})
        for _ in range(2):
            await (await mover(*players)).plain_move()
        waiting = await mover(*players)
        await waiting.send("move", step=3, move=DRAW)
        assert (await players[1 - waiting.seat].sync())["game"]["step"] == 3
        # The server goes first, with the players still connected.
        await site.stop_server()


@pytest.mark.parametrize(("seats", "decks"), [(4, None), (5, 2), (7, None)])
async def test_decks_are_spelt_out_where_a_released_client_would_count_wrongly(site, seats, decks):
    [host] = await site.lobby("Ada", seats=seats, rules={"preset": "book"})
    assert (host.room["rules"]["decks"], host.room["preset"]) == (decks, "book")
    assert host.room["options"] == {"jokers": 2, "rediscard": False, "two_decks_from": 5}
    assert (await host.do("set_up", seats=3)).room["rules"]["decks"] is None


@pytest.mark.parametrize("preset", ["persian", "sprint"])
async def test_a_record_has_the_latest_version_and_every_option(site, preset):
    ada, bo = await site.game("Ada", "Bo", rules={"preset": preset})
    await finish_hand(ada, bo)
    await site.restart()
    record = (await (await site.resume(ada)).do("record")).received("record")[-1]["record"]
    assert (record["version"], len(record["rules"])) == (2, 25)
    assert list(replay(read_record(json.dumps(record).encode())))
