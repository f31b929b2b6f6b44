"""A table's rules. Each option is declared here once: help, docs and forms are made from this."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Struct

from rummy_engine.cards import DECK, JOKER, Cards

MIN_SEATS = 2
MAX_SEATS = 8

Value = bool | int | str | None


class Choice:
    """An option's explanation, and each of its values with the rule that it makes, in words."""

    def __init__(self, help: str, values: Mapping[Value, str]) -> None:
        self.help, self.values = help, values


class Span:
    """An option that is any whole number from `least` to `most`."""

    def __init__(self, help: str, least: int, most: int, words: str) -> None:
        self.help, self.least, self.most, self.words = help, least, most, words


class Rules(Struct, frozen=True, kw_only=True):
    target: Annotated[
        int, Span("The total that ends the game.", 50, 10_000, "Play to {:,} points.")
    ] = 500
    deal: Annotated[
        int | None,
        Choice(
            "The cards dealt to each player.",
            {None: "Deal 13 cards each to two players, else 7 (6 to five or more from one deck)."}
            | {cards: f"Deal {cards} cards each." for cards in range(5, 14)},
        ),
    ] = None
    decks: Annotated[
        int | None,
        Choice(
            "The number of decks.",
            {
                None: "One deck for up to six players, and two for more.",
                1: "One deck.",
                2: "Two decks.",
            },
        ),
    ] = None
    jokers: Annotated[
        int,
        Choice(
            "Wild jokers in each deck.",
            {0: "No jokers.", 1: "Each deck has 1 wild joker, worth 15."}
            | {count: f"Each deck has {count} wild jokers, worth 15." for count in range(2, 5)},
        ),
    ] = 0
    joker_swap: Annotated[
        bool,
        Choice(
            "Whether a joker on the table can be won with its real card.",
            {
                False: "A joker stays where it was played.",
                True: "On your turn you may swap the real card for a joker on the table.",
            },
        ),
    ] = False
    scoring: Annotated[
        Literal["face_value", "five_ten"],
        Choice(
            "What cards on the table are worth.",
            {
                "face_value": "Cards score their number, J Q K 10, an ace 15, and a low ace 1.",
                "five_ten": "On the table 2 to 9 and a low ace score 5, 10 to K 10, other aces 15.",
            },
        ),
    ] = "face_value"
    out_bonus: Annotated[
        Literal["none", "deadwood"],
        Choice(
            "The reward for going out.",
            {
                "none": "There is no bonus for going out.",
                "deadwood": "Going out also wins the points that your opponents are left holding.",
            },
        ),
    ] = "none"
    meld_before_lay_off: Annotated[
        bool,
        Choice(
            "Whether laying off needs a meld of your own first.",
            {
                False: "You may lay off with no meld of your own.",
                True: "In each hand, you need a meld of your own before you lay off.",
            },
        ),
    ] = False
    deep_take: Annotated[
        Literal["any_play", "new_meld"],
        Choice(
            "How a card that must be played may be played.",
            {
                "any_play": "A card that you must play may be melded or laid off.",
                "new_meld": "A card that you must play has to go into a new meld.",
            },
        ),
    ] = "any_play"
    top_take: Annotated[
        Literal["free", "must_play"],
        Choice(
            "Whether the top of the pile, taken alone, must be played.",
            {
                "free": "You may take the top of the pile and keep it.",
                "must_play": "Even the top of the pile must be played as soon as you take it.",
            },
        ),
    ] = "free"
    rediscard: Annotated[
        bool,
        Choice(
            "Whether a card taken alone may be thrown straight back.",
            {
                True: "You may throw back the card that you just took.",
                False: "You may not throw back a card just taken alone, unless you hold no other.",
            },
        ),
    ] = True
    stock_out: Annotated[
        Literal["play_on", "end_hand", "reshuffle"],
        Choice(
            "What happens when the stock runs out.",
            {
                "play_on": "When the stock is empty, play goes on until someone passes.",
                "end_hand": "The hand ends with the turn that draws the last card of the stock.",
                "reshuffle": "Once a hand, the pile but its top card is shuffled into a new stock.",
            },
        ),
    ] = "play_on"
    discard_to_go_out: Annotated[
        bool,
        Choice(
            "Whether going out needs a discard.",
            {
                False: "You may go out by playing your last card.",
                True: "To go out, you must discard your last card.",
            },
        ),
    ] = False
    call_rummy: Annotated[
        bool,
        Choice(
            'Whether a playable card left in the pile can be claimed by calling "Rummy!".',
            {
                False: 'Nobody calls "Rummy!".',
                True: 'Call "Rummy!" to take a pile card that plays with no card of yours.',
            },
        ),
    ] = False
    teams: Annotated[
        bool,
        Choice(
            "Partnerships, for four, six or eight players.",
            {
                False: "Everyone plays alone.",
                True: "Partners sit opposite each other and share one score.",
            },
        ),
    ] = False


PRESETS = {
    "classic": Rules(),
    "quick": Rules(target=250),
    "five_ten": Rules(
        scoring="five_ten",
        out_bonus="deadwood",
        meld_before_lay_off=True,
        deep_take="new_meld",
        stock_out="end_hand",
    ),
    "persian": Rules(jokers=4),
    "marathon": Rules(target=5000),
    "partnership": Rules(teams=True),
}


def deck_count(rules: Rules, seats: int) -> int:
    return rules.decks or (1 if seats <= 6 else 2)


def pack(rules: Rules, seats: int) -> Cards:
    """Every card in play, unshuffled."""
    return (DECK + (JOKER,) * rules.jokers) * deck_count(rules, seats)


def cards_each(rules: Rules, seats: int) -> int:
    usual = 13 if seats == 2 else 7 if seats <= 4 or deck_count(rules, seats) == 2 else 6
    return rules.deal or usual


def side_of(rules: Rules, seats: int, seat: int) -> int:
    """Seats that share a score share a side. A side is named by its lowest seat."""
    return seat % (seats // 2) if rules.teams else seat
