"""A club player: digs early, keeps cards with prospects, feeds no one, and sheds points late."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from rummy_bots.planning import best_plan, position_of
from rummy_engine.cards import Card, Cards, without
from rummy_engine.events import Discarded, Took
from rummy_engine.melds import PARTNERS, Meld, openings
from rummy_engine.moves import Discard, Draw, Move, Pass, Take
from rummy_engine.options import Options
from rummy_engine.rules import pack
from rummy_engine.scoring import held_points
from rummy_engine.views import PlayerView


def choose(view: PlayerView, random: Random) -> Move:
    options = view.you.options
    assert options, "a bot is asked only when it has something to decide"
    if view.game.phase == "draw":
        return _draw(view, options)
    if plays := best_plan(position_of(view)).plays:
        return plays[0]
    return Discard(_Outlook(view).best_discard(options.discard))


def _draw(view: PlayerView, options: Options) -> Move:
    outlook = _Outlook(view)
    position = position_of(view)
    pile = view.game.pile

    def worth(taken: Cards) -> float:
        plan = best_plan(position.taking(taken))
        left = pile[: len(pile) - len(taken)]
        return plan.points + outlook.hand_worth(plan.position.hand, left, plan.position.melds)

    best: Move
    if options.draw:
        best, most = Draw(), worth(()) + outlook.unseen_card_worth()
    else:
        best, most = Pass(), -held_points(position.hand)
    for count in options.take:
        taken = pile[-count:]
        # With the stock gone, taking without scoring only drags the hand out.
        if not options.draw and not best_plan(position.taking(taken)).plays:
            continue
        if (value := worth(taken)) > most:
            best, most = Take(count), value
    return best


class _Outlook:
    """Rough odds for the rest of the hand, from one player's view."""

    def __init__(self, view: PlayerView) -> None:
        game = view.game
        self._view = view
        seats = len(game.hand_sizes)
        others = [size for seat, size in enumerate(game.hand_sizes) if seat != view.you.seat]
        self._known_held = _taken_by_others(view)
        self._unseen = Counter(pack(view.rules, seats))
        self._unseen.subtract([*view.you.cards, *game.pile, *self._known_held])
        self._unseen.subtract(card for meld in game.melds for card in meld.cards)
        unseen = max(1, game.stock + sum(others) - len(self._known_held))
        self._turns_left = min(game.stock / seats, 0.9 * min(others) + 0.5)
        # A wanted card may be drawn, or be thrown by someone else.
        self._chance_to_find = min(0.6, 1.3 * self._turns_left / unseen)
        self._chance_held = sum(others) / unseen
        self._chance_caught = 1 / (1 + 0.45 * self._turns_left)

    def unseen_card_worth(self) -> float:
        return 2 + min(self._turns_left, 4) / 2

    def hand_worth(self, hand: Cards, pile: Cards, melds: Iterable[Meld]) -> float:
        """The points that these cards can be expected to win or lose, after one is discarded."""
        near = _near_the_table(melds)
        worths = sorted(self._card_worth(card, hand, pile, near) for card in hand)
        return sum(worths[1:])

    def best_discard(self, allowed: Cards) -> Card:
        hand, pile = self._view.you.cards, self._view.game.pile
        near = _near_the_table(self._view.game.melds)

        def worth_after(card: Card) -> float:
            kept, grown = without(hand, [card]), (*pile, card)
            keeping = sum(self._card_worth(other, kept, grown, near) for other in kept)
            return keeping - self._danger(card)

        return max(allowed, key=worth_after)

    def _card_worth(self, card: Card, hand: Cards, pile: Cards, near: dict[Card, Card]) -> float:
        def chance(other: Card) -> float:
            if other in hand:
                return 1
            return 0.55 if other in pile else self._chance_to_find * self._unseen[other]

        missing = 1.0
        for first, second in PARTNERS[card]:
            missing *= 1 - min(0.9, chance(first) * chance(second))
        if card in near:
            missing *= 1 - min(0.9, 1.5 * chance(near[card]))
        tabled = (1 - missing) * min(1, self._turns_left)
        return held_points([card]) * (1.4 * tabled - (1 - tabled) * self._chance_caught)

    def _danger(self, card: Card) -> float:
        """The points that others can be expected to make from this discard."""

        def chance(other: Card) -> float:
            if other in self._view.game.pile or other in self._known_held:
                return 1
            return self._chance_held * self._unseen[other]

        return 0.5 * sum(
            chance(first) * chance(second) * held_points([card, first, second])
            for first, second in PARTNERS[card]
        )


def _near_the_table(melds: Iterable[Meld]) -> dict[Card, Card]:
    """The cards that are one short of being laid off, each with the card that it waits for."""
    near = {}
    for meld in melds:
        for low, high in openings(meld, 2):
            if len(low) == 2:
                near[low[0]] = low[1]
            elif len(high) == 2:
                near[high[1]] = high[0]
    return near


def _taken_by_others(view: PlayerView) -> list[Card]:
    """The cards that other players took from the pile and still hold."""
    held: Counter[tuple[int, Card]] = Counter()
    for event in view.events:
        if isinstance(event, Took):
            held.update((event.seat, card) for card in event.cards)
        elif isinstance(event, Discarded):
            held -= Counter([(event.seat, event.card)])
    held -= Counter(
        pair for meld in view.game.melds for pair in zip(meld.by, meld.cards, strict=True)
    )
    return [card for seat, card in held.elements() if seat != view.you.seat]
