"""Why a typed line sent nothing."""

from rummy_engine.moves import Move
from rummy_engine.phrases import Phrase


class Mistyped(ValueError):
    """A line that makes no command."""

    def __init__(self, why: Phrase) -> None:
        super().__init__(why)
        self.why = why


class Ambiguous(Exception):
    """A line that could be any of these moves."""

    def __init__(self, question: Phrase, moves: tuple[Move, ...]) -> None:
        super().__init__(question, moves)
        self.question = question
        self.moves = moves
