"""rummy figures: how someone has done, over all their tables on a server."""

from collections.abc import Iterable, Iterator

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from rummy_cli.commands import flags
from rummy_cli.commands.arguments import Server, Whose, one_person, one_server
from rummy_cli.commands.running import at_desk
from rummy_cli.people import own_servers, people_at
from rummy_cli.render.levels import ladder_table
from rummy_cli.render.words import date_of, plain, sentence, worded
from rummy_protocol.people import AskFigures, Figures, Spell

_SPELL_COLUMNS = (
    "figures-from",
    "figures-games",
    "figures-wins",
    "figures-mean-hand",
    "figures-lost",
    "terminal-column-reviewed",
)


def figures(name: Whose = None, server: Server = None, _lang: flags.Lang = None) -> None:
    """See which levels you have beaten, your hands, and how they have changed."""
    if not (server or own_servers()):
        print(sentence("terminal-no-figures"))
        return
    server = one_server(server)
    person = one_person(at_desk(server, people_at), name, server)
    found = at_desk(server, lambda desk: desk.ask(AskFigures(person.id), Figures))
    heading = worded("terminal-person", "bold", name=person.name, server=server)
    Console(highlight=False).print(Group(heading, *_ladder(found, server), *_told(found)))


def _ladder(found: Figures, server: str) -> Iterator[RenderableType]:
    yield ladder_table(found.ladder)
    if level := found.ladder.next_level:
        command = f"rummy create --bots {level} --start-at 1 --server {server}"
        yield worded("terminal-play-next", command=command)
    yield ""


def _told(found: Figures) -> Iterator[RenderableType]:
    if not (overall := found.overall):
        yield worded("terminal-no-figures")
    else:
        if overall.games:
            for row in found.against:
                if row.opposition == "people":
                    record = worded("ladder-record", wins=row.wins, games=row.games)
                    yield Text(" · ").join([worded("figures-people"), record])
            yield worded(
                "figures-hands", count=overall.hands, mean=overall.mean_hand, best=overall.best_hand
            )
        yield worded("figures-reviews", count=overall.reviewed, lost=overall.mean_lost or 0)
    if len(found.spells) > 1:
        yield ""
        yield _trend(found.spells)
    yield ""
    yield worded("figures-what-counts", "dim")


def _spell_row(spell: Spell) -> tuple[object, ...]:
    lost = (spell.mean_lost, spell.reviewed) if spell.reviewed else ()
    return date_of(spell.since), spell.games, spell.wins, spell.mean_hand, *lost


def _trend(spells: Iterable[Spell]) -> Table:
    table = Table(box=None, header_style="dim")
    for title in _SPELL_COLUMNS:
        table.add_column(worded(title), justify="right" if table.columns else "left")
    for row in map(_spell_row, spells):
        table.add_row(*(plain("" if cell is None else str(cell)) for cell in row))
    return table
