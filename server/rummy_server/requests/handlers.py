"""How a feature declares the requests that it answers.

    class Weather:
        @handles(AskForecast, cost=HEAVY_REQUEST_COST, is_slow=True)
        async def forecast(self, request: AskForecast, exchange: Exchange) -> None:
            exchange.send(Forecast(...))

A handler refuses by raising Refusal. Its `ok` or `error` is sent for it.
"""

from collections.abc import AsyncIterable, Awaitable, Callable
from typing import Any, Protocol, TypeVar, get_args

from msgspec import Raw, Struct
from msgspec.structs import replace

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_server.requests.connection import Connection, Stay
from rummy_server.rooms.room import OpenRoom

Method = TypeVar("Method", bound=Callable[..., Awaitable[None]])
Answer = Callable[[Any, "Exchange"], Awaitable[None]]


class Replies(Protocol):
    def send(self, reply: Struct | Raw) -> None: ...

    async def stream(self, replies: AsyncIterable[Struct | Raw]) -> None: ...


class Exchange(Struct, gc=False):
    """One request, from its handler's side. Any room that it is in is held meanwhile."""

    connection: Connection
    stay: Stay | None  # as its handler began
    replies: Replies
    closes_connection: bool = False  # once it has been answered

    @property
    def room(self) -> OpenRoom:
        if self.stay is None:
            raise Refusal(ErrorCode.NOT_SEATED, phrase("server-not-in-room"))
        return self.stay.room

    @property
    def token_hash(self) -> str | None:
        return self.stay.token_hash if self.stay else None

    def send(self, reply: Struct) -> None:
        self.replies.send(reply)

    def refund(self) -> None:
        """This request is not to count as a message."""
        self.connection.messages.charge(-1)


class Handler(Struct, frozen=True):
    answer: Answer
    cost: Callable[[Any], int]
    is_slow: Callable[[Any], bool]
    waits_for_earlier: bool


def handles(
    kinds: Any,
    *,
    cost: int | Callable[[Any], int] = 1,
    is_slow: bool | Callable[[Any], bool] = False,
    waits_for_earlier: bool = False,
) -> Callable[[Method], Method]:
    """`kinds` is a type of request, or a union. `cost` is in messages.

    Later requests do not wait for one that `is_slow`, and only such a one may stream. One that
    `waits_for_earlier` changes who or where the connection is, which those may depend on.
    """

    def declare(method: Method) -> Method:
        handler = Handler(
            method, _for_each_request(cost), _for_each_request(is_slow), waits_for_earlier
        )
        method.__dict__["handles"] = dict.fromkeys(get_args(kinds) or [kinds], handler)
        return method

    return declare


def handlers_of(*features: object) -> dict[type, Handler]:
    """By the type of request. Of two for one type, the later stands."""
    found = {}
    for feature in features:
        for name, method in vars(type(feature)).items():
            for kind, handler in getattr(method, "handles", {}).items():
                found[kind] = replace(handler, answer=getattr(feature, name))
    return found


def _for_each_request(value: Any) -> Callable[[Any], Any]:
    return value if callable(value) else lambda request: value
