"""A saved record, sent in parts to be replayed."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from rummy_harness.servers.clocks import ManualClock
from rummy_harness.servers.sockets import Site
from rummy_protocol.limits import HELD_UPLOAD_BYTES, MAX_UPLOAD_BYTES, UPLOADED_BYTES
from rummy_server.history import replay

RECORD = (Path(__file__).parents[2] / "fixtures/record-v1.json").read_bytes()
PART = 3000


@pytest.fixture
async def site(tmp_path):
    """Its clock stands still, so no allowance is earned back."""
    async with Site(tmp_path, ManualClock(), throttled=True) as site:
        yield site


def part_of(file, offset):
    data = b64encode(file[offset : offset + PART]).decode()
    return {"size": len(file), "offset": offset, "data": data}


async def upload(wire, file):
    """The answer to the last part."""
    *offsets, last = range(0, len(file) or 1, PART)
    for offset in offsets:
        await wire.send("upload", **part_of(file, offset))
    return await wire.ask("upload", **part_of(file, last))


def with_first_hand(**changes):
    record = json.loads(RECORD)
    record["hands"][0] |= changes
    return json.dumps(record).encode()


async def test_the_largest_file_opens_with_no_room_and_within_the_message_limit(site):
    wire, hands = await site.connect(), json.loads(RECORD)["hands"]
    assert (await upload(wire, RECORD.ljust(MAX_UPLOAD_BYTES)))["type"] == "ok"
    [sheet] = (await wire.do("sheet", saved=True)).received("sheet")
    assert [line["score"] for line in sheet["hands"]] == [hand["score"] for hand in hands]
    parts = (await wire.do("replay", saved=True, hand=1)).received("replay")
    assert sum(len(part["steps"]) for part in parts) == 1 + len(hands[0]["moves"])
    assert await wire.refused("replay", saved=True, hand=len(hands) + 1) == "no_record"
    assert await (await site.connect()).refused("sheet", saved=True) == "no_upload"


async def test_a_record_opens_however_an_editor_has_saved_it(site):
    text = with_first_hand().decode().replace('"Ada"', '"Zoë"').replace(", ", ",\r\n")
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"):
        wire = await site.connect()
        await upload(wire, text.encode(encoding))
        [sheet] = (await wire.do("sheet", saved=True)).received("sheet")
        assert "Zoë" in sheet["hands"][0]["players"]


async def test_a_file_that_is_no_sound_record_is_refused_with_the_reason(site):
    for file, reason in (
        (b"", "not a game record"),
        (RECORD[:9000], "cut short or damaged at line"),
        (b"\x89PNG\r\n\x1a\n", "not a game record"),
        (b"[" * 100_000, "nested too deeply"),
        (with_first_hand(dealer=7), "Hand 1, the deal: the dealer should be"),
        (with_first_hand(deck=["\ud800"]), "damaged"),
        (with_first_hand(deck=["long" * 100_000]), "damaged"),
    ):
        wire = await site.connect()
        error = await upload(wire, file)
        assert (error["code"], reason in error["message"]) == ("bad_record", True), error
        assert len(json.dumps(error)) < 1000
        assert await wire.refused("sheet", saved=True) == "no_upload"


async def test_a_files_names_are_cut_to_what_a_player_could_have(site):
    wire, seats = await site.connect(), len(json.loads(RECORD)["hands"][0]["players"])
    await upload(wire, with_first_hand(players=["\ud800\u202e" + "o" * 5000] * seats))
    [sheet] = (await wire.do("sheet", saved=True)).received("sheet")
    assert sheet["hands"][0]["players"][0] == "\ufffd\ufffd" + "o" * 94


def test_verifying_is_given_up_when_it_takes_too_long(monkeypatch):
    monkeypatch.setattr(replay, "VERIFYING_SECONDS", -1)
    assert replay.verified(RECORD).key == "record-too-slow"


async def test_parts_must_fit_the_limit_the_size_and_each_other(site):
    wire = await site.connect()
    assert (
        await wire.refused("upload", size=MAX_UPLOAD_BYTES + 1, offset=0, data="") == "bad_record"
    )
    assert await wire.refused("upload", size=1, offset=0, data="AAAA") == "bad_message"
    assert await wire.refused("upload", **part_of(RECORD, PART)) == "no_upload"
    await wire.do("upload", **part_of(RECORD, 0))
    assert await wire.refused("upload", **part_of(RECORD, 2 * PART)) == "no_upload"
    assert await wire.refused("replay", saved=True) == "no_upload"


async def test_an_address_holds_only_so_many_files_and_an_old_one_makes_way(site):
    begin = {"size": MAX_UPLOAD_BYTES, "offset": 0, "data": "AAAA"}
    holders = [
        await site.enter("upload", **begin) for _ in range(HELD_UPLOAD_BYTES // MAX_UPLOAD_BYTES)
    ]
    late = await site.connect()
    assert await late.refused("upload", **begin) == "busy"
    await site.clock.advance(61)
    await late.do("upload", **begin)
    assert await holders[0].refused("upload", **begin | {"offset": 3}) == "no_upload"
    await holders[1].do("upload", **begin | {"offset": 3})


async def test_a_server_holds_only_so_many_files(site, monkeypatch):
    monkeypatch.setattr("rummy_server.history.uploads.HELD_UPLOAD_BYTES_IN_ALL", MAX_UPLOAD_BYTES)
    await site.enter("upload", size=MAX_UPLOAD_BYTES, offset=0, data="")
    assert await (await site.connect()).refused("upload", size=9, offset=0, data="") == "busy"


async def test_an_address_may_send_only_so_much(site):
    wire = await site.connect()
    for _ in range(UPLOADED_BYTES.burst // MAX_UPLOAD_BYTES):
        await wire.do("upload", size=MAX_UPLOAD_BYTES, offset=0, data="")
    assert await wire.refused("upload", size=9, offset=0, data="") == "rate_limited"
