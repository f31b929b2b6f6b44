"""The guided hand's deal, and what is said and done at each step."""

from msgspec import Struct

from rummy_engine.cards import DECK, parse_cards, without
from rummy_engine.dealing import Deal
from rummy_engine.moves import Discard, Draw, LayOff, Move, NewMeld, Take
from rummy_engine.numbering import FIRST_STEP, Seat
from rummy_engine.rules import Rules
from rummy_protocol.replies import TutorialSubject

LEARNER, OPPONENT = Seat(0), Seat(1)
RULES = Rules(deal=9)

_LEARNERS_CARDS = "7C 7D 3H 4H 5H JS QC 2C 9D"
_OPPONENTS_CARDS = "8S 9S TS QH KC KH AD 6D 4C"
_UPCARD = "5C"
_TOP_OF_STOCK = "7S 7H QD KS"
_STACKED = parse_cards(f"{_LEARNERS_CARDS} {_OPPONENTS_CARDS} {_UPCARD} {_TOP_OF_STOCK}")

DEAL = Deal(1, FIRST_STEP, OPPONENT, (0, 0), _STACKED + without(DECK, _STACKED))


class Scene(Struct, frozen=True):
    """One idea, by its key. The opponent's moves are made as it begins.

    It ends with the move that it `wants` of the learner. One that wants none is only read.
    """

    key: str
    wants: Move | None = None
    subject: TutorialSubject | None = None
    opponent: tuple[Move, ...] = ()


def _meld(cards: str) -> NewMeld:
    return NewMeld(parse_cards(cards))


# The texts name these cards, so a change here needs one there.
SCENES = (
    Scene("tutorial-hand", subject="hand"),
    Scene("tutorial-draw", Draw()),
    Scene("tutorial-set", _meld("7C 7D 7S")),
    Scene("tutorial-run", _meld("3H 4H 5H")),
    Scene("tutorial-discard", Discard("2C")),
    Scene("tutorial-pile", subject="pile"),
    Scene(
        "tutorial-opponents-run",
        subject="melds",
        opponent=(Draw(), _meld("8S 9S TS"), Discard("QH")),
    ),
    Scene("tutorial-draw-again", Draw()),
    Scene("tutorial-lay-off", LayOff(2, ("JS",))),
    Scene("tutorial-keep-queens", Discard("9D")),
    Scene("tutorial-lay-off-scores", subject="melds"),
    Scene(
        "tutorial-opponents-set",
        subject="pile",
        opponent=(Draw(), _meld("KC KH KS"), Discard("7H")),
    ),
    Scene("tutorial-dig", Take(3)),
    Scene("tutorial-must-play", _meld("QC QD QH")),
    Scene("tutorial-lay-off-again", LayOff(0, ("7H",))),
    Scene("tutorial-last-card", Discard("9D")),
    Scene("tutorial-went-out", subject="tabled"),
    Scene("tutorial-your-points", subject="tabled"),
    Scene("tutorial-opponents-points", subject="opponent_tabled"),
    Scene("tutorial-caught", subject="opponent_held"),
    Scene("tutorial-result", subject="score"),
    Scene("tutorial-end", subject="score"),
)
