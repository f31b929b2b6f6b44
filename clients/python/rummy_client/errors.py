"""What a Client raises."""

from rummy_engine.moves import Move
from rummy_engine.phrases import Phrase
from rummy_engine.refusal import Refusal


class Unreachable(Exception):
    """There is no rummy server at the address, or it stayed away for too long."""

    def __init__(self, server: str, cause: str) -> None:
        super().__init__(server, cause)
        self.server = server
        self.cause = cause

    def __str__(self) -> str:
        return f"Can't reach a server at {self.server}: {self.cause}"


class NotNow(Exception):
    """This attempt to connect has failed, but the next may not. It stays within the package."""


class ServerRefusal(Refusal):
    """`why` is the server's key and arguments. `message` and `str()` are its English."""

    def __init__(
        self, code: str, why: Phrase, message: str, choices: tuple[Move, ...] = ()
    ) -> None:
        super().__init__(code, why, choices)
        self.args = (code, why, message, choices)  # by which it is copied and pickled
        self._message = message

    @property
    def message(self) -> str:
        return self._message

    def __str__(self) -> str:
        return self._message


class TurnedAway(ServerRefusal):
    """The server will not let this client into the room."""
