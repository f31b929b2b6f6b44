"""The things that people do at the table and with their devices, each chosen by luck."""

from dataclasses import replace

from msgspec import to_builtins

from rummy_harness.promises.world import Device
from rummy_harness.servers.stores import DAY
from rummy_protocol.limits import MAX_DEVICES, MAX_TABLES

NAMES = ("Ada", "Bo", "Cy", "Di")
_MOST_DEVICES = 8


class People:
    """A thing that is refused, or that nobody can do just now, is let be."""

    def __init__(self, world, luck):
        self.world, self.luck = world, luck

    model = property(lambda self: self.world.model)
    view = property(lambda self: self.world.model.view)

    def chance(self, share):
        return self.luck.random() < share

    def pick(self, choices):
        """Sets are of players' ids, so that the order never rests on a random string."""
        choices = sorted(choices) if isinstance(choices, set) else list(choices)
        return self.luck.choice(choices) if choices else None

    def new_device(self):
        self.world.devices.append(Device(self.new_key(), self.chance(0.5), self.new_subscription()))
        return self.world.devices[-1]

    def copy_of(self, device):
        self.world.devices.append(replace(device, desk=None))
        return self.world.devices[-1]

    async def wipe(self, device):
        await self.world.hang_up(device.desk)
        device.key, device.subscription = self.new_key(), self.new_subscription()

    def new_subscription(self):
        return to_builtins(self.world.service.subscribe())

    def new_key(self):
        """A step may have the same luck as an earlier one."""
        return f"{len(self.world.story)}-{len(self.world.devices)}-{self.luck.randbytes(16).hex()}"

    def some_device(self):
        if len(self.world.devices) >= _MOST_DEVICES or self.chance(0.3):
            return self.pick(self.world.devices)
        return self.new_device()

    def users(self, person=None):
        """Each a device and a person who uses it."""
        pairs = [(d, p) for d in self.world.devices for p in self.model.keys.get(d.key, ())]
        return [pair for pair in pairs if person in (None, pair[1])]

    def user_at_table(self, player=None):
        person = self.model.owners.get(player or self.pick(self.model.placed))
        return self.pick(self.users(person)) if person else None

    # Coming and going.

    async def enter(self, device, kind, **fields):
        """Most people take notices."""
        if kind != "resume":
            fields["key"] = self.new_key()
        tab = await self.world.enter(device, kind, **fields)
        for person, id in list(self.model.keys[device.key].items()) if device else ():
            if id not in self.model.subscriptions and self.chance(0.8):
                await self.world.ask_as(
                    device, "subscribe", person=person, subscription=device.subscription
                )
        return tab

    async def join(self, device, name=None):
        return await self.enter(device, "join", name=name or self.pick(NAMES), unseated=True)

    async def claim(self, seat, name=None):
        device, name = None if self.chance(0.15) else self.some_device(), name or self.pick(NAMES)
        return await self.enter(device, "claim", name=name, seat=seat, watch=True)

    def tabs_of(self, player):
        return [tab for tab in self.world.tabs if tab.is_at_table and tab.player == player]

    def has_two_seats(self, player):
        """If so, their person leads to only one of them."""
        seated = {*self.view.seat_of, *self.model.lenders}
        return len(self.model.players_of(self.model.owners.get(player)) & seated) > 1

    async def come(self, player):
        """By their person or by a token. None if they have no way in."""
        if player is None:
            return None
        if tabs := self.tabs_of(player):
            return tabs[0]
        tokens = self.model.tokens.items()
        good = [text for text, token in tokens if (token.player, token.status) == (player, "good")]
        user = self.user_at_table(player)
        if user and not (good and (self.has_two_seats(player) or self.chance(0.3))):
            await self.enter(user[0], "resume", person=user[1])
        elif good:
            device = user[0] if user and self.chance(0.7) else None
            await self.enter(device, "resume", token=self.pick(good))
        return next(iter(self.tabs_of(player)), None)

    async def go(self, player):
        await self.world.hang_up(*self.tabs_of(player))

    async def all_go(self):
        await self.world.hang_up(*[tab for tab in self.world.tabs if tab.token or tab.claim])

    async def send(self, sender, kind, **fields):
        """Someone who came only for that goes again, as a rule."""
        was_there = self.tabs_of(sender)
        is_done = (tab := await self.come(sender)) and await self.world.ask(tab, kind, **fields)
        if tab and not was_there and self.chance(0.8):
            await self.world.hang_up(tab)
        return is_done

    async def host_sends(self, kind, **fields):
        return await self.send(self.model.host, kind, **fields)

    def guest(self):
        return self.pick(self.view.stayers - {self.model.host})

    async def wait(self, seconds):
        """In parts, since one timer starts another."""
        for share in (0.25, 0.5, 0.25):
            is_empty = not any(tab.token or tab.claim for tab in self.world.tabs)
            # The model would miss a seat's change of hands.
            may_look_away = is_empty and not self.view.room["promised"]
            await self.world.pass_time(
                seconds * share, unwatched=may_look_away and self.chance(0.7)
            )

    # Playing.

    async def begin(self):
        """Have a hand in play."""
        if self.view.phase == "game_over":
            await self.host_sends("rematch")
        if self.view.phase == "lobby":
            await self.host_sends("start")
        if self.view.room["paused"]:
            await self.host_sends("go_on")
        if self.view.phase == "hand_over":
            await self.host_sends("deal")

    async def play_turn(self):
        """Whether it was played. They put down all that they can, to keep hands short."""
        mover, turns = self.view.mover, self.model.turns
        was_there, tab = self.tabs_of(mover), await self.come(mover)
        while tab and self.model.turns == turns and (tab.state["you"] or {}).get("options"):
            options = tab.options
            moves = [*options["melds"], *options["lay_offs"]]
            moves += [{"type": "discard", "card": card} for card in options["discard"]]
            moves += [{"type": "draw" if options["draw"] else "pass"}]
            assert await self.world.ask(tab, "move", step=tab.game["step"], move=moves[0])
        if tab and not was_there and self.view.is_slow and self.chance(0.5):
            await self.world.hang_up(tab)
        return self.model.turns != turns

    async def play_hand(self):
        await self.begin()
        hand = self.view.hand
        while self.view.hand == hand and await self.play_turn():
            pass

    async def end_game(self):
        """On its scores, which must not all be nothing."""
        for _ in range(20):
            game = self.view.game
            if not game or any(game["totals"] + game["table_points"]) or not await self.play_turn():
                break
        await self.host_sends("end_game", how="scored")

    async def hurry(self, player):
        """Whatever would get past a wait, whether or not it is offered."""
        view = self.view
        if view.room["claims"] and self.chance(0.7):
            await self.send(player, "answer", claim=view.room["claims"][-1]["id"], allow=True)
        elif view.room["paused"]:
            await self.send(player, "go_on")
        elif view.mover:
            await self.send(player, "cover", player=view.mover)
        elif view.phase != "hand_over":
            await self.send(player, "start" if view.phase == "lobby" else "rematch")

    async def lend(self, owner):
        """Returns the borrower's connection."""
        if owner not in self.view.seat_of:
            return None
        await self.go(owner)
        await self.go(self.model.host)
        tab = await self.claim(self.view.seat_of[owner], self.view.people[owner]["name"])
        other = await self.come(self.pick(self.view.stayers - {owner, self.model.host}))
        if tab and other:
            await self.wait(8 * DAY if self.view.is_slow else 80)
            if other in self.world.tabs:
                await self.world.ask(other, "answer", claim=tab.claim, allow=True)
        return tab

    # Devices.

    async def make_link(self, device, person, *, recovery):
        if await self.world.ask_as(device, "make_link", person=person, recovery=recovery):
            return device.desk.last("link")["secret"]
        return None

    async def use_link(self, device, secret, *, merging=False):
        # At the limit, a recovery link would sign another device out.
        if not secret or len(self.model.devices_of(self.model.links[secret])) >= MAX_DEVICES:
            return
        await self.world.ask_as(device, "me")
        others = [p for p in self.model.keys[device.key] if p != self.model.links[secret]]
        merged = {"merged": others[-1]} if merging and others else {}
        if not await self.world.ask_as(device, "use_link", secret=secret, **merged):
            await self.world.hang_up(device.desk)  # its key may have ended since it dialled
            await self.world.ask_as(device, "use_link", secret=secret, **merged)

    async def link(self, user, device, *, merging=False):
        secret = await self.make_link(*user, recovery=self.chance(0.4))
        await self.use_link(device, secret, merging=merging)

    async def sign_out(self, user, device):
        if id := self.model.keys[device.key].get(user[1]):
            await self.world.ask_as(user[0], "sign_out", person=user[1], device=id)

    async def fill_list(self, device, person):
        """With as many other tables as it holds."""
        is_slow = self.chance(0.5)
        for _ in range(MAX_TABLES):
            wire = await self.world.site.connect(additional_headers=device.headers)
            await wire.do("create", name=self.model.names[person], slow=is_slow, key=self.new_key())
            await wire.close()
        self.world.story.append(f"{person} makes {MAX_TABLES} other tables")
        others_wait = self.view.stayers - self.model.players_of(person)
        if not (others_wait and self.model.owners.get(self.view.mover) == person):
            self.model.unlisted.add(person)
        await self.world.settle()
