"""Devices that show a key, over real sockets."""

import secrets


class Device:
    def __init__(self, site):
        self.site, self.key = site, secrets.token_urlsafe(32)

    async def connect(self, site=None):
        headers = {"Authorization": f"Bearer {self.key}"}
        return await (site or self.site).connect(additional_headers=headers)

    async def enter(self, type, **fields):
        return await (await self.connect()).do(type, **fields)

    async def reply(self, type, **fields):
        """What answers one request on a connection of its own: the reply, or the error."""
        wire = await self.connect()
        answer = await wire.ask(type, **fields)
        await wire.close()
        return answer if answer["type"] == "error" else wire.frames[-2]

    async def people(self):
        return (await self.reply("me"))["people"]

    async def id(self):
        return (await self.people())[0]["id"]

    async def own(self, type, **fields):
        """A request for the device's first person."""
        return await self.reply(type, person=await self.id(), **fields)

    async def tables(self):
        return (await self.own("tables"))["tables"]

    async def another(self):
        """A new device of the same person's."""
        other = Device(self.site)
        answer = await other.reply("use_link", secret=(await self.own("make_link"))["url"])
        assert answer["type"] == "me", answer
        return other

    async def sign_out(self, other):
        [own] = [device for device in (await other.people())[0]["devices"] if device["is_this"]]
        return await self.own("sign_out", device=own["id"])
