"""Trains the playouts' policy by self-play: scripts/train_policy.py DUEL|TABLE SECONDS [--afresh]

The policy plays itself. At a decision, a rival choice is played out in the same deal, and the
network learns to predict the difference. As it improves, so do the playouts that it learns from.
Its deals come from the model's own generator, so they are never the arena's. It uses one core.
"""

import sys
import time
from random import Random

import numpy as np

from rummy_bots.arena.random_rules import random_rules
from rummy_bots.model import compiled
from rummy_bots.model.card_masks import MASKS
from rummy_bots.model.kernel import slot
from rummy_bots.model.kernel.inputs import WIDTH
from rummy_bots.model.kernel.luck import LUCK_BITS
from rummy_bots.model.kernel.network import POINTS_A_UNIT, UNITS
from rummy_bots.model.kernel.practice import BY_POLICY
from rummy_bots.model.kernel.turns import PHASES
from rummy_bots.model.networks import evaluator_with, network_file
from rummy_bots.model.states import undealt_state, weights_for
from rummy_engine.rules import PRESETS, Rules, pack

# None is a fresh set of random rules each time.
GAMES = {
    "DUEL": [("classic", 2)] * 3 + [(None, 2)] * 3 + [("five_ten", 2), ("book", 2), ("persian", 2)],
    "TABLE": [
        *[("partnership", 4)] * 2,
        *[("classic", seats) for seats in (3, 4, 4, 6)],
        ("book", 4),
        *[(None, seats) for seats in (3, 4, 5, 8)],
    ],
}
TRIALS_A_GAME = 500
# Each round of games is followed by this many steps, on trials drawn from the latest rounds.
STEPS_A_ROUND, TRIALS_A_STEP, ROUNDS_KEPT = 8, 3000, 150
FIRST_RATE, LAST_RATE, DECAY = 3e-3, 5e-5, 0.01
REPORTS = 10
random = Random()


def table_for(rules: Rules, seats: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A state before the deal, its pack, and fresh luck."""
    cards = np.array([MASKS[card] for card in pack(rules, seats)])
    return np.array(undealt_state(rules, seats)), cards, np.array([random.getrandbits(LUCK_BITS)])


class Trials:
    """The latest trials, in a ring."""

    def __init__(self, room: int) -> None:
        self.phases, self.gains = np.zeros(room, np.int64), np.zeros(room, np.float32)
        self.rows = np.zeros((room, 2, WIDTH), np.float32)
        self.made = 0

    def play(self, network: np.ndarray, preset: str | None, seats: int) -> None:
        rules = PRESETS[preset] if preset else random_rules(random, seats)
        start, cards, luck = table_for(rules, seats)
        first = self.made % len(self.gains)
        part = slice(first, first + TRIALS_A_GAME)
        scratch = start.copy(), start.copy(), np.array(weights_for(seats)), evaluator_with(network)
        records = self.phases[part], self.rows[part], self.gains[part]
        compiled.try_rivals(start, cards, luck, *scratch, *records, np.zeros_like(records[0]))
        self.made += TRIALS_A_GAME

    def gradient(self, network: np.ndarray, generator: np.random.Generator) -> np.ndarray:
        """Of the squared error of the predicted gains, over some of the trials."""
        drawn = generator.integers(min(self.made, len(self.gains)), size=TRIALS_A_STEP)
        gradient = np.zeros_like(network)
        for phase in PHASES:
            some = drawn[self.phases[drawn] == phase]
            rows, outputs = self.rows[some].reshape(-1, WIDTH), network[phase, UNITS, :UNITS]
            units = np.maximum(rows @ network[phase, :UNITS].T, 0)
            worths = units @ outputs
            errors = worths[::2] - worths[1::2] - self.gains[some] / POINTS_A_UNIT
            blame = np.stack([errors, -errors], axis=1).ravel() / TRIALS_A_STEP
            gradient[phase, UNITS, :UNITS] = blame @ units
            gradient[phase, :UNITS] = (np.outer(blame, outputs) * (units > 0)).T @ rows
        return gradient


def margin_over_normal(network: np.ndarray, preset: str, seats: int, hands: int = 20_000) -> float:
    start, cards, luck = table_for(PRESETS[preset], seats)
    is_ours = np.arange(seats) % start[slot.SIDES] == 0
    start[slot.STYLE : slot.STYLE + seats] = is_ours * BY_POLICY
    weights = np.array(weights_for(seats))
    evaluator = evaluator_with(network)
    return compiled.self_play(start, cards, luck, hands, start.copy(), weights, evaluator)


def train(network: np.ndarray, name: str, seconds: float) -> None:
    """By Adam, with weight decay and a falling rate."""
    games, generator = GAMES[name], np.random.default_rng()
    trials = Trials(ROUNDS_KEPT * len(games) * TRIALS_A_GAME)
    trials.play(network, *games[0])  # compiles
    mean, spread = np.zeros_like(network), np.zeros_like(network)
    began, steps, reports = time.monotonic(), 0, 0
    while reports < REPORTS:
        spent = min(1, (time.monotonic() - began) / seconds)
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** spent
        for game in games:
            trials.play(network, *game)
        for _ in range(STEPS_A_ROUND):
            gradient, steps = trials.gradient(network, generator), steps + 1
            mean += 0.1 * (gradient - mean)
            spread += max(0.01, 1 / steps) * (gradient**2 - spread)
            network -= rate * (mean / (np.sqrt(spread) + 1e-8) + DECAY * network)
        if spent * REPORTS >= reports + 1:
            reports += 1
            np.save(network_file(name), network)
            margin = margin_over_normal(network, *games[0])
            print(f"{trials.made:,} trials: {margin:+.1f} a hand over normal", flush=True)


if __name__ == "__main__":
    name, seconds = sys.argv[1], float(sys.argv[2])
    if "--afresh" in sys.argv:
        untrained = np.random.default_rng().normal(0, 0.1, (len(PHASES), UNITS + 1, WIDTH))
        np.save(network_file(name), untrained.astype(np.float32))
    train(np.load(network_file(name)), name, seconds)
