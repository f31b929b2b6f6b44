"""The sending side of one connection. Nothing here waits, so no reader can hold up a room."""

from websockets.asyncio.server import ServerConnection, broadcast

from rummy_protocol.limits import MAX_UNSENT_BYTES
from rummy_protocol.replies import Reply
from rummy_protocol.wire import encode


class Peer:
    def __init__(self, socket: ServerConnection) -> None:
        self._socket = socket

    def send(self, reply: Reply) -> None:
        if self._socket.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.drop()
        else:
            broadcast((self._socket,), encode(reply), text=True)

    def drop(self) -> None:
        """Cut the connection. A client that is still there resumes."""
        self._socket.transport.abort()
