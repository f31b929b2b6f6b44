"""What a typed command is."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from rummy_protocol.replies import State
from rummy_protocol.requests import Command, InRoom

if TYPE_CHECKING:
    from rummy_cli.terminal.sitting import Sitting

Action = Callable[["Sitting", str], Awaitable[object]]


class Mistyped(ValueError):
    """A line that makes no command. Nothing was sent."""


class Quit(Exception):
    pass


class Verb(Struct, frozen=True):
    """`example` starts with what is typed, which may be one of the `aliases`."""

    name: str
    example: str
    help: str
    action: Action
    aliases: tuple[str, ...] = ()


def sending(read: Callable[[State, str], InRoom]) -> Action:
    """The action that makes a request of the words after the command, and sends it."""
    return lambda sitting, rest: sitting.request(read(sitting.client.state, rest))


def bare(request: Command) -> Action:
    """The action of a command that takes no words, and so is not fired by a stray sentence."""

    def read(state: State, rest: str) -> Command:
        if rest:
            raise Mistyped("That command takes nothing after it. To chat, start with say.")
        return request

    return sending(read)
