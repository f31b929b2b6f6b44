"""Who may start a table on a server that is closed to strangers."""

from functools import partial

from msgspec.structs import replace

from rummy_harness.servers.devices import Device
from rummy_harness.servers.owners import new_owner
from rummy_harness.servers.sockets import allow
from rummy_server.people.figures import Ledger, Sums
from rummy_server.stores.formats import format_2, format_3
from rummy_server.stores.formats.upgrades import upgraded_document


async def may_start(device):
    answer = await (await device.connect()).ask("create", name="Somebody")
    assert answer.get("code") in (None, "not_known")
    return answer["type"] == "ok"


async def close(owner, closed=True):
    await (await owner.connect()).do("set_server", closed=closed)


async def test_only_those_who_have_had_company_may(site_on_each_store):
    site = site_on_each_store
    owner = await new_owner(site)
    ada, bo, loner, watcher = (Device(site) for _ in range(4))
    table = await ada.enter("create", name="Ada")
    await bo.enter("join", code=table.code, name="Bo")
    await watcher.enter("watch", code=table.code)
    await (await loner.enter("create", name="Lee")).do("start")
    await close(owner)
    await site.restart()

    assert [await may_start(it) for it in (owner, ada, bo)] == [True] * 3
    assert [await may_start(it) for it in (loner, watcher, Device(site), site)] == [False] * 4
    await close(owner, closed=False)
    assert await may_start(site)


async def test_entering_an_open_room_does_not_load_it_again_to_see_who_is_there(site, monkeypatch):
    table = await Device(site).enter("create", name="Ada")
    monkeypatch.delattr("rummy_server.people.table_sync.RoomLog")
    await (bo := Device(site)).enter("join", code=table.code, name="Bo")
    monkeypatch.undo()
    await site.running.registry.delete(table.code)
    await close(await new_owner(site))
    assert await may_start(bo)


async def test_an_invitation_works_and_makes_them_known_for_good(site):
    owner, guest, latecomer = await new_owner(site), Device(site), Device(site)
    await close(owner)
    table = await owner.enter("create", name="Olga")
    await guest.enter("join", code=table.code, name="Gil")
    await table.do("start")
    asking = await latecomer.enter("claim", code=table.code, name="Lou", watch=True)
    assert not await may_start(latecomer)
    await allow(table)
    await (await table.do("end_game", how="scored")).do("rematch")
    await asking.sync()
    await table.do("delete_table", code=table.code)
    assert await may_start(await guest.another())
    assert await may_start(latecomer)


async def test_asking_at_a_locked_table_does_not(site):
    owner, stranger = await new_owner(site), Device(site)
    table = await (await owner.enter("create", name="Olga")).do("set_up", locked=True)
    await stranger.enter("join", code=table.code, name="Eve", knock=True)
    await close(owner)
    assert not await may_start(stranger)


async def test_a_stranger_cannot_invite_a_second_self_to_an_old_table(site):
    owner, stranger, twin = await new_owner(site), Device(site), Device(site)
    table = await stranger.enter("create", name="Eve")
    await close(owner)
    await twin.enter("join", code=table.code, name="Twin")
    await stranger.enter("resume", code=table.code)
    assert not await may_start(stranger)
    assert not await may_start(twin)


async def test_those_who_met_in_an_older_version_are_known(site):
    people = site.running.app.features.people.repository.people
    ada, bo, cy, loner = phones = [Device(site) for _ in range(4)]
    await bo.enter("join", code=(await ada.enter("create", name="Ada")).code, name="Bo")
    for phone in (cy, loner):
        await phone.enter("create", name="Alone")
    old = format_2.PERSON.write(format_2.Person("id", "name"))
    unsaid = format_3.PERSON.read(upgraded_document(old)).is_known
    for phone in phones:
        met = Ledger((Sums(since=0, games={"people" if phone is cy else "easy": 1}),))
        await people.change(await phone.id(), partial(replace, is_known=unsaid, figures=met))
    await close(await new_owner(site))
    assert [await may_start(phone) for phone in phones] == [True, True, True, False]
