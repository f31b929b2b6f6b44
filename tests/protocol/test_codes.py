import json
from pathlib import Path

import pytest

from rummy_engine.refusal import Refusal
from rummy_protocol.codes import CODE_ALPHABET, checked_code, read_code, read_server
from rummy_protocol.wording import english

VECTORS = Path(__file__).parents[1] / "vectors/codes.json"


@pytest.mark.parametrize(("text", "code"), json.loads(VECTORS.read_bytes()).items())
def test_a_code_is_found_however_it_is_written(text, code):
    assert read_code(text) == code


@pytest.mark.parametrize("text", ["", "K7QF2", "K7QF2MM", "K7QF0M", "https://cards.example/"])
def test_other_text_holds_no_code(text):
    assert read_code(text) is None


@pytest.mark.parametrize("alike", ["0OQ", "1IL", "5S", "2Z", "8B", "6G", "UV"])
def test_codes_have_no_look_alikes(alike):
    assert len(set(alike) & set(CODE_ALPHABET)) <= 1


@pytest.mark.parametrize(
    ("text", "server"),
    [
        ("K7QF2M", None),
        ("http://[::1]:8500/r/K7QF2M", "http://[::1]:8500"),
        ("rummy join 10.0.0.2:8500/r/K7QF2M", "10.0.0.2:8500"),
        ("(https://example.org/rummy/r/K7QF2M)", "https://example.org/rummy"),
    ],
)
def test_a_link_names_its_server(text, server):
    assert read_server(text) == server


def test_a_link_to_a_deal_is_not_taken_for_a_tables():
    with pytest.raises(Refusal) as raised:
        checked_code("https://cards.example/deal/today")
    assert "browser" in english(raised.value.why)
