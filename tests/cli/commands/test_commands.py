import asyncio
import json
import re
import signal
import stat
import subprocess
from subprocess import DEVNULL, PIPE

import msgspec
import pytest

from rummy_cli.storage.data_folder import data_folder
from rummy_engine.catalogue import HOUSE_RULES
from rummy_engine.rules import PRESETS
from rummy_harness.servers.processes import RUMMY, Rummy, free_port, run_rummy
from rummy_protocol.wording import english

QUICKLY = ("--bot-delay", 0, "--json")
# With more seats, hands are so short that now and then a bot goes out before the player's turn.
TWO_SEATS = ("--seats", 2)


async def test_play_needs_no_server_and_runs_beside_another_play():
    arguments = ("play", "--auto", "easy", "--target", 50, "--seats", 2, "--bot-delay", 0)
    for game in await asyncio.gather(run_rummy(*arguments), run_rummy(*arguments)):
        assert game.code == 0
        assert "Score after hand 1" in game.output
        assert "wins with" in game.output
        assert "\x1b" not in game.output


async def test_resume_reopens_a_game_of_play_where_it_was_left(tmp_path):
    first = await run_rummy("play", *TWO_SEATS, *QUICKLY, typed="\ufeff# a script\r\n DRAW \r\n")
    assert first.code == 0, first.errors
    again = await run_rummy("resume", *QUICKLY)
    assert again.states[0]["game"] == first.states[-1]["game"]
    assert again.states[0]["you"] == first.states[-1]["you"]
    assert again.states[0]["game"]["phase"] == "play"
    [saved] = (data_folder() / "seats").iterdir()
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600


async def test_a_game_of_play_is_open_in_one_terminal_at_a_time():
    async with Rummy("play", *QUICKLY) as first:
        await first.frame("state", lambda state: state["game"])
        second = await run_rummy("resume")
    assert (second.code, "another terminal" in second.errors) == (4, True)


async def test_seats_are_remembered_with_their_server(site):
    ada = await run_rummy("create", "--name", "Ada", "--json", RUMMY_SERVER=site.url)
    invite = ada.frames[0]["invite"]
    await run_rummy("join", invite.lower(), "--name", "Bo", RUMMY_SERVER="wss://not.this.invalid")
    unclear = await run_rummy("resume")
    assert (unclear.code, "Ada and Bo" in unclear.errors) == (2, True)
    assert (await run_rummy("resume", "--name", "bo", "--json")).frames[0]["seat"] == 1
    assert (await run_rummy("resume", "--list")).output.count(site.url) == 2


async def test_watch_follows_a_game_to_its_end(site):
    flags = ("--json", "--server", site.url, "--auto", "normal", "--target", 50)
    async with Rummy("create", *flags) as host:
        code = (await host.frame("welcome"))["code"]
        async with Rummy("watch", code[:3], code[3:], "--server", site.url, "--json") as watcher:
            await watcher.frame("state")
            await asyncio.gather(host.finish("start\n"), watcher.finish())
    assert (watcher.code, watcher.states[-1]["game"]["phase"]) == (0, "game_over")
    assert all(state["you"] is None for state in watcher.states)


async def test_exit_codes_say_what_went_wrong(site):
    results = await asyncio.gather(
        run_rummy("play", *TWO_SEATS, *QUICKLY, typed="pass\n"),
        run_rummy("play", "--seats", 12),
        run_rummy("create", "--server", f"127.0.0.1:{free_port()}"),
        run_rummy("join", "AAAAAA", "--server", site.url),
    )
    assert [result.code for result in results] == [1, 2, 3, 4]
    causes = ["stock is empty", "seats", "Can't reach", "no room with that code"]
    for result, cause in zip(results, causes, strict=True):
        assert cause in result.errors
        assert len(result.errors.splitlines()) == 1


async def test_a_script_gives_up_on_a_server_that_stays_away(site):
    async with Rummy("create", "--json", "--server", site.url, "--patience", 0.2) as client:
        await client.frame("state")
        await site.__aexit__()
        assert await client.process.wait() == 3


async def test_serve_says_where_it_is_and_stops_cleanly(tmp_path):
    async with Rummy("serve", RUMMY_PORT="0", RUMMY_DATA=str(tmp_path)) as server:
        first_line = await server.process.stdout.readline()
        server.process.send_signal(signal.SIGTERM)
        await server.finish()
    assert b"http://127.0.0.1:" in first_line
    assert all(
        words in server.output for words in (f"SQLite, in {tmp_path}", "--lan", "--public-url")
    )
    assert (server.code, server.errors) == (0, "")


@pytest.mark.parametrize(
    "fault", ["no redis", "bad url", "bad option", "a file", "damaged", "port"]
)
async def test_serve_says_in_one_line_why_it_cannot_start(tmp_path, site, fault):
    (tmp_path / "rooms.sqlite3").write_text("not a database, but long enough to look like one")
    flags, cause = {
        "no redis": (["--redis", f"redis://127.0.0.1:{free_port()}"], "Can't open Redis"),
        "bad url": (["--redis", "localhost"], "Redis URL"),
        "bad option": (["--redis", f"redis://127.0.0.1:{free_port()}?foo=1"], "'foo'"),
        "a file": (["--data", tmp_path / "rooms.sqlite3"], "File exists"),
        "damaged": (["--data", tmp_path], "not a database"),
        "port": (["--port", site.settings.port], "already in use"),
    }[fault]
    result = await run_rummy("serve", *flags)
    assert (result.code, len(result.errors.splitlines())) == (1, 1)
    assert cause in result.errors


async def test_arena_prints_its_result():
    result = await run_rummy("arena", "easy", "Normal", "easy", "--games", 3, "--json")
    outcome = json.loads(result.output)
    assert (outcome["games"], sum(outcome["wins"]), outcome["faults"]) == (3, 3, [])


@pytest.mark.parametrize("preset", PRESETS)
async def test_each_preset_is_played_to_the_end(preset):
    flags = ("--preset", preset, "--seats", 4 if PRESETS[preset].teams else 2)
    result = await run_rummy("play", *flags, "--auto", "normal", "--bot-delay", 0)
    assert result.code == 0, result.errors
    points = int(re.search(r"wins? with (-?\d+) points", result.output)[1])
    if hands := PRESETS[preset].hands:
        assert f"Score after hand {hands} of {hands}" in result.output
    else:
        assert points >= PRESETS[preset].target


async def test_house_rules_are_chosen_changed_shown_and_resumed(site):
    flags = ("--preset", "Five-Ten", "--rule", "jokers=2", "--rule", "teams", "--server", site.url)
    created = await run_rummy("create", *flags, typed="rules joker_swap=yes target=1,000\ntable\n")
    assert "2 wild jokers" in created.output
    assert "Play to 1,000 points." in created.output
    await site.restart()
    rules = (await run_rummy("resume", "--json")).states[0]["room"]["rules"]
    chosen = {"jokers": 2, "teams": True, "joker_swap": True, "target": 1000}
    assert rules == msgspec.to_builtins(PRESETS["five_ten"]) | chosen


async def test_a_game_with_calls_is_played_to_the_end():
    flags = ("--rule", "call_rummy", "--call-window", 0.002, "--bots", "easy", "--auto", "normal")
    result = await run_rummy("play", *flags, *QUICKLY)
    assert result.code == 0, result.errors
    assert any(event["type"] == "called" for state in result.states for event in state["events"])


@pytest.mark.parametrize("command", [["play"], ["create"], ["arena", "easy", "easy"]])
async def test_a_misspelt_option_is_refused_and_help_lists_them_all(command):
    refused, helped = await asyncio.gather(
        run_rummy(*command, "--rule", "jokerz=2"), run_rummy(*command, "--help", COLUMNS="200")
    )
    assert (refused.code, "Did you mean jokers?" in refused.errors) == (2, True)
    assert all(
        f"{name}: {english(house_rule.summary)}" in helped.output
        for name, house_rule in HOUSE_RULES.items()
    )


def test_a_closed_pipe_ends_the_client_quietly():
    command = [*RUMMY, "play", "--auto=easy", "--bot-delay=0", "--json", "--preset=marathon"]
    with subprocess.Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE) as client:
        client.stdout.readline()
        client.stdout.close()
        assert client.stderr.read() == b""


async def test_the_host_runs_the_lobby_from_a_terminal(site):
    async with Rummy("create", "--name", "Ada", "--json", "--server", site.url) as ada:
        code = (await ada.frame("welcome"))["code"]
        _, cy = [await site.enter("join", code=code, name=name) for name in ("Bo Peep", "Cy")]
        await ada.frame("state", lambda state: state["room"]["seats"][2])
        lines = "kick cy", "seats 6", "bot easy 4", "move bo peep to 6", "timer 45s", "lock"
        await ada.finish("\n".join([*lines, "say [b]hi", "mute bo for all", "leave"]))
    assert (ada.code, await cy.goodbye()) == (0, "unseated"), ada.errors
    room = ada.states[-1]["room"]
    assert [seat and (seat["bot"] or seat["name"]) for seat in room["seats"]] == [
        *("Ada", None, None, "easy", None, "Bo Peep")
    ]
    assert (room["turn_seconds"], room["locked"], room["seats"][5]["silenced"]) == (45, True, True)


async def test_a_late_friend_claims_a_seat_from_a_terminal(site):
    [ada] = await site.game("Ada", seats=2)
    joining = ("join", ada.welcome["invite"], "--name", "Bo")
    assert "--claim" in (await run_rummy(*joining)).errors
    for allow, code in ((False, 4), (True, 0)):
        async with Rummy(*joining, "--claim") as bo:
            await ada.until(lambda state: state["room"]["claims"])
            await ada.do("answer", claim=ada.room["claims"][0]["id"], allow=allow)
            assert (await bo.finish()).code == code
    assert (await run_rummy("resume", "--json")).states[0]["next_seat"] == 1
    await ada.do("end_game", how="abandoned")
    await ada.do("rematch")
    assert (await run_rummy("resume", "--json")).frames[0]["seat"] == 1


async def test_a_long_record_comes_in_parts_and_save_overwrites_nothing(tmp_path):
    played = await run_rummy(
        "play", "--seats", 2, "--target", 2000, "--auto", "easy", "--bot-delay", 0
    )
    hands = played.output.count("Score after hand")
    assert played.output.count("✓ Deal checked") == hands > 10
    saving = await run_rummy("resume", typed=f"save {tmp_path}/a.json\n" * 2)
    assert "File exists" in saving.errors
    assert f"Verified: {hands} hands" in (await run_rummy("verify", tmp_path / "a.json")).output
    (tmp_path / "b.json").write_bytes((tmp_path / "a.json").read_bytes()[:-50])
    refused = await run_rummy("verify", tmp_path / "b.json")
    assert (refused.code, "cut short" in refused.errors) == (1, True)
