"""The commands of a table that outlasts its games: who plays this time, and how all have done."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Column, Table

from rummy_cli.render.members import absent_players
from rummy_cli.render.words import date_of, plain, sentence, worded
from rummy_cli.table_commands.command import TypedCommand, sending
from rummy_cli.table_commands.errors import Mistyped
from rummy_cli.table_commands.parse_names import member_named, number_in
from rummy_cli.table_commands.table_session import TableSession
from rummy_engine.phrases import phrase
from rummy_protocol import requests
from rummy_protocol.limits import MAX_TURN_DAYS
from rummy_protocol.replies import Standings, State

_WAYS = {"out": True, "in": False, "down": False}


async def _sit(session: TableSession, rest: str) -> None:
    state, words = session.client.state, rest.split()
    # Both "sit out Bo" and "sit Bo out" are said.
    way = next((word for word in words[:1] + words[-1:] if word.lower() in _WAYS), None)
    if way is None:
        raise Mistyped(phrase("terminal-sit-how"))
    words.remove(way)
    who, is_out = " ".join(words), _WAYS[way.lower()]
    if not who:
        await session.request(requests.SitOut(is_out, wait=True))
    elif is_out and who.lower() == "absent":
        if not (absent := absent_players(state)):
            raise Mistyped(phrase("terminal-nobody-absent"))
        for player in absent:
            await session.request(requests.SitOut(player=player.id))
    else:
        await session.request(requests.SitOut(is_out, member_named(state, who).id))


def _rename(state: State, rest: str) -> requests.Command:
    if not rest:
        raise Mistyped(phrase("terminal-rename-to-what"))
    return requests.Rename(rest)


async def _standings(session: TableSession, rest: str) -> None:
    if rest.lower() not in ("", "season", "all", "all time", "all-time"):
        raise Mistyped(phrase("terminal-standings-which"))
    for reply in await session.request(requests.AskStandings(rest.lower().startswith("all"))):
        if isinstance(reply, Standings):
            session.console.print(Group(*_standings_sheet(reply)))


def _standings_sheet(standings: Standings) -> Iterator[RenderableType]:
    if standings.all_time:
        yield worded("terminal-standings-all-time", "bold")
    elif standings.season_began_at is None:
        yield worded("terminal-standings-season", "bold", season=standings.season)
    else:
        since = date_of(standings.season_began_at)
        yield worded("terminal-standings-since", "bold", season=standings.season, date=since)
    if not any(row.games for row in standings.rows):
        yield worded("terminal-no-standings")
        return
    titles = (
        "terminal-column-games",
        "terminal-column-wins",
        "terminal-column-points",
        "terminal-column-best-hand",
    )
    numbers = (Column(worded(title), justify="right") for title in titles)
    sheet = Table("", *numbers, box=None, header_style="dim")
    for row in standings.rows:
        best = "-" if row.best_hand is None else row.best_hand
        sheet.add_row(plain(row.name), *map(str, (row.games, row.wins, row.points, best)))
    yield sheet


async def _season(session: TableSession, rest: str) -> None:
    if rest.lower() != "new":
        raise Mistyped(phrase("terminal-season-how"))
    await session.request(requests.NewSeason())
    await _standings(session, "")


def _title(state: State, rest: str) -> requests.Command:
    if not rest:
        raise Mistyped(phrase("terminal-title-how"))
    return requests.SetUp(table_name="" if rest.lower() in ("off", "none") else rest)


def _slow(state: State, rest: str) -> requests.Command:
    if rest.lower() not in ("on", "off"):
        raise Mistyped(phrase("terminal-slow-on-or-off"))
    return requests.SetUp(slow=rest.lower() == "on")


def _days(state: State, rest: str) -> requests.Command:
    if rest.lower() in ("off", "0", "none"):
        return requests.SetUp(turn_days=None)
    if not 1 <= (days := number_in(rest, sentence("terminal-days-examples"))) <= MAX_TURN_DAYS:
        raise Mistyped(phrase("terminal-days-range", most=MAX_TURN_DAYS))
    return requests.SetUp(turn_days=days)


STANDING = (
    TypedCommand("sit", "sit out", "terminal-help-sit", _sit),
    TypedCommand("rename", "rename Al", "terminal-help-rename", sending(_rename)),
    TypedCommand("standings", "standings", "terminal-help-standings", _standings),
    TypedCommand("season", "season new", "terminal-help-season", _season),
    TypedCommand("title", "title Sundays", "terminal-help-title", sending(_title)),
    TypedCommand("slow", "slow on", "terminal-help-slow", sending(_slow)),
    TypedCommand("days", "days 3", "terminal-help-days", sending(_days)),
)
