"""Work out again how long each preset takes. Run it after a change to a preset or to `normal`."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from rummy_bots.game_length import PRESETS_FILE, forecast, two_deck_options
from rummy_engine.catalogue import changes
from rummy_engine.choosing import choose_rules
from rummy_engine.refusal import Refusal
from rummy_engine.rules import MAX_SEATS, MIN_SEATS, PRESETS


def lines_for(preset: str, seats: int) -> Iterator[object]:
    """The preset itself, and what it becomes if the host takes the offer of a second deck."""
    try:
        rules = choose_rules({"preset": preset}, seats)
    except Refusal:
        return
    found = forecast(rules, seats)
    yield changes(rules), seats, found
    if found.with_two_decks:
        rules = choose_rules(two_deck_options(rules, seats), seats, rules)
        yield changes(rules), seats, forecast(rules, seats)


if __name__ == "__main__":
    lines = [
        line
        for preset, rules in PRESETS.items()
        if not rules.hands
        for seats in range(MIN_SEATS, MAX_SEATS + 1)
        for line in lines_for(preset, seats)
    ]
    Path(str(PRESETS_FILE)).write_bytes(msgspec.json.Encoder().encode_lines(lines))
