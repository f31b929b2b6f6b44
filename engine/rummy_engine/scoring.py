"""What cards are worth, and who has won."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from rummy_engine.cards import Card, Cards, by_suit, in_hand
from rummy_engine.melds import Meld
from rummy_engine.numbering import Seat, all_seats, by_seat
from rummy_engine.rules import Rules, side_of
from rummy_engine.values import card_values

# Under some rules most hands lose points, and the target may never come.
MAX_HANDS = 1000

_CLASSIC = Rules()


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


def held_points(cards: Iterable[Card], rules: Rules = _CLASSIC) -> int:
    """What it costs to be caught with these cards."""
    return sum(map(card_values(rules).held.__getitem__, map(in_hand, cards)))


def meld_points(rules: Rules, meld: Meld) -> list[int]:
    """What each card of a meld scores."""
    values = card_values(rules)
    points = list(map(values.tabled.__getitem__, meld.cards))
    if meld.kind == "run":
        points[0] = values.at_low_end[meld.cards[0]]
    return points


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
    costs = [held_points(held, rules) for held in hands]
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
    has_run_its_course = hand >= rules.hands if rules.hands else max(new_totals) >= rules.target
    won = has_run_its_course and len({sides[seat] for seat in ahead}) == 1
    return Score(tallies, scores, new_totals, ahead if won or hand >= MAX_HANDS else None)


def leaders(totals: Sequence[int]) -> tuple[Seat, ...]:
    return tuple(seat for seat, total in by_seat(totals) if total == max(totals))
