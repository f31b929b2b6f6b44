"""The fast model against the engine, and its compiled form against its plain one."""

from itertools import islice
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from rummy_bots.model import compiled
from rummy_bots.model.card_masks import CARDS, MASKS
from rummy_bots.model.kernel import feature, policy, slot, trace, turns
from rummy_bots.model.kernel.imagining import deal_out
from rummy_bots.model.kernel.masks import count, meld_with, whole
from rummy_bots.model.kernel.scoring import count_up, side_score
from rummy_bots.model.kernel.values import add_up
from rummy_bots.model.kernel.weighing import MOST_WORTHS
from rummy_bots.model.networks import evaluator_for
from rummy_bots.model.states import (
    IGNORED_RULES,
    give,
    state_of,
    undealt_state,
    unseen_cards,
    weights_for,
)
from rummy_bots.model.weights import DUEL, TABLE
from rummy_engine.cards import DECK, face, joker_for
from rummy_engine.catalogue import HOUSE_RULES
from rummy_engine.melds import LONGEST_RUN
from rummy_engine.moves import Discard, Draw, LayOff, NewMeld, Pass, Take
from rummy_engine.rules import MAX_SEATS, MIN_SEATS, Rules
from rummy_engine.scoring import held_points
from rummy_engine.shapes import shapes_under
from rummy_engine.views import player_view
from rummy_harness.games.positions import after
from rummy_harness.games.random_play import random_hand, seeds, tables


def modelled(table):
    """Without the options that the model leaves out."""
    rules, seats = table
    stock_out = "play_on" if rules.stock_out == "reshuffle" else rules.stock_out
    return replace(rules, call_rummy=False, rediscard=True, stock_out=stock_out), seats


def turn_starts(table, seed):
    positions = (pair for pair in random_hand(table, seed) if pair[0].phase == "draw")
    return islice(positions, 0, 30, 10)


def with_every_card(game, events):
    state = state_of(player_view(game, game.turn, events))
    for seat, hand in enumerate(game.hands):
        give(state, seat, hand)
    state[slot.STOCK : slot.STOCK + len(game.stock)] = [
        MASKS[card] for card in reversed(game.stock)
    ]
    state[slot.IDLE_TURNS], state[slot.TRACE_END] = game.idle_turns, slot.STATE_SIZE
    return state + [0] * 9000


def as_move(game, kind, cards, wild):
    if kind in (trace.DREW, trace.TOOK, trace.PASSED):
        return {trace.DREW: Draw(), trace.TOOK: Take(cards), trace.PASSED: Pass()}[kind]
    if kind == trace.DISCARDED:
        return Discard(CARDS[cards])
    bits = [1 << place for place in range(64) if cards >> place & 1]
    played = tuple((joker_for if bit & wild else str)(CARDS[whole(bit)]) for bit in bits)
    if kind == trace.MELDED:
        return NewMeld(played)
    card, is_low = (face(played[0]),), kind == trace.LAID_LOW
    wanted = ("set" if kind == trace.LAID_ON_SET else "run", (card, ()) if is_low else ((), card))
    fits = [
        [(meld.kind, way) for way in shapes_under(game.rules).openings(meld, 1)]
        for meld in game.melds
    ]
    return LayOff(
        next(i for i, ways in enumerate(fits) if wanted in ways),
        played,
        "low" if is_low else "high",
    )


def by_policy(state, seats):
    state = np.array(state)
    compiled.play_out(state, evaluator_for(seats))
    return state.tolist()


def by_heuristic(state, seats):
    while turns.play_turn(state, weights_for(seats), [0.0] * MOST_WORTHS):
        pass
    return state


@settings(max_examples=150)
@given(tables.map(modelled), seeds)
@pytest.mark.parametrize("played_out", [by_policy, by_heuristic])
def test_the_engine_accepts_every_move_of_a_playout_and_agrees_on_the_score(
    played_out, table, seed
):
    for game, events in turn_starts(table, seed):
        state = played_out(with_every_card(game, events), game.seats)
        for at in range(slot.STATE_SIZE, state[slot.TRACE_END], trace.ENTRY_SIZE):
            game = after(game, as_move(game, *state[at : at + trace.ENTRY_SIZE]))
            if any(len(meld.cards) == LONGEST_RUN for meld in game.melds):
                return  # the model does not know that this run is full
        count_up(state, scores := [0] * game.seats)
        assert game.score.hand_scores == tuple(
            side_score(state, scores, seat % state[slot.SIDES]) for seat in range(game.seats)
        )


@settings(max_examples=15)
@given(tables, seeds)
def test_compiled_and_plain_weigh_alike(table, seed):
    for game, events in turn_starts(table, seed):
        state, goes_on = with_every_card(game, events), True
        for _ in turns.PHASES:
            if goes_on:
                network, row, choices, worths = fast = evaluator_for(game.seats)
                plain = network, row.copy(), choices.tolist(), worths.tolist()
                listed = compiled.weigh_choices(np.array(state), fast)
                assert policy.weigh_choices(state, plain) == listed
                assert plain[2] == choices.tolist()
                assert plain[3] == pytest.approx(worths.tolist(), abs=0.01)
                goes_on = policy.make(state, plain[2][policy.best_of(worths, listed)])


@settings(max_examples=25)
@given(tables, seeds)
def test_an_imagined_deal_uses_exactly_the_unseen_cards(table, seed):
    for game, events in turn_starts(table, seed):
        view = player_view(game, game.turn, events)
        state = state_of(view)
        deal_out(state, unseen_cards(view))
        hands = [
            [c for c in DECK for mask in (slot.CARDS, slot.TWINS) if state[mask + seat] & MASKS[c]]
            + ["XX"] * state[slot.JOKERS + seat]
            for seat in range(game.seats)
        ]
        stock = [CARDS[mask] for mask in state[slot.STOCK : slot.STOCK + state[slot.STOCK_SIZE]]]
        assert sorted(hands[game.turn]) == sorted(game.hands[game.turn])
        assert list(map(len, hands)) == list(map(len, game.hands))
        assert sorted(stock + sum(hands, [])) == sorted(sum(game.hands, game.stock))  # noqa: RUF017


@given(tables, seeds)
def test_the_bit_tricks_agree_with_the_engine(table, seed):
    rules, state, random = table[0], undealt_state(*table), Random(seed)
    one, other = random.sample(DECK, 9), random.sample(DECK, 9)
    a, b = (sum(MASKS[card] for card in cards) for cards in (one, other))
    melding = [
        c
        for c in DECK
        if any(
            (x in one and y in other) or (y in one and x in other)
            for x, y in shapes_under(rules).partners[c]
        )
    ]
    assert meld_with(a, b, state[slot.RUNGS]) == sum(MASKS[card] for card in melding)
    assert (add_up(state, slot.HELD_POINTS, a), count(a)) == (held_points(one, rules), 9)


def other_values(option):
    """Of a range of numbers, the last."""
    rule = HOUSE_RULES[option]
    return [rule.most] if rule.most else [value for value in rule.values if value != rule.default]


RULE_CHANGES = [(name, value) for name in Rules.__struct_fields__ for value in other_values(name)]


@pytest.mark.parametrize(("option", "value"), RULE_CHANGES)
def test_a_rule_is_either_modelled_or_declared_ignored(option, value):
    is_modelled = any(
        undealt_state(Rules(**{option: value}), seats) != undealt_state(Rules(), seats)
        for seats in range(MIN_SEATS, MAX_SEATS + 1)
    )
    reason = IGNORED_RULES.get(option) or IGNORED_RULES.get(f"{option}={value}")
    assert is_modelled != bool(reason), "model it, or give the reason in IGNORED_RULES; not both"


def test_only_real_rules_are_declared_ignored():
    real = {name for option, value in RULE_CHANGES for name in (option, f"{option}={value}")}
    assert IGNORED_RULES.keys() <= real


def test_each_feature_has_a_place_of_its_own_and_weights():
    assert list(feature.NAMES) == list(range(feature.COUNT))
    assert list(DUEL) == list(TABLE) == list(feature.NAMES)


def test_a_change_to_any_kernel_file_misses_the_compiled_cache(monkeypatch):
    modules = compiled.kernel_modules()
    before = compiled.fingerprint(modules)
    assert before in compiled.compare.py_func.__qualname__
    source_of = compiled.getsource
    for edited in modules:
        monkeypatch.setattr(
            compiled,
            "getsource",
            lambda module, edited=edited: source_of(module) + "#" * (module is edited),
        )
        assert compiled.fingerprint(modules) != before


def test_each_version_of_numba_has_files_of_its_own(monkeypatch):
    before = compiled.fingerprint(compiled.kernel_modules())
    monkeypatch.setattr(compiled, "numba_version", "0.1")
    assert compiled.fingerprint(compiled.kernel_modules()) != before


def test_a_change_to_the_engines_numbers_misses_the_compiled_cache(monkeypatch):
    before = compiled.fingerprint(compiled.kernel_modules())
    monkeypatch.setattr(turns, "STALL_ROUNDS", turns.STALL_ROUNDS + 1)
    assert compiled.fingerprint(compiled.kernel_modules()) != before
