"""The docs' examples and tables, checked against the product."""

import asyncio
import json
import re
import runpy
import sys
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from rummy_engine import moves
from rummy_engine.events import Event
from rummy_engine.moves import Move
from rummy_engine.options import Options
from rummy_engine.refusal import RuleCode
from rummy_engine.views import GameView, SeatView
from rummy_harness.servers.processes import Rummy, run_rummy
from rummy_harness.servers.sockets import Site
from rummy_protocol.errors import ErrorCode
from rummy_protocol.replies import Occupant, RoomView
from rummy_protocol.requests import Request
from rummy_server.table.timers.pace import Pace

ROOT = Path(__file__).parent.parent
PROTOCOL = (ROOT / "docs/protocol.md").read_text()
BOTS = (ROOT / "docs/bots.md").read_text()
BOT, CLIENT = re.findall(r"```python\n(.*?)```", BOTS, re.DOTALL)


def first_cells(heading, page=PROTOCOL):
    """The first cell of each row of the table that has this heading."""
    table = page.split(f"\n| {heading} |")[1].split("\n\n")[0]
    return [row.split(" | ")[0] for row in table.splitlines()[2:]]


def quoted(cells):
    return re.findall(r"`([^`]+)`", " ".join(cells))


def assert_matches(actual, example):
    if isinstance(example, dict):
        assert "…" in example or actual.keys() == example.keys()
        for key in example.keys() - {"…"}:
            assert_matches(actual[key], example[key])
    elif isinstance(example, list):
        for pair in zip(actual, example, strict=True):
            assert_matches(*pair)
    elif example != "…":
        assert actual == example


async def test_the_first_exchange_happens_as_written(tmp_path):
    [exchange] = re.findall(r"```exchange\n(.*?)```", PROTOCOL, re.DOTALL)
    steps = re.findall(r"^([<>]) (.*(?:\n .*)*)", exchange, re.MULTILINE)
    assert len(steps) == 10
    async with Site(tmp_path, seed=await seed_where_ada_starts(tmp_path)) as site:
        wire = await site.connect()
        for direction, frame in steps:
            if direction == ">":
                await wire.socket.send(frame)
            else:
                assert_matches(await wire.receive(), json.loads(frame))


async def seed_where_ada_starts(folder):
    for seed in range(50):
        async with Site(folder, seed=seed, pace=Pace(bot_delay=60)) as site:
            [ada] = await site.game("Ada", seats=2)
            if ada.game["dealer"] == 1:
                return seed
    raise AssertionError("Ada always deals")


@pytest.mark.parametrize(
    ("heading", "union"), [("request", Request), ("move", Move), ("event", Event)]
)
def test_every_message_has_an_example_that_decodes(heading, union):
    examples = [msgspec.json.decode(text, type=union) for text in quoted(first_cells(heading))]
    assert set(map(type, examples)) == set(get_args(union))


@pytest.mark.parametrize(
    ("heading", "struct"),
    [
        ("`state.room`", RoomView),
        ("`state.game`", GameView),
        ("`state.you`", SeatView),
        ("`state.you.options`", Options),
    ],
)
def test_every_field_of_a_state_is_described(heading, struct):
    assert set(quoted(first_cells(heading))) == set(struct.__struct_encode_fields__)
    assert all(f"`{field}`" in PROTOCOL for field in Occupant.__struct_encode_fields__)


def test_every_error_code_is_described():
    assert sorted(quoted(first_cells("code"))) == sorted([*ErrorCode, *RuleCode])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_between_pages_lead_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("benchmarks/*/*.md")):
        links = re.findall(r'(?:\]\(|src=")([\w./-]*)(?:#([^)]+))?[)"]', page.read_text())
        for path, anchor in links:
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name} links to {path}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {path}#{anchor}"


@pytest.mark.parametrize("guide", ["playing.md", "hosting.md"])
def test_a_guide_uses_the_labels_of_the_page(guide):
    """Labels are in bold. A bold sentence is not one."""
    english = (ROOT / "protocol/rummy_protocol/languages/en.ftl").read_text()
    labels = re.findall(r"^page-[\w-]+ = (.*?)(?: \{ \$name \})?$", english, re.MULTILINE)
    in_bold = re.findall(r"\*\*(.+?)\*\*", (ROOT / "docs" / guide).read_text())
    assert in_bold
    assert {words for words in in_bold if not words.endswith(".")} <= set(labels)


def test_the_rules_page_is_made_from_the_catalogue():
    page = (ROOT / "docs/rules.md").read_text()
    assert runpy.run_path(str(ROOT / "scripts/update_docs.py"))["updated"](page) == page, (
        "run scripts/update_docs.py"
    )


def test_a_bot_writer_is_shown_every_move():
    examples = [eval(text, vars(moves).copy()) for text in quoted(first_cells("move", BOTS))]
    assert set(map(type, examples)) == set(get_args(Move))
    assert all(msgspec.json.decode(msgspec.json.encode(it), type=Move) == it for it in examples)


async def test_the_ten_line_client_plays_a_game(tmp_path, site):
    assert len([line for line in CLIENT.splitlines() if line]) <= 10
    (tmp_path / "mybot.py").write_text(BOT)
    (tmp_path / "robo.py").write_text(CLIENT)
    flags = ("--auto", "easy", "--seats", 2, "--hands", 2, "--json", "--server", site.url)
    async with Rummy("create", *flags) as host:
        code = (await host.frame("welcome"))["code"]
        robo = await asyncio.create_subprocess_exec(
            sys.executable, tmp_path / "robo.py", site.url, code
        )
        await host.finish()
    assert (await robo.wait(), host.states[-1]["game"]["phase"]) == (0, "game_over")


async def test_the_example_bot_plays_in_the_arena_and_at_a_table(tmp_path, monkeypatch, site):
    (tmp_path / "mybot.py").write_text(BOT)
    monkeypatch.chdir(tmp_path)
    arena = await run_rummy(
        "arena", "mybot:choose", "easy", "--games", 4, "--random-rules", "--json"
    )
    assert json.loads(arena.output)["faults"] == []
    flags = ("--auto", "mybot:choose", "--start-at", 1, "--target", 50, "--server", site.url)
    assert "wins with" in (await run_rummy("create", *flags)).output
    assert "Can't load the bot" in (await run_rummy("arena", "mybot:chose", "easy")).errors
