"""Phrases as sentences, from the Fluent catalogues in `languages`."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from typing import TYPE_CHECKING, Any

import regex

from rummy_engine.cards import show
from rummy_engine.phrases import Phrase
from rummy_protocol.language_files import ENGLISH, messages_of

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

WriteCards = Callable[..., str]

# Fluent refuses a part of over 2,500 characters, and an argument may quote whatever was sent.
_LONGEST_ARGUMENT = 1000
_QUOTED = regex.compile(r'\{ *"([^"]*)" *\}')
_WRITTEN_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")


def english(phrase: Phrase, write_cards: WriteCards = show) -> str:
    """For the protocol's own text, which programs compare, and so with no marks of direction.

    >>> english(Phrase("event-took", {"who": "other", "name": "Bo", "cards": ("TS", "7H")}))
    'Bo took 10♠ 7♥ from the pile.'
    """
    return _Sentence(ENGLISH, write_cards, set_apart=str).of(phrase)


def in_language(language: str, phrase: Phrase, write_cards: WriteCards = show) -> str:
    """For a person to read. Raises LookupError for an unknown key, or a missing argument."""
    # In a right-to-left language Fluent sets every argument apart, once it has selected on it.
    set_apart = str if is_right_to_left(language) else isolated_if_reversed
    try:
        return _Sentence(language, write_cards, set_apart).of(phrase)
    except LookupError:  # the translation may be at fault
        return _Sentence(ENGLISH, write_cards, isolated_if_reversed).of(phrase)


@cache
def is_right_to_left(language: str) -> bool:
    return messages_of(language)["page-direction"].split()[-1] == "rtl"


def isolated_if_reversed(text: str) -> str:
    """So that it can't reorder what is around it. Some terminals show the marks, so use few."""
    return _isolate(text) if _WRITTEN_RIGHT_TO_LEFT.search(text) else text


def _isolate(text: str) -> str:
    return f"\u2068{text}\u2069"


def babel_locale(language: str) -> str:
    # British lists have no comma before their "and".
    return "en_GB" if language == ENGLISH else language.replace("-", "_")


class _Sentence:
    def __init__(
        self, language: str, write_cards: WriteCards, set_apart: Callable[[str], str]
    ) -> None:
        self._language = language
        self._write_cards = write_cards
        self._set_apart = set_apart

    def of(self, phrase: Phrase) -> str:
        args = {name: self._argument(name, value) for name, value in phrase.args.items()}
        bundle = _bundle_with(self._language, phrase.key)
        pattern = bundle.get_message(phrase.key).value
        assert pattern, "every message has a value"
        sentence, errors = bundle.format_pattern(pattern, args)
        if errors:
            raise LookupError(f"{phrase.key}: {errors[0]}")
        return str(sentence)

    def _argument(self, name: str, value: Any) -> Any:
        if name.endswith("card"):
            return self._write_cards(value)
        if name.endswith("cards"):
            return self._write_cards(*value)
        if name.endswith("_at"):
            return self._set_apart(_date_and_time(value, self._language))
        if isinstance(value, dict):  # a phrase, as it comes over the wire
            return self.of(Phrase(**value))
        if isinstance(value, Phrase):
            return self.of(value)
        if isinstance(value, tuple | list):
            return _shortened(self._list(value))
        return self._set_apart(_shortened(value)) if isinstance(value, str) else value

    def _list(self, items: tuple[Any, ...] | list[Any]) -> str:
        from babel.lists import format_list

        said = [str(self._argument("", item)) for item in items]
        if is_right_to_left(self._language):
            said = list(map(_isolate, said))
        return format_list(said, locale=babel_locale(self._language))


def _date_and_time(unix_time: int, language: str) -> str:
    """In this machine's time zone. It is named, since the reader may be in another."""
    from babel.dates import format_date

    moment = datetime.fromtimestamp(unix_time, UTC).astimezone()
    return f"{format_date(moment, locale=babel_locale(language))} {moment:%H:%M %Z}"


def _shortened(text: str) -> str:
    return text[:_LONGEST_ARGUMENT] + "…" if len(text) > _LONGEST_ARGUMENT else text


def _bundle_with(language: str, key: str) -> "FluentBundle":
    """A whole catalogue takes a tenth of a second to parse, so each message waits to be needed."""
    bundle = _bundle(language)
    if not bundle.has_message(key):
        from fluent.runtime import FluentResource

        own = messages_of(language)[key]
        if is_right_to_left(language):  # the page's Fluent sets these apart too, and this one won't
            own = _QUOTED.sub(lambda quoted: f'{{ "{_isolate(quoted[1])}" }}', own)
        # The first to be added stands, so English covers for a message that does not parse.
        for source in (own, messages_of(ENGLISH).get(key, "")):
            bundle.add_resource(FluentResource(source))
    return bundle


@cache
def _bundle(language: str) -> "FluentBundle":
    # Fluent and Babel take a tenth of a second to import, which not every command need pay.
    from fluent.runtime import FluentBundle

    return FluentBundle([language], use_isolating=is_right_to_left(language))
