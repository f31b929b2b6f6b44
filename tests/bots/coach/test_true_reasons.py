"""What a reason claims holds with jokers and two decks, for any move that a coach might choose."""

from collections import Counter

import pytest
from msgspec.structs import replace

from rummy_bots.coach.hint_reasons import explain
from rummy_engine.cards import JOKER, in_hand
from rummy_engine.moves import Take, Undo
from rummy_engine.options import options_for
from rummy_engine.rules import Rules
from rummy_engine.scoring import held_points
from rummy_engine.shapes import shapes_under
from rummy_harness.games.coaching import NAMES, outlook, reason_for, rounds, sentences_in
from rummy_harness.games.positions import after, discard, playing, position
from rummy_harness.games.random_play import listed_moves, random_hand

WILD = Rules(decks=2, jokers=4, joker_swap=True)
STRICT = replace(WILD, discard_to_go_out=True, meld_before_lay_off=True, deep_take="new_meld")


@pytest.mark.parametrize(
    ("game", "move", "said", "unsaid"),
    [
        (playing("KH 2D XX"), discard("KH"), "goes only with your joker", "nothing"),
        (playing("KH 2D 7S"), discard("KH"), "pairs with nothing", "joker"),
        (playing("5H 5H KS", rules=WILD), discard("5H"), "you hold it twice", "nothing"),
        (playing("4S 5S XX KH 2D"), discard("4S"), "Discard the 4♠.", "hold back"),
        (playing("5D 5H 5S 5C KH 2D"), discard("5C"), "hold back 5♦ 5♥ 5♠.", "5♠ 5♣"),
        (playing("4S 5S XX", rules=STRICT), discard("4S"), "nothing to discard", "unseen"),
        (position("6H 7H KS 2D", pile="8H 7H"), Take(2), "6♥ 7♥ 8♥: 21 points", "14"),
        (position("6C XX KS 2D", pile="6D"), Take(1), "6♣ 6♦ Joker=6", "spare"),
    ],
)
def test_a_reason_allows_for_jokers_twins_and_what_a_dig_brings(game, move, said, unsaid):
    reason = reason_for(game, move)
    assert said in reason
    assert unsaid not in reason


def pairs_with(card, others, rules):
    arrangements = shapes_under(rules).arrangements
    return [other for other in set(others) if any(arrangements((card, other, JOKER)))]


def cards_in(plays):
    return Counter(in_hand(card) for play in plays for card in play.args.get("cards", ()))


def may_dig(game, seat, card):
    """Once another card has been thrown on the pile."""
    game = replace(game, turn=seat, has_drawn=False, pile=(*game.pile, game.pile[-1]))
    return any(game.pile[-count] == card for count in options_for(game, seat).take if count > 1)


def check(claim, game, plan):
    """By making the plan's moves in the real game."""
    args, rules, seat, move = claim.args, game.rules, game.turn, plan.first
    end = game if game.phase == "draw" and not plan.haul else after(game, *moves_of(plan))
    left = end.hands[seat]
    match claim.key:
        case "hint-discard-loner":
            assert not pairs_with(move.card, left, rules)
        case "hint-discard-loner-but-for-joker":
            assert pairs_with(move.card, left, rules) == [JOKER]
        case "hint-discard-twin":
            assert move.card in left
        case "hint-discard-from-pair" | "hint-discard-despite-pair":
            assert set(args["cards"]) == set(pairs_with(move.card, left, rules)) - {JOKER}
        case "hint-hold" | "hint-stay-in" | "hint-holding-too" | "step-hold-back":
            assert not cards_in(args["plays"]) - Counter(left)
        case "cause-dig" if not end.score:
            assert may_dig(end, seat, args["card"])
            dug = end.pile[end.pile.index(args["card"]) :]
            assert not cards_in(args["plays"]) - Counter(left + dug)
        case "cause-makes":
            missing = cards_in(args["plays"]) - Counter(after(game, move).hands[seat])
            assert set(missing) <= {JOKER}  # which a swap wins
        case "cause-pile-no-use":
            assert options_for(game, seat).take in ((), (1,))
        case "cause-seen-taken":
            assert not Counter(args["cards"]) - Counter(game.hands[NAMES.index(args["name"])])
        case "cause-caught":
            assert args["points"] == held_points(left, rules)
        case "step-discard" | "step-plant":
            assert end.pile[-1] == args["card"] or len(end.pile) == 1
        case "hint-and-go-out" | "hint-discard-last" | "step-go-out":
            assert not left


def moves_of(plan):
    return [choice.move for choice in plan.turn]


@pytest.mark.parametrize("rules", [WILD, STRICT], ids=["wild", "strict"])
def test_every_claim_about_every_move_is_true(rules):
    seen = set()
    for seed in range(2):
        for game, events in random_hand((rules, 3), seed):
            if game.score:
                break
            moves = set(listed_moves(options_for(game, game.turn))) - {Undo()}
            for move in sorted(moves, key=repr)[::2]:
                plan = outlook(game, move, events=events, foresee=rounds(ends=20))
                for claim in sentences_in(explain(plan)):
                    for part in (claim, *claim.args.get("steps", ())):
                        check(part, game, plan)
                        seen.add(part.key)
    assert {"hint-discard-loner", "hint-hold", "cause-dig", "cause-makes", "step-discard"} <= seen
