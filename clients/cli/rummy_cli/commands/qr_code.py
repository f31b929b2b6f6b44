"""A link for a phone to open."""

from io import StringIO

import segno
from rich.console import Console

from rummy_cli.render.words import plain


def print_link(console: Console, url: str) -> None:
    code = StringIO()
    segno.make_qr(url).terminal(code, border=2, compact=True)
    # Its light squares are the ones that are drawn, whatever the terminal's own colours.
    console.print(code.getvalue().rstrip("\n"), style="bright_white on black", soft_wrap=True)
    console.print(plain(url, "bold"), soft_wrap=True)
