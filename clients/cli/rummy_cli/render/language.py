"""The language that this run of the command speaks."""

import os

from rummy_protocol.language_files import ENGLISH, best_language

_chosen: str | None = None


def language() -> str:
    return _chosen or best_language(_wanted_by_environment()) or ENGLISH


def choose_language(tag: str | None) -> None:
    """With None, the environment decides."""
    global _chosen
    _chosen = tag


def _wanted_by_environment() -> list[str]:
    """As for any other program: the first of three variables, and LANGUAGE's list before it."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "C")
    if locale.partition(".")[0] in ("C", "POSIX"):
        return []
    return [*os.environ.get("LANGUAGE", "").split(":"), locale]
