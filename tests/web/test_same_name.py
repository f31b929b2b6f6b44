"""The page and the server agree on which names read as one: those in one row of the vectors."""

import json
from itertools import product
from pathlib import Path

from rummy_protocol.text import name_key

ROWS = json.loads((Path(__file__).parents[1] / "vectors/names.json").read_bytes())
PAIRS = list(product([name for row in ROWS for name in row], repeat=2))
ALIKE = {pair for row in ROWS for pair in product(row, repeat=2)}


def test_on_the_server():
    assert {(one, other) for one, other in PAIRS if name_key(one) == name_key(other)} == ALIKE


def test_in_the_page(call_in_node):
    answers = call_in_node("shared/names.js", "isSameName", PAIRS)
    assert {pair for pair, is_same in zip(PAIRS, answers, strict=True) if is_same} == ALIKE
