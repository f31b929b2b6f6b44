"""Starting a target's server and store, on loopback, and stopping them."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from redis import Redis
from targets import Target

from rummy_harness.servers.clusters import Cluster
from rummy_harness.servers.processes import RedisProcess, ServerProcess, code_from

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LOG_LINES_SHOWN = 30


class PeerProcess(ServerProcess):
    """One of the programs in servers/."""

    def __init__(self, name: str, redis_url: str | None) -> None:
        super().__init__(redis_url)
        self._name = name
        self._arguments = [str(self.port), *filter(None, [redis_url])]

    def command(self) -> list[str | Path]:
        if self._name == "floor":
            return [sys.executable, HERE / "servers/floor.py", *self._arguments]
        program = HERE / f"servers/{self._name}.js"
        return ["env", "NODE_ENV=production", "node", program, *self._arguments]

    def is_up(self) -> bool:
        return self.ask(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").startswith(b"HTTP/")


@dataclass
class Hosted:
    server: ServerProcess
    redises: list[RedisProcess]

    def moves_in_redis(self) -> int:
        """Of the floor or Colyseus, which keep a list for each room."""
        with Redis.from_url(self.redises[0].url) as redis:
            return sum(map(redis.llen, redis.keys("moves:*")))


@contextmanager
def hosted(target: Target, source: Path | None) -> Iterator[Hosted]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        redises, settings = [], ("--appendfsync", target.appendfsync)
        if target.store == "Redis":
            redises = [RedisProcess(folder, *settings)]
            stack.enter_context(_started(redises[0], folder))
        elif target.store == "Redis Cluster":
            redises = stack.enter_context(Cluster(folder, *settings)).nodes
        redis_url = redises[0].url if redises else None
        if target.server in ("ours", "source"):
            server = ServerProcess(redis_url or folder / "data", "--unthrottled")
            server.environment = code_from(ROOT if target.server == "ours" else source)
        else:
            server = PeerProcess(target.server, redis_url)
        stack.enter_context(_started(server, folder))
        yield Hosted(server, redises)


@contextmanager
def _started(program: ServerProcess | RedisProcess, folder: Path) -> Iterator[None]:
    """Its log is shown only if the run fails."""
    log = folder / f"{program.port}.log"
    with log.open("w") as program.log:
        try:
            program.start()
            yield
        except Exception:
            lines = [line for line in log.read_text().splitlines() if " INFO " not in line]
            print(*lines[-LOG_LINES_SHOWN:], sep="\n", file=sys.stderr)
            raise
        finally:
            if program.process:
                program.kill()
