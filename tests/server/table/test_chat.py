import pytest

from rummy_protocol.limits import MAX_CHAT_LENGTH


async def heard(wire):
    await wire.sync()
    return [
        (line["name"], line["text"]) for chat in wire.received("chat") for line in chat["lines"]
    ]


async def test_chat_reaches_everyone_as_typed_once_and_outlasts_a_restart(site_on_each_store):
    site, text = site_on_each_store, "[b]<i>Привет</i> 👩\u200d👩\u200d👧 مرحبا '; --"
    ada, bo = await site.lobby("Ada", "李")
    watcher = await site.enter("watch", code=ada.code)
    for _ in range(2):
        await bo.do("chat", text=f" {text} ", key="once")
    assert await heard(ada) == await heard(bo) == await heard(watcher) == [("李", text)]
    assert await watcher.refused("chat", text="hello") == "not_seated"
    await site.restart()
    assert await heard(await site.resume(ada)) == [("李", text)]


@pytest.mark.parametrize("text", [" ", "x" * (MAX_CHAT_LENGTH + 1), "a\nb", "\x1b[2J"])
async def test_bad_chat_is_refused(site, text):
    [ada] = await site.lobby("Ada", seats=2)
    assert await ada.refused("chat", text=text) == "bad_chat"


async def test_pasted_direction_marks_are_dropped(site):
    [ada] = await site.lobby("Ada", seats=2)
    await ada.do("chat", text="\u200e call \u202a+44 20\u202c \u2068now\u2069\u202e")
    assert await heard(ada) == [("Ada", "call +44 20 now")]


async def test_a_player_mutes_for_themselves_and_the_host_for_everyone(site):
    ada, bo, cy = await site.lobby("Ada", "Bo", "Cy")
    await cy.do("mute", player=bo.id)
    assert (cy.state["muted"], (await bo.sync())["muted"]) == ([bo.id], [])
    await bo.do("chat", text="one")
    assert (await heard(ada), await heard(cy)) == ([("Bo", "one")], [])
    await ada.do("mute", player=bo.id, for_everyone=True)
    await site.restart()
    assert await heard(await site.resume(cy)) == []
    bo = await site.resume(bo)
    assert await bo.refused("chat", text="two") == "muted"
    await (await site.resume(ada)).do("mute", player=bo.id, for_everyone=True, on=False)
    await bo.do("chat", text="three")


async def test_unmuting_brings_the_history_again_with_the_lines_that_were_missed(site):
    ada, bo = await site.lobby("Ada", "Bo")
    await ada.do("mute", player=bo.id)
    await bo.do("chat", text="one")
    await ada.do("mute", player=bo.id, on=False)
    [chat] = ada.received("chat")
    assert (chat["history"], [line["text"] for line in chat["lines"]]) == (True, ["one"])
