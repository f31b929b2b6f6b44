"""How the engine says no."""

from enum import StrEnum

from rummy_engine.moves import Move
from rummy_engine.phrases import Phrase


class RuleCode(StrEnum):
    """The stable codes of what is against the rules."""

    BAD_RULES = "bad_rules"
    HAND_OVER = "hand_over"
    NOT_YOUR_TURN = "not_your_turn"
    DRAW_FIRST = "draw_first"
    ALREADY_DREW = "already_drew"
    STOCK_EMPTY = "stock_empty"
    STOCK_NOT_EMPTY = "stock_not_empty"
    BAD_COUNT = "bad_count"
    UNPLAYABLE_TAKE = "unplayable_take"
    NOT_IN_HAND = "not_in_hand"
    NOT_A_MELD = "not_a_meld"
    NO_SUCH_MELD = "no_such_meld"
    DOES_NOT_FIT = "does_not_fit"
    AMBIGUOUS = "ambiguous"
    MUST_PLAY = "must_play"
    STRANDS_CARD = "strands_card"
    MELD_FIRST = "meld_first"
    NEW_MELD_ONLY = "new_meld_only"
    KEEP_A_DISCARD = "keep_a_discard"
    JUST_TAKEN = "just_taken"
    NO_SUCH_JOKER = "no_such_joker"
    NOT_IN_THESE_RULES = "not_in_these_rules"
    NO_CALL = "no_call"
    CANNOT_UNDO = "cannot_undo"


class Refusal(Exception):
    """A request that changed nothing: a stable code, and a phrase that a player can act on.

    An ambiguous move's refusal carries the `choices` that it could have meant.
    """

    def __init__(self, code: str, why: Phrase, choices: tuple[Move, ...] = ()) -> None:
        super().__init__(code, why, choices)
        self.code = code
        self.why = why
        self.choices = choices
