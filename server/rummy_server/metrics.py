"""Prometheus metrics, served on a port of their own."""

from http import HTTPStatus

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from websockets.asyncio.server import ServerConnection
from websockets.http11 import Request, Response


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.connections = Gauge("rummy_connections", "Open WebSockets.", registry=registry)
        self.rooms = Gauge("rummy_rooms", "Rooms in this server's memory.", registry=registry)
        self.refusals = Counter("rummy_refusals", "Refused requests.", ["code"], registry=registry)
        self.fallbacks = Counter(
            "rummy_bot_fallbacks",
            "Stronger bots' moves that normal made instead.",
            registry=registry,
        )
        self.appends = Histogram(
            "rummy_append_seconds",
            "How long the store took over each move or other change.",
            buckets=(0.001, 0.005, 0.025, 0.1, 0.5, 2.5),
            registry=registry,
        )

    def answer(self, connection: ServerConnection, request: Request) -> Response:
        if request.path != "/metrics":
            return connection.respond(HTTPStatus.NOT_FOUND, "The metrics are at /metrics.\n")
        return connection.respond(HTTPStatus.OK, generate_latest(self._registry).decode())
