"""Questions for the player. Typer's own would complain of a wrong answer in English."""

import sys

import typer

from rummy_cli.exits import Exit, fail
from rummy_cli.render.words import sentence

_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}


def says_yes(question: str, *, default: bool, on_stderr: bool = False) -> bool:
    """Raises typer.Abort at the end of the input."""
    asked = f"{question} [{'Y/n' if default else 'y/N'}]"
    while True:
        typed = typer.prompt(asked, default="", show_default=False, err=on_stderr).strip().lower()
        if not typed or typed in _ANSWERS:
            return _ANSWERS.get(typed, default)
        typer.echo(sentence("terminal-yes-or-no"), err=on_stderr)


def agrees(question: str) -> bool:
    try:
        return says_yes(question, default=False, on_stderr=True)
    except typer.Abort:
        print(file=sys.stderr)
        if sys.stdin and sys.stdin.isatty():
            raise typer.Exit(Exit.INTERRUPTED) from None
        fail(sentence("terminal-add-yes"), Exit.FAILED)


def confirm(question: str, *, yes: bool) -> None:
    if not (yes or agrees(question)):
        fail(sentence("terminal-nothing-changed"), Exit.FAILED)
