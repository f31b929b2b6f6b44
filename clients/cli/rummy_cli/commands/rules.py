"""rummy rules"""

from rich.console import Console

from rummy_cli.terminal.rule_sheets import option_sheet, preset_sheet


def rules() -> None:
    """List the presets and the house rules."""
    console = Console(highlight=False)
    console.print(option_sheet(), "", preset_sheet(), sep="\n")
    console.print("\nFor example: rummy play --preset five_ten --rule jokers=2 --rule teams")
