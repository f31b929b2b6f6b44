"""The terminal starts no practice, but a code or a person can lead it into one."""

from rummy_protocol.requests import Create


async def test_a_practice_is_played_to_its_end_with_no_check_of_its_deal(evening):
    ada = await evening.enter(Create("Ada", practice="today"))
    await evening.finish_hand(ada)
    assert ada.state.game.phase == "game_over"
    assert "can\N{RIGHT SINGLE QUOTATION MARK}t be done in a practice" in await ada.type("rematch")
    account = await ada.account()
    assert "check" not in account.lower()
