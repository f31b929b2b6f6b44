"""What the tells gain a hand: python benchmarks/tells_trial.py SEATS HANDS

Experts play each other. At every decision one race is run with the tells and one without, on the
same allowance of work. Where they differ, both lines are played out from the real hands, over many
orders of the stock. The gaps add up to what a seat gains in a hand, with little luck in the sum.
"""

import sys
from random import Random
from statistics import fmean
from unittest.mock import patch

import numpy as np

from rummy_bots.arena.intervals import interval_of_mean
from rummy_bots.levels import expert
from rummy_bots.model.card_masks import MASKS
from rummy_bots.model.evidence import evidence_of
from rummy_bots.model.states import give
from rummy_bots.search import playouts
from rummy_bots.search.candidates import candidate_lines
from rummy_bots.search.ways_to_play import Line
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.game import Game
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_engine.views import PlayerView, player_view

STOCK_ORDERS = 40


def no_evidence(view: PlayerView) -> tuple:
    table, conducts, weights, holders, counts = evidence_of(view)
    return table, conducts, weights, holders[:0], counts


def real_gap(game: Game, view: PlayerView, lines: list[Line], random: Random) -> float:
    state_of = playouts.state_of

    def with_real_hands(seen: PlayerView) -> list[int]:
        state = state_of(seen)
        for seat, hand in enumerate(game.hands):
            if seat != game.turn:
                give(state, seat, hand)
        return state

    with patch.multiple(
        playouts,
        state_of=with_real_hands,
        unseen_cards=lambda _: [MASKS[card] for card in game.stock],
        evidence_of=lambda _: (np.array(with_real_hands(view)), *no_evidence(view)[1:]),
        _DUEL_TURNS=1000,
        _TABLE_TURNS=1000,
    ):
        points = playouts.Playouts(view, random).results(lines, STOCK_ORDERS)[0]
    return float((points[:, 0] - points[:, 1]).mean())


def gain_in_a_hand(seats: int, random: Random) -> float:
    game, events = start_hand(Rules(), first_deal(Rules(), seats, random.randrange))
    gain = 0.0
    while not game.score:
        view = player_view(game, game.turn, events)
        lines = candidate_lines(view)
        line = expert.race(view, lines, random)
        with patch.object(playouts, "evidence_of", no_evidence):
            blind = expert.race(view, lines, random)
        if blind is not line:
            gain += real_gap(game, view, [line, blind], random)
        for move in (*line.plays, line.last):
            if not game.score:
                game, happened = play(game, game.turn, move)
                events += happened
    return gain / seats


def main(seats: int, hands: int) -> None:
    gains = [gain_in_a_hand(seats, Random(f"tells {seats} {hand}")) for hand in range(hands)]
    low, high = interval_of_mean(gains, 1)
    print(f"{seats} seats, {hands} hands: {fmean(gains):+.1f} ({low:+.1f} to {high:+.1f})")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
