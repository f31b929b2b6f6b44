"""The terminal in other languages."""

import asyncio

import pytest

from rummy_bots.characters import FACE_OF
from rummy_cli.render.language import language
from rummy_cli.render.words import harmless, sentence
from rummy_cli.table_commands.registry import COMMANDS
from rummy_engine.cards import DECK
from rummy_engine.catalogue import HOUSE_RULES, spell
from rummy_engine.phrases import Phrase
from rummy_engine.rules import PRESETS
from rummy_harness.browser.marks import unmarked
from rummy_harness.languages.made_up_language import (
    MADE_UP,
    latin_words,
    made_up_source,
    only_language_beside_english,
)
from rummy_harness.languages.translations import parts_by_key
from rummy_harness.servers.processes import run_rummy
from rummy_protocol.wording import in_language


def words(language, key, **args):
    return unmarked(in_language(language, Phrase(key, args)))


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"LANG": "es_AR.UTF-8"}, "es"),
        ({"LANG": "pt_PT"}, "pt-BR"),
        ({"LANG": "de_DE@euro", "LC_MESSAGES": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "es_ES.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "nl_NL.UTF-8", "LANGUAGE": "nl:de:en"}, "de"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "de"}, "en"),
        ({"LANG": "nl_NL.UTF-8"}, "en"),
        ({}, "en"),
    ],
)
def test_the_environment_chooses_as_it_does_for_other_programs(monkeypatch, environment, expected):
    for name in ("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert language() == expected


async def test_a_wrong_language_is_refused_and_a_right_one_words_other_refusals():
    wrong, right = await asyncio.gather(
        run_rummy("rules", "--lang", "klingon"),
        run_rummy("play", "--rule", "decks=9", "--lang", " DE ", LC_ALL="es_ES.UTF-8"),
    )
    assert (wrong.code, right.code) == (2, 2)
    assert "pt-BR" in wrong.errors
    about = {"option": "decks", "value": 9, "takes": "auto, 1, 2", "nearest": 2}
    assert words("de", "rule-bad-value-near", **about) in right.errors


async def test_three_terminals_finish_a_game_in_spanish_chinese_and_arabic(site):
    names = ("Abuela", "小明", "سلمى")
    [host] = await site.lobby(names[0], seats=3, rules={"hands": 1})
    join = ("join", f"{site.url}/r/{host.code}", "--auto", "normal", "--name")
    host_returns = ("resume", host.code, "--server", site.url, "--token", host.token)
    games = asyncio.gather(
        run_rummy(*host_returns, "--auto", "normal", LC_ALL="es_MX.UTF-8"),
        run_rummy(*join, names[1], "--lang", "zh"),
        run_rummy(*join, names[2], RUMMY_LANG="ar"),
    )
    await host.until(lambda state: all(state["room"]["seats"]))
    await host.do("start")
    results = await games
    game = (await host.sync())["game"]
    [winner] = game["winners"]
    name = host.room["seats"][winner]["name"]
    for result, spoken, own in zip(results, ("es", "zh-CN", "ar"), names, strict=True):
        assert result.code == 0, result.errors
        shown = words(spoken, "terminal-sheet-you", name=name) if name == own else name
        won = {"names": [shown], "count": 1, "points": game["totals"][winner]}
        assert words(spoken, "terminal-sheet-winners", **won) in unmarked(result.output)


async def test_a_made_up_language_leaves_only_what_is_typed_in_english(
    evening, tmp_path, monkeypatch
):
    monkeypatch.setenv("LC_ALL", MADE_UP)
    lobby = ("help", "help lobby", "help host", "help more", "help table", "help rules", "rules")
    lobby += ("rules all", "values", "rules hands=1", "rules decks=7", "bot easy", "seats", "xyzzy")
    in_play = ("hint", "meld", "lay", "take 9", "d 7h 8h", "log", "sort", "pause", "go", "end")
    afterwards = ("score", "score 1", "standings", "games", "game 1", "rematch", "sit out")
    with only_language_beside_english(tmp_path / "languages", made_up_source()):
        ada, bo = await evening.lobby("Άννα", "Βίκη", seats=3)
        shown = [await ada.type(line) for line in (*lobby, "start")]
        shown += [await each.type(line) for line in in_play for each in (ada, bo)]
        shown += [await ada.board(), await bo.board()]
        await evening.finish_hand(ada, bo)
        shown += [await ada.type(line) for line in afterwards]
        shown += [await ada.board(), await bo.account()]
    assert latin_words("\n".join(shown)) - typed_words() == {"xyzzy"}


def typed_words():
    literals = (literal for parts in parts_by_key("en").values() for literal in parts.literals)
    commands = (f"{command.name} {command.example}" for command in COMMANDS)
    values = (spell(value) for rule in HOUSE_RULES.values() for value in rule.values)
    names = (*HOUSE_RULES, *PRESETS, *FACE_OF, "help more")
    cards = map(str.lower, DECK)  # a hint spells out its command
    return latin_words(" ".join([*literals, *commands, *values, *names, *cards]))


def test_a_name_in_arabic_is_set_apart_and_others_are_not():
    assert sentence("terminal-wins-of-player", name="سلمى", wins=2) == "\u2068سلمى\u2069 2"
    assert sentence("terminal-wins-of-player", name="Zoë", wins=2) == "Zoë 2"


def test_a_flag_keeps_its_order_in_arabic(monkeypatch):
    monkeypatch.setenv("LC_ALL", "ar_EG.UTF-8")
    assert "\u2068--lan\u2069" in sentence("terminal-link-is-local")


@pytest.mark.parametrize("text", ["\u2069Bo\u2068", "\u2068Bo", "\u202eBo", "\u2067Bo\u2069"])
def test_a_mark_that_would_reach_past_its_text_is_dropped(text):
    assert harmless(text) == "Bo"
