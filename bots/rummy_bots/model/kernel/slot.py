"""Where each fact is kept in a state, which is one flat array of integers so that it copies fast.

`state[slot.TURN]` is a fact about the table, and `state[slot.SCORE + seat]` one about a seat.
"""

from collections.abc import MutableSequence
from typing import get_type_hints

from rummy_engine.rules import MAX_SEATS, Rules, pack

State = MutableSequence[int]

# The binary digits of a card's value, which can therefore be up to 1,023.
VALUE_DIGITS = 10


def _most(option: str) -> int:
    choice = get_type_hints(Rules, include_extras=True)[option].__metadata__[0]
    return max(int(value) for value in choice.values if value is not None)


LARGEST_PACK = len(pack(Rules(decks=_most("decks"), jokers=_most("jokers")), MAX_SEATS))

_widths: list[int] = []


def _reserve(width: int = 1) -> int:
    _widths.append(width)
    return sum(_widths) - width


# The rules. One that is on or off is 1 or 0.
SEATS = _reserve()
SIDES = _reserve()  # a seat's side is `seat % sides`
TARGET = _reserve()  # 0 in a game of so many hands
HANDS_TO_COME = _reserve()  # after this one, in such a game
TWO_DECKS = _reserve()
HAS_JOKERS = _reserve()
OUT_BONUS = _reserve()
MELD_BEFORE_LAY_OFF = _reserve()
TAKE_NEEDS_NEW_MELD = _reserve()
TOP_MUST_BE_PLAYED = _reserve()
ENDS_WITH_STOCK = _reserve()
DISCARD_TO_GO_OUT = _reserve()
RUNGS = _reserve()  # a mask of the bits that runs may use, which may leave out one end's aces

# What cards are worth. `values` reads the tables.
_TABLE = VALUE_DIGITS + 1
HELD_POINTS = _reserve(_TABLE)  # what a whole card costs in a hand
PROMISE = _reserve(_TABLE)  # what a whole card can be expected to score
CARD_POINTS = _reserve(_TABLE)  # what a card scores, an ace by the one bit that is played
JOKER_POINTS = _reserve(_TABLE)  # likewise, a joker that stands for it
HELD_JOKER_POINTS = _reserve()
JOKER_PROMISE = _reserve()
STAKES = _reserve()  # the pack's value, as a percentage of its classic value

# The table. Melds are not kept: only masks of the cards that they have room for.
FITS_LOW = _reserve()  # at the low end of a run
FITS_HIGH = _reserve()
FITS_SET = _reserve()
TABLED = _reserve()  # a mask of the natural cards in melds
TURN = _reserve()  # the seat to move
PHASE = _reserve()  # which step of the turn is next; see `turns`
MUST = _reserve()  # the taken card that has to be played, or 0
JUST_TAKEN = _reserve()  # the pile's top card, if that alone was taken
IDLE_TURNS = _reserve()  # since a card was last drawn or tabled

# The model's own records.
WORK = _reserve()  # positions weighed
TRACE_END = _reserve()  # where the next move is written down, or 0 if moves are not

# Each seat.
CARDS = _reserve(MAX_SEATS)  # a mask
TWINS = _reserve(MAX_SEATS)  # a mask of the cards held twice
JOKERS = _reserve(MAX_SEATS)  # how many
HAND_SIZE = _reserve(MAX_SEATS)  # counts hidden cards too, before they are imagined
KNOWN = _reserve(MAX_SEATS)  # a mask of the held cards that everyone saw taken
SCORE = _reserve(MAX_SEATS)  # points on the table
HAS_MELDED = _reserve(MAX_SEATS)
TOTAL = _reserve(MAX_SEATS)  # from earlier hands
IS_PLAIN = _reserve(MAX_SEATS)  # in playouts, it plays by the heuristic and not the policy
STYLE = _reserve(MAX_SEATS)  # which weights it plays by; only the tuner has more than one set

# A card to a place, with the top last. These stay at the end: only the places in use are copied.
PILE_SIZE = _reserve()
STOCK_SIZE = _reserve()
PILE = _reserve(LARGEST_PACK)
STOCK = _reserve(LARGEST_PACK)

STATE_SIZE = sum(_widths)
