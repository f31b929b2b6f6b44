"""The presets' forecasts, which `scripts/forecast_presets.py` has made so that no lobby waits."""

from functools import cache
from importlib.resources import files

import msgspec

from rummy_bots.game_length import Forecast
from rummy_engine.rules import Rules

FILE = files("rummy_bots") / "preset_lengths.jsonl"


@cache
def ready_made() -> dict[tuple[Rules, int], Forecast]:
    lines = msgspec.json.Decoder(tuple[Rules, int, Forecast]).decode_lines(FILE.read_bytes())
    return {(rules, seats): forecast for rules, seats, forecast in lines}
