"""The commands that look back: at the game on the table, or at any that was played there."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from msgspec.structs import replace
from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from rummy_cli.render.replay import print_replay, step_through_at_table
from rummy_cli.render.reviews import lesson_lines
from rummy_cli.render.score_sheet import changes_of_hands, game_sheet, hand_sheet, is_by_teams
from rummy_cli.render.words import date_of, worded
from rummy_cli.table_commands.command import Slow, TypedCommand
from rummy_cli.table_commands.errors import Mistyped
from rummy_cli.table_commands.parse_names import number_in
from rummy_cli.table_commands.table_session import TableSession
from rummy_engine.phrases import phrase
from rummy_protocol import requests
from rummy_protocol.past import AskGames, GamesPart, PastGame
from rummy_protocol.record import BadRecord, write_record
from rummy_protocol.replaying import replay
from rummy_protocol.replies import Review, SheetPart, State

_GAMES_AT_ONCE = 15
_GAME_AND_TASK = re.compile(r"(\S*)\s*(\S*)\s*(.*)")


async def _sheet_parts(session: TableSession, game: int | None) -> list[SheetPart]:
    replies = await session.request(requests.AskSheet(game))
    return [reply for reply in replies if isinstance(reply, SheetPart)]


async def _score(session: TableSession, rest: str, game: int | None = None) -> None:
    wanted = number_in(rest, "score 2") if rest else None
    parts = await _sheet_parts(session, game)
    lines = [line for part in parts for line in part.hands]
    state, counts_for = session.client.state, parts[0].counts_for
    if wanted is None:
        example = f"game {game} score 1" if game else "score 1"
        sheet = game_sheet(lines, counts_for, state.player, example)
    elif 1 <= wanted <= len(lines):
        line, rules = lines[wanted - 1], state.room.rules
        if not state.game or parts[0].game < state.room.games:
            # The host may have made or broken up teams since, or changed the length.
            rules = replace(rules, teams=is_by_teams(line.score), hands=parts[0].game_hands)
        sheet = hand_sheet(line, rules, counts_for, state.player)
    else:
        raise Mistyped(phrase("terminal-no-such-hand", game=parts[0].game, count=len(lines)))
    heading = [worded("terminal-this-game", "bold", game=game)] if game else None
    session.console.print(Group(*heading or _which_game(state, parts[0].game), sheet))


def _which_game(state: State, shown: int) -> Iterator[Text]:
    """Nothing, while the room's only game is on the table."""
    latest = state.room.games
    if shown < latest:
        yield worded("terminal-earlier-game", "bold", latest=latest, game=shown)
    elif latest > 1 or not state.game:
        yield worded("terminal-this-game", "bold", game=shown)


async def _review(session: TableSession, rest: str, game: int | None = None) -> Slow:
    request = requests.AskReview(number_in(rest, "review 2") if rest else None, game)

    async def show() -> None:
        for reply in await session.request(request):
            if isinstance(reply, Review):
                session.console.print(Group(*lesson_lines(reply.hand, reply)))

    session.console.print(worded("terminal-reviewing", "dim"))
    return Slow(show)


async def _save(session: TableSession, rest: str, game: int | None = None) -> None:
    session.check_connected()
    record = await session.client.record(game)
    stem = f"rummy-{session.client.welcome.code}-game{record.game}"
    copies = (Path(f"{stem}{f'-{number}' * (number > 1)}.json") for number in count(1))
    try:
        named = Path(rest.strip("\"'")).expanduser()
        path = named if rest else next(copy for copy in copies if not copy.exists())
        with path.open("xb") as file:
            file.write(write_record(record))
    except (OSError, RuntimeError, ValueError) as error:
        raise Mistyped(phrase("terminal-cannot-save", error=str(error))) from None
    saved = worded(
        "terminal-saved", count=record.hand_count, game=record.game, command=f"rummy verify {path}"
    )
    session.console.print(saved, soft_wrap=True)


async def _replay(session: TableSession, rest: str, game: int | None = None) -> None:
    """From the hand that is named; else from a named game's first, or the latest to finish."""
    wanted = number_in(rest, "replay 2") if rest else None
    session.check_connected()
    record = await session.client.record(game)
    if wanted is None:
        wanted = 1 if game else record.hand_count
    if not 1 <= wanted <= record.hand_count:
        raise Mistyped(phrase("terminal-no-such-hand", game=record.game, count=record.hand_count))
    try:
        moments = list(replay(record))
    except BadRecord as fault:
        raise Mistyped(fault.why) from None
    start = next(place for place, moment in enumerate(moments) if moment.game.hand == wanted)
    # The table knows its players, where a record has only their names.
    counts_for = (await _sheet_parts(session, record.game))[0].counts_for
    if session.scripted:
        print_replay(moments[start:], counts_for, session.console)
    else:
        await step_through_at_table(moments, counts_for, start)


async def _games(session: TableSession, rest: str) -> None:
    before = number_in(rest, "games 20") + 1 if rest else None
    replies = await session.request(AskGames(before, _GAMES_AT_ONCE))
    games = [game for part in replies if isinstance(part, GamesPart) for game in part.games]
    if not games:
        session.console.print(worded("terminal-no-past-games"))
        return
    number = Column(worded("terminal-column-game"), justify="right", no_wrap=True)
    date = Column(worded("terminal-column-ended"), no_wrap=True)
    sheet = Table(number, date, Column(worded("terminal-column-result")), box=None)
    for game in reversed(games):  # the latest is nearest the line that is typed
        sheet.add_row(
            str(game.game), date_of(game.ended_at) if game.ended_at else "", _result(game)
        )
    session.console.print(sheet)
    if (earlier := games[-1].game - 1) > 0:
        session.console.print(worded("terminal-type-games", "dim", command=f"games {earlier}"))
    session.console.print(worded("terminal-type-game", "dim", command=f"game {games[0].game}"))


def _result(game: PastGame) -> Text:
    best_first = sorted(zip(game.players, game.totals, strict=True), key=lambda pair: -pair[1])
    totals = [
        phrase("terminal-record-player-total", name=name, total=str(n)) for name, n in best_first
    ]
    winners = [game.players[seat] for seat in game.winners]
    result = worded("terminal-past-result", count=len(winners), names=winners, totals=totals)
    return Text("\n").join([result, *changes_of_hands(game.counts_for)])


async def _game(session: TableSession, rest: str) -> object:
    words = _GAME_AND_TASK.match(rest)
    assert words
    tasks = {"score": _score, "review": _review, "replay": _replay, "save": _save}
    game, task = number_in(words[1], "game 3"), tasks.get(words[2].lower() or "score")
    if not (game and task):
        raise Mistyped(phrase("terminal-game-how"))
    return await task(session, words[3], game)


LOOKING_BACK = (
    TypedCommand("score", "score", "terminal-help-score", _score, ("sheet",)),
    TypedCommand("save", "save", "terminal-help-save", _save, ("record",)),
    TypedCommand("review", "review", "terminal-help-review", _review),
)
PAST_GAMES = (
    TypedCommand("replay", "replay", "terminal-help-replay", _replay),
    TypedCommand("games", "games", "terminal-help-games", _games, ("history",)),
    TypedCommand("game", "game 3", "terminal-help-game", _game),
)
