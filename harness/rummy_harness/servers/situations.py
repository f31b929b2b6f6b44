"""Tables and servers in the states that both clients have to explain. Each needs a manual clock."""

import io
import shutil

from rummy_harness.servers.sockets import allow, finish_hand, play_out
from rummy_harness.servers.stores import DAY
from rummy_server.backup import transfers


async def late_friend(site):
    """A bot wins, with two hands of three. Returns Ada, Cy who has its seat, and its name."""
    [ada] = await site.game("Ada", seats=2, rules={"hands": 3})
    bot = ada.room["seats"][1]["label"]
    await play_out(site, ada)
    await play_out(site, await ada.do("deal"))
    cy = await site.enter("claim", code=ada.code, name="Cy", seat=1)
    await allow(ada)
    await finish_hand(await ada.do("deal"), cy)
    assert ada.game["winners"] == [1]
    return ada, cy, bot


async def removed_leader(site):
    """Bo leads and is removed, and Ada, who is returned, has the game scored."""
    ada, bo = await site.game("Ada", "Bo", rules={"target": 5000})
    await bo.do("leave")  # a bot wins for Bo, against someone who never melds
    await play_out(site, ada)
    await (await ada.do("deal")).do("remove", player=bo.id)
    return await ada.do("end_game", how="scored")


async def lent_seat(site):
    """In a lobby. Returns Ada the host, Bo who is away, and "Bo (2)" who has his seat."""
    ada, bo, cy = await site.lobby("Ada", "Bo", "Cy", rules={"hands": 1})
    for player in (ada, bo):
        await player.drop(cy)
    await site.clock.advance(60)
    borrower = await site.enter("claim", code=ada.code, name="Bo")
    await allow(cy)
    await borrower.sync()
    ada = await (await site.resume(ada)).do("remove", player=cy.id)
    return await ada.do("set_up", seats=2), bo, borrower


async def won_by_a_borrower(site):
    """Returns Ada, and Bo, who has come back to his seat since."""
    ada, bo, borrower = await lent_seat(site)
    await (await ada.do("start")).do("cover", player=borrower.id)
    await play_out(site, ada)
    assert ada.game["winners"] == [1]
    return ada, await site.resume(bo)


async def away_for(site, days):
    """Nobody is connected meanwhile."""
    await site.restart()
    await site.pass_time(days * DAY + 60)


async def go_back_to_a_backup(site):
    """Of this moment, at the same address."""
    await site.__aexit__()
    folder, backup = site.settings.store, io.BytesIO()
    await transfers.back_up(transfers.copier_of(folder), backup)
    shutil.rmtree(folder)
    backup.seek(0)
    await transfers.restore(backup, transfers.copier_of(folder), int(site.clock.date()))
    await site.__aenter__()
