"""A name is found however it was typed, and a record's hands keep their own."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from rummy_cli.commands.arguments import saved_seat
from rummy_cli.storage import saved_seats
from rummy_harness.servers.processes import run_rummy
from rummy_protocol.record import read_record, write_record

SPELLINGS = ["Zoë", "zoe\u0308", "Z\u200boë"]


@pytest.mark.parametrize("typed", SPELLINGS)
async def test_a_player_and_a_claimant_are_found_by_any_spelling(evening, typed):
    ada, _ = await evening.game("Ada", "Zoë", seats=4)
    assert "You no longer hear Zoë." in await ada.type(f"mute {typed}")
    await evening.ask(ada, "Zoë B")
    await evening.ask(ada, "Zoë")
    await ada.type(f"allow {typed}")
    assert [promise.name for promise in ada.state.room.promised] == ["Zoë"]


@pytest.mark.parametrize("typed", SPELLINGS)
def test_a_saved_seat_is_found_by_any_spelling(typed):
    for name in ("Zoë", "Zoe"):
        saved_seats.save(saved_seats.SavedSeat(code="K7QF2M", token=name, name=name))
    assert saved_seat(None, typed).name == "Zoë"


async def test_a_review_and_a_replay_follow_a_seat_that_changed_person(tmp_path):
    record = read_record((Path(__file__).parents[2] / "fixtures/record-v1.json").read_bytes())
    *earlier, last = record.hands
    first_holder = last.players[0]
    last = replace(last, players=("René", *last.players[1:]))
    path = tmp_path / "game.json"
    path.write_bytes(write_record(replace(record, hands=(*earlier, last))))

    review = await run_rummy("review", path, "--player", "rene\u0301")
    assert f"1 {first_holder}, then René: " in review.output
    assert f"For René:\nHand {last.hand}" in review.output
    assert "\nHand 1" not in review.output
    replayed = (await run_rummy("replay", path)).output
    before, after = re.split(f"(?m)^(?=.* dealt hand {last.hand}, )", replayed)
    assert (first_holder in before, "René" in before) == (True, False)
    hand, _, outcome = after.rstrip().rpartition("\n\n")
    assert (first_holder in hand, "René" in hand) == (False, True)
    assert f"René finished the game in {first_holder}'s seat. It counts for" in outcome
