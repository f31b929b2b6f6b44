"""The client on a real pseudo-terminal."""

import asyncio
import re
from pathlib import Path

from rummy_cli.render.words import typed
from rummy_harness.servers.sockets import give_turn, mover
from rummy_harness.terminals import Terminal

COLOUR = re.compile(rb"\x1b\[(?:\d+;)*(?:3[1-8]|9[0-7])[;m]")


def at_terminal(site, player, **environment):
    flags = ("--token", player.token, "--server", site.url)
    return Terminal("resume", player.code, *flags, **environment)


async def test_others_moves_never_garble_a_half_typed_line(site):
    players = await site.game("Ada", "Bo")
    first = await mover(*players)
    async with at_terminal(site, players[1 - first.seat]) as terminal:
        await terminal.shows("'s turn.\n>")
        terminal.press("dr")
        await terminal.shows("> dr")
        await first.plain_move()
        await first.plain_move()
        await terminal.shows(lambda text: "Your turn" in text and "discarded" in text)
        await terminal.shows(lambda text: text.endswith("\n> dr") and text.count("Stock") == 1)
        terminal.press("aw\r")
        await terminal.shows("You drew")
        assert COLOUR.search(terminal.raw)


async def test_completion_history_help_and_quitting_without_colour(site):
    player = await mover(*await site.game("Ada", "Bo"))
    async with at_terminal(site, player, NO_COLOR="1") as terminal:
        await terminal.shows("Your turn")
        terminal.press("ta\t")
        await terminal.shows(lambda text: "table" in text.split("> ta")[-1])
        terminal.press("k\t")
        await terminal.shows("> take")
        terminal.press("\t")
        await terminal.shows(f"> take {typed(player.game['pile'][0])}")
        terminal.press("\r")
        await terminal.shows("You took")
        terminal.press("\x1b[A")
        await terminal.shows(lambda text: text.splitlines()[-1].startswith("> take "))
        terminal.press("\x15help\r")
        await terminal.shows("Tab completes")
        terminal.press("help rules\r")
        await terminal.shows("lists the house rules")
        assert b"They are the stock." in terminal.raw
        terminal.press("\x04")
        await terminal.shows(f"rummy resume {player.code}")
        assert await asyncio.to_thread(terminal.process.wait) == 0
        assert not COLOUR.search(terminal.raw)


async def test_a_restart_shows_reconnecting_and_then_the_same_table(site):
    player = await mover(*await site.game("Ada", "Bo"))
    async with at_terminal(site, player) as terminal:
        before = await terminal.shows("Your turn")
        await site.__aexit__()
        await terminal.shows("Reconnecting…")
        terminal.press("draw\r")
        await terminal.shows("That was not sent")
        await site.__aenter__()
        now = await terminal.shows(lambda text: "Connected again" in text and "Your turn" in text)
    assert now[now.index("Stock") :].startswith(
        before[before.index("Stock") :].partition("Your")[0]
    )


async def test_a_countdown_is_shown_running(timed_site):
    ada, bo = await timed_site.game("Ada", "Bo")
    await give_turn(bo, ada)
    await bo.drop(ada)
    await timed_site.clock.advance(10.1)
    async with at_terminal(timed_site, ada) as terminal:
        await terminal.shows(lambda text: re.search(r"A bot covers for Bo in 8\d s", text))
        terminal.press("cover\r")
        await terminal.shows("A bot is now playing for Bo.")


async def test_replay_steps_forwards_and_back():
    async with Terminal(
        "replay", Path(__file__).parents[2] / "fixtures/record-v1.json"
    ) as terminal:
        await terminal.shows("Hand 1 · 1 of")
        terminal.press("\r\r\x1b[D")
        await terminal.shows("Hand 1 · 2 of")
        terminal.press("\x1b[B")
        await terminal.shows("dealt hand 2, ")
        terminal.press("\x1b[D")
        await terminal.shows("Score after hand 1")
        terminal.press("q")
        assert await asyncio.to_thread(terminal.process.wait) == 0
