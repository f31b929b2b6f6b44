"""Which rule keeps some cards from making a meld, or from going on one."""

from msgspec.structs import replace

from rummy_engine.cards import JOKER, Cards, by_suit, face, in_hand
from rummy_engine.melds import SMALLEST_MELD, Meld
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.rules import Rules
from rummy_engine.shapes import Shapes, shapes_under


def why_no_meld(rules: Rules, cards: Cards) -> Phrase:
    in_order = tuple(sorted(cards, key=by_suit))
    faces = [face(card) for card in cards if card != JOKER]
    ranks = {card[0] for card in faces}
    if len(cards) < SMALLEST_MELD:
        return phrase("refusal-too-few-cards", cards=in_order)
    if all(in_hand(card) == JOKER for card in cards):
        return phrase("refusal-only-jokers")
    if any(_with_aces_at_either_end(rules).arrangements(cards)):
        return phrase("refusal-ace-at-wrong-end", end=rules.ace_runs)
    if len(ranks) == 1:
        return phrase("refusal-no-set", cards=in_order)
    if len({card[1] for card in faces}) > 1:
        return phrase("refusal-no-meld", cards=in_order)
    if ranks >= {"K", "2"} and ("A" in ranks or JOKER in cards):
        if rules.ace_runs != "either":
            return phrase("refusal-ace-at-wrong-end", end=rules.ace_runs)
        return phrase("refusal-round-the-corner", cards=in_order)
    return phrase("refusal-no-run", cards=in_order)


def why_no_fit(rules: Rules, meld: Meld, cards: Cards) -> Phrase:
    if any(_with_aces_at_either_end(rules).extensions(meld, cards)):
        return phrase("refusal-ace-at-wrong-end", end=rules.ace_runs)
    if not shapes_under(rules).openings(meld, 1):
        return phrase("refusal-meld-complete", cards=cards, meld_cards=meld.cards, kind=meld.kind)
    if meld.kind == "set":
        return phrase("refusal-not-in-set", cards=cards, meld_cards=meld.cards)
    return phrase("refusal-not-in-run", cards=cards, meld_cards=meld.cards)


def _with_aces_at_either_end(rules: Rules) -> Shapes:
    return shapes_under(replace(rules, ace_runs="either"))
