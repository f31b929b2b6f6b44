"""Rough odds for the rest of a hand, from one player's view."""

from collections import Counter
from collections.abc import Iterable

from rummy_engine import events
from rummy_engine.cards import JOKER, Card, Cards, in_hand, joker_for, without
from rummy_engine.following import hand_change
from rummy_engine.melds import PARTNERS, Meld
from rummy_engine.reach import near_the_table
from rummy_engine.rules import pack, side_of
from rummy_engine.scoring import held_points
from rummy_engine.views import PlayerView

_AVERAGE_CARD = 7


class Outlook:
    def __init__(self, view: PlayerView) -> None:
        game, rules, own_seat = view.game, view.rules, view.you.seat
        self._view = view
        seats = len(game.hand_sizes)
        others = [seat for seat in range(seats) if seat != own_seat]
        own_side = side_of(rules, seats, own_seat)
        self._partners = [seat for seat in others if side_of(rules, seats, seat) == own_side]
        self._opponents = [seat for seat in others if seat not in self._partners]
        self._known = known_cards(view.events, seats)
        self._opponents_hold = {card for seat in self._opponents for card in self._known[seat]}
        self._unseen = Counter(pack(rules, seats))
        self._unseen.subtract([*view.you.cards, *game.pile])
        self._unseen.subtract(card for seat in others for card in self._known[seat])
        self._unseen.subtract(in_hand(card) for meld in game.melds for card in meld.cards)
        unseen = max(1, self._unseen.total())
        fewest = min(game.hand_sizes[seat] for seat in others)
        self._turns_left = min(game.stock / seats, 0.9 * fewest + 0.5)
        # A wanted card may be drawn, or be thrown by someone else.
        self._chance_to_find = min(0.6, 1.3 * self._turns_left / unseen)
        self._chance_held = sum(game.hand_sizes[seat] for seat in self._opponents) / unseen
        self._chance_caught = 1 / (1 + 0.45 * self._turns_left)

    def worth_if_it_ends(self) -> float:
        return -held_points(self._view.you.cards)

    def hand_worth(
        self, hand: Cards, pile: Cards, melds: tuple[Meld, ...], *, draws: bool
    ) -> float:
        """The points that these cards can be expected to win or lose, after one is discarded."""
        worths = self._worths(hand, pile, melds)
        if not draws:
            return sum(sorted(worths)[1:])
        # A card from the stock may be kept, or thrown in place of the worst.
        return sum(sorted([*worths, 0])[1:]) + 2 + min(self._turns_left, 4) / 2

    def best_discard(self, allowed: Cards) -> Card:
        hand, game = self._view.you.cards, self._view.game
        worths = dict(zip(hand, self._worths(hand, game.pile, game.melds), strict=True))

        def worth_after(card: Card) -> float:
            kept = self._worths(without(hand, [card]), (*game.pile, card), game.melds)
            return sum(kept) - self._danger(card)

        return max(sorted(allowed, key=worths.__getitem__)[:10], key=worth_after)

    def going_out_hurts_partner(self) -> bool:
        """Whether our partner holds far more than an opposing side does, with time to play it."""
        if self._turns_left < 1.5:
            return False
        a_side_holds = 2 * self._held_by(self._opponents) / len(self._opponents)
        return self._held_by(self._partners) > a_side_holds + 15

    def _held_by(self, seats: Iterable[int]) -> float:
        sizes = self._view.game.hand_sizes
        return sum(
            held_points(known := self._known[seat]) + _AVERAGE_CARD * (sizes[seat] - len(known))
            for seat in seats
        )

    def _worths(self, hand: Cards, pile: Cards, melds: tuple[Meld, ...]) -> list[float]:
        fitting, linked = near_the_table(melds)
        held, piled = set(hand), set(pile)

        def chance(card: Card) -> float:
            if card in held:
                return 1
            return 0.55 if card in piled else self._chance_to_find * self._unseen[card]

        def chance_to_table(card: Card) -> float:
            if card == JOKER or card in fitting:
                return 0.95
            missing = 1.0
            for first, second in PARTNERS[card]:
                missing *= 1 - min(0.9, chance(first) * chance(second))
            for link in linked.get(card, ()):
                missing *= 1 - min(0.9, 1.5 * chance(link))
            return 1 - missing

        def worth(card: Card) -> float:
            tabled = chance_to_table(card) * min(1, self._turns_left)
            return held_points([card]) * (1.4 * tabled - (1 - tabled) * self._chance_caught)

        return [worth(card) for card in hand]

    def _danger(self, card: Card) -> float:
        """The points that opponents can be expected to make from this discard."""
        game = self._view.game
        if card == JOKER:
            return 30

        def chance(other: Card) -> float:
            if other in game.pile or other in self._opponents_hold:
                return 1
            return min(1, self._chance_held * self._unseen[other])

        if self._view.rules.joker_swap and any(joker_for(card) in m.cards for m in game.melds):
            return 25
        laid_off = held_points([card]) if card in near_the_table(game.melds)[0] else 0
        return laid_off + 0.5 * sum(
            chance(first) * chance(second) * held_points([card, first, second])
            for first, second in PARTNERS[card]
        )


def known_cards(history: Iterable[events.Event], seats: int) -> list[list[Card]]:
    """For each seat, the cards that everyone saw go into its hand, and has not seen come out."""
    known: list[list[Card]] = [[] for _ in range(seats)]
    for seat, gained, spent in filter(None, map(hand_change, history)):
        known[seat] += gained
        for card in spent:
            if card in known[seat]:
                known[seat].remove(card)
    return known
