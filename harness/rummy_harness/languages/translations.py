"""The translations as parsed messages, and arguments that reach each of their variants."""

from collections.abc import Iterator
from functools import cache

from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

from rummy_engine.phrases import Phrase
from rummy_protocol.language_files import source_of

PLURAL_CATEGORIES = {"zero", "one", "two", "few", "many", "other"}
# Between them, these are in every category of every language that we have.
_COUNTS = (0, 1, 2, 3, 11, 100)


class Parts(Visitor):
    """What a message is made of, besides its text."""

    def __init__(self, message: fluent.Message) -> None:
        self.shown: set[str] = set()
        # By each variable that selects, the keys of its variants.
        self.variants: dict[str, set[str | int]] = {}
        # What is typed by a player, and so stays as it is.
        self.literals: set[str] = set()
        self.visit(message.value)

    @property
    def variables(self) -> set[str]:
        return self.shown | self.variants.keys()

    def words_selected(self) -> dict[str, set[str]]:
        """The variants that the code names, as against those of grammar."""
        words = {
            name: {key for key in keys if isinstance(key, str)} - PLURAL_CATEGORIES
            for name, keys in self.variants.items()
        }
        return {name: keys for name, keys in words.items() if keys}

    def visit_VariableReference(self, node: fluent.VariableReference) -> None:
        self.shown.add(node.id.name)

    def visit_StringLiteral(self, node: fluent.StringLiteral) -> None:
        self.literals.add(node.value)

    def visit_SelectExpression(self, node: fluent.SelectExpression) -> None:
        assert isinstance(node.selector, fluent.VariableReference)
        keys = self.variants.setdefault(node.selector.id.name, set())
        for variant in node.variants:
            key = variant.key
            keys.add(int(key.value) if isinstance(key, fluent.NumberLiteral) else key.name)
            self.visit(variant.value)


@cache
def entries(language: str) -> list[fluent.EntryType]:
    return list(FluentParser(with_spans=False).parse(source_of(language)).body)


@cache
def parts_by_key(language: str) -> dict[str, Parts]:
    messages = (entry for entry in entries(language) if isinstance(entry, fluent.Message))
    return {message.id.name: Parts(message) for message in messages}


def examples(language: str) -> Iterator[Phrase]:
    """Each message, once for each variant of each of its variables."""
    for key, parts in parts_by_key(language).items():
        args = {name: _example(name) for name in parts.variables}
        yield Phrase(key, args)
        for name, keys in parts.variants.items():
            choices = keys if name in parts.words_selected() else {*keys, *_COUNTS}
            for choice in sorted(choices - PLURAL_CATEGORIES, key=str):
                yield Phrase(key, args | {name: choice})


def _example(variable: str) -> object:
    if variable.endswith("cards"):
        return ("7H", "XX")
    return "7H" if variable.endswith("card") else 3
