"""English in Greek letters. Whatever is still in Latin ones did not come from a language file."""

import re
from contextlib import contextmanager
from string import ascii_letters
from unittest.mock import patch

from fluent.syntax import FluentParser, serialize
from fluent.syntax.visitor import Visitor

from rummy_protocol import language_files, wording
from rummy_server.net import site

# A real tag, so that dates and lists are not in Latin letters either.
MADE_UP = "el"
_GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωςχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΘΩϜΧΥΖ")
_CACHES = (
    language_files.languages,
    language_files.messages_of,
    wording._bundle,
    site._files,
    site.version,
    site.assets,
    site.page,
)


class _Respelling(Visitor):
    def visit_Message(self, node):
        if node.id.name != "page-direction":
            self.generic_visit(node)

    def visit_TextElement(self, node):
        node.value = node.value.translate(_GREEK)


def made_up_source():
    messages = FluentParser(with_spans=False).parse(language_files.source_of("en"))
    _Respelling().visit(messages)
    return serialize(messages)


@contextmanager
def only_language_beside_english(folder, source):
    """As if this one file had been added to the project, for all that runs in this process."""
    folder.mkdir(exist_ok=True)
    (folder / "en.ftl").write_text(language_files.source_of("en"), "utf-8")
    (folder / f"{MADE_UP}.ftl").write_text(source, "utf-8")
    try:
        with patch.object(language_files, "FOLDER", folder):
            _forget()
            yield
    finally:
        _forget()


def _forget():
    for cached in _CACHES:
        cached.cache_clear()


def latin_words(text):
    """Those of two letters or more, outside links and room codes."""
    return set(re.findall(r"[A-Za-z]{2,}", re.sub(r"\S+://\S+|\b[A-Z2-9]{6}\b", "", text)))
