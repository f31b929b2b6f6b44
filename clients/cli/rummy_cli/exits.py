"""How the command ends."""

import sys
from enum import IntEnum
from typing import NoReturn

import typer

from rummy_cli.render.words import harmless


class Exit(IntEnum):
    OK = 0
    FAILED = 1  # a command was refused, an arena game had a fault, or a server could not start
    USAGE = 2
    UNREACHABLE = 3
    TURNED_AWAY = 4
    INTERRUPTED = 130


def fail(message: object, code: Exit) -> NoReturn:
    print(harmless(str(message)), file=sys.stderr)
    raise typer.Exit(code)
