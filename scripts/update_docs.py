"""Rewrites the tables of docs/rules.md from the engine's catalogue."""

import re
from pathlib import Path

from rummy_engine.catalogue import HOUSE_RULES, changes, spell
from rummy_engine.rules import PRESETS
from rummy_protocol.wording import english


def presets_table() -> list[str]:
    rows = ["| preset | options |", "| --- | --- |"]
    for name, rules in PRESETS.items():
        settings = ", ".join(f"`{key}={spell(value)}`" for key, value in changes(rules).items())
        rows.append(f"| `{name}` | {settings or 'the defaults'} |")
    return rows


def options_table() -> list[str]:
    rows = ["| option | values | meaning |", "| --- | --- | --- |"]
    for name, house_rule in HOUSE_RULES.items():
        named = [value for value in house_rule.values if type(value) is not int]
        meaning = [english(house_rule.help)]
        meaning += [f"`{spell(value)}`: {english(house_rule.rule(value))}" for value in named]
        summary = english(house_rule.summary)
        values = summary if house_rule.values else f"{house_rule.default}; {summary}"
        rows.append(f"| `{name}` | {values} | {'<br>'.join(meaning)} |")
    return rows


def updated(page: str) -> str:
    tables = {"presets": presets_table(), "options": options_table()}
    return re.sub(
        r"<!-- (presets|options) -->.*?<!-- end -->",
        lambda found: "\n".join([f"<!-- {found[1]} -->", *tables[found[1]], "<!-- end -->"]),
        page,
        flags=re.DOTALL,
    )


if __name__ == "__main__":
    path = Path(__file__).parent.parent / "docs/rules.md"
    path.write_text(updated(path.read_text()))
