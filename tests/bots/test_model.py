"""The fast model against the engine, and its compiled form against its plain one."""

from itertools import islice
from random import Random

import numpy as np
from hypothesis import given, settings
from msgspec.structs import replace

from rummy_bots.model import kernel as k
from rummy_bots.model.compiled import kernel as compiled
from rummy_bots.model.states import CARDS, MASKS, give, state_of, unseen_cards, weights_for
from rummy_engine.cards import DECK, face, joker_for
from rummy_engine.melds import PARTNERS, openings
from rummy_engine.moves import Discard, Draw, LayOff, NewMeld, Pass, Take
from rummy_engine.scoring import held_points
from rummy_engine.views import player_view
from rummy_harness.positions import after
from rummy_harness.random_play import random_hand, seeds, tables


def modelled(table):
    """Without the options that the model leaves out."""
    rules, seats = table
    stock_out = "play_on" if rules.stock_out == "reshuffle" else rules.stock_out
    return replace(rules, call_rummy=False, rediscard=True, stock_out=stock_out), seats


def turn_starts(table, seed):
    positions = (pair for pair in random_hand(table, seed) if pair[0].phase == "draw")
    return islice(positions, 0, 30, 10)


def with_every_card(game, events):
    s = state_of(player_view(game, game.turn, events))
    for seat, hand in enumerate(game.hands):
        give(s, seat, hand)
    s[k.STOCK : k.STOCK + len(game.stock)] = [MASKS[card] for card in reversed(game.stock)]
    s[k.IDLE], s[k.TRACING] = game.idle_turns, k.STATE_SIZE
    return s + [0] * 9000


def as_move(game, kind, cards, wild):
    if kind in (k.DREW, k.TOOK, k.PASSED):
        return {k.DREW: Draw(), k.TOOK: Take(cards), k.PASSED: Pass()}[kind]
    if kind == k.DISCARDED:
        return Discard(CARDS[cards])
    bits = [1 << place for place in range(64) if cards >> place & 1]
    played = tuple((joker_for if bit & wild else str)(CARDS[k.whole(bit)]) for bit in bits)
    if kind == k.MELD:
        return NewMeld(played)
    card, is_low = (face(played[0]),), kind == k.LAID_LOW
    wanted = ("set" if kind == k.LAID_ON_SET else "run", (card, ()) if is_low else ((), card))
    fits = [[(meld.kind, way) for way in openings(meld, 1)] for meld in game.melds]
    return LayOff(
        next(i for i, ways in enumerate(fits) if wanted in ways),
        played,
        "low" if is_low else "high",
    )


@settings(max_examples=150)
@given(tables.map(modelled), seeds)
def test_the_engine_accepts_every_move_of_a_playout_and_agrees_on_the_score(table, seed):
    for game, events in turn_starts(table, seed):
        s = np.array(with_every_card(game, events))
        compiled.play_out(s, np.array(weights_for(game.seats)), np.zeros(128))
        s = s.tolist()
        for at in range(k.STATE_SIZE, s[k.TRACING], 3):
            game = after(game, as_move(game, *s[at : at + 3]))
            if any(len(meld.cards) == 13 for meld in game.melds):
                return  # the model does not know that this run is full
        assert game.score.hand_scores == tuple(
            k.side_score(s, seat % s[k.SIDES]) for seat in range(game.seats)
        )


@settings(max_examples=15)
@given(tables, seeds)
def test_compiled_and_plain_play_alike(table, seed):
    for game, events in turn_starts(table, seed):
        plain, weights = with_every_card(game, events), weights_for(game.seats)
        fast = np.array(plain)
        compiled.play_out(fast, np.array(weights), np.zeros(128))
        k.play_out(plain, weights, [0.0] * 128)
        assert fast.tolist() == plain


@settings(max_examples=25)
@given(tables, seeds)
def test_an_imagined_deal_uses_exactly_the_unseen_cards(table, seed):
    for game, events in turn_starts(table, seed):
        view = player_view(game, game.turn, events)
        s = state_of(view)
        k.imagine(s, unseen_cards(view), [seed], True)
        hands = [
            [c for c in DECK for mask in (k.ONE, k.TWO) if s[mask + seat] & MASKS[c]]
            + ["XX"] * s[k.JOKERS + seat]
            for seat in range(game.seats)
        ]
        stock = [CARDS[mask] for mask in s[k.STOCK : k.STOCK + s[k.STOCK_SIZE]]]
        assert sorted(hands[game.turn]) == sorted(game.hands[game.turn])
        assert list(map(len, hands)) == list(map(len, game.hands))
        assert sorted(stock + sum(hands, [])) == sorted(sum(game.hands, game.stock))  # noqa: RUF017


@given(seeds)
def test_the_bit_tricks_agree_with_the_engine(seed):
    random = Random(seed)
    one, other = random.sample(DECK, 9), random.sample(DECK, 9)
    a, b = (sum(MASKS[card] for card in cards) for cards in (one, other))
    melding = [
        c
        for c in DECK
        if any((x in one and y in other) or (y in one and x in other) for x, y in PARTNERS[c])
    ]
    assert k.meld_with(a, b) == sum(MASKS[card] for card in melding)
    assert (k.cost(a), k.count(a)) == (held_points(one), 9)
