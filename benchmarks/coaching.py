"""How well hints play, what they and reviews cost, and whether their odds come true.

    python benchmarks/coaching.py [HANDS] [SEATS] [LEVEL] [SEED]

Seat 0 plays each deal by hints, against bots of the level. One deal in ten is then reviewed, and
played and reviewed again as `easy` and as `normal`.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from random import Random
from statistics import fmean, quantiles
from time import process_time

from rummy_bots.arena.intervals import interval_of_mean
from rummy_bots.characters import CHARACTERS
from rummy_bots.coach.hints import TurnAdvice, hints, position_key
from rummy_bots.coach.judgement import foresee
from rummy_bots.coach.outlook import Outlook
from rummy_bots.coach.review import judge, turns_to_judge
from rummy_bots.coach.review_selection import PlayedHand, PlayedTurn, played_turns, sum_up
from rummy_bots.levels import LEVELS, Chooser, find_bot
from rummy_engine.dealing import Deal, first_deal, start_hand
from rummy_engine.moves import Draw, Move
from rummy_engine.numbering import Seat, Step
from rummy_engine.phrases import Phrase
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_engine.views import Lesson, PlayerView, player_view
from rummy_harness.games.coaching import sentences_in
from rummy_protocol.wording import english

RULES, PUPIL = Rules(), Seat(0)
REVIEWED, PUPILS = 10, ("easy", "normal")
FEWEST_CLAIMS = 20

# What was foretold, how often it was said to happen, and whether it did.
Claim = tuple[str, str, bool]


@dataclass
class Asker:
    """Follows hints, and as a server does, keeps a turn's plan."""

    names: list[str]
    plan: TurnAdvice = field(default_factory=dict)
    reasons: dict[Step, Phrase] = field(default_factory=dict)
    seconds: list[float] = field(default_factory=list)  # of the hints that needed a new plan

    def __call__(self, view: PlayerView, random: Random) -> Move:
        if position_key(view) not in self.plan:
            started = process_time()
            self.plan = hints(view, self.names)
            self.seconds.append(process_time() - started)
        advice = self.plan[position_key(view)]
        self.reasons[view.game.step] = advice.reason
        return advice.move


@dataclass
class Reviewed:
    lessons: tuple[Lesson, ...]
    until_first: float | None
    seconds: float


@dataclass
class Coached:
    margin: float
    hints: int
    seconds: list[float]
    held_back: list[bool]
    claims: list[Claim]
    reviews: dict[str, Reviewed]


def played(deal: Deal, names: list[str], pupil: Chooser, level: str) -> tuple[PlayedHand, float]:
    """With the pupil's margin over the others' mean."""
    game, events = start_hand(RULES, deal)
    moves, random = [], Random(0)
    while not game.score:
        seat = game.turn
        choose = pupil if seat == PUPIL else LEVELS[level].choose
        moves.append((seat, move := choose(player_view(game, seat, events), random)))
        game, news = play(game, seat, move)
        events += news
    own, *others = game.score.hand_scores
    return PlayedHand(RULES, deal, moves, names), own - fmean(others)


def reviewed(hand: PlayedHand) -> Reviewed:
    started, until_first, found = process_time(), None, []
    for turn in turns_to_judge(hand, PUPIL):
        found += judge(turn)
        if until_first is None and any(isinstance(it, Lesson) for it in found):
            until_first = process_time() - started
    return Reviewed(sum_up(found).lessons, until_first, process_time() - started)


def claims_in(turn: PlayedTurn, reasons: dict[Step, Phrase]) -> Iterator[Claim]:
    """The odds that the player was told, beside what happened in the real hand."""
    for choice in turn.choices:
        foreseen_from = choice if isinstance(choice.move, Draw) else turn.choices[-1]
        outlook = Outlook((foreseen_from,), turn.names, foresee)
        for said in sentences_in(reasons[choice.view.game.step]):
            odds = english(said.args["odds"]) if "odds" in said.args else ""
            match said.key:
                case "cause-dig":
                    dig = next(it for it in outlook.digs if it.taken[0] == said.args["card"])
                case "cause-still-there":
                    is_there = turn.untouched > outlook.topmost_of(dig) and not turn.was_caught
                    yield "a dig is still there", odds, is_there
                case "cause-taken" | "cause-safer":
                    yield "the discard is taken", odds, turn.untouched < len(outlook.pile)
                case "cause-someone-goes-out" | "cause-hand-ends":
                    yield "the hand ends first", odds, turn.was_caught


def coached(seats: int, level: str, seed: int) -> Coached:
    names = ["Ada", *CHARACTERS[level]][:seats]
    deal, asker = first_deal(RULES, seats, Random(seed).randrange), Asker(names)
    hand, margin = played(deal, names, asker, level)
    turns = played_turns(hand, PUPIL)
    claims = [claim for turn in turns for claim in claims_in(turn, asker.reasons)]
    held_back = [bool(Outlook(turn.choices[-1:], names, None).held_back) for turn in turns]
    reviews = {}
    if seed % REVIEWED == 0:
        reviews["hints"] = reviewed(hand)
        for pupil in PUPILS:
            reviews[pupil] = reviewed(played(deal, names, LEVELS[pupil].choose, level)[0])
    return Coached(margin, len(asker.reasons), asker.seconds, held_back, claims, reviews)


def show_hints(hands: list[Coached]) -> None:
    margins = [hand.margin for hand in hands]
    seconds = [each for hand in hands for each in hand.seconds]
    least, most = interval_of_mean(margins, 1)
    print(f"mean margin {fmean(margins):+.1f} ({least:+.1f} to {most:+.1f})")
    print(f"held back in {fmean(chain(*(hand.held_back for hand in hands))):.1%} of turns")
    print(f"a hint, ms: mean {sum(seconds) / sum(hand.hints for hand in hands) * 1e3:.0f}")
    print(f"a hint that needs a new plan, ms: mean {fmean(seconds) * 1e3:.0f},", end=" ")
    print(f"p99 {quantiles(seconds, n=100)[-1] * 1e3:.0f}, most {max(seconds) * 1e3:.0f}")


def show_reviews(name: str, reviews: list[Reviewed]) -> None:
    lessons = [lesson for review in reviews for lesson in review.lessons]
    points = sum(lesson.points for lesson in lessons)
    print(f"{name}: {len(lessons)} lessons in {len(reviews)} hands, worth {points} points")
    print(f"  {dict(Counter(lesson.kind for lesson in lessons).most_common())}")
    firsts = [review.until_first for review in reviews if review.until_first]
    for what, seconds in ("first lesson", firsts), ("all", [it.seconds for it in reviews]):
        if seconds:
            late = sum(each > 1 for each in seconds)
            print(f"  {what}, s: mean {fmean(seconds):.2f}, most {max(seconds):.2f}; {late} over 1")


def show_claims(claims: Iterable[Claim]) -> None:
    outcomes: defaultdict[tuple[str, str], list[bool]] = defaultdict(list)
    for what, odds, came_true in claims:
        outcomes[what, odds].append(came_true)
        outcomes["any of these", odds].append(came_true)
    for (what, odds), each in sorted(outcomes.items()):
        if len(each) >= FEWEST_CLAIMS:
            print(f"{what}, {odds}: {fmean(each):.1%} of {len(each)}")


def main(count: str = "100", seats: str = "2", level: str = "normal", seed: str = "0") -> None:
    find_bot("expert")
    seeds = range(int(seed), int(seed) + int(count))
    with ProcessPoolExecutor() as pool:
        hands = list(pool.map(partial(coached, int(seats), level), seeds))
    show_hints(hands)
    for name in ("hints", *PUPILS):
        show_reviews(name, [hand.reviews[name] for hand in hands if hand.reviews])
    show_claims(claim for hand in hands for claim in hand.claims)


if __name__ == "__main__":
    main(*sys.argv[1:])
