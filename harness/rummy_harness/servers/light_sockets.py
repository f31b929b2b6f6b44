"""A WebSocket client so cheap that thousands leave the machine to the server under test.

It trusts that server: it checks no handshake, and expects no fragments.
"""

import asyncio

import msgspec

_TEXT, _CLOSE, _PING, _PONG = 0x1, 0x8, 0x9, 0xA


class LightSocket(asyncio.Protocol):
    """`receive` is given each message's bytes. `closed` gives the server's code, if it sent one."""

    def __init__(self, receive):
        self._receive = receive
        self._unread = b""
        self._close_code = None
        loop = asyncio.get_running_loop()
        self._opened, self.closed = loop.create_future(), loop.create_future()

    async def open(self, port, path="/ws", device_key=None):
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        headers = (
            f"GET {path} HTTP/1.1",
            f"Host: 127.0.0.1:{port}",
            "Upgrade: websocket",
            "Connection: Upgrade",
            f"Sec-WebSocket-Key: {'A' * 22}==",
            "Sec-WebSocket-Version: 13",
            *([f"Authorization: Bearer {device_key}"] if device_key else []),
        )
        self.transport.write("\r\n".join((*headers, "", "")).encode())
        await self._opened
        return self

    def send(self, type, **fields):
        self._write(_TEXT, msgspec.json.encode({"type": type, **fields}))

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if not self._opened.done():
            self._opened.set_exception(ConnectionError("the server refused a WebSocket"))
        if not self.closed.done():
            self.closed.set_result(self._close_code)

    def data_received(self, data):
        data = self._unread + data
        if not self._opened.done() and data.startswith(b"HTTP/1.1 101") and b"\r\n\r\n" in data:
            data = data.partition(b"\r\n\r\n")[2]
            self._opened.set_result(None)
        while self._opened.done() and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            self._take(data[0] & 0xF, data[start:end])
            data = data[end:]
        self._unread = data

    def _take(self, opcode, payload):
        if opcode == _TEXT:
            self._receive(payload)
        elif opcode == _PING:
            self._write(_PONG, payload)
        elif opcode == _CLOSE:
            self._close_code = int.from_bytes(payload[:2])
            self._write(_CLOSE, payload)

    def _write(self, opcode, payload):
        """With a mask of zeros, which leaves the payload as it is."""
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        if not self.transport.is_closing():
            self.transport.write(bytes([0x80 | opcode]) + length + bytes(4) + payload)
