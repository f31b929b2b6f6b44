"""What cards are worth, and who has won."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from rummy_engine.cards import JOKER, RANKS, Card, Cards, by_suit
from rummy_engine.melds import Meld
from rummy_engine.numbering import Seat, all_seats, by_seat
from rummy_engine.rules import Rules, side_of

# Under some rules most hands lose points, and the target may never come.
MAX_HANDS = 1000

_FACE_VALUES = dict(zip(RANKS, (15, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10), strict=True))
_FIVE_TEN = {rank: 5 if points < 10 else points for rank, points in _FACE_VALUES.items()}
# Every joker starts with the same letter, whatever it stands for.
_FACE_VALUES[JOKER[0]] = _FIVE_TEN[JOKER[0]] = 15
# For each way of scoring: the points of each rank on the table, and of a low ace.
_TABLE_VALUES = {"face_value": (_FACE_VALUES, 1), "five_ten": (_FIVE_TEN, 5)}


class Tally(Struct, frozen=True):
    """One seat's line on a hand's score sheet."""

    tabled: Cards
    tabled_points: int
    held: Cards
    held_points: int
    bonus: int


class Score(Struct, frozen=True):
    """A finished hand. `winners` is None while the game goes on, and empty if it was abandoned."""

    tallies: tuple[Tally, ...]
    hand_scores: tuple[int, ...]
    totals: tuple[int, ...]
    winners: tuple[Seat, ...] | None


def held_points(cards: Iterable[Card]) -> int:
    """What it costs to be caught with these cards."""
    return sum(_FACE_VALUES[card[0]] for card in cards)


def meld_points(rules: Rules, meld: Meld) -> Iterator[int]:
    """What each card of a meld scores."""
    values, low_ace = _TABLE_VALUES[rules.scoring]
    for place, card in enumerate(meld.cards):
        is_low_ace = place == 0 and card[0] == "A" and meld.kind == "run"
        yield low_ace if is_low_ace else values[card[0]]


def table_points(rules: Rules, melds: Iterable[Meld], seats: int) -> tuple[int, ...]:
    """What each seat has on the table."""
    points = [0] * seats
    for meld in melds:
        for seat, worth in zip(meld.by, meld_points(rules, meld), strict=True):
            points[seat] += worth
    return tuple(points)


def score_hand(
    rules: Rules, hand: int, hands: Sequence[Cards], melds: Sequence[Meld], totals: Sequence[int]
) -> Score:
    sides = [side_of(rules, len(hands), seat) for seat in all_seats(len(hands))]
    points = table_points(rules, melds, len(hands))
    costs = list(map(held_points, hands))
    scorers = [pair for meld in melds for pair in zip(meld.cards, meld.by, strict=True)]

    def tally(seat: Seat) -> Tally:
        tabled = tuple(card for card, by in scorers if by == seat)
        opponents_hold = sum(
            cost for side, cost in zip(sides, costs, strict=True) if side != sides[seat]
        )
        bonus = opponents_hold if rules.out_bonus == "deadwood" and not hands[seat] else 0
        held = tuple(sorted(hands[seat], key=by_suit))
        return Tally(tabled, points[seat], held, costs[seat], bonus)

    tallies = tuple(map(tally, all_seats(len(hands))))
    by_side = dict.fromkeys(sides, 0)
    for side, line in zip(sides, tallies, strict=True):
        by_side[side] += line.tabled_points - line.held_points + line.bonus
    scores = tuple(by_side[side] for side in sides)
    new_totals = tuple(total + score for total, score in zip(totals, scores, strict=True))
    ahead = leaders(new_totals)
    won = max(new_totals) >= rules.target and len({sides[seat] for seat in ahead}) == 1
    return Score(tallies, scores, new_totals, ahead if won or hand >= MAX_HANDS else None)


def leaders(totals: Sequence[int]) -> tuple[Seat, ...]:
    return tuple(seat for seat, total in by_seat(totals) if total == max(totals))
