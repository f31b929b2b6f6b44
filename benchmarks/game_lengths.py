"""The lobby's estimate of a game's length, against whole games between `normal` bots."""

from argparse import ArgumentParser
from random import Random
from statistics import median
from time import process_time

from msgspec.structs import replace

from rummy_bots.arena.games import play_game
from rummy_bots.arena.random_rules import random_rules
from rummy_bots.game_length import estimate
from rummy_bots.levels import LEVELS
from rummy_engine.catalogue import changes
from rummy_engine.rules import PRESETS, Rules

USUAL = [
    *((Rules(), seats) for seats in range(2, 9)),
    (Rules(decks=2), 5),
    (Rules(decks=2), 6),
    (PRESETS["quick"], 4),
    (PRESETS["five_ten"], 3),
    (PRESETS["five_ten"], 6),
    (PRESETS["persian"], 5),
    (PRESETS["marathon"], 2),
    (PRESETS["partnership"], 6),
    (PRESETS["book"], 5),
    (Rules(queen_of_spades_points=40, held_scoring="five_ten", ace_points=11), 4),
]
# Games that may never end take ten seconds each.
ENDLESS_GAMES = 3


def drawn(number: int) -> tuple[Rules, int]:
    seats = 2 + number % 7
    return replace(random_rules(Random(number), seats), hands=None, target=500), seats


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--random", type=int, default=14, help="sets of random rules")
    flags = parser.parse_args()
    errors, within, times = [], [], []
    for rules, seats in [*USUAL, *map(drawn, range(flags.random)), (Rules(decks=1, deal=5), 8)]:
        started = process_time()
        guess = estimate(rules, seats)
        times.append(process_time() - started)
        games = range(ENDLESS_GAMES if guess.may_never_end else flags.games)
        played = [play_game([LEVELS["normal"]] * seats, rules, str(game)).hands for game in games]
        print(
            seats,
            guess,
            f"played {median(played)} ({min(played)} to {max(played)})",
            changes(rules),
        )
        if not guess.may_never_end:
            errors.append(abs(guess.hands / median(played) - 1))
            within += [guess.fewest <= hands <= guess.most for hands in played]
    print(f"error: median {median(errors):.0%}, worst {max(errors):.0%}, in {len(errors)} tables")
    print(f"games within the range: {sum(within) / len(within):.0%}")
    print(f"seconds for an estimate: median {median(times):.1f}, worst {max(times):.1f}")


if __name__ == "__main__":
    main()
