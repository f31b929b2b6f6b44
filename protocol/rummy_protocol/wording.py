"""Phrases as sentences, from the Fluent catalogue in `languages`."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from rummy_engine.cards import show
from rummy_engine.phrases import Phrase

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

WriteCards = Callable[..., str]

# Fluent refuses a part of over 2,500 characters, and an argument may quote whatever was sent.
_LONGEST_ARGUMENT = 1000


def catalogue_source() -> str:
    return (files("rummy_protocol") / "languages/en.ftl").read_text("utf-8")


def english(phrase: Phrase, write_cards: WriteCards = show) -> str:
    """Raises LookupError for a key that the catalogue lacks, or an argument that is missing.

    >>> english(Phrase("event-took", {"who": "other", "name": "Bo", "cards": ("TS", "7H")}))
    'Bo took 10♠ 7♥ from the pile.'
    """
    args = {name: _argument(name, value, write_cards) for name, value in phrase.args.items()}
    pattern = _bundle().get_message(phrase.key).value
    assert pattern, "every message has a value"
    sentence, errors = _bundle().format_pattern(pattern, args)
    if errors:
        raise LookupError(f"{phrase.key}: {errors[0]}")
    return str(sentence)


def _argument(name: str, value: Any, write_cards: WriteCards) -> Any:
    if name.endswith("card"):
        return write_cards(value)
    if name.endswith("cards"):
        return write_cards(*value)
    if isinstance(value, dict):  # a phrase, as it comes over the wire
        return english(Phrase(**value), write_cards)
    if isinstance(value, Phrase):
        return english(value, write_cards)
    if isinstance(value, tuple | list):
        from babel.lists import format_list

        # British lists have no comma before their "and".
        value = format_list(
            [str(_argument("", item, write_cards)) for item in value], locale="en_GB"
        )
    if isinstance(value, str) and len(value) > _LONGEST_ARGUMENT:
        return value[:_LONGEST_ARGUMENT] + "…"
    return value


@cache
def _bundle() -> "FluentBundle":
    # Fluent and Babel take a tenth of a second to import, which not every command need pay.
    from fluent.runtime import FluentBundle, FluentResource

    # Isolating marks would show in terminals, and in what programs compare.
    bundle = FluentBundle(["en"], use_isolating=False)
    bundle.add_resource(FluentResource(catalogue_source()))
    return bundle
