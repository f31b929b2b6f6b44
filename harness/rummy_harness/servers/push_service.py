"""A push service on loopback, which also holds the browsers' keys and so reads what it is sent."""

import asyncio
import json
import secrets
from contextlib import suppress
from dataclasses import dataclass
from http.client import parse_headers
from io import BytesIO

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import jwt

from rummy_protocol.people import Subscription
from rummy_server.push import signing, subscriptions


@dataclass
class Push:
    endpoint: str
    headers: dict[str, str]  # by lower-case name
    payload: bytes
    signer: str  # the public key, whose signature has been checked
    claims: dict

    @property
    def notice(self):
        return json.loads(self.payload)


class PushService:
    """`async with PushService() as service:`. It answers 201, unless `answers` holds others."""

    def __init__(self):
        self.pushes = []
        self.answers = []  # each a status, or a status and headers; None hangs up
        self._browsers = {}
        self._arrivals = asyncio.Queue()
        self._answering = asyncio.Event()
        self._answering.set()
        self._connections = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exception):
        self._server.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections)

    def subscribe(self):
        """As a new browser would."""
        key, auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        endpoint = f"{self.url}/push/{secrets.token_urlsafe()}"
        self._browsers[endpoint] = key, auth
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return Subscription(endpoint, signing.encode(point), signing.encode(auth))

    def be_allowed(self, monkeypatch):
        """Have servers in this process accept its endpoints, and no others."""
        own = f"{self.url}/"
        monkeypatch.setattr(subscriptions, "_is_at_a_push_service", lambda url: url.startswith(own))

    def hang(self):
        """Take requests, and answer none until `recover`."""
        self._answering.clear()

    def recover(self):
        self._answering.set()

    async def next_push(self):
        async with asyncio.timeout(15):
            return await self._arrivals.get()

    async def _serve(self, reader, writer):
        self._connections.add(asyncio.current_task())
        with suppress(asyncio.CancelledError, asyncio.IncompleteReadError, ConnectionError):
            while True:
                self.pushes.append(push := await self._read(reader))
                self._arrivals.put_nowait(push)
                await self._answering.wait()
                if (answer := self.answers.pop(0) if self.answers else 201) is None:
                    break
                status, headers = answer if isinstance(answer, tuple) else (answer, {})
                lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
                writer.write(f"HTTP/1.1 {status} -\r\n{lines}Content-Length: 0\r\n\r\n".encode())
        writer.close()

    async def _read(self, reader):
        first_line, _, rest = (await reader.readuntil(b"\r\n\r\n")).partition(b"\r\n")
        headers = {name.lower(): value for name, value in parse_headers(BytesIO(rest)).items()}
        body = await reader.readexactly(int(headers["content-length"]))
        endpoint = self.url + first_line.split()[1].decode()
        key, auth = self._browsers[endpoint]
        token, signer = headers["authorization"].removeprefix("vapid t=").split(",k=")
        payload = http_ece.decrypt(body, private_key=key, auth_secret=auth)
        return Push(endpoint, headers, payload, signer, jwt.decode(token, signer))
