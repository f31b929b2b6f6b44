"""rummy figures: how someone has done, over all their tables on a server."""

from collections.abc import Iterable, Iterator

from rich.console import Console, Group, RenderableType
from rich.table import Table

from rummy_cli.commands import flags
from rummy_cli.commands.arguments import Server, Whose, one_person, one_server
from rummy_cli.commands.running import at_desk
from rummy_cli.people import own_servers, people_at
from rummy_cli.render.words import date_of, plain, sentence, worded
from rummy_protocol.people import AskFigures, Figures, Spell

_AGAINST_COLUMNS = ("figures-against", "figures-games", "figures-wins")
_SPELL_COLUMNS = (
    "figures-from",
    "figures-games",
    "figures-wins",
    "figures-mean-hand",
    "figures-lost",
    "terminal-column-reviewed",
)


def figures(name: Whose = None, server: Server = None, _lang: flags.Lang = None) -> None:
    """See your games and wins against each level, your hands, and how they have changed."""
    if not (server or own_servers()):
        print(sentence("terminal-no-figures"))
        return
    server = one_server(server)
    person = one_person(at_desk(server, people_at), name, server)
    found = at_desk(server, lambda desk: desk.ask(AskFigures(person.id), Figures))
    heading = worded("terminal-person", "bold", name=person.name, server=server)
    Console(highlight=False).print(Group(heading, *_told(found)))


def _told(found: Figures) -> Iterator[RenderableType]:
    if not (overall := found.overall):
        yield worded("terminal-no-figures")
    else:
        if overall.games:
            rows = (
                (sentence("figures-opposition", kind=row.opposition), row.games, row.wins)
                for row in found.against
            )
            yield _table(_AGAINST_COLUMNS, rows)
            yield worded(
                "figures-hands", count=overall.hands, mean=overall.mean_hand, best=overall.best_hand
            )
        yield worded("figures-reviews", count=overall.reviewed, lost=overall.mean_lost or 0)
    if len(found.spells) > 1:
        yield ""
        yield _table(_SPELL_COLUMNS, map(_spell_row, found.spells))
    yield ""
    yield worded("figures-what-counts", "dim")


def _spell_row(spell: Spell) -> tuple[object, ...]:
    lost = (spell.mean_lost, spell.reviewed) if spell.reviewed else ()
    return date_of(spell.since), spell.games, spell.wins, spell.mean_hand, *lost


def _table(titles: tuple[str, ...], rows: Iterable[tuple[object, ...]]) -> Table:
    table = Table(box=None, header_style="dim")
    for title in titles:
        table.add_column(worded(title), justify="right" if table.columns else "left")
    for row in rows:
        table.add_row(*(plain("" if cell is None else str(cell)) for cell in row))
    return table
