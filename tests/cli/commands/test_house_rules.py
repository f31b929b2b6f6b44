"""Rules, card values, a game's length and the bots' settings, in the terminal."""

import asyncio
import json
import re

from rummy_bots.game_length import Estimate, Forecast
from rummy_cli.people import desk_at, people_at
from rummy_engine.rules import deck_count
from rummy_harness.games.positions import playing
from rummy_harness.games.rigging import rig_position
from rummy_harness.servers.processes import free_port, run_rummy
from rummy_harness.terminals import Terminal
from rummy_protocol.people import Me, SetMe
from rummy_server.help.game_length import Forecasts


def squeezed(text):
    return [" ".join(line.split()) for line in text.splitlines()]


async def test_a_game_of_so_many_hands_shows_those_and_no_target(evening):
    [ada] = await evening.lobby("Ada", seats=2)
    assert "New rule: Play 2 hands" in await ada.type("rules hands=2")
    assert "The target plays no part until rules hands=off" in await ada.type("rules target=50")
    assert "lobby · 2 hands ─" in await ada.board()
    assert await ada.type("rules hands=off") == "New rule: Play to 50 points.\n"
    await ada.type("rules sprint")
    await ada.type("start")
    assert "· hand 1 of 3 ─" in await ada.board()
    await evening.finish_hand(ada)
    assert "Score after hand 1 of 3" in await ada.account()


async def test_decks_that_follow_from_the_seats_are_not_shown_as_chosen(evening):
    [ada] = await evening.lobby("Ada", seats=4)
    assert "Use two decks for 5 or more" in await ada.type("rules book")
    assert "New rule" not in await ada.type("seats 5")
    assert ada.state.room.rules.decks == 2
    assert "decks=2" not in await ada.type("rules")
    assert await ada.type("rules decks=2") == "New rule: Two decks.\n"


async def test_the_tables_card_values_can_be_seen_in_a_game(evening):
    ada, bo = await evening.lobby("Ada", "Bo")
    await ada.type("rules queen_of_spades_points=40 held_scoring=five_ten jokers=1 joker_points=25")
    await ada.type("start")
    assert squeezed(await bo.type("values")) == [
        "On table Left in hand",
        "2 to 9 2 to 9 -5",
        "10 to king 10 -10",
        "Queen of spades 40 -40",
        "Ace 15 -15",
        "Low ace 1",
        "Joker 25 -25",
    ]


async def test_the_host_sets_the_bots_levels_and_pace_during_a_game(evening):
    ada, bo = await evening.lobby("Ada", "Bo", seats=4)
    await ada.type("bot normal 3")
    await ada.type("start")

    def levels():
        return [seat.bot for seat in ada.state.room.seats[2:]]

    assert "Teak Plants cards" in " ".join((await ada.type("bots")).split())
    told = await ada.type("bots Easy")
    assert "Dandelion, a bot, sat down" in told
    assert told.count("(easy): Looks only a few cards") == 1
    assert levels() == ["easy", "easy"]
    assert "Name the bot too" in await ada.type("bot normal")
    await ada.type("bot normal 4")
    assert levels() == ["easy", "normal"]
    assert "Choose from relaxed, normal, fast" in await ada.type("pace quick")
    await ada.type("pace relaxed")
    assert "relaxed pace" in await bo.type("pace")
    assert "host" in await bo.type("pace fast")
    assert ada.state.room.bot_pace == "relaxed"


async def test_a_win_against_bots_offers_the_next_level(evening, monkeypatch):
    rig_position(monkeypatch, playing("KC KD KH", others=("3H 8D",)))
    [ada] = await evening.lobby("Ada", seats=2)
    await ada.type("rules hands=1")
    await ada.type("bot easy")
    await ada.type("start")
    assert "First win a game" in await ada.type("climb")
    await ada.type("meld kc kd kh")
    offer = "You beat the easy level! Type climb to play the casual level. Muffin (casual): Digs"
    assert offer in " ".join((await ada.board()).split())
    await ada.type("climb")
    assert (ada.state.room.seats[1].name, ada.state.game.phase) == ("Muffin", "play")


async def test_ok_makes_the_hinted_move_once_and_never_a_stale_one(evening):
    players = await evening.game("Ada", "Bo")
    [mover] = [player for player in players if player.client.has_turn]
    assert "no hint to follow" in await mover.type("ok")
    assert "Type ok to make that move" in await mover.type("hint")
    assert re.match("You (drew|took)", await mover.type("OK"))
    assert "moved on since that hint" in await mover.type("ok")
    await mover.type("hint")
    await evening.play_on(*players)
    await evening.play_on(*players)
    await mover.sync()
    step = mover.state.game.step
    assert "moved on since that hint" in await mover.type("ok")
    assert mover.state.game.step == step


async def test_sort_melds_puts_melds_first_and_then_pairs(evening, monkeypatch):
    rig_position(monkeypatch, playing("2C 9C KC 9D 4H 5H 6H QS"))
    ada, _ = await evening.game("Ada", "Bo")
    await ada.type("sort melds")
    assert "4♥ 5♥ 6♥  9♣ 9♦  " in await ada.type("table")
    await ada.type("sort")
    assert "2♣ 9♣ K♣  9♦  " in await ada.type("table")


async def test_kept_rules_are_used_only_when_they_are_named(site):
    create = ("create", "--name", "Ada", "--json", "--server", site.url)
    await run_rummy(*create)
    kept = [{"name": "Gran's way", "options": {"queen_of_spades_points": 40, "jokers": 1}}]
    settings = {"kept rules": json.dumps(kept), "last rules": json.dumps(kept[0])}
    async with desk_at(site.url) as desk:
        [ada] = await people_at(desk)
        await desk.ask(SetMe(ada.id, settings=settings), Me)
    named, usual, misnamed = await asyncio.gather(
        run_rummy("play", "--kept", "gran's way", "--rule", "jokers=2", "--json"),
        run_rummy(*create),
        run_rummy(*create, "--kept", "Gran"),
    )
    assert named.states[0]["room"]["options"] == {"queen_of_spades_points": 40, "jokers": 2}
    assert usual.states[0]["room"]["options"] == {}
    assert (misnamed.code, "You have Gran's way." in misnamed.errors) == (2, True)


async def test_kept_rules_on_a_server_that_is_out_of_reach_blame_the_server():
    server = f"http://127.0.0.1:{free_port()}"
    ended = await run_rummy("create", "--kept", "Gran", "--server", server)
    assert (ended.code, f"Can't reach a server at {server}" in ended.errors) == (3, True)


async def test_a_lobby_of_six_says_how_long_it_will_take_and_suggests_a_second_deck(
    site, monkeypatch
):
    long, short = Estimate(29, 20, 38), Estimate(13, 10, 16)
    by_decks = {1: Forecast(long, short), 2: Forecast(short)}
    monkeypatch.setattr(Forecasts, "known", lambda _, *table: by_decks[deck_count(*table)])
    async with Terminal("create", "--name", "Ada", "--seats", 6, "--server", site.url) as terminal:
        before = await terminal.shows("With two decks it would take about 13.")
        assert "This game will take about 29 hands." in before
        terminal.press(re.search(r"Type (rules .*)\.", before)[1] + "\r")
        await terminal.shows(lambda text: "about 13 hands." in text and "With two" not in text)
