"""rummy figures."""

import asyncio
import re

from typer.testing import CliRunner

from rummy_cli.main import app
from rummy_cli.storage.device_keys import key_for
from rummy_harness.games.positions import playing
from rummy_harness.games.rigging import rig_position
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.devices import Device
from rummy_harness.servers.sockets import Site
from rummy_protocol.limits import DAY_SECONDS


async def figures(*flags):
    result = await asyncio.to_thread(CliRunner().invoke, app, ["figures", *flags])
    assert result.exit_code == 0, result.output
    return " ".join(result.output.split())


async def test_the_terminal_shows_figures_or_says_how_to_get_some(tmp_path, monkeypatch):
    assert "rummy play adds none" in await figures()
    rig_position(monkeypatch, playing("KC KD KH 2S"))
    async with Site(tmp_path / "data", ManualClock()) as site:
        terminal = Device(site)
        terminal.key = key_for(site.url)
        for level in ("easy", "normal"):
            ada = await terminal.enter(
                "create", name="Ada", seats=2, rules={"hands": 1}, bots=level
            )
            await ada.do("start")
            await ada.move("meld", cards=["KC", "KD", "KH"])
            await ada.move("discard", card="2S")
            shown = await figures("--server", site.url)
            await site.clock.advance(DAY_SECONDS)
    assert "Pepper Next up Throws cards as bait" in shown
    assert re.findall(r"(\w+) Won 1 of 1 · Beaten", shown) == ["Bramble", "Pip"]
    assert f"rummy create --bots sharp --start-at 1 --server {site.url}" in shown
    assert "Over 2 hands, your mean is 30" in shown
    assert len(re.findall(r"\d{4}-\d\d-\d\d 1 1 30", shown)) == 2
