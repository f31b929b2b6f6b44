"""Whether hints and reviews agree, and how much reviews find in weak play.

    python benchmarks/coaching.py [HANDS] [SEED]

Seat 0 plays each deal against `normal` twice, by hints and as `easy`, and each hand is reviewed.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from random import Random
from statistics import fmean, quantiles
from time import process_time

from rummy_bots.coach.hints import hint
from rummy_bots.coach.review import review
from rummy_bots.levels import LEVELS, Chooser, find_bot
from rummy_engine.cards import DECK
from rummy_engine.dealing import Deal, start_hand
from rummy_engine.moves import Move
from rummy_engine.numbering import Seat
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_engine.views import Lesson, PlayerView, player_view

RULES, PUPIL = Rules(), Seat(0)


def played(deal: Deal, pupil: Chooser, seconds: list[float]) -> tuple[list[tuple[Seat, Move]], int]:
    """The hand's moves, and the pupil's margin."""
    game, events = start_hand(RULES, deal)
    moves, random = [], Random(0)
    while not game.score:
        seat, started = game.turn, process_time()
        choose = pupil if seat == PUPIL else LEVELS["normal"].choose
        move = choose(player_view(game, seat, events), random)
        if seat == PUPIL:
            seconds.append(process_time() - started)
        moves.append((seat, move))
        game, news = play(game, seat, move)
        events += news
    return moves, game.score.hand_scores[0] - game.score.hand_scores[1]


def coached(pupil: Chooser, deal: Deal) -> tuple[tuple[Lesson, ...], int, list[float], float]:
    """The lessons, the margin, the time for each move, and the time for the review."""
    moving: list[float] = []
    moves, margin = played(deal, pupil, moving)
    started = process_time()
    lessons = review(RULES, deal, moves, PUPIL).lessons
    return lessons, margin, moving, process_time() - started


def by_hint(view: PlayerView, random: Random) -> Move:
    return hint(view)[0]


def measure(name: str, pupil: Chooser, deals: list[Deal]) -> None:
    with ProcessPoolExecutor() as pool:
        found, margins, times, reviewing = zip(
            *pool.map(partial(coached, pupil), deals), strict=True
        )
    lessons, moving = list(chain(*found)), list(chain(*times))
    print(f"{name}: {len(lessons)} faults in {len(moving)} moves,", end=" ")
    print(f"{sum(lesson.points for lesson in lessons)} points; mean margin {fmean(margins):+.1f}")
    print(f"  a move, ms: mean {fmean(moving) * 1e3:.0f},", end=" ")
    print(f"p99 {quantiles(moving, n=100)[-1] * 1e3:.0f}, most {max(moving) * 1e3:.0f}")
    print(f"  a review, s: mean {fmean(reviewing):.2f}, most {max(reviewing):.2f}")
    print(f"  {dict(Counter(lesson.key for lesson in lessons).most_common())}", flush=True)


def main(hands: int = 100, seed: int = 1) -> None:
    find_bot("expert")
    random = Random(seed)
    deals = [
        Deal(1, Seat(number % 2), 1, (0, 0), tuple(random.sample(DECK, len(DECK))))
        for number in range(hands)
    ]
    measure("hints", by_hint, deals)
    measure("easy", LEVELS["easy"].choose, deals)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
