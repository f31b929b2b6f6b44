"""What the expert makes of the others' moves, when it imagines their cards."""

from collections import Counter
from itertools import combinations
from math import exp
from random import Random

import numpy as np
import pytest

from rummy_bots.model import tells
from rummy_bots.model.card_masks import MASKS, mask_of
from rummy_bots.model.evidence import evidence_of
from rummy_bots.model.kernel import slot, tell
from rummy_bots.model.kernel.imagining import deal_out, imagine_another, plausibility
from rummy_bots.model.memory import Conduct, conduct_of
from rummy_bots.model.states import unseen_cards
from rummy_engine.cards import parse_cards
from rummy_engine.events import Dealt, Discarded, Drew, Melded, Took, Undone
from rummy_engine.views import player_view
from rummy_harness.games.positions import position

# Seat 1 passes over the K♠ twice, and throws the 4♦ and then the 9♥.
HISTORY = (
    Dealt(1, 0, "KS", 7),
    *(Drew(1, None), Discarded(1, "4D")),
    *(Drew(0, "2C"), Discarded(0, "2C")),
    *(Drew(1, None), Discarded(1, "9H")),
)


def plain_evidence(view):
    table, conducts, weights, holders, counts = evidence_of(view)
    return table.tolist(), conducts.astype(object), weights, holders.tolist(), counts.tolist()


def seen_with(*others):
    game = position("3C 7S JD", pile="KS 4D 2C 9H", melds=["5H 6H 7H"], others=others)
    return player_view(game, 0, HISTORY)


def test_conduct_follows_the_pile_and_forgets_what_was_undone():
    took = Took(0, ("4D", "2C", "9H"))
    melded = Melded(0, 0, ("9H", "9C", "9S"))
    history = (*HISTORY, took, Undone(0, took), Took(0, ("9H",)), melded)
    mine, theirs = conduct_of(history, 2)
    assert theirs == Conduct(
        ("9H",), ("4D",), ("KS", "4D", "2C"), ("KS",), ("2C",), (), melded.cards
    )
    assert (mine.passed, mine.passed_top, mine.taken) == (("KS", "4D", "2C"), (), ())
    assert conduct_of((*HISTORY, took), 2)[0].taken == ("4D",)


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize(
    ("unlikely", "likely"),
    [("KC KH", "QC QH"), ("9C 9S", "TC TS"), ("8H QC", "8C QH")],
    ids=["would have taken the king", "would have kept the nine", "would have laid off"],
)
def test_a_hand_that_would_have_moved_otherwise_is_less_likely(seats, unlikely, likely):
    evidence = plain_evidence(seen_with(*["AC AD"] * (seats - 1)))
    low, high = (
        plausibility(evidence, 1, (mask_of(parse_cards(cards)), 0, 0, 2))
        for cards in (unlikely, likely)
    )
    assert exp(low - high) < 0.6


def test_deals_come_up_as_often_as_they_are_likely():
    view = seen_with("AC AD", "AH")
    evidence, luck = plain_evidence(view), [1]
    cards = [MASKS[card] for card in parse_cards("KC KH 8H QC")]
    assert set(cards) < set(unseen_cards(view))
    odds = {
        a | b: exp(plausibility(evidence, 1, (a | b, 0, 0, 2))) for a, b in combinations(cards, 2)
    }
    deal, unseen = list(evidence[0]), Random(1).sample(cards, len(cards))
    deal_out(deal, unseen)
    hands = Counter()
    for _ in range(600):
        imagine_another(deal, unseen, evidence, luck)
        assert sorted(unseen) == sorted(cards)
        assert deal[slot.CARDS + 1 : slot.CARDS + 3] == [unseen[0] | unseen[1], unseen[2]]
        hands[deal[slot.CARDS + 1]] += 1
    shares = np.array([hands[hand] for hand in odds]) / hands.total()
    assert shares == pytest.approx(np.array([*odds.values()]) / sum(odds.values()), abs=0.06)


def test_each_tell_has_a_place_of_its_own_and_weights():
    assert list(tells.DUEL) == list(tells.TABLE) == list(tell.NAMES) == list(range(tell.COUNT))
