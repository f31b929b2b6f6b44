import pytest

from rummy_engine.cards import DECK, NotACard, parse_cards, show
from rummy_protocol.wording import english


@pytest.mark.parametrize("text", ["10s", "TS", "ts", "10♠", "10S", " 10♠\N{VS16} ", "t♤", "10s,"])
def test_one_card_however_it_is_typed(text):
    assert parse_cards(text) == ("TS",)


@pytest.mark.parametrize("text", ["1s", "11s", "7", "7x", "h7", "7hh"])
def test_a_word_that_is_no_card_is_named(text):
    with pytest.raises(NotACard) as refused:
        parse_cards(f"7h {text}")
    assert f"'{text}' is not a card" in english(refused.value.why)


def test_what_is_shown_can_be_typed_back():
    assert parse_cards(show(*DECK)) == DECK
