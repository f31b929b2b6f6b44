"""rummy rules"""

from rich.console import Console

from rummy_cli.commands import flags
from rummy_cli.terminal.rule_sheets import option_sheets, preset_sheet
from rummy_cli.terminal.words import sentence


def rules(_lang: flags.Lang = None) -> None:
    """List the presets and the house rules."""
    console = Console(highlight=False)
    console.print(*option_sheets(), preset_sheet(), sep="\n")
    command = "rummy play --preset five_ten --rule jokers=2 --rule teams"
    console.line()
    console.print(sentence("terminal-rule-sheet-example", command=command))
