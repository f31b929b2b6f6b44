"""The options and presets, laid out for a terminal."""

from collections.abc import Iterator

from msgspec.structs import replace
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from rummy_cli.render.words import cards_text, phrase_sentence, phrase_text, sentence, worded
from rummy_engine.catalogue import (
    HOUSE_RULES,
    changes,
    group_title,
    preset_texts,
    rule_phrase,
    spell,
    worth_telling,
)
from rummy_engine.how_to_play import how_to_play
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.rules import GROUPS, PRESETS, Rules, idle_options
from rummy_engine.value_table import Worth, value_table
from rummy_protocol.replies import RoomView


def _two_columns(first_width: int | None = None) -> Table:
    first = Column(style="bold", no_wrap=True, width=first_width)
    return Table.grid(first, Column(), padding=(0, 2))


def option_sheets() -> Iterator[RenderableType]:
    for group, names in GROUPS.items():
        yield from (phrase_text(group_title(group), "underline"), _option_sheet(names), "")


def _option_sheet(names: tuple[str, ...]) -> Table:
    sheet = _two_columns(max(map(len, HOUSE_RULES)))
    for name in names:
        house_rule = HOUSE_RULES[name]
        about = phrase(
            "terminal-rule-sheet-option",
            help=house_rule.help,
            takes=house_rule.summary,
            default=spell(house_rule.default),
        )
        sheet.add_row(name, phrase_text(about))
        for value in house_rule.values:
            if value != house_rule.default and type(value) is not int:
                meaning = phrase(
                    "terminal-rule-sheet-value", value=spell(value), rule=house_rule.rule(value)
                )
                sheet.add_row("", phrase_text(meaning, "dim"))
    return sheet


def preset_sheet() -> Table:
    sheet = _two_columns()
    for name, rules in PRESETS.items():
        settings = " ".join(f"{option}={spell(value)}" for option, value in changes(rules).items())
        _, line = preset_texts(name)
        sheet.add_row(name, phrase_text(line))
        sheet.add_row("", Text(settings or sentence("terminal-rule-sheet-defaults"), "dim"))
    return sheet


def chosen_rules(room: RoomView) -> Rules:
    """The room's `rules` may spell out a number of decks that nobody chose."""
    if "two_decks_from" in room.options and "decks" not in room.options:
        return replace(room.rules, decks=None)
    return room.rules


def rule_in_force(rules: Rules, name: str) -> Phrase:
    """An option's rule, or that the other rules leave it no part."""
    if name not in idle_options(rules):
        return rule_phrase(rules, name)
    return phrase(
        "terminal-target-is-idle" if name == "target" else "terminal-option-is-idle", option=name
    )


def room_sheet(rules: Rules, *, everything: bool) -> Table:
    """The room's house rules, or every option as the room has it."""
    sheet = _two_columns()
    for name in HOUSE_RULES if everything else worth_telling(rules):
        setting = f"{name}={spell(getattr(rules, name))}"
        sheet.add_row(setting, phrase_text(rule_in_force(rules, name)))
    if not everything:
        sheet.add_row("rules all", worded("terminal-rule-sheet-others", "dim"))
        sheet.add_row("values", worded("terminal-help-values", "dim"))
    return sheet


def value_sheet(rules: Rules) -> Table:
    titles = (phrase("terminal-column-on-table"), phrase("terminal-column-left-in-hand"))
    figures = (Column(phrase_sentence(title), justify="right") for title in titles)
    sheet = Table("", *figures, box=None, header_style="dim", pad_edge=False)
    for row in value_table(rules):
        if not row.is_redundant:
            held = _points(row.held, sign="-") if row.held else ""
            sheet.add_row(phrase_sentence(row.label), _points(row.tabled), held)
    return sheet


def _points(worth: Worth, sign: str = "") -> str:
    least, most = f"{sign}{worth.least}", f"{sign}{worth.most}"
    return least if least == most else sentence("terminal-points-range", least=least, most=most)


def how_to_play_sheets(room: RoomView) -> Iterator[RenderableType]:
    for topic in how_to_play(room.rules, len(room.seats)):
        points = Table.grid(padding=(0, 1))
        for point in topic.points:
            points.add_row("-", phrase_text(point.text))
            if point.examples:
                points.add_row("", Text("    ").join(map(cards_text, point.examples)))
        yield from (phrase_text(topic.title, "underline"), points, "")
    yield value_sheet(room.rules)
    yield worded("terminal-help-rules-footer", "dim")
