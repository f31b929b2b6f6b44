"""The start of a hand."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec import Struct

from rummy_engine.cards import Cards
from rummy_engine.events import Dealt
from rummy_engine.game import Game, Outcome
from rummy_engine.numbering import FIRST_STEP, Seat, Step, all_seats, seat_after, step_after
from rummy_engine.rules import Rules, cards_each, pack

T = TypeVar("T")

# The engine has no randomness of its own. This gives a number from 0 up to, but not, its argument.
Below = Callable[[int], int]


class Deal(Struct, frozen=True, omit_defaults=True):
    """All that a hand starts from, and all the luck in it.

    `reshuffle` is every place in the deck, shuffled. If the pile becomes a new stock, its places
    are drawn in that order, counting from its oldest card and skipping those that it lacks.
    """

    hand: int
    step: Step
    dealer: Seat
    totals: tuple[int, ...]
    deck: Cards
    reshuffle: tuple[int, ...] = ()


def first_deal(rules: Rules, seats: int, below: Below, step: Step = FIRST_STEP) -> Deal:
    deck, reshuffle = _shuffles(rules, seats, below)
    return Deal(1, step, Seat(below(seats)), (0,) * seats, deck, reshuffle)


def next_deal(game: Game, below: Below) -> Deal:
    deck, reshuffle = _shuffles(game.rules, game.seats, below)
    return Deal(
        game.hand + 1, step_after(game.step), _next_dealer(game), game.totals, deck, reshuffle
    )


def _next_dealer(game: Game) -> Seat:
    left = seat_after(game.dealer, game.seats)
    if game.rules.next_dealer == "left" or game.score is None:
        return left
    from_the_left = (Seat((left + places) % game.seats) for places in range(game.seats))
    return max(from_the_left, key=game.score.hand_scores.__getitem__)


def start_hand(rules: Rules, deal: Deal) -> Outcome:
    """Seat 0 gets the deck's first cards, seat 1 the next, and so on. One more starts the pile."""
    seats = len(deal.totals)
    each = cards_each(rules, seats)
    upcard = deal.deck[seats * each]
    game = Game(
        rules=rules,
        step=deal.step,
        hand=deal.hand,
        dealer=deal.dealer,
        turn=seat_after(deal.dealer, seats),
        hands=tuple(deal.deck[seat * each : (seat + 1) * each] for seat in all_seats(seats)),
        stock=deal.deck[seats * each + 1 :],
        pile=(upcard,),
        earlier_totals=deal.totals,
        reshuffle=deal.reshuffle,
        turn_began=deal.step,
    )
    return game, (Dealt(deal.hand, deal.dealer, upcard, each),)


def shuffled(items: Iterable[T], below: Below) -> tuple[T, ...]:
    """Fisher and Yates's shuffle, from the last place down."""
    order = list(items)
    for place in range(len(order) - 1, 0, -1):
        other = below(place + 1)
        order[place], order[other] = order[other], order[place]
    return tuple(order)


def _shuffles(rules: Rules, seats: int, below: Below) -> tuple[Cards, tuple[int, ...]]:
    deck = shuffled(pack(rules, seats), below)
    return deck, shuffled(range(len(deck)), below) if rules.stock_out == "reshuffle" else ()
