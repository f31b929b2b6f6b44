"""Telling the host when the process has run out of file descriptors.

uvloop then accepts each new connection and closes it, without a word. So this has to look.
"""

import asyncio
import errno
import os
from math import inf
from time import monotonic

from rummy_server.stores.troubles import Trouble

_LOOK_SECONDS = 0.25
_CALM_SECONDS = 60  # at the limit, each player who leaves frees a file for a moment


async def watch_open_files() -> None:
    trouble = Trouble(
        "new connections are being dropped; raise the limit on open files (ulimit -Hn)",
        "there have been files to spare for a minute",
    )
    ran_out_at = -inf
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        if shortage := _shortage():
            ran_out_at = monotonic()
            trouble.begin(shortage)
        elif monotonic() - ran_out_at >= _CALM_SECONDS:
            trouble.end()


def _shortage() -> str | None:
    try:
        os.close(os.open(os.devnull, os.O_RDONLY))
    except OSError as error:
        if error.errno in (errno.EMFILE, errno.ENFILE):
            return error.strerror
    return None
