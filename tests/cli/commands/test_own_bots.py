"""A user's own bot as an opponent, and the arena's records."""

import asyncio
import json
import sys
from pathlib import Path

import pytest

from rummy_bots.arena.games import play_game
from rummy_bots.levels import LEVELS, Bot
from rummy_cli.commands.arena_records import saved
from rummy_cli.own_bots.bot_process import BotFault, BotProcess
from rummy_engine.dealing import start_hand
from rummy_engine.moves import Draw
from rummy_engine.rules import Rules
from rummy_engine.views import player_view
from rummy_harness.games.positions import playing
from rummy_harness.servers.processes import run_rummy
from rummy_protocol.record import BadRecord, read_record
from rummy_protocol.replaying import deal_of, replay
from rummy_protocol.wording import english
from rummy_server.history.replay import replay_frames, verified

BOTS = """
import os, sys
from rummy_bots.levels.normal import choose as normal
from rummy_engine.moves import Discard, Draw, Take

def telling(view, random):
    print("I hold", *view.you.cards, "and a server is here:", "rummy_server" in sys.modules)
    return normal(view, random)

def raising(view, random):
    return 1 / 0 if view.game.hand == 1 else telling(view, random)

def illegal(view, random):
    return Take(99)

def hanging(view, random):
    while True:
        pass

def echoing(view, random):
    print(repr(view))
    return Draw()

def silent(view, random):
    pass

def garbled(view, random):
    return Discard("ten of spades")

def vanishing(view, random):
    os._exit(3)

def asking(view, random):
    input()
"""
VIEW = player_view(playing("6C 6S 6D QC 2H", melds=["9C TC JC"]), 0, ())


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "mybot.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    return tmp_path


async def test_a_bot_that_raises_or_moves_illegally_is_reported_and_the_game_goes_on(folder):
    flags = ("--hands", 2, "--auto", "easy", "--bot-delay", 0, "--json", "--rule", "deal=13")
    game = await run_rummy("play", "--bots", "mybot:raising,mybot:illegal", *flags)
    last = game.states[-1]
    assert (game.code, last["game"]["phase"]) == (1, "game_over"), game.errors
    assert [seat["name"] for seat in last["room"]["seats"][1:]] == ["raising", "illegal"]
    assert game.errors.count("mybot:raising raised an exception") == 1
    assert 'mybot.py", line 11, in raising' in game.errors
    assert "mybot:illegal made the illegal move Take(count=99). The pile has" in game.errors
    assert "The normal bot finishes this hand for illegal" in game.errors
    assert "raising| I hold" in game.errors
    assert "a server is here: True" not in game.errors


async def test_a_script_waits_for_its_own_bot_and_resumes_against_it_from_elsewhere(
    folder, monkeypatch
):
    quickly = ("--bot-delay", 0, "--json")
    flags = ("--bots", "mybot:telling", "--opponents", 1, "--hands", 1, "--bot-pace", "Fast")
    first = await run_rummy("play", *flags, *quickly, typed="draw\n")
    assert first.code == 0, first.errors
    monkeypatch.chdir(folder.parent)
    again = await run_rummy("resume", "--auto", "easy", *quickly)
    last = again.states[-1]
    assert (again.code, last["game"]["phase"]) == (0, "game_over"), again.errors
    assert last["room"]["bot_pace"] == "fast"
    assert "mybot| I hold" in again.errors


async def test_a_bot_that_does_not_load_leaves_no_game_behind(folder):
    result = await run_rummy("play", "--bots", "mybot:chose", "--seats", 2)
    assert (result.code, result.output) == (2, "")
    assert result.errors.startswith("Can't load the bot mybot:chose: AttributeError")
    assert not list(folder.rglob("solo"))


async def test_a_bot_is_sent_the_view_as_it_is(folder):
    process, printed = BotProcess("mybot:echoing", str(folder)), []
    process.on_print = printed.append
    assert await process.choose(VIEW, 30) == Draw()
    await process.stop()
    assert printed == [repr(VIEW)]


@pytest.mark.parametrize(
    ("function", "seconds", "words"),
    [
        ("hanging", 0.05, "gave no answer in 0.05 s"),
        ("silent", 30, "returned None, which is not a move"),
        ("garbled", 30, "returned Discard(card='ten of spades'), which is not a move"),
        ("vanishing", 30, "ended its process"),
        ("asking", 30, "EOFError"),
    ],
)
async def test_each_fault_is_named(folder, function, seconds, words):
    process = BotProcess(f"mybot:{function}", str(folder))
    with pytest.raises(BotFault) as fault:
        await process.choose(VIEW, seconds)
    await process.stop()
    assert words in english(fault.value.why) + fault.value.detail


async def test_a_server_loads_no_bot_that_a_client_names(site, folder):
    [ada], stranger = await site.game("Ada", seats=2), await site.connect()
    for wire, request in [
        (stranger, {"type": "create", "name": "Eve", "bots": "mybot:telling"}),
        (ada, {"type": "set_up", "bots": "mybot:telling"}),
        (ada, {"type": "add_bot", "seat": 1, "level": "mybot:telling"}),
    ]:
        await wire.socket.send(json.dumps(request))
        while (reply := await wire.receive())["type"] != "error":
            pass
        assert reply["code"] == "bad_message"
    assert "mybot" not in sys.modules


async def test_saving_changes_no_result_and_overwrites_nothing(folder):
    arena = ("arena", "easy", "greedy", "easy", "--games", 3, "--hands", 2, "--json")
    runs = await asyncio.gather(run_rummy(*arena), run_rummy(*arena, "--save", "games"))
    plain, saving = (json.loads(run.output) | {"thinking": None} for run in runs)
    assert plain == saving
    records = [read_record(path.read_bytes()) for path in sorted(Path("games").iterdir())]
    winners = [r.hands[0].players[r.hands[-1].score.winners[0]] for r in records]
    assert [winners.count(name) for name in ("easy (1)", "greedy", "easy (2)")] == plain["wins"]
    checked, again = await asyncio.gather(
        run_rummy("verify", "games/game-3.json"), run_rummy(*arena, "--save", "games")
    )
    assert (checked.code, "with no proof" in checked.output) == (0, True)
    assert (again.code, "games is not empty" in again.errors) == (2, True)


def file_of(result, folder):
    list(saved([result], ["a", "b"], folder, 1))
    return (folder / "game-1.json").read_bytes()


RESHUFFLING = Rules(stock_out="reshuffle", hands=2, next_dealer="best_score")


def test_a_saved_game_opens_on_a_server_with_the_deals_that_were_played(tmp_path):
    result = play_game([LEVELS["easy"]] * 2, RESHUFFLING, "1")
    file = file_of(result, tmp_path)
    assert all(map(replay_frames, verified(file).packed_hands))
    for played in result.transcript.hands:
        game, _ = start_hand(RESHUFFLING, deal_of(read_record(file), played.deal.hand))
        assert game.reshuffle == played.deal.reshuffle != ()


def test_a_game_with_a_fault_is_saved_up_to_it(tmp_path):
    result = play_game([Bot(lambda view, random: Draw())] * 2, Rules(), "1")
    record = read_record(file_of(result, tmp_path))
    *_, last = replay(record)
    assert (len(last.hand.moves), last.hand.stopped, record.version) == (1, "abandoned", 2)


@pytest.mark.parametrize(
    ("tamper", "words"),
    [
        (lambda hands: hands[0]["deck"].pop(), "Hand 1, the deal: its deck or reshuffle"),
        (lambda hands: hands[1]["reshuffle"].append(0), "Hand 2, the deal: its deck or reshuffle"),
        (lambda hands: hands[0].update(dealer=-1), "Hand 1, the deal: the dealer"),
        (lambda hands: hands[1].update(dealer=1 - hands[1]["dealer"]), "Hand 2, the deal: the d"),
        (lambda hands: hands[0].update(commitment="00"), "Hand 1, the deal: its proof is missing"),
    ],
)
def test_a_deal_with_no_proof_is_still_checked(tmp_path, tamper, words):
    fields = json.loads(file_of(play_game([LEVELS["easy"]] * 2, RESHUFFLING, "1"), tmp_path))
    tamper(fields["hands"])
    with pytest.raises(BadRecord) as refused:
        list(replay(read_record(json.dumps(fields).encode())))
    assert words in english(refused.value.why)
