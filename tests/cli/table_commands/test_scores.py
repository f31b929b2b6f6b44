"""Which game `score` and `save` are about, and hands that do not count."""

import json

from rummy_protocol.requests import SetUp


async def test_score_and_save_name_the_game_after_a_rematch(evening, tmp_path):
    ada, bo = await evening.game("Ada", "Bo")
    await evening.finish_hand(ada, bo)
    assert "game 1" not in await bo.type("score")
    await ada.type("end abandon")
    await ada.type("rematch")
    assert "This is game 1." in await bo.type("score")

    await ada.type("start")
    for line in ("score", "score 1"):
        assert "Game 2 has no finished hand yet, so this is game 1." in await bo.type(line)
    path = tmp_path / "record.json"
    assert "Saved 1 hand of game 1." in await bo.type(f"save {path}")
    assert json.loads(path.read_text())["game"] == 1

    await ada.type("end abandon")
    assert "This is game 2." in await bo.type("score")


async def test_a_hand_that_does_not_count_shows_no_points(evening):
    ada, bo = await evening.game("Ada", "Bo")
    await ada.type("end abandon")
    sheet = await bo.type("score 1")
    assert "This hand does not count" in sheet
    assert [line.split() for line in sheet.splitlines()[-3:]] == [
        ["Total"],
        ["Ada", "0"],
        ["Bo", "0"],
    ]
    assert ["1", "-", "-"] in [line.split() for line in (await bo.type("score")).splitlines()]


async def test_an_earlier_game_is_not_shown_by_teams_that_were_made_since(evening):
    ada, *others = await evening.game("Ada", "Bo", "Cy", "Di")
    await evening.finish_hand(ada, *others)
    await ada.type("end abandon")
    as_played = await ada.type("score 1")
    await ada.type("rematch")
    await ada.client.request(SetUp(rules={"teams": True}))
    assert as_played in await ada.type("score 1")
