"""The request for a step of the guided hand. It takes no room: the client keeps its own place."""

from rummy_engine.moves import Move
from rummy_protocol.messages import BaseRequest


class AskTutorial(BaseRequest, frozen=True, tag="tutorial"):
    """Ask for step `at`. With a `move`, try that there, and get the next step if it was wanted."""

    at: int = 0
    move: Move | None = None
