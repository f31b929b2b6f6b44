"""Each language's file, held against the English one."""

from collections import Counter

import pytest
from babel import Locale
from fluent.syntax import ast as fluent

from rummy_engine.cards import show
from rummy_engine.phrases import phrase
from rummy_harness.languages.translations import PLURAL_CATEGORIES, entries, examples, parts_by_key
from rummy_protocol.language_files import ENGLISH, languages, messages_of
from rummy_protocol.wording import _Sentence, babel_locale, in_language

pytestmark = pytest.mark.parametrize("language", languages())


def beside_english(language):
    english = parts_by_key(ENGLISH)
    return [
        (key, own, english[key]) for key, own in parts_by_key(language).items() if key in english
    ]


def test_the_file_parses(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, fluent.Junk)] == []


def test_it_has_each_english_key_once_and_no_other(language):
    own = Counter(each.id.name for each in entries(language) if isinstance(each, fluent.Message))
    english = Counter(messages_of(ENGLISH).keys())
    assert {"missing": list(english - own), "extra": list(own - english)} == {
        "missing": [],
        "extra": [],
    }


def test_each_message_has_the_english_arguments(language):
    """One that English only selects on may go unused, or be shown."""
    assert [
        key
        for key, own, english in beside_english(language)
        if not english.shown <= own.shown <= own.variables <= english.variables
    ] == []


def test_each_message_has_the_variants_that_the_code_names(language):
    pairs = beside_english(language)
    assert [key for key, own, en in pairs if own.words_selected() != en.words_selected()] == []


def test_each_message_keeps_the_wording_for_none(language):
    def for_none(parts):
        return {name for name, keys in parts.variants.items() if 0 in keys}

    assert [key for key, own, en in beside_english(language) if for_none(en) - for_none(own)] == []


def test_plurals_are_those_of_the_language(language):
    foreign = PLURAL_CATEGORIES - Locale.parse(babel_locale(language)).plural_form.tags - {"other"}
    assert [
        key
        for key, own in parts_by_key(language).items()
        if any(keys & foreign for keys in own.variants.values())
    ] == []


def test_what_is_typed_is_not_translated(language):
    assert [key for key, own, en in beside_english(language) if en.literals - own.literals] == []


def test_every_message_formats_in_each_variant(language):
    """Without the English that covers for one that does not."""
    wording = _Sentence(language, show, set_apart=str)
    assert [said.key for said in examples(language) if not wording.of(said)] == []


def test_undoing_a_move_is_not_called_going_back(language):
    undo, back = (in_language(language, phrase(key)) for key in ("page-undo", "page-back"))
    assert undo != back
