"""What cards are worth, and who has won."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from rummy_engine.cards import RANKS, Card, Cards
from rummy_engine.melds import Meld
from rummy_engine.rules import Rules

_FACE_VALUES = dict(zip(RANKS, (15, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10), strict=True))


class Tally(Struct, frozen=True):
    """One seat's line on a hand's score sheet."""

    tabled: Cards
    tabled_points: int
    held: Cards
    held_points: int


class Score(Struct, frozen=True):
    """A finished hand. `winners` is None while the game goes on."""

    tallies: tuple[Tally, ...]
    hand_scores: tuple[int, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...] | None


def held_points(cards: Iterable[Card]) -> int:
    """What it costs to be caught with these cards."""
    return sum(_FACE_VALUES[card[0]] for card in cards)


def meld_points(rules: Rules, meld: Meld) -> Iterator[int]:
    """What each card of a meld scores."""
    for place, card in enumerate(meld.cards):
        low_ace = place == 0 and card[0] == "A" and meld.kind == "run"
        yield 1 if low_ace else _FACE_VALUES[card[0]]


def table_points(rules: Rules, melds: Iterable[Meld], seats: int) -> tuple[int, ...]:
    """What each seat has on the table."""
    points = [0] * seats
    for meld in melds:
        for seat, worth in zip(meld.by, meld_points(rules, meld), strict=True):
            points[seat] += worth
    return tuple(points)


def score_hand(
    rules: Rules, hands: Sequence[Cards], melds: Sequence[Meld], totals: Sequence[int]
) -> Score:
    points = table_points(rules, melds, len(hands))
    scorers = [pair for meld in melds for pair in zip(meld.cards, meld.by, strict=True)]
    tallies = tuple(
        Tally(
            tuple(card for card, by in scorers if by == seat), points[seat], hand, held_points(hand)
        )
        for seat, hand in enumerate(hands)
    )
    scores = tuple(tally.tabled_points - tally.held_points for tally in tallies)
    new_totals = tuple(total + score for total, score in zip(totals, scores, strict=True))
    best = max(new_totals)
    leaders = tuple(seat for seat, total in enumerate(new_totals) if total == best)
    won = best >= rules.target and len(leaders) == 1
    return Score(tallies, scores, new_totals, leaders if won else None)
