"""Fits the weights of the tells to bots' games: scripts/fit_tells.py GAMES

Each hidden card of a real hand is swapped for a random unseen one. The weights are those that best
tell the real hand from the altered one, by logistic regression. The players are a mix, since nobody
knows what kind an opponent is. It prints how much better than chance they guess in other games.
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from random import Random

import numpy as np

from rummy_bots.arena.games import play_game
from rummy_bots.levels import LEVELS
from rummy_bots.model import tells
from rummy_bots.model.card_masks import MASKS
from rummy_bots.model.evidence import TellStyle, blend_for, evidence_of
from rummy_bots.model.kernel import tell
from rummy_bots.model.kernel.hands import hand_of
from rummy_bots.model.kernel.imagining import swapped
from rummy_bots.model.kernel.reading import count_tells
from rummy_bots.model.memory import conduct_of, known_cards
from rummy_bots.model.states import give, unseen_cards
from rummy_bots.search.playouts import warm_up
from rummy_engine.cards import without
from rummy_engine.dealing import start_hand
from rummy_engine.events import Event
from rummy_engine.game import Game
from rummy_engine.rules import PRESETS
from rummy_engine.turns import play
from rummy_engine.views import player_view

GAMES = {
    "DUEL": [("classic", 2)] * 3 + [("five_ten", 2), ("book", 2)],
    "TABLE": [("classic", 3), ("classic", 4), ("partnership", 4), ("book", 4), ("five_ten", 3)],
}
RIDGE, NEWTON_STEPS, HELD_OUT_ONE_IN = 10, 8, 5


PLAYERS = [LEVELS["strong"]] * 2 + [LEVELS["normal"]] * 2 + [LEVELS["easy"]]


def contrasts(game: Game, events: list[Event], random: Random) -> Iterator[np.ndarray]:
    """For one opponent of the player to move: the real hand's tells, less an altered hand's."""
    seat = (game.turn + random.randrange(1, game.seats)) % game.seats
    view = player_view(game, game.turn, events)
    table, conducts, _, _, _ = evidence_of(view)
    state, blend = table.tolist(), blend_for(conduct_of(events, game.seats)[seat])
    conducts = conducts.astype(object)  # Python's integers, which the plain kernel counts bits of
    hidden = without(game.hands[seat], known_cards(events, game.seats)[seat])
    elsewhere = unseen_cards(view)
    for card in hidden:
        elsewhere.remove(MASKS[card])
    give(state, seat, game.hands[seat])
    real, altered = np.zeros((2, tell.COUNT))
    count_tells(real, state, conducts, seat, hand_of(state, seat))
    for card in hidden if elsewhere and any(blend) else ():
        hand = swapped(state, seat, MASKS[card], random.choice(elsewhere))
        count_tells(altered, state, conducts, seat, hand)
        yield np.outer(real - altered, blend).ravel()


def contrasts_of_game(job: tuple[int, tuple[str, int]]) -> np.ndarray:
    number, (preset, seats) = job
    random, rules, rows = Random(number), PRESETS[preset], []
    result = play_game(random.choices(PLAYERS, k=seats), rules, f"tells {number}")
    assert result.transcript
    for hand in result.transcript.hands:
        game, events = start_hand(rules, hand.deal)
        for seat, move in hand.moves:
            if game.phase == "draw":
                rows += contrasts(game, list(events), random)
            game, happened = play(game, seat, move)
            events += happened
    return np.array(rows)


def fitted(rows: np.ndarray) -> np.ndarray:
    weights = np.zeros(rows.shape[1])
    for _ in range(NEWTON_STEPS):
        wrong = 1 / (1 + np.exp(rows @ weights))
        curvature = (rows.T * wrong * (1 - wrong)) @ rows + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ wrong - RIDGE * weights)
    return weights


def fit(name: str, games: int) -> TellStyle:
    with ProcessPoolExecutor() as pool:
        by_game = list(pool.map(contrasts_of_game, enumerate(islice(cycle(GAMES[name]), games))))
    held_out = games // HELD_OUT_ONE_IN
    weights = fitted(np.vstack(by_game[held_out:]))
    guesses = np.vstack(by_game[:held_out]) @ weights
    right = (np.sign(guesses).mean() + 1) / 2
    print(f"{name}: picks the real hand of two {right:.1%} of {len(guesses):,} times")
    return dict(enumerate(map(tuple, weights.reshape(-1, 2))))


def source_of(styles: dict[str, TellStyle]) -> str:
    """The text of tells.py."""
    lines = [f'"""{tells.__doc__}"""', "", "from rummy_bots.model.kernel import tell", ""]
    for name, style in styles.items():
        lines.append(f"{name} = {{")
        for place, (early, late) in style.items():
            lines.append(f"    tell.{tell.NAMES[place]}: ({early:.3f}, {late:.3f}),")
        lines.append("}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    warm_up()
    styles = {name: fit(name, int(sys.argv[1])) for name in GAMES}
    Path(tells.__file__).write_text(source_of(styles))
