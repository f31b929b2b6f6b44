import gzip
import json
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings

from rummy_engine.refusal import Refusal
from rummy_harness.games.random_play import random_hand, seeds, tables
from rummy_harness.games.states import state_of
from rummy_protocol.text import checked_name
from rummy_protocol.wire import decode_reply, decode_request, encode, json_schema
from rummy_protocol.wording import english


def states(table, seed):
    for game, events in random_hand(table, seed):
        yield state_of(game, seat=game.turn, events=events[-3:])


@settings(max_examples=15)
@given(tables, seeds)
def test_every_state_survives_the_wire(table, seed):
    for state in states(table, seed):
        assert decode_reply(encode(state)) == state


@settings(max_examples=1)
@given(tables)
def test_a_client_passes_over_what_it_does_not_know(table):
    state = next(states(table, 0))
    newer = msgspec.to_builtins(state) | {"weather": "fine"}
    newer["events"] = [{"type": "sneezed"}, *newer["events"]]
    assert decode_reply(json.dumps(newer)) == state
    assert decode_reply('{"type":"fireworks"}') is None


def test_what_the_released_server_sent_is_still_understood():
    saved = (Path(__file__).parents[1] / "fixtures/store-v2.answers.json.gz").read_bytes()
    rooms = json.loads(gzip.decompress(saved))["sqlite"]["rooms"].values()
    frames = [arrival["state"] for room in rooms for arrival in room["arrivals"].values()]
    frames += [frame for room in rooms for answer in room["answers"] for frame in answer["frames"]]
    kinds = {type(decode_reply(json.dumps(frame))).__name__ for frame in frames}
    assert kinds >= {"State", "SheetPart", "GamesPart", "Recap"}


@pytest.mark.parametrize("name", ["A", "x" * 24, "[/x] <b>", "李明", "مريم", "👩\u200d👩\u200d👧"])
def test_a_name_is_trimmed_and_otherwise_kept(name):
    assert checked_name(f" {name}\r\n") == name


@pytest.mark.parametrize(
    "name", ["❤️♠️", "e\u0308" * 24, "👩\u200d👩\u200d👧" * 12, "\u0645\u06cc\u200c\u062e\u0648"]
)
def test_a_name_is_as_long_as_it_reads_and_may_be_pasted_in_direction_marks(name):
    assert checked_name(f"\u202a{name}\u202c ") == name


@pytest.mark.parametrize(
    "name",
    [
        *("", "  ", "x" * 25, "a\nb", "\x1b[2J", "a\x9bb", "a\u202eb"),
        *("\u200b", "\u2800 \u3164", "\u0640", "a" + "\u0308" * 200),
    ],
)
def test_other_names_are_refused(name):
    with pytest.raises(Refusal) as refused:
        checked_name(name)
    assert "A name" in english(refused.value.why)


def test_the_schema_describes_both_directions():
    definitions = json_schema()["$defs"]
    assert definitions["Join"]["required"] == ["type", "code", "name"]
    assert "pass" in definitions["Options"]["properties"]


def test_a_very_long_unknown_field_is_still_refused_in_words():
    with pytest.raises(Refusal) as refused:
        decode_request(f'{{"type": "ping", "{"x" * 4000}": 1}}')
    assert english(refused.value.why).startswith("That message is malformed")
