"""A person's figures: sums that stay the same size however long they play."""

from collections.abc import Iterable
from functools import reduce
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from rummy_bots.levels import LEVELS
from rummy_protocol.limits import MAX_RECEIPTS, MAX_SPELLS
from rummy_protocol.people import Against, Figures, Ladder, Opposition, Rung, Spell
from rummy_server.table.players import Credit
from rummy_server.table.results.crediting import level_above
from rummy_server.table.results.standings import best_of

# Short of a day, so that this evening's games never join yesterday evening's, in any time zone.
_SPELL_SECONDS = 20 * 60 * 60
_SHOWN_AS = {"casual": "easy", "sharp": "normal", "strong": "normal"}  # in `against`


class Sums(Struct, frozen=True, kw_only=True):
    since: int  # Unix time
    games: dict[str, int] = {}
    wins: dict[str, int] = {}
    hands: int = 0
    points: int = 0
    best_hand: int | None = None
    reviewed: int = 0
    lost: int = 0


class Ledger(Struct, frozen=True):
    spells: tuple[Sums, ...] = ()  # the oldest first
    # The number of the last thing that was added from each table or merged person, the latest last.
    receipts: tuple[tuple[str, int], ...] = ()


def with_added(ledger: Ledger, source: str, number: int, spells: Iterable[Sums]) -> Ledger:
    """A source numbers what it sends, so whatever comes a second time changes nothing."""
    if number <= dict(ledger.receipts).get(source, 0):
        return ledger
    others = (receipt for receipt in ledger.receipts if receipt[0] != source)
    receipts = (*others, (source, number))[-MAX_RECEIPTS:]
    return Ledger(_gathered([*ledger.spells, *spells]), receipts)


def figures_of(person: str, ledger: Ledger) -> Figures:
    overall = _overall(ledger)
    against = tuple(
        Against(opposition=kind, games=games, wins=_shown_as(kind, overall.wins))
        for kind in get_args(Opposition)
        if (games := _shown_as(kind, overall.games))
    )
    spells = tuple(map(_shown, ledger.spells))
    return Figures(person, against, _shown(overall) if spells else None, spells, ladder_of(ledger))


def ladder_of(ledger: Ledger) -> Ladder:
    overall, rungs = _overall(ledger), []
    for level in LEVELS:
        games, wins = overall.games.get(level, 0), overall.wins.get(level, 0)
        rungs.append(Rung(level=level, games=games, wins=wins, is_beaten=wins > 0))
    beaten = [rung.level for rung in rungs if rung.is_beaten]
    return Ladder(tuple(rungs), level_above(beaten[-1]) if beaten else rungs[0].level)


def _overall(ledger: Ledger) -> Sums:
    return reduce(_joined, ledger.spells or [Sums(since=0)])


def _shown_as(kind: Opposition, counts: dict[str, int]) -> int:
    return sum(count for each, count in counts.items() if _SHOWN_AS.get(each, each) == kind)


def _gathered(parts: list[Sums]) -> tuple[Sums, ...]:
    """A spell for each day of play. When there are too many, the thinnest neighbours become one."""
    spells: list[Sums] = []
    for part in sorted(parts, key=lambda part: part.since):
        is_same_day = spells and part.since - spells[-1].since < _SPELL_SECONDS
        spells.append(_joined(spells.pop(), part) if is_same_day else part)
    while len(spells) > MAX_SPELLS:
        # The latest is left alone, to be compared with the rest.
        first = min(range(len(spells) - 2), key=lambda at: spells[at].hands + spells[at + 1].hands)
        spells[first : first + 2] = [_joined(spells[first], spells[first + 1])]
    return tuple(spells)


def _joined(earlier: Sums, later: Sums) -> Sums:
    return replace(
        earlier,
        games=_added(earlier.games, later.games),
        wins=_added(earlier.wins, later.wins),
        hands=earlier.hands + later.hands,
        points=earlier.points + later.points,
        best_hand=best_of(earlier.best_hand, later.best_hand),
        reviewed=earlier.reviewed + later.reviewed,
        lost=earlier.lost + later.lost,
    )


def _added(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    return {kind: one.get(kind, 0) + other.get(kind, 0) for kind in one | other}


def _shown(sums: Sums) -> Spell:
    return Spell(
        since=sums.since,
        games=sum(sums.games.values()),
        wins=sum(sums.wins.values()),
        hands=sums.hands,
        mean_hand=round(sums.points / sums.hands) if sums.hands else None,
        best_hand=sums.best_hand,
        reviewed=sums.reviewed,
        mean_lost=round(sums.lost / sums.reviewed, 1) if sums.reviewed else None,
    )


def sums_of(credit: Credit, date: int) -> Sums:
    sums = Sums(since=date, reviewed=int(credit.lost is not None), lost=credit.lost or 0)
    if not (game := credit.game):
        return sums
    return replace(
        sums,
        games={game.opposition: 1},
        wins={game.opposition: int(game.is_won)},
        hands=game.hands.count,
        points=game.hands.points,
        best_hand=game.hands.best,
    )
