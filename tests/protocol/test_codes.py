import pytest

from rummy_engine.refusal import Refusal
from rummy_protocol.codes import checked_code
from rummy_protocol.wording import english


def test_a_link_to_a_deal_is_not_taken_for_a_tables():
    with pytest.raises(Refusal) as raised:
        checked_code("https://cards.example/deal/today")
    assert "browser" in english(raised.value.why)
