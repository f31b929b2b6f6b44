"""From what a host asks for to playable rules. A refusal names the nearest valid choice."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

from msgspec.structs import replace

from rummy_engine.catalogue import OPTIONS, OptionSpec, spell
from rummy_engine.refusal import Refusal, RuleCode
from rummy_engine.rules import MAX_SEATS, MIN_SEATS, PRESETS, Rules, Value, cards_each, pack

SMALLEST_STOCK = 10

_TEAM_SEATS = (4, 6, 8)
# What families call things, where that is not close to our name.
_ALSO_KNOWN_AS = {
    "partners": "teams",
    "wild": "jokers",
    "rummy5000": "marathon",
    "rummy_5000": "marathon",
    "5/10/15": "five_ten",
}
_SYNONYMS = {"yes": "true", "on": "true", "no": "false", "off": "false", "null": "auto"}


def choose_rules(asked: Mapping[str, object], seats: int, base: Rules | None = None) -> Rules:
    """Options on top of `asked["preset"]`, else of `base`, else of the defaults.

    >>> choose_rules({"preset": "quick", "joker": 2}, seats=2)
    Traceback (most recent call last):
    rummy_engine.refusal.Refusal: There is no option "joker". Did you mean jokers?
    """
    options = dict(asked)
    rules = _preset(options.pop("preset")) if "preset" in options else base or Rules()
    for name, value in options.items():
        if name not in OPTIONS:
            raise _bad(f"There is no option {_quote(name)}. {_guess(name, [*OPTIONS, 'preset'])}")
        _check_value(OPTIONS[name], value)
    rules = replace(rules, **options)
    _check_playable(rules, seats)
    return rules


def read_settings(settings: Iterable[str]) -> dict[str, Value]:
    """Options as people type them. Wrong ones are left for `choose_rules` to refuse.

    >>> read_settings(["Jokers = 2, teams", "stock-out=End-Hand", "target=5,000", "persian"])
    {'jokers': 2, 'teams': True, 'stock_out': 'end_hand', 'target': 5000, 'preset': 'persian'}
    """
    text = re.sub(r"(?<=\d),(?=\d{3})", "", ", ".join(settings).lower())
    text = re.sub(r"\s*[=:]\s*", "=", re.sub(r"(?<=[a-z])-", "_", text))
    asked: dict[str, Value] = {}
    for setting in text.replace(",", " ").split():
        name, equals, typed = setting.partition("=")
        if not equals:
            name, typed = ("preset", name) if name in PRESETS else (name, "true")
            if name in OPTIONS and not isinstance(OPTIONS[name].default, bool):
                raise _bad(
                    f"{name} needs a value, as in {name}=X. It takes {OPTIONS[name].summary}."
                )
        listed = {spell(v.value): v.value for v in OPTIONS[name].values} if name in OPTIONS else {}
        number = int(typed) if re.fullmatch(r"-?\d{1,9}", typed) else typed
        asked[name] = listed.get(_SYNONYMS.get(typed, typed), number)
    return asked


def _preset(name: object) -> Rules:
    if not isinstance(name, str) or name not in PRESETS:
        raise _bad(f"There is no preset {_quote(name)}. {_guess(str(name), PRESETS)}")
    return PRESETS[name]


def _check_value(option: OptionSpec, value: object) -> None:
    allowed: Collection[Value] = [spec.value for spec in option.values]
    if option.least is not None and option.most is not None:
        allowed = range(option.least, option.most + 1)
    # True equals 1, and 2.0 equals 2, so the types must match as well.
    if any(type(value) is type(valid) and value == valid for valid in allowed):
        return
    numbers = [valid for valid in allowed if type(valid) is int]
    near = _nearest(spell(value), [spell(spec.value) for spec in option.values])
    if numbers and type(value) is int:
        near = [str(min(max(value, min(numbers)), max(numbers)))]
    nearest = f" The nearest is {near[0]}." if near and near != [value] else ""
    unquoted = " Send it with no quotes (auto is null)." if near == [value] else ""
    raise _bad(
        f"{option.name} can't be {_quote(value)}: it takes {option.summary}.{nearest}{unquoted}"
    )


def _check_playable(rules: Rules, seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        nearest = MIN_SEATS if seats < MIN_SEATS else MAX_SEATS
        raise _bad(f"A table has {MIN_SEATS} to {MAX_SEATS} seats. The nearest is {nearest}.")
    if rules.teams and seats not in _TEAM_SEATS:
        nearest = min(count for count in _TEAM_SEATS if count > seats)
        raise _bad(f"Teams need 4, 6 or 8 seats, not {seats}. Use {nearest} seats, or no teams.")
    if not _leaves_a_stock(rules, seats):
        deals = (replace(rules, deal=deal) for deal in range(cards_each(rules, seats), 0, -1))
        cure = f"Deal {next(fewer.deal for fewer in deals if _leaves_a_stock(fewer, seats))} each"
        if _leaves_a_stock(replace(rules, decks=2), seats):
            cure += ", or use two decks"
        raise _bad(
            f"Dealing {cards_each(rules, seats)} cards each to {seats} players, out of "
            f"{len(pack(rules, seats))}, leaves under {SMALLEST_STOCK} in the stock. {cure}."
        )


def _leaves_a_stock(rules: Rules, seats: int) -> bool:
    return len(pack(rules, seats)) - seats * cards_each(rules, seats) - 1 >= SMALLEST_STOCK


def _nearest(word: str, known: Collection[str]) -> list[str]:
    word = word.lower()[:40]
    return get_close_matches(_ALSO_KNOWN_AS.get(word, word), known, 1)


def _guess(word: str, known: Collection[str]) -> str:
    near = _nearest(word, known)
    return f"Did you mean {near[0]}?" if near else f"Choose from {', '.join(known)}."


def _quote(value: object) -> str:
    return json.dumps(value)[:40] if isinstance(value, Value | float) else "a list or an object"


def _bad(message: str) -> Refusal:
    return Refusal(RuleCode.BAD_RULES, message)
