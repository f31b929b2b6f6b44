"""What a typed command is."""

from collections.abc import Awaitable, Callable

from msgspec import Struct

from rummy_cli.table_commands.errors import Mistyped
from rummy_cli.table_commands.table_session import TableSession
from rummy_engine.phrases import phrase
from rummy_protocol.replies import State
from rummy_protocol.requests import Command, InRoom

Action = Callable[[TableSession, str], Awaitable[object]]


class Quit(Exception):
    pass


class Slow(Struct, frozen=True):
    """What an action returns if the rest of its work need not hold up a person's next line."""

    finish: Callable[[], Awaitable[None]]


class TypedCommand(Struct, frozen=True):
    """`example` starts with what is typed, which may be one of the `aliases`.

    A command with no `help_key` is explained in another's line of the help.
    """

    name: str
    example: str
    help_key: str
    action: Action
    aliases: tuple[str, ...] = ()


def sending(read: Callable[[State, str], InRoom]) -> Action:
    """The action that makes a request of the words after the command, and sends it."""
    return lambda session, rest: session.request(read(session.client.state, rest))


def without_words(request: Command) -> Action:
    """The action of a command that takes no words, and so is not fired by a stray sentence."""

    def read(state: State, rest: str) -> Command:
        if rest:
            raise Mistyped(phrase("terminal-takes-no-words"))
        return request

    return sending(read)
