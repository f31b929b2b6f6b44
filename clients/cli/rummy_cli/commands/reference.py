"""rummy rules and rummy schema"""

import json

from rich.console import Console

from rummy_cli.commands import flags
from rummy_cli.render.rule_sheets import option_sheets, preset_sheet
from rummy_cli.render.words import sentence
from rummy_protocol.wire import json_schema


def rules(_lang: flags.Lang = None) -> None:
    """List the presets and the house rules."""
    console = Console(highlight=False)
    console.print(*option_sheets(), preset_sheet(), sep="\n")
    command = "rummy play --preset five_ten --rule jokers=2 --rule teams"
    console.line()
    console.print(sentence("terminal-rule-sheet-example", command=command))


def schema() -> None:
    """Print the protocol as a JSON Schema, for writers of clients and bots."""
    print(json.dumps(json_schema(), indent=2))
