"""About how many hands a game will take: a few are played, and many games are made up of those."""

from functools import cache, lru_cache
from importlib.resources import files
from math import sqrt
from operator import add
from random import Random
from statistics import fmean, stdev
from time import process_time

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rummy_bots.levels import LEVELS
from rummy_bots.levels.calling import first_call
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.numbering import all_seats
from rummy_engine.rules import Rules, Value, deck_count
from rummy_engine.scoring import MAX_HANDS
from rummy_engine.turns import play
from rummy_engine.views import player_view

# Hands are played in batches until their mean score is known this closely, or one limit is reached.
_CLOSE_ENOUGH = 0.06
_BATCH = 40
_MOST_HANDS_PLAYED = 400
_PLAYING_SECONDS = 5  # of processor time
_GAMES_MADE_UP = 400
_HANDS_MADE_UP = 40_000
_CROWDED_SEATS = 5
_WORTH_A_DECK = 0.8

PRESETS_FILE = files("rummy_bots") / "preset_lengths.jsonl"

Scores = tuple[int, ...]


class Estimate(Struct, frozen=True):
    """The middle game's hands, and what eight games in ten lie between."""

    hands: int
    fewest: int
    most: int

    @property
    def may_never_end(self) -> bool:
        """Short of the limit that cuts any game off."""
        return self.most >= MAX_HANDS


class Forecast(Struct, frozen=True):
    as_it_is: Estimate
    with_two_decks: Estimate | None = None  # at a crowded table, if that is much shorter


def forecast(rules: Rules, seats: int) -> Forecast:
    as_it_is = estimate(rules, seats)
    if seats >= _CROWDED_SEATS and deck_count(rules, seats) == 1:
        other = estimate(replace(rules, decks=2), seats)
        if other.hands <= _WORTH_A_DECK * as_it_is.hands and not other.may_never_end:
            return Forecast(as_it_is, other)
    return Forecast(as_it_is)


def two_deck_options(rules: Rules, seats: int) -> dict[str, Value]:
    """What to change for a second deck. If it can, that leaves a smaller table with one."""
    return {"decks": 2} if rules.decks else {"two_decks_from": seats}


def estimate(rules: Rules, seats: int) -> Estimate:
    """For `normal` bots. It is the same every time, unless playing runs out of time."""
    if rules.hands:
        return Estimate(rules.hands, rules.hands, rules.hands)
    # Rules under which a hand goes the same way share their hands.
    usual, decks = Rules(), deck_count(rules, seats)
    alike = replace(rules, target=usual.target, decks=decks, two_decks_from=usual.two_decks_from)
    played = _played_hands(alike, seats)
    random, lengths = Random(0), list[int]()
    while len(lengths) < _GAMES_MADE_UP and sum(lengths) < _HANDS_MADE_UP:
        # Each game has a sample of the sample, so the range allows for how few hands were played.
        lengths.append(_made_up_game(random.choices(played, k=len(played)), rules.target, random))
    lengths.sort()
    return Estimate(*(lengths[len(lengths) * tenths // 10] for tenths in (5, 1, 9)))


def _made_up_game(hands: list[Scores], target: int, random: Random) -> int:
    totals = [0] * len(hands[0])
    for count in range(1, MAX_HANDS):
        scores, turned = random.choice(hands), random.randrange(len(totals))
        totals = list(map(add, totals, scores[turned:] + scores[:turned]))
        if max(totals) >= target:
            return count
    return MAX_HANDS


@lru_cache(maxsize=64)
def _played_hands(rules: Rules, seats: int) -> tuple[Scores, ...]:
    random, deadline = Random(0), process_time() + _PLAYING_SECONDS
    played: list[Scores] = []
    while len(played) < _MOST_HANDS_PLAYED and process_time() < deadline:
        played.append(_played_hand(rules, seats, random))
        if len(played) % _BATCH == 0 and _is_enough(played):
            break
    return tuple(played)


def _is_enough(played: list[Scores]) -> bool:
    """Where hands surely lose points, it hardly matters how many."""
    means = list(map(fmean, played))
    mean, error = fmean(means), stdev(means) / sqrt(len(means))
    return error <= _CLOSE_ENOUGH * mean or mean + 3 * error < 0


def _played_hand(rules: Rules, seats: int, random: Random) -> Scores:
    bots = dict.fromkeys(all_seats(seats), LEVELS["normal"])
    game, events = start_hand(rules, first_deal(rules, seats, random.randrange))
    while not game.score:
        seat, call = first_call(bots, game, events, random) or (game.turn, None)
        move = call or bots[seat].choose(player_view(game, seat, events), random)
        game, happened = play(game, seat, move)
        events += happened
    return game.score.hand_scores


@cache
def ready_made() -> dict[tuple[Rules, int], Forecast]:
    """The presets' forecasts, which `scripts/forecast_presets.py` makes so that no lobby waits."""
    decoder = msgspec.json.Decoder(tuple[Rules, int, Forecast])
    lines = decoder.decode_lines(PRESETS_FILE.read_bytes())
    return {(rules, seats): forecast for rules, seats, forecast in lines}
