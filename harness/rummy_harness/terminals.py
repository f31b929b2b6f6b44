"""The terminal client on a real pseudo-terminal, with an emulator to read its screen."""

import asyncio
import fcntl
import os
import pty
import struct
import subprocess
import termios
from contextlib import suppress

import pyte

from rummy_harness.servers.processes import RUMMY


class Terminal:
    def __init__(self, *arguments, columns=80, rows=40, **environment):
        self._screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self._screen)
        self._changed = asyncio.Event()
        self.raw = b""
        self._pty, child = pty.openpty()
        self._screen.write_process_input = self.press
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        # A parallel run of the tests sets these, and they would outrank the terminal's own size.
        inherited = {
            name: it for name, it in os.environ.items() if name not in ("COLUMNS", "LINES")
        }
        self.process = subprocess.Popen(
            [*RUMMY, *map(str, arguments)],
            stdin=child,
            stdout=child,
            stderr=child,
            env=inherited | {"TERM": "xterm-256color"} | environment,
        )
        os.close(child)

    async def __aenter__(self):
        asyncio.get_running_loop().add_reader(self._pty, self._read)
        return self

    async def __aexit__(self, *exception):
        asyncio.get_running_loop().remove_reader(self._pty)
        self.process.kill()
        self.process.wait()
        os.close(self._pty)

    def _read(self):
        with suppress(OSError):
            data = os.read(self._pty, 65536)
            self.raw += data
            self._stream.feed(data)
            self._changed.set()

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self._screen.display).rstrip()

    def press(self, keys):
        os.write(self._pty, keys.encode())

    async def shows(self, wanted):
        """Wait for some text, or for a condition on the screen's text."""
        found = wanted if callable(wanted) else lambda text: wanted in text
        try:
            async with asyncio.timeout(20):
                while not found(self.text):
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise AssertionError(f"{wanted!r} never showed on:\n{self.text}") from None
        return self.text
