"""From a player's view to the model's state."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from rummy_bots.memory import idle_turns, known_cards
from rummy_bots.model import kernel as k
from rummy_bots.model.weights import DUEL, TABLE
from rummy_engine.cards import DECK, JOKER, RANKS, SUITS, Card, in_hand
from rummy_engine.melds import Meld, openings
from rummy_engine.rules import Rules, deck_count, pack, side_of
from rummy_engine.scoring import meld_points
from rummy_engine.turns import STALL_ROUNDS
from rummy_engine.views import PlayerView

MASKS = {card: k.whole(2 << RANKS.index(card[0]) + 16 * SUITS.index(card[1])) for card in DECK} | {
    JOKER: k.JOKER
}
CARDS = {mask: card for card, mask in MASKS.items()}


def weights_for(seats: int) -> list[float]:
    return [0.0] * k.FEATURES + list(DUEL if seats == 2 else TABLE)


def empty_state(rules: Rules, seats: int) -> list[int]:
    s = [0] * k.STATE_SIZE
    s[k.SEATS], s[k.TARGET], s[k.IDLE] = seats, rules.target, 1
    s[k.SIDES] = len({side_of(rules, seats, seat) for seat in range(seats)})
    s[k.TWO_DECKS] = deck_count(rules, seats) - 1
    s[k.OUT_BONUS] = int(rules.out_bonus == "deadwood")
    s[k.MELD_FIRST] = int(rules.meld_before_lay_off)
    s[k.NEW_MELD] = int(rules.deep_take == "new_meld")
    s[k.TOP_MUST] = int(rules.top_take == "must_play")
    s[k.END_ON_STOCK] = int(rules.stock_out == "end_hand")
    s[k.KEEP] = int(rules.discard_to_go_out)
    s[k.POINTS : k.POINTS + 4] = _point_masks(rules.scoring)
    return s


def state_of(view: PlayerView) -> list[int]:
    """With this player to move. Other hands hold only the cards that everyone saw go into them."""
    game, own = view.game, view.you.seat
    seats = len(game.hand_sizes)
    s = empty_state(view.rules, seats)
    for seat, known in enumerate(known_cards(view.events, seats)):
        give(s, seat, view.you.cards if seat == own else known)
        s[k.KNOWN + seat] = mask_of(known)
        s[k.SIZE + seat], s[k.TOTAL + seat] = game.hand_sizes[seat], game.totals[seat]
        s[k.SCORE + seat] = game.table_points[seat]
    for meld in game.melds:
        _lay(s, meld)
    s[k.TURN], s[k.PILE_SIZE], s[k.STOCK_SIZE] = own, len(game.pile), game.stock
    s[k.PILE : k.PILE + len(game.pile)] = [MASKS[card] for card in game.pile]
    s[k.IDLE] = min(idle_turns(view.events), STALL_ROUNDS * seats)
    return s


def unseen_cards(view: PlayerView) -> list[int]:
    seats = len(view.game.hand_sizes)
    unseen = Counter(pack(view.rules, seats))
    for seat, known in enumerate(known_cards(view.events, seats)):
        unseen.subtract(view.you.cards if seat == view.you.seat else known)
    unseen.subtract(view.game.pile)
    unseen.subtract(in_hand(card) for meld in view.game.melds for card in meld.cards)
    return [MASKS[card] for card in unseen.elements()]


def give(s: list[int], seat: int, cards: Iterable[Card]) -> None:
    held = (0, 0, 0)
    for card in cards:
        held = k.add_card(*held, MASKS[card])
    s[k.ONE + seat], s[k.TWO + seat], s[k.JOKERS + seat] = held


def mask_of(cards: Iterable[Card]) -> int:
    """The natural cards among these."""
    return sum({MASKS[in_hand(card)] for card in cards}) & k.NATURALS


def _lay(s: list[int], meld: Meld) -> None:
    s[k.MELDED + meld.owner] = 1
    s[k.TABLED] |= mask_of(meld.cards)
    for low, high in openings(meld, 1):
        s[k.LOWS] |= mask_of(low) & ~k.HIGH_ACES
        s[k.HIGHS if meld.kind == "run" else k.SETS] |= mask_of(high) & ~k.LOW_ACES


@cache
def _point_masks(scoring: str) -> list[int]:
    """The engine says what each place in a suit is worth."""
    ladder = tuple(rank + "C" for rank in RANKS + "A")
    rules = Rules(scoring=scoring)  # type: ignore[arg-type]
    worths = list(meld_points(rules, Meld("run", ladder, (), 0)))
    return [
        k.EACH_SUIT * sum(2 << place for place, worth in enumerate(worths) if worth >> bit & 1)
        for bit in range(4)
    ]
