"""The options as data and as words, for help, docs and forms."""

from functools import lru_cache
from typing import Any, get_type_hints

from msgspec import Struct

from rummy_engine.rules import PRESETS, Choice, Rules, Span, Value


class ValueSpec(Struct, frozen=True):
    value: Value
    words: str
    key: str = ""
    args: dict[str, Any] = {}


class OptionSpec(Struct, frozen=True):
    """An option takes one of its `values`, or, with none listed, `least` to `most`."""

    name: str
    help: str
    default: Value
    values: tuple[ValueSpec, ...] = ()
    least: int | None = None
    most: int | None = None
    key: str = ""  # of its help

    @property
    def summary(self) -> str:
        """What it takes, as typed: "auto, 5 to 13"."""
        if not self.values:
            return f"{self.least} to {self.most}"
        typed = [spell(spec.value) for spec in self.values]
        numbers = [text for text in typed if text.isdecimal()]
        if len(numbers) > 2:
            typed = [text for text in typed if text not in numbers]
            typed.append(f"{numbers[0]} to {numbers[-1]}")
        return ", ".join(typed)


_MEANINGS: dict[str, Choice | Span] = {
    name: hint.__metadata__[0] for name, hint in get_type_hints(Rules, include_extras=True).items()
}


def _spec(name: str, meaning: Choice | Span) -> OptionSpec:
    default = getattr(Rules(), name)
    if isinstance(meaning, Span):
        return OptionSpec(name, meaning.help, default, (), meaning.least, meaning.most)
    values = tuple(ValueSpec(*pair) for pair in meaning.values.items())
    return OptionSpec(name, meaning.help, default, values)


OPTIONS = {name: _spec(name, meaning) for name, meaning in _MEANINGS.items()}


def spell(value: object) -> str:
    """A value as it is typed."""
    return "auto" if value is None else str(value).lower()


def changes(rules: Rules) -> dict[str, Value]:
    """The options that are not at their default."""
    values = {name: getattr(rules, name) for name in OPTIONS}
    return {name: value for name, value in values.items() if value != OPTIONS[name].default}


def rule_in_words(rules: Rules, name: str) -> str:
    meaning, value = _MEANINGS[name], getattr(rules, name)
    return meaning.words.format(value) if isinstance(meaning, Span) else meaning.values[value]


@lru_cache(maxsize=256)
def in_words(rules: Rules) -> tuple[str, ...]:
    """The target, and each way in which the rules differ from `classic`."""
    return tuple(rule_in_words(rules, name) for name in {"target": None} | changes(rules))


@lru_cache(maxsize=256)
def preset_of(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
