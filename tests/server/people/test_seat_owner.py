async def device(site, letter):
    return await site.connect(additional_headers={"Authorization": "Bearer " + letter * 32})


async def seat_owner(wire, type="me", **fields):
    """Their name, from the answer to this request."""
    await wire.send(type, **fields)
    while (me := await wire.receive())["type"] != "me":
        pass
    names = {person["id"]: person["name"] for person in me["people"]}
    return me["seat_owner"] and names[me["seat_owner"]]


async def test_a_device_is_told_which_of_its_people_has_a_seat(site):
    ada, bo = await site.lobby("Ada", "Bo")
    tablet = await device(site, "t")
    await tablet.do("resume", code=ada.code, token=ada.token)
    assert await seat_owner(tablet, "adopt", code=bo.code, token=bo.token) == "Bo"
    assert await seat_owner(tablet) == "Ada"
    assert await seat_owner(await device(site, "t")) is None

    borrower = await device(site, "b")
    await borrower.do("resume", code=ada.code, token=ada.token)
    assert await seat_owner(borrower) is None
    assert await seat_owner(borrower, "adopt", code=bo.code, token=bo.token) is None
