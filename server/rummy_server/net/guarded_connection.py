"""A WebSocket that can't be made to spend unbounded time or memory below the level of messages."""

from websockets.asyncio.server import broadcast
from websockets.frames import CloseCode
from websockets.protocol import Event, State

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol import limits
from rummy_protocol.errors import ErrorCode
from rummy_protocol.wire import encode
from rummy_server.live.throttle import Throttle
from rummy_server.net.errors import error_for
from rummy_server.net.tidy_connection import TidyConnection

_SLICE_BYTES = 2048


class GuardedConnection(TidyConnection):
    """One read can hold tens of thousands of tiny frames, and each ping makes us write a pong."""

    _frames: Throttle | None = None

    def data_received(self, data: bytes) -> None:
        self._frames = self._frames or Throttle(limits.FRAMES, self.loop.time())
        for start in range(0, len(data), _SLICE_BYTES):
            super().data_received(data[start : start + _SLICE_BYTES])
            if self._frames.wait(self.loop.time()) and self.protocol.state is State.OPEN:
                refusal = Refusal(ErrorCode.RATE_LIMITED, phrase("server-too-many-frames"))
                broadcast((self,), encode(error_for(refusal)), text=True)
                self.protocol.fail(CloseCode.POLICY_VIOLATION, "too many frames")
                self.send_data()
                self.loop.call_later(1, self.transport.abort)
        if self.is_too_far_behind():
            self.transport.abort()

    def process_event(self, event: Event) -> None:
        if self._frames:
            self._frames.charge()
        super().process_event(event)
