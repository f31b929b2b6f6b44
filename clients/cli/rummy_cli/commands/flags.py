"""Flags that several commands share."""

from typing import Annotated, Any, get_args

import typer
from typer.core import TyperCommand

from rummy_bots.levels import LEVELS, find_bot
from rummy_cli.exits import Exit, fail
from rummy_cli.render.language import choose_language
from rummy_cli.render.words import phrase_sentence, sentence
from rummy_client.urls import server_url
from rummy_engine.catalogue import HOUSE_RULES
from rummy_engine.choosing import choose_rules, read_settings
from rummy_engine.refusal import Refusal
from rummy_engine.rules import MAX_SEATS, MIN_SEATS, PRESETS, Rules
from rummy_protocol.language_files import best_language, languages
from rummy_protocol.requests import BotPace
from rummy_protocol.wording import english


def read_level(text: str) -> str:
    if (level := text.strip().lower()) not in LEVELS:
        raise typer.BadParameter(f"{text!r} is not a bot level. Choose from {', '.join(LEVELS)}.")
    return level


def read_bot(text: str) -> str:
    name = text.strip() if ":" in text else text.strip().lower()
    try:
        find_bot(name)
    except LookupError as error:
        raise typer.BadParameter(str(error)) from None
    return name


def read_opponents(text: str) -> list[str]:
    """Levels, and own bots, which are not loaded here."""
    names = text.replace(",", " ").split() or [text]
    return [name if ":" in name else _read_opponent_level(name) for name in names]


def _read_opponent_level(text: str) -> str:
    if (level := text.lower()) not in LEVELS:
        why = sentence("terminal-no-such-opponent", name=text, levels=_LEVEL_NAMES)
        raise typer.BadParameter(why, param_hint="'--bots'")
    return level


def read_pace(text: str) -> str:
    if (pace := text.strip().lower()) not in get_args(BotPace):
        raise typer.BadParameter(sentence("terminal-name-a-pace", paces=_PACE_NAMES))
    return pace


def read_url(text: str) -> str:
    try:
        return server_url(text)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def checked_rules(
    preset: str | None,
    settings: list[str] | None,
    target: int | None,
    seats: int,
    hands: int | None = None,
    kept: dict[str, Any] | None = None,
) -> Rules:
    if preset and kept is not None:
        fail(sentence("terminal-preset-or-kept"), Exit.USAGE)
    if target is not None and hands is not None:
        fail(sentence("terminal-target-or-hands"), Exit.USAGE)
    try:
        asked = read_settings([f"preset={preset or 'classic'}", *(settings or [])])
        for name, value in (("target", target), ("hands", hands)):
            if value is not None and asked.setdefault(name, value) != value:
                both = {"flag": f"--{name}", "rule": f"--rule {name}="}
                fail(sentence("terminal-flag-and-rule-disagree", **both), Exit.USAGE)
        return choose_rules((kept or {}) | asked, seats)
    except Refusal as refusal:
        fail(phrase_sentence(refusal.why), Exit.USAGE)


def speak(text: str | None) -> None:
    tag = best_language([text]) if text else None
    choose_language(tag)
    if text and not tag:
        known = ", ".join(languages())
        raise typer.BadParameter(sentence("terminal-no-such-language", name=text, known=known))


class CommandWithRules(TyperCommand):
    """Its help ends with the options, worded only if asked for: the catalogue is slow to load."""

    def format_help(self, *args: Any, **kwargs: Any) -> None:
        options = "\n".join(
            f"{name}: {english(house_rule.summary)}. {english(house_rule.help)}"
            for name, house_rule in HOUSE_RULES.items()
        )
        heading = "Options for --rule, with their values (rummy rules says more):"
        self.epilog = f"{heading}\n\n{options}"
        super().format_help(*args, **kwargs)


def server_option(default: str) -> Any:
    help = f"The server, if no link names one. Default: {default}."
    return typer.Option(envvar="RUMMY_SERVER", parser=read_url, metavar="URL", help=help)


_LEVEL_NAMES = ", ".join(LEVELS)
_PACE_NAMES = ", ".join(get_args(BotPace))
_SCRIPTS = "For scripts and tests"

Name = Annotated[str | None, typer.Option(envvar="RUMMY_NAME", help="Your name at the table.")]
Server = Annotated[str | None, server_option("the one on this machine")]
# It takes effect as it is read, and is read first, so that complaints about other flags follow it.
Lang = Annotated[
    str | None,
    typer.Option(
        "--lang",
        envvar="RUMMY_LANG",
        metavar="LANGUAGE",
        help=f"One of {', '.join(languages())}. Default: as LANG says.",
        callback=speak,
        is_eager=True,
    ),
]
Seats = Annotated[int, typer.Option(help=f"The number of players, {MIN_SEATS} to {MAX_SEATS}.")]
Preset = Annotated[str | None, typer.Option(help=f"The rules: {', '.join(PRESETS)}.")]
Kept = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="In place of a preset: rules that you kept in the page."),
]
Rule = Annotated[
    list[str] | None,
    typer.Option(metavar="OPTION=VALUE", help="A house rule on top of the preset. Repeatable."),
]
Target = Annotated[int | None, typer.Option(help="Short for --rule target=N.")]
Hands = Annotated[
    int | None, typer.Option(help="Play this many hands, with no target. Short for --rule hands=N.")
]
CallWindow = Annotated[
    float,
    typer.Option(
        envvar="RUMMY_CALL_WINDOW",
        min=0,
        max=60,
        metavar="SECONDS",
        help='Under call_rummy, the pause after each discard for calling "Rummy!".',
    ),
]
Bots = Annotated[
    str, typer.Option(parser=read_level, metavar="LEVEL", help=f"The bots: {_LEVEL_NAMES}.")
]
Speed = Annotated[
    str,
    typer.Option(
        "--bot-pace", parser=read_pace, metavar="PACE", help=f"The bots' speed: {_PACE_NAMES}."
    ),
]
BotTimeout = Annotated[
    float,
    typer.Option(
        min=0.01, max=3600, metavar="SECONDS", help="How long your own bot may think about a move."
    ),
]
BotDelay = Annotated[
    float,
    typer.Option(
        envvar="RUMMY_BOT_DELAY",
        min=0,
        max=60,
        metavar="SECONDS",
        help="The bots' longest pause, as after a meld, at the normal pace.",
    ),
]
Json = Annotated[
    bool,
    typer.Option("--json", help="Print the server's frames, one a line.", rich_help_panel=_SCRIPTS),
]
Auto = Annotated[
    str | None,
    typer.Option(
        parser=read_bot,
        metavar="LEVEL",
        help=f"Let a bot play your seat: {_LEVEL_NAMES}, or module:function.",
        rich_help_panel=_SCRIPTS,
    ),
]
AutoDelay = Annotated[
    float,
    typer.Option(
        min=0, metavar="SECONDS", help="That bot's pause before a move.", rich_help_panel=_SCRIPTS
    ),
]
StartAt = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="Deal once N seats are taken.", rich_help_panel=_SCRIPTS),
]
Patience = Annotated[
    float | None,
    typer.Option(
        min=0,
        metavar="SECONDS",
        help="How long to wait for a lost server. Default: for ever at a terminal, else 120.",
        rich_help_panel=_SCRIPTS,
    ),
]
