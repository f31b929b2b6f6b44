"""Trains a network by self-play: scripts/train_policy.py DUEL|TABLE SECONDS [--afresh]

The policy plays whole games against itself. At a decision, several choices are played on in the
same deal, and it learns what each does for the game's outcome. Those playouts are cut short by the
forecast, which learns from the same play. Its deals come from the model's own generator, so they
are never the arena's. It uses one core.
"""

import sys
import time
from random import Random

import numpy as np

from rummy_bots.arena.random_rules import random_rules
from rummy_bots.model import compiled
from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.inputs import WIDTH
from rummy_bots.model.kernel.luck import LUCK_BITS
from rummy_bots.model.kernel.network import FORECAST, POINTS_A_UNIT, UNITS
from rummy_bots.model.kernel.practice import BY_POLICY
from rummy_bots.model.kernel.turns import PHASES
from rummy_bots.model.networks import evaluator_with, network_file, practice_for
from rummy_bots.model.states import weights_for
from rummy_engine.rules import PRESETS

# None is a fresh set of random rules each time.
GAMES = {
    "DUEL": [("classic", 2)] * 4 + [(None, 2)] * 2 + [("five_ten", 2), ("book", 2), ("persian", 2)],
    "TABLE": [
        *[("partnership", 4)] * 2,
        *[("classic", seats) for seats in (3, 3, 4, 4, 4, 4, 4, 6)],
        ("book", 4),
        *[(None, seats) for seats in (3, 4, 5, 8)],
    ],
}
# What is played at each table in a round.
DECISIONS, RIVALS, TURNS_PLAYED_ON, FORECASTS = 400, 3, 4, 2400
# Each round is followed by this many steps, on samples drawn from the latest rounds.
STEPS_A_ROUND, DECISIONS_A_STEP, FORECASTS_A_STEP = 20, 400, 2000
SAMPLES_KEPT = 1_000_000  # of each phase, and of forecasts
FIRST_RATE, DECAY = 1e-3, 0.01
USUAL_SPREAD = 14  # of rivals' results, in points
REPORTS = 10
random, generator = Random(), np.random.default_rng()


class Samples:
    """The latest samples, in a ring: rows, and the points that the network should give them."""

    def __init__(self, room: int, *shape: int) -> None:
        self.rows = np.zeros((room, *shape, WIDTH), np.float32)
        self.points = np.zeros((room, *shape), np.float32)
        self.weights = np.zeros(room, np.float32)
        self.added = 0

    def add(self, rows: np.ndarray, points: np.ndarray, weight: float = 1) -> None:
        places = np.arange(self.added, self.added + len(rows)) % len(self.rows)
        self.rows[places], self.points[places], self.weights[places] = rows, points, weight
        self.added += len(rows)

    def gradient(self, layer: np.ndarray, size: int) -> np.ndarray:
        """Of the squared error over some samples. Among rivals, only differences are errors."""
        drawn = generator.integers(min(self.added, len(self.rows)), size=size)
        rows, points = self.rows[drawn].reshape(-1, WIDTH), self.points[drawn]
        outputs = layer[UNITS, :UNITS]
        units = np.maximum(rows @ layer[:UNITS].T, 0)
        errors = (units @ outputs).reshape(points.shape) - points / POINTS_A_UNIT
        if errors.ndim > 1:
            errors -= np.nanmean(errors, axis=1, keepdims=True)
        blame = (np.nan_to_num(errors).T * self.weights[drawn]).T.ravel() / size
        gradient = np.zeros_like(layer)
        gradient[UNITS, :UNITS] = blame @ units
        gradient[:UNITS] = (np.outer(blame, outputs) * (units > 0)).T @ rows
        return gradient


def play(network: np.ndarray, samples: list[Samples], preset: str | None, seats: int) -> None:
    rules = PRESETS[preset] if preset else random_rules(random, seats)
    practice = practice_for(rules, seats, random.getrandbits(LUCK_BITS), weights_for(seats))
    players = practice, evaluator_with(network)

    rows = np.zeros((FORECASTS // seats, seats, WIDTH), np.float32)
    tabled, finals = np.zeros((2, *rows.shape[:2]), np.float32)
    compiled.follow_hands(*players, rows, tabled, finals)
    samples[FORECAST].add(rows.reshape(-1, WIDTH), (finals - tabled).ravel())

    rivals, phases = np.zeros(RIVALS, np.int64), np.zeros(DECISIONS, np.int64)
    rows = np.zeros((DECISIONS, RIVALS, WIDTH), np.float32)
    results = np.full((DECISIONS, RIVALS), np.nan, np.float32)
    compiled.try_rivals(*players, TURNS_PLAYED_ON, rivals, phases, rows, results)
    # Under some rules there is so much luck that it would drown the rest.
    weight = min(1, USUAL_SPREAD**2 / np.nanvar(results, axis=1).mean())
    for phase in PHASES:
        samples[phase].add(rows[phases == phase], results[phases == phase], weight)


def margin_over_normal(network: np.ndarray, preset: str, seats: int, hands: int = 20_000) -> float:
    practice = practice_for(PRESETS[preset], seats, 1, weights_for(seats))
    start = practice[0]
    start[slot.STYLE : slot.STYLE + seats] = (np.arange(seats) % start[slot.SIDES] == 0) * BY_POLICY
    return compiled.self_play(practice, evaluator_with(network), hands)


def train(network: np.ndarray, name: str, seconds: float) -> None:
    """By Adam, with weight decay and a falling rate."""
    games = GAMES[name]
    samples = [Samples(SAMPLES_KEPT, RIVALS) for _ in PHASES] + [Samples(SAMPLES_KEPT)]
    sizes = [DECISIONS_A_STEP] * len(PHASES) + [FORECASTS_A_STEP]
    play(network, samples, *games[0])  # compiles
    mean, spread = np.zeros_like(network), np.zeros_like(network)
    began, steps, reports = time.monotonic(), 0, 0
    while reports < REPORTS:
        spent = min(1, (time.monotonic() - began) / seconds)
        rate = FIRST_RATE * (1 - spent)
        for game in games:
            play(network, samples, *game)
        for _ in range(STEPS_A_ROUND):
            gradient, steps = np.array([*map(Samples.gradient, samples, network, sizes)]), steps + 1
            mean += 0.1 * (gradient - mean)
            spread += max(0.01, 1 / steps) * (gradient**2 - spread)
            network -= rate * (mean / (np.sqrt(spread) + 1e-8) + DECAY * network)
        if spent * REPORTS >= reports + 1:
            reports += 1
            np.save(network_file(name), network)
            margin = margin_over_normal(network, *games[0])
            print(f"{steps:,} steps: {margin:+.1f} a hand over normal", flush=True)


if __name__ == "__main__":
    name, seconds = sys.argv[1], float(sys.argv[2])
    if "--afresh" in sys.argv:
        untrained = generator.normal(0, 0.1, (FORECAST + 1, UNITS + 1, WIDTH))
        np.save(network_file(name), untrained.astype(np.float32))
    train(np.load(network_file(name)), name, seconds)
