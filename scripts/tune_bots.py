"""Tunes the heuristic's weights by self-play: scripts/tune_bots.py DUEL|TABLE SECONDS

An evolution strategy: each generation plays small opposite changes of the weights against the
present ones, on the same deals, and steps toward those that did better. Its deals come from the
model's own generator, so they are never the arena's.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from pathlib import Path

import numpy as np

from rummy_bots.model import compiled, weights
from rummy_bots.model.kernel import feature, slot
from rummy_bots.model.kernel.luck import LUCK_BITS
from rummy_bots.model.networks import evaluator_for, practice_for
from rummy_bots.model.states import Style, rows_of
from rummy_engine.rules import PRESETS

GAMES = {
    "DUEL": [("classic", 2)] * 4 + [("five_ten", 2), ("persian", 2)],
    "TABLE": [
        ("classic", 3),
        ("classic", 4),
        ("partnership", 4),
        ("classic", 6),
        ("five_ten", 4),
        ("persian", 4),
    ],
}
PAIRS, HANDS = 48, 250
# How far each weight must move to matter about as much as another.
STEPS = {
    feature.HAND_SIZE: 1,
    feature.HAND_COST: 0.15,
    feature.READY_COST: 0.3,
    feature.READY_COUNT: 2,
    feature.SET_START_COST: 0.15,
    feature.RUN_START_COST: 0.15,
    feature.PILE_START_COST: 0.12,
    feature.OUTS_COST: 0.08,
    feature.OUTS_COUNT: 0.6,
    feature.NEAR_LAY_OFF_COST: 0.2,
    feature.THEIR_DIGS_COST: 0.6,
    feature.THEIR_OUTS_RISK: 0.5,
    feature.THEIR_OUTS_RISK_BY_PILE: 0.4,
    feature.HIDDEN_SET_RISK: 0.6,
    feature.HIDDEN_RUN_RISK: 0.6,
    feature.HALF_KNOWN_RISK: 0.6,
    feature.PILE_COST: 0.5,
    feature.CAN_DIG: 4,
    feature.CAN_DIG_BY_PILE: 0.6,
    feature.THEY_CAN_DIG: 4,
    feature.THEY_CAN_DIG_BY_PILE: 0.6,
    feature.NEARLY_OUT: 8,
    feature.DRAWING: 2.5,
    feature.PASSING: 8,
    feature.TAKE_GOES_OUT: 8,
    feature.TAKE_SCORES_NOTHING: 2,
}
SCALES = np.tile([STEPS[place] for place in feature.NAMES], feature.ROWS_A_STYLE)


def margin(job: tuple[str, int, np.ndarray, np.ndarray, int]) -> float:
    """What the challenger, playing for seat 0's side, gains on the champion in a hand."""
    preset, seats, challenger, champion, seed = job
    both = np.concatenate([np.zeros(feature.COUNT), champion, challenger])
    start, *_ = practice = practice_for(PRESETS[preset], seats, seed, both)
    start[slot.STYLE : slot.STYLE + seats] = np.arange(seats) % start[slot.SIDES] == 0
    return compiled.self_play(practice, evaluator_for(seats), HANDS)


def tune(name: str, seconds: float) -> Style:
    random, present = np.random.default_rng(), np.array(rows_of(getattr(weights, name)))
    margin(("classic", 2, present, present, 1))  # compiles
    momentum, began, generation = np.zeros_like(present), time.monotonic(), 0
    with ProcessPoolExecutor() as pool:
        while (spent := (time.monotonic() - began) / seconds) < 1:
            changes = random.standard_normal((PAIRS, len(present)))
            seeds = random.integers(2**LUCK_BITS, size=PAIRS)
            jobs = [
                (*game, present + sign * 0.5 * SCALES * change, present, seed)
                for game, change, seed in zip(cycle(GAMES[name]), changes, seeds)
                for sign in (1, -1)
            ]
            margins = np.fromiter(pool.map(margin, jobs, chunksize=6), float).reshape(PAIRS, 2)
            gains = margins[:, 0] - margins[:, 1]
            momentum = 0.6 * momentum + 0.4 * (gains / gains.std()) @ changes / PAIRS
            present += (1.05 - spent) * SCALES * momentum
            generation += 1
    print(f"{generation} generations")
    return {place: tuple(present[place :: feature.COUNT]) for place in feature.NAMES}


def source_of(styles: dict[str, Style]) -> str:
    """The text of weights.py."""
    lines = [f'"""{weights.__doc__}"""', "", "from rummy_bots.model.kernel import feature", ""]
    for name, style in styles.items():
        lines.append(f"{name} = {{")
        for place, values in style.items():
            figures = ", ".join(f"{value:.3f}" for value in values)
            lines.append(f"    feature.{feature.NAMES[place]}: ({figures}),")
        lines.append("}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    name, seconds = sys.argv[1], float(sys.argv[2])
    styles = {"DUEL": weights.DUEL, "TABLE": weights.TABLE, name: tune(name, seconds)}
    Path(weights.__file__).write_text(source_of(styles))
