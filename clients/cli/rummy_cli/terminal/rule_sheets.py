"""The options and presets, laid out for a terminal."""

from rich.table import Column, Table
from rich.text import Text

from rummy_engine.catalogue import OPTIONS, changes, rule_in_words, spell
from rummy_engine.rules import PRESETS, Rules


def _two_columns() -> Table:
    return Table.grid(Column(style="bold", no_wrap=True), Column(), padding=(0, 2))


def option_sheet() -> Table:
    sheet = _two_columns()
    for name, option in OPTIONS.items():
        sheet.add_row(
            name, Text(f"{option.help} ({option.summary}; default {spell(option.default)})")
        )
        for spec in option.values:
            if spec.value != option.default and type(spec.value) is not int:
                sheet.add_row("", Text(f"{spell(spec.value)}: {spec.words}", "dim"))
    return sheet


def preset_sheet() -> Table:
    sheet = _two_columns()
    for name, rules in PRESETS.items():
        settings = " ".join(f"{option}={spell(value)}" for option, value in changes(rules).items())
        sheet.add_row(name, Text(settings or "the defaults"))
    return sheet


def room_sheet(rules: Rules, *, everything: bool) -> Table:
    """The room's house rules, or every option as the room has it."""
    sheet = _two_columns()
    for name in OPTIONS if everything else {"target": None} | changes(rules):
        sheet.add_row(f"{name}={spell(getattr(rules, name))}", Text(rule_in_words(rules, name)))
    if not everything:
        sheet.add_row("rules all", Text("The other options, which are as in classic.", "dim"))
    return sheet
