"""A game at one moment, with every card in it, and the deal that starts each hand."""

from typing import Literal

from msgspec import Struct

from rummy_engine.cards import Card, Cards
from rummy_engine.events import Dealt, Event
from rummy_engine.melds import Meld
from rummy_engine.rules import Rules, cards_each
from rummy_engine.scoring import Score
from rummy_engine.tabling import Tabling

Phase = Literal["draw", "play", "hand_over", "game_over"]


class Deal(Struct, frozen=True):
    """All that a hand starts from. The engine has no randomness: `deck` comes shuffled."""

    hand: int
    step: int
    dealer: int
    totals: tuple[int, ...]
    deck: Cards


class Game(Struct, frozen=True, kw_only=True):
    """Never sent to anyone: players get a view."""

    rules: Rules
    step: int
    hand: int
    dealer: int
    turn: int
    hands: tuple[Cards, ...]
    stock: Cards  # top first
    pile: Cards  # oldest first
    earlier_totals: tuple[int, ...]
    melds: tuple[Meld, ...] = ()
    has_drawn: bool = False
    must_play: Card | None = None
    # Turns in a row with no draw from the stock and no card played, the current one included.
    idle_turns: int = 1
    score: Score | None = None

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def phase(self) -> Phase:
        if self.score:
            return "game_over" if self.score.winners else "hand_over"
        return "play" if self.has_drawn else "draw"

    @property
    def totals(self) -> tuple[int, ...]:
        return self.score.totals if self.score else self.earlier_totals

    def tabling(self) -> Tabling:
        """The position of the player whose turn it is."""
        return Tabling(self.rules, self.turn, self.hands[self.turn], self.melds, self.must_play)


Outcome = tuple[Game, tuple[Event, ...]]


def first_deal(seats: int, dealer: int, deck: Cards, step: int = 1) -> Deal:
    return Deal(1, step, dealer, (0,) * seats, deck)


def next_deal(game: Game, deck: Cards) -> Deal:
    return Deal(game.hand + 1, game.step + 1, (game.dealer + 1) % game.seats, game.totals, deck)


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
        turn=(deal.dealer + 1) % seats,
        hands=tuple(deal.deck[seat * each : (seat + 1) * each] for seat in range(seats)),
        stock=deal.deck[seats * each + 1 :],
        pile=(upcard,),
        earlier_totals=deal.totals,
    )
    return game, (Dealt(deal.hand, deal.dealer, upcard),)
