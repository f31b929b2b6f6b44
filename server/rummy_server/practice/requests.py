"""Answering requests about deals to practise, and finding what a `create` is to begin from."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec.structs import replace

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import DEAL_LINK_DAYS, HEAVY_REQUEST_COST, PERSON_WRITE_COST
from rummy_protocol.practice import AskToday, DealLink, PeekDeal, ShareDeal, Today
from rummy_protocol.requests import Create, Resume
from rummy_server.history.requests import HistoryRequests
from rummy_server.limits.storage import Need
from rummy_server.people.daily import Daily, Try, without_unfinished_try
from rummy_server.people.requests import PeopleRequests
from rummy_server.people.sign_in import People, SignIn, called
from rummy_server.practice.deals import BYTES_OF_A_LINK, Deals, read_secret
from rummy_server.practice.expert import ExpertsScores
from rummy_server.practice.friends import friends_of, scores_of
from rummy_server.practice.starts import start_from
from rummy_server.requests.connection import Connection
from rummy_server.requests.handlers import Exchange, handles
from rummy_server.table.seats.tokens import codes_for
from rummy_server.table.state import Start

_SHARE_OF_ROOMS = 0.8  # of those that a server may hold, past which only real tables are opened
_READS_FOR_A_MESSAGE = 5


class PracticeRequests:
    def __init__(
        self, people: People, about_people: PeopleRequests, history: HistoryRequests
    ) -> None:
        self._people = people
        self._about_people = about_people
        self._history = history
        self._services = people.registry.services
        self._deals = Deals(self._services)
        self._experts = ExpertsScores(self._deals, self._services.bot_workers)

    @handles(ShareDeal, cost=HEAVY_REQUEST_COST, is_slow=True)
    async def share_deal(self, request: ShareDeal, exchange: Exchange) -> None:
        played = await self._history.seat_in_hand(request, exchange)
        start = start_from(exchange.room.snapshot.table, *played, request.step)
        connection, now = exchange.connection, self._services.clock.now()
        account = connection.account(need=Need.NEW_ROOM)
        account.check(now, is_store_tight=self._services.store.is_nearly_full)
        self._charge(connection)
        account.charge(BYTES_OF_A_LINK + 4 * len(start.hand.moves), now)
        exchange.send(self._link(await self._deals.share(start, str(exchange.token_hash)), start))

    @handles(PeekDeal, cost=PERSON_WRITE_COST)
    async def peek_deal(self, request: PeekDeal, exchange: Exchange) -> None:
        secret = read_secret(request.secret)
        exchange.send(self._link(secret, await self._deals.start_of(secret)))

    @handles(AskToday, is_slow=True)
    async def today(self, request: AskToday, exchange: Exchange) -> None:
        today = self._deals.today
        day, daily, friends = request.day or today, Daily(), dict[str, str]()
        if request.person:
            sign_in = self._about_people.sign_in(exchange)
            person = await sign_in.user(request.person)
            if (first := person.daily.try_on(day)) and first.points is None:
                await sign_in.tables.collect_figures([first.code])  # it may have just ended
                person = await sign_in.user(person.id)
            daily, friends = person.daily, await friends_of(person, self._services.store)
            reads = len(person.tables) + len(friends)
            exchange.connection.messages.charge(reads // _READS_FOR_A_MESSAGE)
        deal, first = await self._deals.daily.read(str(day)), daily.try_on(day)
        expert = deal.expert if deal else None
        if request.wait and deal and expert is None:
            expert = await self._experts.of(day)
        reply = Today(
            day=day,
            code=first.code if first else None,
            points=first.points if first else None,
            streak=daily.streak(today),
            expert=expert,
            friends=await scores_of(friends, day, self._people.repository),
        )
        exchange.send(reply)

    @asynccontextmanager
    async def way_in(
        self, request: Create, connection: Connection
    ) -> AsyncIterator[Start | Resume]:
        """A first try at today's deal is gone back to until it is over, on whatever device."""
        start = await self._deals.start_of(read_secret(str(request.practice)))
        day, sign_in = start.practice.day, self._people.on(connection)
        if (
            day is None
            or not sign_in
            or not (person := called(request.name, await sign_in.users()))
        ):
            yield self._admitted(start, connection)
            return
        async with self._people.devices.turn_of(person.id):
            first = await self._first_try(sign_in, person.id, day)
            # A repeated request finds its own table again, and its token.
            if first is None or first.code == next(codes_for(str(request.key))):
                yield self._admitted(start, connection)
            elif first.points is None:
                yield Resume(first.code, person=person.id)
            else:
                repeat = replace(start.practice, is_repeat=True)
                yield self._admitted(replace(start, practice=repeat), connection)

    async def _first_try(self, sign_in: SignIn, id: str, day: int) -> Try | None:
        """One that has no table, as after a crash between the two writes, was never dealt."""
        person = await sign_in.user(id)
        if (first := person.daily.try_on(day)) and first.points is None:
            room = await sign_in.tables.own_practice(person, first.code)
            if not (room and room.is_hand_in_play):
                await sign_in.tables.collect_figures([first.code])
                person = await self._people.repository.change(
                    id,
                    sign_in.key.hash,
                    lambda now, _: replace(now, daily=without_unfinished_try(now.daily, day)),
                )
        return person.daily.try_on(day)

    def _admitted(self, start: Start, connection: Connection) -> Start:
        most_rooms = _SHARE_OF_ROOMS * self._services.settings.max_rooms
        if self._people.registry.count_rooms() >= most_rooms:
            raise Refusal(ErrorCode.SERVER_FULL, phrase("server-full"))
        self._charge(connection)
        return start

    def _charge(self, connection: Connection) -> None:
        now = self._services.clock.now()
        connection.limits.new_practices.spend(now, "server-too-many-practices")

    def _link(self, secret: str, start: Start) -> DealLink:
        url, practice = (
            f"{self._services.address}/deal/{secret}",
            replace(start.practice, score=None),
        )
        return DealLink(url, secret, practice, len(start.bots), DEAL_LINK_DAYS)
