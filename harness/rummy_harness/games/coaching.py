"""What the coach says of moves that a test has chosen."""

from rummy_bots.coach.hint_reasons import explain
from rummy_bots.coach.odds import NextRound
from rummy_bots.coach.outlook import Outlook
from rummy_bots.coach.turns import planned_turn
from rummy_bots.levels import normal
from rummy_engine.cards import parse_cards
from rummy_engine.moves import Discard, Draw, Take
from rummy_engine.phrases import phrase
from rummy_engine.views import Appraisal, Exhibit, Lesson, Moment, player_view
from rummy_protocol.wording import english

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def rounds(*, ends=0, taken=0):
    """In so many of 100 next rounds the hand ends, and in so many others the whole pile goes."""
    playouts = [(0 if each < taken else 1000, each >= 100 - ends) for each in range(100)]
    return lambda *_: NextRound(playouts)


def outlook(game, *moves, events=(), foresee=None):
    """Of a turn that begins with these moves, and that `normal` finishes."""
    view = player_view(game, game.turn, events)
    turn = planned_turn(view, lambda view: [normal.choose(view, None)], moves)
    return Outlook(turn, NAMES, foresee)


def reason_for(game, *moves, **details):
    return english(explain(outlook(game, *moves, **details)))


def sentences_in(said):
    if said.key == "coach-sentences":
        return [each for part in said.args.values() for each in sentences_in(part)]
    return [said]


async def ready_made_review(self, hand, seat, code, on_first_lesson):
    """A real one would take seconds, after compiling the expert."""
    position = {
        "hand": parse_cards("2H 3S 6D 8S 9S QH QD"),
        "pile": parse_cards("3D KC TS 5H QC 2D"),
        "stock": 18,
        "melds": (parse_cards("JD JC JH"), parse_cards("5C 6C 7C")),
        "owners": (1, 1),
        "key": "lesson-comparison",
    }
    taking = phrase("doing-take", count=4, card="TS")
    cause = (
        Exhibit("scores", parse_cards("8S 9S TS"), ("TS",), 27),
        Exhibit("scores", parse_cards("QH QD QC"), ("QC",), 30),
        Exhibit("at_risk", parse_cards("5H 2D"), (), 7),
    )
    args = {"turn": 4, "points": 21, "better": taking, "worse": phrase("doing-draw")}
    moves = {"made": Draw(), "better": Take(4)}
    lesson = Lesson(turn=4, points=21, args=args, kind="pile", cause=cause, **moves, **position)
    safe, risky = (phrase("doing-discard", card=card) for card in ("2H", "6D"))
    args = {"turn": 2, "points": 9, "better": safe, "worse": risky}
    praise = Moment(turn=2, made=Discard("2H"), points=9, args=args, kind="praise", **position)
    on_first_lesson(Appraisal((lesson,)))
    return Appraisal((lesson,), praise)
