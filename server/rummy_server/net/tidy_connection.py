"""A WebSocket that ends cheaply, even beside thousands of others, and leaves no garbage."""

import asyncio

from websockets.asyncio.server import Server, ServerConnection
from websockets.frames import CloseCode
from websockets.protocol import State

from rummy_protocol.limits import MAX_UNSENT_BYTES

_connected: set["TidyConnection"] = set()


def connections_to(listener: Server) -> list["TidyConnection"]:
    """Unlike the listener's own list, with those that have yet to ask for anything."""
    return [connection for connection in _connected if connection.server is listener]


class TidyConnection(ServerConnection):
    largest_reply = 0  # in bytes. The welcome to a very long hand can be past the limit by itself

    def is_too_far_behind(self) -> bool:
        return self.transport.get_write_buffer_size() > MAX_UNSENT_BYTES + self.largest_reply

    def send_elsewhere(self) -> None:
        """Begin to close, without the task and the timer that `close` would cost."""
        if self.protocol.state is State.OPEN and not self.transport.is_closing():
            self.protocol.send_close(CloseCode.SERVICE_RESTART)
            self.send_data()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        _connected.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        _connected.discard(self)
        super().connection_lost(exc)
        # The parser's frames, and those in any traceback, refer back to what holds them.
        self.protocol.parser.close()
        for error in (self.protocol.parser_exc, self.protocol.handshake_exc, self.connection_exc):
            while error:
                error.__traceback__, error = None, error.__cause__ or error.__context__
