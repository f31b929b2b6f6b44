"""One person on several terminals, and several people on one."""

import asyncio
import json
import re
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import pytest
from typer.testing import CliRunner
from websockets.asyncio.server import serve

from rummy_cli import people
from rummy_cli.main import app
from rummy_cli.storage.data_folder import data_folder, file_name_for
from rummy_cli.storage.device_keys import key_for, known_servers
from rummy_cli.storage.saved_seats import saved_seats
from rummy_client import Desk
from rummy_harness.servers.processes import free_port
from rummy_harness.servers.sockets import Site, give_turn
from rummy_protocol.people import AskMe, Me


@pytest.fixture
def rummy(tmp_path):
    """The command, in a thread rather than a process. `on` names another machine."""

    async def run(*arguments, on=None, answers=None, code=0):
        home = {"XDG_DATA_HOME": str(tmp_path / on), "HOME": str(tmp_path / on)} if on else {}
        words = list(map(str, arguments))
        result = await asyncio.to_thread(CliRunner().invoke, app, words, answers, home, False)
        assert result.exit_code == code, result.output
        return result

    return run


def welcome(result):
    frames = map(json.loads, result.stdout.splitlines())
    return next(frame for frame in frames if frame["type"] == "welcome")


def link_in(result):
    return re.search(r"http\S+#\w+", result.stdout)[0]


def save_as_released(server, code, token, name):
    seat = {"code": code, "token": token, "name": name, "server": server, "used_at": time.time()}
    path = data_folder() / "seats" / f"{file_name_for(token)}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(seat | {"solo": None, "finished": False}))


async def names_known(site, key=None):
    async with Desk(site.url, key or key_for(site.url)) as desk:
        return [person.name for person in (await desk.ask(AskMe(), Me)).people]


@asynccontextmanager
async def mock_server(handler, **options):
    async with serve(handler, "127.0.0.1", 0, **options) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"


def test_each_server_has_one_private_key_however_many_terminals_start():
    servers = [f"https://cards.example/{number}" for number in range(10)]
    with ThreadPoolExecutor(8) as pool:
        keys = [set(pool.map(key_for, [server] * 8)) for server in servers]
    assert keys == [{key_for(server)} for server in servers]
    assert len(set.union(*keys)) == len(servers)
    modes = {stat.S_IMODE(path.stat().st_mode) for path in (data_folder() / "devices").rglob("*")}
    assert modes == {0o700, 0o600}


async def test_a_redirect_is_followed_without_the_key():
    shown = {}

    def redirect(connection, request):
        shown[request.path] = request.headers.get("Authorization")
        if request.path != "/ws?states=lean":
            return None
        response = connection.respond(307, "")
        response.headers["Location"] = "/another/ws"
        return response

    async def stay(socket):
        await socket.wait_closed()

    async with mock_server(stay, process_request=redirect) as url, Desk(url, "k" * 32):
        assert shown == {"/ws?states=lean": f"Bearer {'k' * 32}", "/another/ws": None}


async def test_a_bot_is_nobody_then_or_later(site, rummy):
    flags = ("--server", site.url, "--seats", 2, "--target", 50, "--start-at", 1)
    await rummy("create", "--name", "Robo", "--auto", "normal", *flags)
    assert not (data_folder() / "devices").exists()
    await rummy("create", "--name", "Ada", "--server", site.url)
    assert "Robo" in (await rummy("resume", "--list")).stdout
    assert await names_known(site) == ["Ada"]
    await rummy("resume", "--name", "Robo", "--auto", "easy")  # now the name that was used last
    assert "1. Ada (you" in (await rummy("create", "--server", site.url)).stdout


async def test_released_seats_are_adopted_once_and_reach_a_linked_terminal(site, rummy):
    ada, bo = await site.game("Ada", "Bo")
    await give_turn(ada, bo)
    [later] = await site.lobby("Ada", seats=2, table_name="Sundays")
    for code, token in ((ada.code, ada.token), (later.code, later.token), ("AAAAAA", "gone")):
        save_as_released(site.url, code, token, "Ada")
    link = link_in(made := await rummy("link"))
    assert "▀" in made.stdout
    assert {(s.code, s.finished) for s in saved_seats() if s.adoption == "done"} == {
        (ada.code, False),
        (later.code, False),
        ("AAAAAA", True),
    }

    assert "--yes" in (await rummy("link", link, on="laptop", code=1)).stderr
    assert "to Ada?" in (await rummy("link", link, on="laptop", answers="n\n", code=1)).stderr
    await rummy("link", f"<{link}>", on="laptop", answers="y\n")
    await rummy("link", link, "--yes", on="third", code=4)

    waiting, lobby = (await rummy("resume", "--list", on="laptop")).stdout.splitlines()
    assert re.fullmatch(rf"{ada.code} .*Ada, {site.url}  ▶ your turn", waiting)
    assert re.fullmatch(rf'{later.code} .*in the lobby  "Sundays"', lobby)
    there = welcome(await rummy("resume", "--json", on="laptop"))
    assert (there["code"], there["seat"], there["token"] == ada.token) == (ada.code, 0, False)
    assert len((await rummy("resume", "--list", on="laptop")).stdout.splitlines()) == 2


@pytest.mark.parametrize(
    ("flags", "answers", "is_merged"),
    [
        ([], "y\ny\n", True),
        ([], "y\n\n", False),
        (["--yes"], None, False),
        (["--yes", "--merge", "al"], None, True),
    ],
)
async def test_tables_are_merged_only_when_that_is_asked(site, rummy, flags, answers, is_merged):
    await rummy("create", "--name", "Ada", "--server", site.url, on="phone")
    own = welcome(await rummy("create", "--name", "Al", "--server", site.url, "--json"))
    await rummy("link", link_in(await rummy("link", on="phone")), *flags, answers=answers)
    assert (own["code"] in (await rummy("resume", "--list", on="phone")).stdout) == is_merged
    assert await names_known(site) == (["Ada"] if is_merged else ["Ada", "Al"])


async def test_a_lost_device_is_signed_out_and_an_ended_token_is_replaced(site, rummy):
    seat = welcome(await rummy("create", "--name", "Ada", "--server", site.url, "--json", on="old"))
    recovery = link_in(await rummy("link", "--recovery", on="old"))
    await rummy("link", "--recovery", on="old", answers="n\n", code=1)
    await rummy("link", recovery, "--yes")
    await rummy("resume", seat["code"], "--token", seat["token"], "--server", site.url)

    lost = re.search(r"(\w+) +a terminal", (await rummy("me")).stdout)[1]
    await rummy("me", "--sign-out", "nosuch", code=2)
    ended = "Your recovery link no longer works"
    assert ended in (await rummy("me", "--sign-out", lost, "--yes")).stdout
    assert ended in (await rummy("me")).stdout
    await rummy("link", "--recovery")
    assert ended not in (await rummy("me")).stdout
    await rummy("resume", on="old", code=4)
    again = welcome(await rummy("resume", "--json"))
    assert (again["seat"], again["token"] == seat["token"]) == (0, False)
    assert [saved.token for saved in saved_seats()] == [again["token"]]


@pytest.mark.parametrize("is_by_itself", [False, True])
async def test_a_terminal_is_linked_again_and_its_old_key_is_not(site, rummy, is_by_itself):
    await rummy("create", "--name", "Ada", "--server", site.url, on="phone")
    await rummy("create", "--name", "Bo", "--server", site.url)
    await rummy("link", link_in(await rummy("link", on="phone")), "--yes")
    old_key = key_for(site.url)
    if is_by_itself:
        await rummy("me", "--name", "Ada", "--sign-out", "this", "--yes")
    else:
        other = re.search(r"(\w+) +a terminal", (await rummy("me", on="phone")).stdout)[1]
        await rummy("me", "--sign-out", other, "--yes", on="phone")
    await rummy("link", link_in(await rummy("link", on="phone")), "--yes")
    assert await names_known(site) == ["Ada", "Bo"]
    assert await names_known(site, old_key) == ["Bo"]


async def test_two_people_share_a_terminal(site, rummy):
    invite = welcome(await rummy("create", "--name", "Ada", "--server", site.url, "--json"))[
        "invite"
    ]
    await rummy("join", invite, "--name", "Bo")
    assert "--name" in (await rummy("me", "--forget", "--yes", code=2)).stderr
    await rummy("me", "--name", "bo", "--rename", "Bob")
    for path in (data_folder() / "seats").iterdir():
        path.unlink()
    assert "Ada and Bob" in (await rummy("resume", code=2)).stderr
    assert welcome(await rummy("resume", "--name", "bob", "--json"))["seat"] == 1

    asked = await rummy("me", "--name", "Bob", "--forget", answers="y\n")
    assert "Finished games keep the name" in asked.stderr
    assert (await names_known(site), saved_seats()) == (["Ada"], [])
    await rummy("resume", invite, "--name", "Bob", code=4)
    await rummy("me", "--sign-out", "this", "--yes")
    assert known_servers() == []


async def test_joining_twice_takes_two_seats_and_a_full_table_needs_a_flag(site, rummy):
    [ada] = await site.lobby("Ada", seats=3)
    joining = ("join", ada.welcome["invite"], "--name", "Bo", "--json")
    assert [welcome(await rummy(*joining))["seat"] for _ in range(2)] == [1, 2]
    assert len((await rummy("resume", "--list")).stdout.splitlines()) == 2
    late = ("join", ada.welcome["invite"], "--name", "Cy")
    assert "--unseated" in (await rummy(*late, code=4)).stderr
    await rummy(*late, "--unseated")
    assert "Not seated: Cy (you, wants a seat)" in (await rummy("resume", "--name", "Cy")).stdout


async def test_a_new_table_takes_a_name_and_a_pace(site, rummy):
    creating = ("create", "--name", "Ada", "--server", site.url)
    shown = (await rummy(*creating, "--table-name", "[b]Sundays", "--turn-days", 3)).stdout
    assert ("[b]Sundays · Room" in shown, "has waited 3 days" in shown) == (True, True)
    assert "calls" in (await rummy(*creating, "--slow", "--rule", "call_rummy", code=2)).stderr
    await rummy(*creating, "--table-name", "x" * 41, code=2)


async def test_the_list_keeps_what_is_saved_of_servers_that_are_away(tmp_path, rummy, monkeypatch):
    async with Site(tmp_path / "data") as site:
        code = welcome(await rummy("create", "--server", site.url, "--json"))["code"]
    await rummy("create", "--server", f"127.0.0.1:{free_port()}", code=3)
    monkeypatch.setattr(people, "_LOOK_UP_PATIENCE", 0.2)

    async def say_nothing(socket):
        await socket.wait_closed()

    async with mock_server(say_nothing) as silent:
        save_as_released(silent, "K7QF2M", "token", "Ada")
        listing = await rummy("resume", "--list")
    assert [line[:6] for line in listing.stdout.splitlines()] == ["K7QF2M", code]
    assert listing.stderr.count("Can't reach") == 2


async def test_a_server_from_before_people_is_said_to_be_too_old(rummy):
    async def refuse_as_released(socket):
        async for frame in socket:
            request = json.loads(frame)
            why = f"That message is malformed: Invalid value {request['type']!r} - at `$.type`"
            error = {"type": "error", "code": "bad_message", "message": why, "ref": request["ref"]}
            await socket.send(json.dumps(error))

    async with mock_server(refuse_as_released) as old:
        save_as_released(old, "K7QF2M", "token", "Ada")
        assert "K7QF2M" in (await rummy("resume", "--list")).stdout
        assert "too old" in (await rummy("link", code=1)).stderr
    assert [(seat.adoption, seat.finished) for seat in saved_seats()] == [("due", False)]
