"""The melds on the table, with who scores each card."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from rummy_cli.render.words import cards_text, plain
from rummy_engine.melds import Meld

_WIDEST_NAME = 8


class MeldRows:
    """Each stretch of cards is followed by its scorer, as in "1) 9♣ 10♣ J♣ (Bo) Q♣ (Ada)".

    Melds fill a line as words do, since columns would all be as wide as the longest run.
    """

    def __init__(self, melds: Sequence[Meld], names: Sequence[str]) -> None:
        tags = _name_tags(names)
        self._melds = [
            [Text(f"{number})", "cyan"), *_stretches(meld, tags)]
            for number, meld in enumerate(melds, 1)
        ]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width = options.max_width
        # A meld that is too long for a line is broken after a name, and goes on indented.
        melds = (Text("\n").join(_filled(meld, " ", width, indent="   ")) for meld in self._melds)
        yield from _filled(melds, "   ", width)


def _filled(pieces: Iterable[Text], gap: str, width: int, indent: str = "") -> list[Text]:
    lines: list[Text] = []
    for piece in pieces:
        if lines and (longer := Text.assemble(lines[-1], gap, piece)).cell_len <= width:
            lines[-1] = longer
        else:
            lines.append(Text.assemble(indent if lines else "", piece))
    return lines


def _stretches(meld: Meld, tags: Sequence[Text]) -> Iterator[Text]:
    for seat, pairs in groupby(zip(meld.by, meld.cards, strict=True), key=itemgetter(0)):
        yield Text.assemble(cards_text(card for _, card in pairs), " ", tags[seat])


def _name_tags(names: Sequence[str]) -> list[Text]:
    """A name is cut short only if it can still be told from the others."""
    cut = list(map(_cut_short, names))
    return [
        plain(f"({short if cut.count(short) == 1 else name})", "dim")
        for name, short in zip(names, cut, strict=True)
    ]


def _cut_short(name: str) -> str:
    text = plain(name.replace("(", "").replace(")", ""))
    text.truncate(_WIDEST_NAME, overflow="ellipsis")
    return text.plain
