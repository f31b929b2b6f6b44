"""rummy rules"""

from rich.console import Console

from rummy_cli.terminal.rule_sheets import option_sheets, preset_sheet
from rummy_engine.phrases import phrase
from rummy_protocol.wording import english


def rules() -> None:
    """List the presets and the house rules."""
    console = Console(highlight=False)
    console.print(*option_sheets(), preset_sheet(), sep="\n")
    command = "rummy play --preset five_ten --rule jokers=2 --rule teams"
    console.line()
    console.print(english(phrase("rule-sheet-example", command=command)))
