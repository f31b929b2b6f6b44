"""Answering a browser that wants push notices."""

from rummy_protocol.limits import PERSON_WRITE_COST
from rummy_protocol.people import AskPushKey, PushKey, Subscribe
from rummy_server.people.person import no_such_person
from rummy_server.people.repository import Repository
from rummy_server.people.requests import PeopleRequests, answer_with_me
from rummy_server.push.notifier import Notifier
from rummy_server.push.signing import public_key
from rummy_server.push.subscriptions import check_subscription
from rummy_server.requests.handlers import Exchange, handles


class PushRequests:
    def __init__(self, people: PeopleRequests, repository: Repository, notifier: Notifier) -> None:
        self._people = people
        self._repository = repository
        self._notifier = notifier

    @handles(AskPushKey)
    async def push_key(self, request: AskPushKey, exchange: Exchange) -> None:
        if not await self._people.sign_in(exchange).users():
            raise no_such_person()  # or a passer-by could have it made and stored
        exchange.send(PushKey(public_key(await self._notifier.signing_key())))

    @handles(Subscribe, cost=PERSON_WRITE_COST)
    async def subscribe(self, request: Subscribe, exchange: Exchange) -> None:
        sign_in = self._people.sign_in_to_write(request, exchange)
        if request.subscription:
            check_subscription(request.subscription)
        await self._repository.subscribe(request.person, sign_in.key.hash, request.subscription)
        await answer_with_me(exchange, sign_in)
