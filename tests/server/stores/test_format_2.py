"""What 0.2.0 stored still opens. It wrote the stores, the backup, the record and the answers.

Each test starts the clock at the date on which the store was left.
"""

import gzip
import json
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from msgspec.structs import replace

from rummy_harness.released import known_part
from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.devices import Device
from rummy_harness.servers.push_service import PushService
from rummy_harness.servers.sockets import Site
from rummy_harness.servers.stores import DAY, client_of
from rummy_protocol.faces import FACES
from rummy_protocol.record import read_record, write_record
from rummy_protocol.replaying import replay
from rummy_server.backup import transfers
from rummy_server.push import subscriptions
from rummy_server.push.posting import Poster
from rummy_server.table.timers.pace import Pace

FIXTURES = Path(__file__).parents[2] / "fixtures"


def unpacked(name):
    return gzip.decompress((FIXTURES / name).read_bytes())


NEW_POWERS = "make_host", "confirm_owner"
NOTES = json.loads(unpacked("store-v2.answers.json.gz"))


@asynccontextmanager
async def opened(where, notes, monkeypatch):
    """The site, and a push service to which the stored subscription is diverted."""
    browser, post = notes["browser"], Poster.post
    key = ec.derive_private_key(int(browser["private_value"], 16), ec.SECP256R1())
    clock = ManualClock()
    clock.jump(notes["date"] - clock.date())
    async with PushService() as service:
        endpoint = service.subscribe().endpoint
        service._browsers[endpoint] = key, bytes.fromhex(browser["auth"])
        monkeypatch.setattr(subscriptions, "_is_at_a_push_service", browser["endpoint"].__eq__)
        monkeypatch.setattr(
            Poster,
            "post",
            lambda self, to, *rest: post(self, replace(to, endpoint=endpoint), *rest),
        )
        async with Site(where, clock, seed=2, pace=Pace(bot_delay=1, call_window=0)) as site:
            yield Released(site, service, notes)


class Released:
    def __init__(self, site, service, notes):
        self.site, self.service, self.notes = site, service, notes
        self.rooms = notes["rooms"]

    def device(self, name):
        device = Device(self.site)
        device.key = self.notes["devices"][name]["key"]
        return device

    async def arrive(self, title):
        room = self.rooms[title]
        return {
            name: await self.site.enter("resume", code=room["code"], token=token)
            for name, token in room["tokens"].items()
        }

    async def check_people(self):
        for name, device in self.notes["devices"].items():
            await check_answers(await self.device(name).connect(), device["answers"])

    async def play_to_the_end(self, *players):
        host = players[0]
        while (game := (await host.sync())["game"])["phase"] != "game_over":
            if game["hand_scores"] and not host.room["slow"]:
                await host.do("deal")
            for player in players:
                if options := ((await player.sync())["you"] or {}).get("options"):
                    plays = options["melds"] + options["lay_offs"]
                    await (player.move(**plays[0]) if plays else player.plain_move())
            await self.site.clock.advance(1)
        await host.do("record")
        [frame] = host.received("record")
        *_, last = replay(read_record(json.dumps(frame["record"]).encode()))
        assert list(last.game.totals) == game["totals"]


@pytest.fixture
async def released(where, monkeypatch):
    if isinstance(where, Path):
        where.mkdir()
        (where / "rooms.sqlite3").write_bytes(unpacked("store-v2.sqlite3.gz"))
    else:
        with client_of(where) as client:
            for name, *arguments in json.loads(unpacked("store-v2.redis.json.gz")):
                client.execute_command(name, *(each.encode("latin-1") for each in arguments))
    notes = NOTES["sqlite" if isinstance(where, Path) else "redis"]
    async with opened(where, notes, monkeypatch) as released:
        yield released


async def check_answers(wire, answers):
    await wire.sync()
    for answer in answers:
        wire.frames.clear()
        await wire.ask(**answer["request"])
        frames = [frame for frame in wire.frames if frame["type"] != "ok"]
        expected = answer["frames"]
        if answer["request"]["type"] == "tables":
            frames, expected = rows_of(*frames), rows_of(*expected)
            for row in expected.values():  # a paused slow table now waits for its host
                is_paused = row["slow"] and row["stage"] == "playing" and not row["turn"]
                row["is_waiting_for_you"] |= is_paused and row["you"] == "Ada"
        assert (len(frames), known_part(frames, expected)) == (len(expected), expected)


def rows_of(tables):
    """A slow table wakes by itself and notes what it waits for, which is a change."""
    rows = (row for row in tables["tables"] if not row.get("claim"))  # 0.2.0 listed no claim
    return {row["code"]: row | ({"at": 0} if row["slow"] else {}) for row in rows}


async def test_people_and_rooms_show_and_answer_as_they_did(released):
    await released.check_people()
    for title, room in released.rooms.items():
        players = await released.arrive(title)
        for name, wire in players.items():
            state = wire.received("state")[0]
            state["powers"] = [power for power in state["powers"] if power not in NEW_POWERS]
            shown = {"state": state, "chat": wire.received("chat")}
            assert known_part(shown, room["arrivals"][name]) == room["arrivals"][name]
        await check_answers(wire, room["answers"])


async def test_everyone_gets_a_face_which_is_the_same_before_and_after_anyone_comes(released):
    for title, room in released.rooms.items():
        door = await released.site.connect()
        await door.ask("peek", code=room["code"])
        for wire in list((await released.arrive(title)).values())[:1]:
            faces = [face for face in await wire.seats("face") if face]
            assert len(set(faces) & set(FACES)) == len(list(filter(None, wire.room["seats"])))
            for invitation in door.received("peek"):
                assert [player["face"] for player in invitation["seated"]] == faces
    for name in released.notes["devices"]:
        assert {person["face"] for person in await released.device(name).people()} <= set(FACES)


async def test_a_game_whose_seat_has_changed_hands_counts_for_who_played_most(released):
    ada, bo, cy = (await released.arrive("a seat that has changed hands")).values()
    await released.play_to_the_end(ada, bo, cy)
    await ada.do("games")
    assert ada.received("games")[0]["games"][0]["people"] == [ada.id, bo.id, cy.id]


async def test_a_lender_has_the_seat_back_after_the_borrowers_hand(released):
    room = released.rooms["a loan"]
    ada, bo, eve = (await released.arrive("a loan")).values()
    di = await released.site.enter("resume", code=room["code"], token=room["lender"])
    assert (di.state["you"], di.state["next_seat"]) == (None, eve.seat)
    await released.play_to_the_end(ada, bo, eve)
    assert (await eve.goodbye(), (await di.sync())["you"]["seat"]) == ("unseated", 2)


async def test_slow_tables_play_on_and_add_to_peoples_figures(released):
    phone = released.device("Ada's phone")
    games = (await phone.own("figures"))["overall"]["games"]
    ada, zoe = (await released.arrive("a paused slow table")).values()
    await released.play_to_the_end(await ada.do("go_on"), zoe)
    await released.play_to_the_end(*(await released.arrive("a slow table in mid-turn")).values())
    assert (await phone.own("figures"))["overall"]["games"] == games + 2


async def test_a_stored_claim_can_be_allowed(released):
    room = released.rooms["a slow lobby with a claim"]
    [bo] = (await released.arrive("a slow lobby with a claim")).values()
    asked = {"code": room["code"], "name": "Eve", "key": room["claim_key"], "watch": True}
    [claim] = bo.room["claims"]
    eve = await released.device("Eve's phone").enter("claim", **asked)
    await bo.do("answer", claim=claim["id"], allow=True)
    assert (await eve.sync())["you"]["seat"] == 1


async def test_a_stored_deadline_brings_a_reminder_and_then_a_bot(released):
    room = released.rooms["a slow table in mid-turn"]
    await released.site.pass_time(2.5 * DAY)
    while (push := await released.service.next_push()).notice["code"] != room["code"]:
        pass
    _, key_asked, *_ = released.notes["devices"]["Bo's phone"]["answers"]
    assert push.signer == key_asked["frames"][0]["key"]
    await released.site.pass_time(DAY)
    ada = (await released.arrive("a slow table in mid-turn"))["Ada"]
    assert {"type": "timed_out", "seat": 1} in ada.received("state")[0]["events"]


async def test_a_stored_recovery_link_adds_a_device(released):
    linked = await Device(released.site).reply("use_link", secret=released.notes["recovery"])
    assert [(person["name"], len(person["devices"])) for person in linked["people"]] == [("Ada", 3)]


async def test_a_stored_recovery_link_has_no_maker_so_any_signing_out_ends_it(released):
    phone = released.device("Ada's phone")
    await phone.sign_out(await phone.another())
    answer = await Device(released.site).reply("use_link", secret=released.notes["recovery"])
    assert answer["code"] == "bad_link"


async def test_its_backup_is_restored(where, monkeypatch):
    notes = NOTES["sqlite"]
    with (FIXTURES / "store-v2.backup").open("rb") as file:
        tally = await transfers.restore(file, transfers.copier_of(where), notes["date"])
    assert tally == transfers.Tally(rooms=6, people=5)
    async with opened(where, notes, monkeypatch) as released:
        await released.check_people()
        for title, room in released.rooms.items():
            *_, wire = (await released.arrive(title)).values()
            await check_answers(wire, room["answers"])
        await released.play_to_the_end(*(await released.arrive("a loan")).values())


def test_its_record_verifies():
    saved = (FIXTURES / "record-v2.json").read_bytes()
    record = read_record(saved)
    *_, last = replay(record)
    assert (record.version, last.game.phase) == (2, "game_over")
    assert last.game.totals == record.hands[-1].score.totals
    assert json.loads(write_record(record)) == json.loads(saved)
