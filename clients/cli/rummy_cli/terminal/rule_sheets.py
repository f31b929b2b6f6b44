"""The options and presets, laid out for a terminal."""

from rich.table import Column, Table
from rich.text import Text

from rummy_engine.catalogue import HOUSE_RULES, changes, rule_phrase, spell, worth_telling
from rummy_engine.phrases import phrase
from rummy_engine.rules import PRESETS, Rules
from rummy_protocol.wording import english


def _two_columns() -> Table:
    return Table.grid(Column(style="bold", no_wrap=True), Column(), padding=(0, 2))


def option_sheet() -> Table:
    sheet = _two_columns()
    for name, house_rule in HOUSE_RULES.items():
        about = phrase(
            "rule-sheet-option",
            help=house_rule.help,
            takes=house_rule.summary,
            default=spell(house_rule.default),
        )
        sheet.add_row(name, Text(english(about)))
        for value in house_rule.values:
            if value != house_rule.default and type(value) is not int:
                meaning = phrase(
                    "rule-sheet-value", value=spell(value), rule=house_rule.rule(value)
                )
                sheet.add_row("", Text(english(meaning), "dim"))
    return sheet


def preset_sheet() -> Table:
    sheet = _two_columns()
    for name, rules in PRESETS.items():
        settings = " ".join(f"{option}={spell(value)}" for option, value in changes(rules).items())
        sheet.add_row(name, Text(settings or english(phrase("rule-sheet-defaults"))))
    return sheet


def room_sheet(rules: Rules, *, everything: bool) -> Table:
    """The room's house rules, or every option as the room has it."""
    sheet = _two_columns()
    for name in HOUSE_RULES if everything else worth_telling(rules):
        setting = f"{name}={spell(getattr(rules, name))}"
        sheet.add_row(setting, Text(english(rule_phrase(rules, name))))
    if not everything:
        sheet.add_row("rules all", Text(english(phrase("rule-sheet-others")), "dim"))
    return sheet
