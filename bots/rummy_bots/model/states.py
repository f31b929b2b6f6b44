"""From the engine's rules, and a player's view, to the model's state."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from rummy_bots.model.card_masks import MASKS, high_bits, low_bits, mask_of
from rummy_bots.model.kernel import feature, slot
from rummy_bots.model.kernel.hands import set_hand, with_card
from rummy_bots.model.memory import idle_turns, known_cards
from rummy_bots.model.tabulating import tabulate
from rummy_bots.model.weights import DUEL, TABLE
from rummy_engine.cards import Card, in_hand
from rummy_engine.events import Took
from rummy_engine.melds import Meld
from rummy_engine.numbering import all_seats
from rummy_engine.rules import Rules, cards_each, deck_count, pack, side_of
from rummy_engine.shapes import Shapes, shapes_under
from rummy_engine.turns import STALL_ROUNDS
from rummy_engine.views import PlayerView

# The options, or single values of one, that the model leaves out, and why it can. A test holds
# every other one to making a difference to `undealt_state`.
IGNORED_RULES = {
    "joker_swap": "Melds are not kept, so nor are their jokers. `planning` finds real swaps.",
    "rediscard": "The heuristic throws a taken card back only when it has no other natural card.",
    "call_rummy": "Playouts move strictly in turn. `normal.call` weighs a real call as a take.",
    "stock_out=reshuffle": "Played as `play_on`, from which it differs only after the stock ends.",
    "next_dealer": "A playout ends with the hand, and who deals next changes none of its scores.",
}

# For each feature, in order: its base weight, and its slopes for short hands and for a short stock.
Style = Mapping[int, tuple[float, float, float]]


def weights_for(seats: int) -> list[float]:
    return [0.0] * feature.COUNT + rows_of(DUEL if seats == 2 else TABLE)


def rows_of(style: Style) -> list[float]:
    """As the kernel reads a style: all the bases, then each kind of slope."""
    bases, short_hand, short_stock = zip(*style.values(), strict=True)
    return [*bases, *short_hand, *short_stock]


def undealt_state(rules: Rules, seats: int) -> list[int]:
    """The rules, and the sizes of the hands and the stock, but no cards."""
    state = _empty_state(rules, seats, hand=1)
    dealt = cards_each(rules, seats)
    state[slot.HAND_SIZE : slot.HAND_SIZE + seats] = [dealt] * seats
    state[slot.STOCK_SIZE] = len(pack(rules, seats)) - seats * dealt
    state[slot.IDLE_TURNS] = 1
    return state


def state_of(view: PlayerView) -> list[int]:
    """With this player to move. Other hands hold only the cards that everyone saw go into them."""
    game, own = view.game, view.you.seat
    seats = len(game.hand_sizes)
    state = _empty_state(view.rules, seats, game.hand)
    for seat, known in enumerate(known_cards(view.events, seats)):
        give(state, seat, view.you.cards if seat == own else known)
        # A view of plays that are only planned has no events for them.
        state[slot.KNOWN + seat] = mask_of(known) & state[slot.CARDS + seat]
        state[slot.HAND_SIZE + seat] = game.hand_sizes[seat]
        state[slot.TOTAL + seat] = game.totals[seat]
        state[slot.SCORE + seat] = game.table_points[seat]
    for meld in game.melds:
        _lay(state, meld, shapes_under(view.rules))
    state[slot.TURN] = own
    state[slot.IDLE_TURNS] = min(idle_turns(view.events), STALL_ROUNDS * seats)
    match view.events[-1:]:
        case [Took(_, [card])]:
            state[slot.JUST_TAKEN] = MASKS[card]
    state[slot.STOCK_SIZE] = game.stock
    state[slot.PILE_SIZE] = len(game.pile)
    state[slot.PILE : slot.PILE + len(game.pile)] = [MASKS[card] for card in game.pile]
    return state


def unseen_cards(view: PlayerView) -> list[int]:
    seats = len(view.game.hand_sizes)
    unseen = Counter(pack(view.rules, seats))
    for seat, known in enumerate(known_cards(view.events, seats)):
        unseen.subtract(view.you.cards if seat == view.you.seat else known)
    unseen.subtract(view.game.pile)
    unseen.subtract(in_hand(card) for meld in view.game.melds for card in meld.cards)
    return [MASKS[card] for card in unseen.elements()]


def give(state: list[int], seat: int, cards: Iterable[Card]) -> None:
    """Make these cards the seat's whole hand."""
    hand = (0, 0, 0, 0)
    for card in cards:
        hand = with_card(hand, MASKS[card])
    set_hand(state, seat, hand)


def _empty_state(rules: Rules, seats: int, hand: int) -> list[int]:
    state = list(_rules_state(rules, seats))
    # A hand that is played to break a tie is a last hand too.
    state[slot.HANDS_TO_COME] = max(0, rules.hands - hand) if rules.hands else 0
    return state


@lru_cache(maxsize=256)
def _rules_state(rules: Rules, seats: int) -> tuple[int, ...]:
    state = [0] * slot.STATE_SIZE
    state[slot.SEATS] = seats
    state[slot.SIDES] = len({side_of(rules, seats, seat) for seat in all_seats(seats)})
    state[slot.TARGET] = 0 if rules.hands else rules.target
    state[slot.TWO_DECKS] = int(deck_count(rules, seats) == 2)
    state[slot.HAS_JOKERS] = int(rules.jokers > 0)
    state[slot.OUT_BONUS] = int(rules.out_bonus == "deadwood")
    state[slot.MELD_BEFORE_LAY_OFF] = int(rules.meld_before_lay_off)
    state[slot.TAKE_NEEDS_NEW_MELD] = int(rules.deep_take == "new_meld")
    state[slot.TOP_MUST_BE_PLAYED] = int(rules.top_take == "must_play")
    state[slot.ENDS_WITH_STOCK] = int(rules.stock_out == "end_hand")
    state[slot.DISCARD_TO_GO_OUT] = int(rules.discard_to_go_out)
    tabulate(state, rules, seats)
    return tuple(state)


def _lay(state: list[int], meld: Meld, shapes: Shapes) -> None:
    state[slot.HAS_MELDED + meld.owner] = 1
    state[slot.TABLED] |= mask_of(meld.cards)
    high_end = slot.FITS_HIGH if meld.kind == "run" else slot.FITS_SET
    for low, high in shapes.openings(meld, 1):
        state[slot.FITS_LOW] |= low_bits(low)
        state[high_end] |= high_bits(high)
