"""The English texts, held against the Python and the page that use them."""

import ast
import re
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent

from rummy_engine.catalogue import HOUSE_RULES, group_title, preset_texts
from rummy_engine.rules import GROUPS, PRESETS
from rummy_harness.languages.translations import entries, parts_by_key
from rummy_protocol.language_files import ENGLISH
from rummy_server.net.site import assets

ROOT = Path(__file__).parents[1]
PYTHON_SOURCES = (
    "engine/rummy_*",
    "protocol/rummy_*",
    "bots/rummy_*",
    "server/rummy_*",
    "clients/*/rummy_*",
)
KEY = r"[a-z][a-z0-9]*(?:-[a-z0-9]+)+"


@cache
def variables_by_key():
    return {key: parts.variables for key, parts in parts_by_key(ENGLISH).items()}


@cache
def python_nodes():
    """Each with its file's name."""
    paths = (path for source in PYTHON_SOURCES for path in ROOT.glob(f"{source}/**/*.py"))
    sources = ((path.name, path.read_text("utf-8")) for path in paths)
    return [
        (name, node)
        for name, source in sources
        if re.search(rf'"{KEY}"|hrase\(', source)
        for node in ast.walk(ast.parse(source))
    ]


def phrase_calls():
    """Each `phrase("key", ...)`: its file, its key, and its arguments' names (None for `**`)."""
    for name, node in python_nodes():
        match node:
            case ast.Call(ast.Name("phrase"), [ast.Constant(key)], keywords):
                yield name, key, {keyword.arg for keyword in keywords}


@cache
def web_source(pattern):
    return "\n".join(path.read_text("utf-8") for path in ROOT.glob(f"clients/web/{pattern}"))


def option_phrases():
    yield from map(group_title, GROUPS)
    for preset in PRESETS:
        yield from preset_texts(preset)
    for house_rule in HOUSE_RULES.values():
        yield house_rule.help
        yield house_rule.label
        yield from map(house_rule.rule, {*house_rule.values, house_rule.allowed[-1]})


def keys_called():
    in_python = {key for _, key, _ in phrase_calls()}
    in_page = set(re.findall(r'\bsay\(\s*"([^"]+)"', web_source("js/**/*.js")))
    return in_python | in_page | {said.key for said in option_phrases()}


@cache
def literals():
    """Every string that has the shape of a key, as those in tables of keys do."""
    constants = (node.value for _, node in python_nodes() if isinstance(node, ast.Constant))
    in_python = {text for text in constants if isinstance(text, str) and re.fullmatch(KEY, text)}
    # What follows `=` with no space is an attribute in a template.
    return in_python | set(re.findall(rf'(?<!=)"({KEY})"', web_source("js/**/*.js")))


def test_every_option_is_in_one_group():
    assert sorted(name for names in GROUPS.values() for name in names) == sorted(HOUSE_RULES)


def test_every_key_that_is_used_is_defined():
    families = tuple({key.partition("-")[0] + "-" for key in variables_by_key()})
    style_names = set(re.findall(KEY, web_source("css/**/*.css")))
    in_tables = {text for text in literals() - style_names if text.startswith(families)}
    assert sorted((keys_called() | in_tables) - variables_by_key().keys()) == []


def test_every_key_that_is_defined_is_used():
    assert sorted(variables_by_key().keys() - keys_called() - literals()) == []


def test_the_page_is_sent_every_message_that_it_can_show():
    sent = FluentParser(with_spans=False).parse(assets()["/en.ftl"].body.decode()).body
    kept = [entry for entry in entries(ENGLISH) if isinstance(entry, fluent.Message)]
    unsent = ("terminal-", "arena-", "push-")
    kept = [message for message in kept if not message.id.name.startswith(unsent)]
    assert all(a.equals(b, ["span", "comment"]) for a, b in zip(sent, kept, strict=True))
    assert not re.search('"(terminal|arena|push)-', web_source("js/**/*.js"))


def test_every_phrase_is_given_its_messages_variables():
    calls = [
        *phrase_calls(),
        *(("rules.py", said.key, set(said.args)) for said in option_phrases()),
    ]
    lacking = [
        (file, key, missing)
        for file, key, given in calls
        if None not in given and (missing := variables_by_key().get(key, set()) - given)
    ]
    assert lacking == []
