"""Putting cards on the table, and the promise that a must-play card can always get there."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from rummy_engine.cards import Card, Cards, show, without
from rummy_engine.melds import (
    PARTNERS,
    Meld,
    arrangements,
    extensions,
    natural_melds,
    openings,
    why_no_fit,
    why_no_meld,
)
from rummy_engine.moves import LayOff, NewMeld, Play
from rummy_engine.refusal import Refusal, RuleCode
from rummy_engine.rules import Rules


class Placement(Struct, frozen=True):
    """A play with nothing left open, and the meld that it leaves at `index` on the table."""

    move: Play
    index: int
    meld: Meld


class Tabling(Struct, frozen=True):
    """All that decides which cards a player may put down.

    It holds nothing that the player cannot see, so bots plan with it too.
    """

    rules: Rules
    seat: int
    hand: Cards
    melds: tuple[Meld, ...]
    must_play: Card | None = None

    def taking(self, taken: Cards) -> "Tabling":
        """The position after taking cards from the pile, deepest first, allowed or not."""
        must_play = taken[0] if len(taken) > 1 else None
        return Tabling(self.rules, self.seat, self.hand + taken, self.melds, must_play)

    def after(self, placement: Placement) -> "Tabling":
        """The position after a play, allowed or not."""
        cards, index = placement.move.cards, placement.index
        melds = (*self.melds[:index], placement.meld, *self.melds[index + 1 :])
        must_play = None if self.must_play in cards else self.must_play
        return Tabling(self.rules, self.seat, without(self.hand, cards), melds, must_play)

    def is_dead_end(self) -> bool:
        """Whether no sequence of plays gets the must-play card down.

        Short sequences are enough to decide this. Any meld holding the card has three cards in
        it that are a meld too, and so has any chain of three or more lay-offs that ends in it.
        """
        card = self.must_play
        if card is None:
            return False
        held = set(self.hand)
        return not any(held.issuperset(pair) for pair in PARTNERS[card]) and not any(
            held.issuperset(chain) for chain in _chains_to(card, self.melds)
        )

    def place(self, move: Play) -> Placement:
        """The one legal way to make the play. Raises Refusal if there is none, or several."""
        check_held(self.hand, move.cards)
        ways = self._new_melds(move) if isinstance(move, NewMeld) else self._lay_offs(move)
        refusals = [self._objection(way) for way in ways]
        legal = [way for way, refusal in zip(ways, refusals, strict=True) if not refusal]
        if not legal:
            raise next(refusal for refusal in refusals if refusal)
        if len(legal) > 1:
            raise Refusal(
                RuleCode.AMBIGUOUS,
                f"There is more than one way to play {show(*move.cards)}: choose one.",
                tuple(way.move for way in legal),
            )
        return legal[0]

    def possible_melds(self) -> Iterator[Placement]:
        """The legal new melds."""
        for cards in natural_melds(self.hand):
            kind = "set" if cards[0][0] == cards[1][0] else "run"
            meld = Meld(kind, cards, (self.seat,) * len(cards), self.seat)  # type: ignore[arg-type]
            if not self._objection(way := Placement(NewMeld(cards), len(self.melds), meld)):
                yield way

    def possible_lay_offs(self) -> Iterator[Placement]:
        """The legal lay-offs of one card. Longer ones are these, one after another."""
        for index, meld in enumerate(self.melds):
            for low, high in openings(meld, 1):
                if (low + high)[0] in self.hand:
                    way = self._laid_off(index, low, high)
                    if not self._objection(way):
                        yield way

    def _new_melds(self, move: NewMeld) -> list[Placement]:
        by = (self.seat,) * len(move.cards)
        ways = [
            Placement(NewMeld(cards), len(self.melds), Meld(kind, cards, by, self.seat))
            for kind, cards in arrangements(move.cards)
        ]
        if not ways:
            raise Refusal(RuleCode.NOT_A_MELD, why_no_meld(move.cards))
        return ways

    def _lay_offs(self, move: LayOff) -> list[Placement]:
        if move.meld is not None and not 0 <= move.meld < len(self.melds):
            raise Refusal(RuleCode.NO_SUCH_MELD, "There is no such meld on the table.")
        ways = []
        for index in range(len(self.melds)) if move.meld is None else [move.meld]:
            fits = list(extensions(self.melds[index], move.cards))
            if move.end != "ask":
                fits = fits[:1] if move.end == "high" else fits[-1:]
            ways += [self._laid_off(index, low, high) for low, high in fits]
        if ways:
            return ways
        if move.meld is None:
            raise Refusal(RuleCode.DOES_NOT_FIT, f"No meld on the table takes {show(*move.cards)}.")
        raise Refusal(RuleCode.DOES_NOT_FIT, why_no_fit(self.melds[move.meld], move.cards))

    def _laid_off(self, index: int, low: Cards, high: Cards) -> Placement:
        move = LayOff(index, low + high, "high" if high else "low")
        return Placement(move, index, self.melds[index].extended(low, high, self.seat))

    def _objection(self, way: Placement) -> Refusal | None:
        """Why cards that fit may not go down now, if they may not."""
        if self.must_play and self.after(way).is_dead_end():
            return Refusal(
                RuleCode.STRANDS_CARD,
                f"Playing {show(*way.move.cards)} would strand the {show(self.must_play)}, "
                "which you took from the pile and must play this turn.",
            )
        return None


def check_held(hand: Cards, cards: Collection[Card]) -> None:
    for card in cards:
        if card not in hand:
            raise Refusal(RuleCode.NOT_IN_HAND, f"You don't hold the {show(card)}.")
        if list(cards).count(card) > hand.count(card):
            raise Refusal(
                RuleCode.NOT_IN_HAND, f"You named the {show(card)} more often than you hold it."
            )


def _chains_to(card: Card, melds: tuple[Meld, ...]) -> Iterator[Cards]:
    """The lay-offs of one or two cards that hold `card`."""
    for meld in melds:
        for count in (1, 2):
            for low, high in openings(meld, count):
                if card in low + high:
                    yield low + high
