import codecs
import json
import re
from pathlib import Path

import pytest

from rummy_protocol.record import BadRecord, read_record, write_record
from rummy_protocol.replaying import replay
from rummy_protocol.wording import english

SAVED = (Path(__file__).parents[1] / "fixtures/record-v1.json").read_bytes()


def test_a_stored_record_opens_and_verifies():
    record = read_record(SAVED)
    *_, last = replay(record)
    assert (last.game.phase, last.game.totals) == ("game_over", record.hands[-1].score.totals)
    assert read_record(write_record(record)) == record


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n"),
        lambda data: json.dumps(json.loads(data), indent="\t", sort_keys=True).encode(),
        lambda data: data.decode().encode("utf-16"),
    ],
)
def test_a_record_that_an_editor_has_saved_reads_the_same(resave):
    assert read_record(resave(SAVED)) == read_record(SAVED)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (SAVED[:2000], r"cut short or damaged at line \d+, column \d+"),
        (b"", "not a game record"),
        (b"A shopping list", "not a game record"),
        (b"[1, 2]", "not a game record"),
        (b"\xff\xfe\xfd", "not a game record"),
        (SAVED[:2000] + b"\xc3", "damaged at byte 2001"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=range(7),
)
def test_other_files_are_refused(data, words):
    with pytest.raises(BadRecord) as refused:
        read_record(data)
    assert re.search(words, english(refused.value.why))


@pytest.mark.parametrize(
    ("tamper", "words"),
    [
        (lambda r: r.update(version=3), "newer rummy"),
        (lambda r: r.update(version=2), "an older rummy must have saved it"),
        (lambda r: r["rules"].update(hands=4), "its rules need version 2"),
        (lambda r: r["rules"].update(jokers=10**9), "Its rules: jokers"),
        (lambda r: r["hands"].pop(), "hand_count"),
        (lambda r: r["hands"].reverse(), "Hand 1, its number"),
        (lambda r: r["hands"][1]["deck"].reverse(), "Hand 2, the deal: the deck"),
        (lambda r: r["hands"][1]["deck"].append("ZZ"), r"\$.hands\[1\].deck\["),
        (lambda r: r["hands"][1]["proof"].update(secret="00"), "Hand 2, the deal: the secret"),
        (lambda r: r["hands"][1]["proof"].update(secret="xyz"), r"hands\[1\].proof.secret"),
        (lambda r: r["hands"][0]["proof"]["entropy"].reverse(), "Hand 1, the deal: the deck"),
        (lambda r: r["hands"][0].update(proof=None, commitment=None), "its proof is missing"),
        (lambda r: r["hands"][0]["players"].pop(), "Hand 1, its players"),
        (lambda r: r["hands"][0].update(dealer=7), "the dealer should be"),
        (lambda r: r["hands"][1]["moves"].pop(0), "Hand 2, move 1, by seat"),
        (lambda r: r["hands"][1]["moves"][3].update(seat=-1), "Hand 2, move 4: there is no seat"),
        (lambda r: r["hands"][0]["moves"].pop(), "Hand 1, after move .* not over"),
        (lambda r: r["hands"][1]["score"]["totals"].reverse(), "Hand 2, its score: totals"),
        (lambda r: r["hands"][0]["score"].update(winners=[0]), "Hand 1, its score: winners"),
    ],
)
def test_a_record_that_disagrees_with_itself_is_refused_with_the_place(tamper, words):
    fields = json.loads(SAVED)
    tamper(fields)
    with pytest.raises(BadRecord) as refused:
        list(replay(read_record(json.dumps(fields).encode())))
    assert re.search(words, english(refused.value.why))
