"""One game night, from the first invitation to a verified record."""

import json

from rummy_harness.games.random_play import cards_named
from rummy_harness.servers.processes import run_rummy
from rummy_harness.servers.sockets import allow, give_turn, mover, next_hand


async def play_on(site, *people, until):
    """The people play plainly, and the bots in their own time."""
    while not until((await people[0].sync())["game"]):
        for person in people:
            if (await person.sync())["you"]["options"]:
                await person.plain_move()
        await site.clock.advance(1)


def is_over(game):
    return game["hand_scores"] is not None


async def test_an_evening(timed_site, tmp_path):
    site, wait = timed_site, timed_site.clock.advance

    # The lobby: two Sams, a gatecrasher, and partners to choose.
    ada, sam, other_sam, crasher = await site.lobby("Ada", "Sam", "Sam", "🙂", seats=5)
    await crasher.do("chat", text="[/spam]")
    await sam.do("mute", player=crasher.id)
    await ada.do("remove", player=crasher.id)
    await ada.do("set_up", seats=4, rules={"preset": "partnership", "target": 5000})
    await ada.do("add_bot", seat=3, level="easy")
    await ada.do("reseat", player=sam.id, seat=2)
    assert (await ada.seats("label"))[:3] == ["Ada", "Sam (2)", "Sam"]
    await sam.do("entropy", entropy="5a3e")
    gran = await site.enter("watch", code=ada.code)
    await ada.do("start")
    await wait(11)
    assert await ada.refused("record") == "no_record"

    # A late friend takes the bot's seat, and the door is locked behind her.
    di = await site.enter("claim", code=ada.code, name="Di")
    await allow(ada)
    await ada.do("set_up", locked=True)
    assert await gran.goodbye() == "room_locked"
    assert not cards_named(gran.frames) & {*ada.cards}
    await next_hand(site, ada, sam, other_sam)
    await di.until(lambda state: True)

    # A slip is taken back.
    await give_turn(sam, ada, other_sam, di)
    before = sam.cards
    await sam.move("take", count=1)
    await sam.move("undo")
    assert sam.cards == before

    # His phone dies. The host waits longer, a bot covers, and he claims the seat on another.
    await sam.drop(ada)
    await ada.do("extend", player=sam.id, seconds=30)
    await wait(121.5)
    assert await ada.seats("covered") == [False, False, True, False]
    old_token, sam = sam.token, await site.enter("claim", code=ada.code, name="sam")
    await allow(ada)
    await next_hand(site, ada, other_sam, di)
    await sam.until(lambda state: True)
    assert await gran.refused("resume", code=ada.code, token=old_token) == "bad_token"

    # A slow turn is timed, and then there is tea.
    await give_turn(sam, ada, other_sam, di)
    await ada.do("set_up", turn_seconds=20)
    await wait(21)
    assert (await mover(ada, sam, other_sam, di)) is di
    await ada.do("set_up", turn_seconds=None)
    await ada.do("pause")
    await wait(600)
    await ada.do("go_on")
    await play_on(site, ada, sam, other_sam, di, until=is_over)

    # Di has wandered off, and then goes home. The host's own line drops for a while.
    await ada.do("cover", player=di.id)
    await sam.do("ready", entropy="0123")
    await ada.do("deal")
    await di.do("leave")
    await ada.drop(sam)
    await wait(31)
    assert (await sam.sync())["room"]["host"] == 2

    # They adjourn for a fortnight, through a restart, and go on without the other Sam.
    await site.restart()
    await wait(14 * 24 * 60 * 60)
    ada, sam = await site.resume(ada), await site.resume(sam)
    assert (sam.room["paused"], sam.room["host"]) == ("gathering", 0)
    await sam.do("go_on")
    await play_on(site, ada, sam, until=is_over)
    for player in (ada, sam):
        await player.do("ready")

    # In the middle of a hand, the sheet and the record have the finished ones alone.
    await sam.do("sheet")
    assert [line["hand"] for line in sam.received("sheet")[0]["hands"]] == [1, 2, 3, 4]
    await sam.do("record")
    assert sam.received("record")[0]["record"]["hand_count"] == 4

    # It is late: the game is scored as it stands, and there will be a rematch.
    await play_on(site, ada, sam, until=lambda game: game["melds"] or is_over(game))
    await ada.do("end_game", how="scored")
    final = ada.game
    await ada.do("rematch")
    assert await ada.seats("wins") == [int(seat in final["winners"]) for seat in range(3)] + [None]

    # The record is saved from a terminal, verified and replayed.
    path = tmp_path / "our game.json"
    flags = ("--token", ada.token, "--server", site.url)
    saved = await run_rummy("resume", ada.code, *flags, typed=f"score\nscore 2\nsave {path}\n")
    assert (saved.code, "<🙂> [/spam]" in saved.output, "caught with" in saved.output) == (
        0,
        True,
        True,
    )
    record = json.loads(path.read_text())
    assert record["hands"][-1]["score"]["totals"] == final["totals"]
    assert [hand["proof"]["entropy"][2] for hand in record["hands"]] == ["5a3e", "", "", "0123", ""]
    assert not any(token in path.read_text() for token in (ada.token, sam.token, old_token))
    verified, replayed = await run_rummy("verify", path), await run_rummy("replay", path)
    assert (verified.code, verified.output.startswith("Verified: 5 hands")) == (0, True)
    assert "undid the take" in replayed.output
