"""Reactions, a hand's groups, and how to play, over the wire."""

from rummy_protocol.limits import MOST_CARDS


async def test_a_reaction_is_a_line_of_chat_with_a_key(site):
    ada, bo, cy = await site.lobby("Ada", "Bo", "Cy")
    await cy.do("mute", player=bo.id)
    for _ in range(2):
        await bo.do("react", reaction="good_game", key="once")
    for player in (ada, cy):
        await player.sync()
    [line] = (line for chat in ada.received("chat") for line in chat["lines"])
    assert (line["key"], line["text"]) == ("reaction-good-game", "🤝 Good game!")
    assert not any(chat["lines"] for chat in cy.received("chat"))

    assert await bo.refused("react", reaction="page-title") == "bad_message"
    await ada.do("mute", player=bo.id, for_everyone=True)
    assert await bo.refused("react", reaction="thanks") == "muted"


async def test_cards_are_grouped_under_the_tables_rules_whoever_is_to_move(site):
    for player in await site.game("Ada", "Bo", rules={"ace_runs": "low"}):
        await player.do("groups", cards=["KS", "AS", "QS"])
        assert player.received("groups")[-1]["groups"] == [
            {"kind": "near", "cards": ["QS", "KS"]},
            {"kind": "loose", "cards": ["AS"]},
        ]
        assert await player.refused("groups", cards=["AS"] * (MOST_CARDS + 1)) == "bad_message"


async def test_how_to_play_needs_no_room(site):
    visitor = await site.connect()
    await visitor.do("how_to_play", seats=7)
    [reply] = visitor.received("how_to_play")
    said = [point["words"] for topic in reply["topics"] for point in topic["points"]]
    assert "Each player is dealt 7 cards, from two decks." in said
    assert await visitor.refused("how_to_play", seats=3, rules={"teams": True}) == "bad_rules"
