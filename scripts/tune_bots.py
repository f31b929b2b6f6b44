"""Tunes the heuristic's weights by self-play: scripts/tune_bots.py DUEL|TABLE SECONDS

An evolution strategy: each generation plays small opposite changes of the weights against the
present ones, on the same deals, and steps toward those that did better. Its deals come from the
model's own generator, so they are never the arena's.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from rummy_bots.model import kernel as k
from rummy_bots.model import weights
from rummy_bots.model.compiled import kernel
from rummy_bots.model.states import MASKS, empty_state
from rummy_engine.rules import PRESETS, cards_each, pack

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
SCALES = np.tile(
    [
        1,
        0.15,
        0.3,
        2,
        0.15,
        0.15,
        0.12,
        0.08,
        0.6,
        0.2,
        0.6,
        0.5,
        0.4,
        0.6,
        0.6,
        0.6,
        0.5,
        4,
        0.6,
        4,
        0.6,
        8,
        2.5,
        8,
        8,
        2,
    ],
    3,
)


def margin(job: tuple[str, int, np.ndarray, np.ndarray, int]) -> float:
    preset, seats, challenger, champion, seed = job
    rules = PRESETS[preset]
    start, cards = (
        np.array(empty_state(rules, seats)),
        np.array([MASKS[c] for c in pack(rules, seats)]),
    )
    start[k.SIZE : k.SIZE + seats] = cards_each(rules, seats)
    start[k.STOCK_SIZE] = len(cards) - seats * cards_each(rules, seats)
    start[k.STYLE : k.STYLE + seats] = np.arange(seats) % start[k.SIDES] == 0
    both = np.concatenate([np.zeros(k.FEATURES), champion, challenger])
    return kernel.self_play(
        start, cards, np.array([seed]), HANDS, start.copy(), both, np.zeros(128)
    )


def tune(name: str, seconds: float) -> np.ndarray:
    random, present = np.random.default_rng(), np.array(getattr(weights, name), float)
    margin(("classic", 2, present, present, 1))  # compiles
    momentum, began, generation = np.zeros_like(present), time.monotonic(), 0
    with ProcessPoolExecutor() as pool:
        while (spent := (time.monotonic() - began) / seconds) < 1:
            changes = random.standard_normal((PAIRS, len(present)))
            jobs = [
                (*GAMES[name][pair % 6], present + sign * 0.5 * SCALES * change, present, seed)
                for pair, (change, seed) in enumerate(
                    zip(changes, random.integers(2**31, size=PAIRS), strict=True)
                )
                for sign in (1, -1)
            ]
            margins = np.fromiter(pool.map(margin, jobs, chunksize=6), float).reshape(PAIRS, 2)
            gains = margins[:, 0] - margins[:, 1]
            momentum = 0.6 * momentum + 0.4 * (gains / gains.std()) @ changes / PAIRS
            present += (1.05 - spent) * SCALES * momentum
            generation += 1
    print(f"{generation} generations")
    return present


if __name__ == "__main__":
    tuned = {
        "DUEL": weights.DUEL,
        "TABLE": weights.TABLE,
        sys.argv[1]: tune(sys.argv[1], float(sys.argv[2])),
    }
    lines = [f'"""{weights.__doc__}"""', "", "# fmt: off"]
    for name, values in tuned.items():
        rows = (
            " ".join(f"{value:.3f}," for value in values[at : at + 9])
            for at in range(0, len(values), 9)
        )
        lines += [f"{name} = (", *(f"    {row}" for row in rows), ")"]
    Path(weights.__file__).write_text("\n".join(lines) + "\n")
