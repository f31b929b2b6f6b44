"""What a turn puts down and what it leaves, as far as the player can see or count."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from rummy_bots.coach.odds import NextRound
from rummy_bots.coach.turns import Turn
from rummy_bots.model.card_masks import CARDS
from rummy_bots.model.memory import known_cards
from rummy_bots.model.states import unseen_cards
from rummy_bots.planning import best_plan, points_of, position_of
from rummy_engine.cards import JOKER, Card, Cards, in_hand, without
from rummy_engine.events import Took
from rummy_engine.melding import MeldingPosition
from rummy_engine.moves import Discard, Play, Swap, Take
from rummy_engine.numbering import Seat
from rummy_engine.rules import side_of
from rummy_engine.scoring import held_points
from rummy_engine.shapes import shapes_under
from rummy_engine.views import PlayerView

# A long pile has many takes. So many of the shallowest, and of the deepest, are looked at.
_TAKES_AT_EACH_END = 3
_DEEPEST_DIG = 20  # that is foreseen, which bounds the work
# A spare card often scores later, so only this share of it is counted as a loss.
_SPARE_SHARE = 1 / 3
# A dig that is there less often than this is no cause to wait or to plant.
GOOD_ODDS = 0.45


Foresee = Callable[[Turn, Sequence[str]], NextRound]


class Tabling(Struct, frozen=True):
    """All that a turn adds to one meld. `cards` are as they lie there, with jokers declared."""

    cards: Cards
    points: int
    is_new: bool
    meld: Cards


class Haul(Struct, frozen=True):
    """A take: what its cards put down, those left over, and the points that it adds to a turn."""

    taken: Cards
    tablings: tuple[Tabling, ...]
    spare: Cards
    gain: int

    @property
    def played(self) -> Cards:
        return cards_of(self.tablings)


class Outlook:
    """`foresee` plays out the next round. A quick hint has none, and so gives no odds."""

    def __init__(self, turn: Turn, names: Sequence[str], foresee: Foresee | None) -> None:
        self.turn, self.names, self._foresee = turn, names, foresee
        self.view, self.first = turn[0].view, turn[0].move
        self.rules = self.view.rules
        view, last = turn[-1].view, turn[-1].move
        self.discard = last.card if isinstance(last, Discard) else None
        thrown = (self.discard,) if self.discard else ()
        self.pile = view.game.pile + thrown
        end = position_of(view)
        end = end.after(end.place(last)) if isinstance(last, Play) else end
        self.end = replace(end, hand=without(end.hand, thrown))

    def instead(self, turn: Turn) -> "Outlook":
        return Outlook(turn, self.names, self._foresee)

    def from_move(self, place: int) -> "Outlook":
        return self.instead(self.turn[place:]) if place else self

    @property
    def goes_out(self) -> bool:
        return not self.end.hand

    @cached_property
    def odds(self) -> NextRound | None:
        return self._foresee(self.turn, self.names) if self._foresee and not self.goes_out else None

    @cached_property
    def tablings(self) -> tuple[Tabling, ...]:
        plays = [choice.move for choice in self.turn if isinstance(choice.move, Play)]
        start = next((it.view for it in self.turn if isinstance(it.move, Play)), self.view)
        return tablings_of(position_of(start), plays)

    @cached_property
    def held_back(self) -> tuple[Tabling, ...]:
        """What is kept though it could go down. None of it is needed as a discard."""
        kept = self.end.under(discard_to_go_out=False)
        return tablings_of(kept, best_plan(kept).plays) if self.discard else ()

    @cached_property
    def haul(self) -> Haul | None:
        """Of the take that the turn begins with, counting what it then holds back or plants."""
        if not isinstance(self.first, Take):
            return None
        before_discard = replace(self.end, hand=self.end.hand + self.pile[-1:] * bool(self.discard))
        rest = best_plan(before_discard)
        tablings = self.tablings + tablings_of(before_discard, rest.plays)
        taken = self.view.game.pile[-self.first.count :]
        anyway = best_plan(position_of(self.view), quickly=True).points
        return _haul(self.view.you.cards, anyway, taken, tablings, rest.position.hand)

    @property
    def held_cards(self) -> Cards:
        return cards_of(self.held_back)

    @cached_property
    def digs(self) -> list[Haul]:
        """For the next turn, from the shallowest. None is promised without odds."""
        can_dig = self.pile_will_last and self.odds
        return hauls(self.end, self.pile[-_DEEPEST_DIG:], is_covered=True) if can_dig else []

    @property
    def pile_will_last(self) -> bool:
        """Under some rules, the last card of the stock ends the hand or has the pile shuffled."""
        game = self.view.game
        return self.rules.stock_out == "play_on" or game.stock > len(game.hand_sizes)

    @cached_property
    def plant(self) -> Haul | None:
        """The shallowest dig that plays the discard in a new meld with a card that is kept."""
        for dig in self.digs:
            for tabling in dig.tablings:
                cards = cards_of([tabling])
                uses_own = Counter(cards) - Counter(dig.taken)
                # A joker makes a meld of any discard, and that is no plant.
                if tabling.is_new and self.discard in cards and uses_own and JOKER not in cards:
                    return dig
        return None

    @property
    def is_planting(self) -> bool:
        return bool(self.plant and self.is_likely_to_keep(self.plant))

    @cached_property
    def known(self) -> list[list[Card]]:
        return known_cards(self.view.events, len(self.view.game.hand_sizes))

    def seen_taken_by(self, seat: Seat) -> Counter[Card]:
        """And still held. A card can also be known from a play that was taken back."""
        takes = (it.cards for it in self.view.events if isinstance(it, Took) and it.seat == seat)
        return Counter(self.known[seat]) & Counter(chain.from_iterable(takes))

    @property
    def opponents(self) -> list[Seat]:
        return opponents_of(self.view)

    @cached_property
    def gifts(self) -> dict[Seat, tuple[Tabling, ...]]:
        """For each opponent: the most that the pile and their known cards can put down."""
        return {} if self.goes_out else {seat: self._gift(seat) for seat in self.opponents}

    def _gift(self, seat: Seat) -> tuple[Tabling, ...]:
        theirs = replace(self.end, seat=seat, hand=tuple(self.known[seat]))
        if len(theirs.hand) < self.view.game.hand_sizes[seat]:  # then they have a discard besides
            theirs = theirs.under(discard_to_go_out=False)
        if haul := self.best_haul(theirs, self.pile[-_DEEPEST_DIG:]):
            theirs = theirs.taking(haul.taken)
        return tablings_of(theirs, best_plan(theirs, quickly=True).plays)

    @cached_property
    def unseen(self) -> Cards:
        return tuple(CARDS[mask] for mask in unseen_cards(self.view))

    def partners(self, card: Card) -> Cards:
        """The kept cards that are two thirds of a meld with this one."""
        pairs = shapes_under(self.rules).partners.get(card, ())
        return tuple(it for it in dict.fromkeys(self.end.hand) if any(it in pair for pair in pairs))

    def thirds(self, card: Card) -> Cards:
        """The unseen cards that would make a meld of this card and a kept one."""
        held = set(self.partners(card))
        pairs = [set(pair) for pair in shapes_under(self.rules).partners.get(card, ())]
        wanted = {third for pair in pairs for own in pair & held for third in pair - {own}}
        return tuple(it for it in self.unseen if it in wanted or (held and it == JOKER))

    def ways_to_meld(self, card: Card) -> int:
        """The pairs that an opponent may hold or dig up, and that make a meld with this card."""
        pairs = shapes_under(self.rules).partners.get(card, ())
        return sum(map({*self.elsewhere, *self.pile}.issuperset, pairs))

    @property
    def elsewhere(self) -> set[Card]:
        """The cards that an opponent has, or may have or draw."""
        return set(self.unseen).union(*(self.known[seat] for seat in self.opponents))

    def best_haul(self, position: MeldingPosition, pile: Cards) -> Haul | None:
        return max(hauls(position, pile, is_covered=False), key=self.worth, default=None)

    def best_of(self, found: Iterable[Haul]) -> Haul:
        return max(found, key=self.worth)

    def worth(self, haul: Haul) -> float:
        return haul.gain - _SPARE_SHARE * held_points(haul.spare, self.rules)

    def topmost_of(self, dig: Haul) -> int:
        """The place in the pile of the first card that the dig needs, and so the first to go."""
        below = len(self.pile) - len(dig.taken)
        return below + max(place for place, card in enumerate(dig.taken) if card in dig.played)

    def chance_of_digging(self, dig: Haul) -> float:
        assert self.odds
        return self.odds.leaves(self.topmost_of(dig))

    def is_likely_to_keep(self, dig: Haul) -> bool:
        return self.chance_of_digging(dig) >= GOOD_ODDS

    @property
    def chance_of_losing_discard(self) -> float | None:
        return self.odds.takes(len(self.pile) - 1) if self.odds and self.discard else None


def opponents_of(view: PlayerView) -> list[Seat]:
    """In the order in which they play next."""
    seats, own = len(view.game.hand_sizes), view.you.seat
    others = (Seat((own + step) % seats) for step in range(1, seats))
    side = partial(side_of, view.rules, seats)
    return [seat for seat in others if side(seat) != side(own)]


def cards_of(tablings: Iterable[Tabling]) -> Cards:
    """As they are in a hand."""
    return tuple(in_hand(card) for tabling in tablings for card in tabling.cards)


def points_in(tablings: Iterable[Tabling]) -> int:
    return sum(tabling.points for tabling in tablings)


def tablings_of(position: MeldingPosition, plays: Iterable[Play]) -> tuple[Tabling, ...]:
    found: dict[int, Tabling] = {}
    old_melds = len(position.melds)
    for play in plays:
        way = position.place(play)
        if not isinstance(way.move, Swap):
            so_far = found.get(way.index, Tabling((), 0, way.index >= old_melds, ()))
            added = {*so_far.cards, *way.move.cards}
            cards = tuple(card for card in way.meld.cards if card in added)
            points = so_far.points + points_of(position, way)
            found[way.index] = Tabling(cards, points, so_far.is_new, way.meld.cards)
        position = position.after(way)
    return tuple(found.values())


def hauls(position: MeldingPosition, pile: Cards, *, is_covered: bool) -> list[Haul]:
    """The takes that score, from the shallowest. Once covered, the top card must be played too."""
    counts = position.allowed_takes(pile)
    found, anyway = [], best_plan(position, quickly=True).points
    for count in dict.fromkeys(counts[:_TAKES_AT_EACH_END] + counts[-_TAKES_AT_EACH_END:]):
        taken = pile[-count:]
        after = position.taking(taken, by_call=is_covered)
        plan = best_plan(after, quickly=True)
        tablings = tablings_of(after, plan.plays)
        haul = _haul(position.hand, anyway, taken, tablings, plan.position.hand)
        if haul.tablings and plan.position.must_play is None:
            found.append(haul)
    return found


def _haul(
    held: Cards, anyway: int, taken: Cards, tablings: tuple[Tabling, ...], left: Cards
) -> Haul:
    """`held` is the hand before the take, and `anyway` what that would score."""
    # Of two alike, the one that is left over counts as the one that was held.
    spare = tuple((Counter(taken) & (Counter(left) - Counter(held))).elements())
    used = set(without(taken, spare))
    with_taken = tuple(it for it in tablings if used & set(cards_of([it])))
    return Haul(taken, with_taken, spare, points_in(tablings) - anyway)
