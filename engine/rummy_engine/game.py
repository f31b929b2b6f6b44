"""A game at one moment, with every card in it."""

from typing import Literal

from msgspec import Struct

from rummy_engine.cards import Card, Cards
from rummy_engine.events import Event, LaidOff, Melded, Swapped, Took
from rummy_engine.melding import MeldingPosition
from rummy_engine.melds import Meld
from rummy_engine.numbering import NO_STEP, Seat, Step
from rummy_engine.rules import MAX_SEATS, Rules
from rummy_engine.scoring import Score

Phase = Literal["draw", "play", "hand_over", "game_over"]


class Game(Struct, frozen=True, kw_only=True):
    """Never sent to anyone: players get a view."""

    rules: Rules
    step: Step
    hand: int
    dealer: Seat
    turn: Seat
    hands: tuple[Cards, ...]
    stock: Cards  # top first
    pile: Cards  # oldest first
    earlier_totals: tuple[int, ...]
    melds: tuple[Meld, ...] = ()
    has_drawn: bool = False
    must_play: Card | None = None
    taken_alone: Card | None = None  # this turn, and still in the hand
    reshuffle: tuple[int, ...] = ()  # as in Deal; empty once it is used
    discarder: Seat | None = None  # until the next draw
    barred: frozenset[Seat] = frozenset()  # from calling "Rummy!"
    # Turns in a row with no draw from the stock and no card played, the current one included.
    idle_turns: int = 1
    turn_began: Step = NO_STEP
    # The position before this turn's latest move and what that did, if it can be taken back.
    before: "tuple[Game, Took | Melded | LaidOff | Swapped] | None" = None
    undos: int = 0  # in this turn
    undos_in_hand: tuple[int, ...] = (0,) * MAX_SEATS  # by seat
    score: Score | None = None

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def phase(self) -> Phase:
        if self.score:
            return "hand_over" if self.score.winners is None else "game_over"
        return "play" if self.has_drawn else "draw"

    @property
    def totals(self) -> tuple[int, ...]:
        return self.score.totals if self.score else self.earlier_totals

    def melding_position(self) -> MeldingPosition:
        """The position of the player whose turn it is."""
        return MeldingPosition(
            self.rules, self.turn, self.hands[self.turn], self.melds, self.must_play
        )

    def hands_with(self, hand: Cards) -> tuple[Cards, ...]:
        """Everyone's cards, with `hand` for the player whose turn it is."""
        return (*self.hands[: self.turn], hand, *self.hands[self.turn + 1 :])


Outcome = tuple[Game, tuple[Event, ...]]
