"""The rules that a person has named and kept in the page, which are among their settings."""

from collections.abc import Iterable
from typing import Any, NoReturn

import msgspec
from msgspec import Struct

from rummy_cli.commands.running import run
from rummy_cli.exits import Exit, fail
from rummy_cli.people import ask_about_people, is_called
from rummy_cli.render.words import sentence
from rummy_client import Unreachable
from rummy_protocol.people import PersonView
from rummy_protocol.text import name_key

_SETTING = "kept rules"


class _KeptRules(Struct, frozen=True):
    name: str
    options: dict[str, Any]


def kept_options(wanted: str, servers: Iterable[str], whose: str | None) -> dict[str, Any]:
    """Ends the command if they can't be found."""
    names, failure = [], None
    for server in servers:
        found = run(ask_about_people(server, with_tables=False))
        failure = failure or found.failure
        for person in (person for person in found.people if is_called(person, whose)):
            for kept in _kept_by(person):
                if name_key(kept.name) == name_key(wanted):
                    return kept.options
                names.append(kept.name)
    return _fail_to_find(wanted, names, failure)


def _fail_to_find(wanted: str, names: list[str], failure: Unreachable | None) -> NoReturn:
    if failure:
        why = sentence("terminal-unreachable", server=failure.server, error=failure.cause)
        fail(why, Exit.UNREACHABLE)
    if names:
        fail(sentence("terminal-no-such-kept-rules", name=wanted, names=names), Exit.USAGE)
    fail(sentence("terminal-no-kept-rules"), Exit.USAGE)


def _kept_by(person: PersonView) -> list[_KeptRules]:
    try:
        return msgspec.json.decode(person.settings.get(_SETTING, "[]"), type=list[_KeptRules])
    except (msgspec.DecodeError, RecursionError):  # any client may write a setting
        return []
