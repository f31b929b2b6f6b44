"""From what a host asks for to a Rules value."""

from collections.abc import Mapping

import msgspec

from rummy_engine.refusal import Refusal, RuleCode
from rummy_engine.rules import PRESETS, Rules


def choose_rules(asked: Mapping[str, object]) -> Rules:
    """A preset (the key "preset") with any options on top."""
    options = dict(asked)
    preset = options.pop("preset", "classic")
    if not isinstance(preset, str) or preset not in PRESETS:
        raise Refusal(RuleCode.BAD_RULES, f"The presets are {', '.join(PRESETS)}.")
    try:
        return msgspec.convert(msgspec.structs.asdict(PRESETS[preset]) | options, Rules)
    except msgspec.ValidationError as error:
        raise Refusal(RuleCode.BAD_RULES, str(error)) from None
