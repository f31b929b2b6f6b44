"""A person at a table of three bots, who plays, asks and drops out at about a real one's rates."""

import asyncio
import secrets
from collections import Counter
from time import perf_counter

import msgspec

from rummy_engine.events import Event
from rummy_harness.servers.light_sockets import LightSocket
from rummy_protocol.wire import LEAN_QUERY, merged
from rummy_server.table.timers.pace import Pace

THINKING_SECONDS = 1, 3  # before each move
READING_SECONDS = 3, 9  # of a hand's scores
HINTS_A_MOVE = 1 / 20
SHEETS_A_HAND = 1 / 2
SECONDS_A_CONNECTION = 300  # on average, as a phone locks or changes network


class Tally:
    """What all the tables have seen since it was last cleared."""

    def __init__(self):
        self.clear()

    def clear(self):
        self.counts = Counter()
        self.reply_seconds = []
        self.hint_seconds = []
        # The pauses that were meant to come before the moves that were made. At a server that
        # took no time, these would fill all of every table's time.
        self.paused_seconds = 0.0


class CasualPlayer:
    def __init__(self, port, random, tally):
        self._port, self._random, self._tally = port, random, tally
        self._device_key = secrets.token_urlsafe(32)
        self._socket = self._welcome = self._next_move = None
        self._state = {}
        self._step = 0
        self._pause = 0  # what is meant to come before the next step
        self._moved_at = self._asked_at = None

    async def play(self):
        """Until it is cancelled."""
        try:
            await self._connect("create", name="Ada", seats=4, bots="normal")
            while True:
                staying = self._random.expovariate(1 / SECONDS_A_CONNECTION)
                was_cut, _ = await asyncio.wait([self._socket.closed], timeout=staying)
                self._tally.counts["cuts" if was_cut else "reconnects"] += 1
                self._hang_up()
                await self._connect(
                    "resume", code=self._welcome["code"], token=self._welcome["token"]
                )
        finally:
            self._hang_up()

    async def _connect(self, entrance, **fields):
        self._socket, self._state = LightSocket(self._receive), {}
        await self._socket.open(self._port, f"/ws?{LEAN_QUERY}", self._device_key)
        self._socket.send(entrance, **fields)
        self._entered = asyncio.Event()
        await self._entered.wait()

    def _hang_up(self):
        self._socket.transport.abort()
        if self._next_move:
            self._next_move.cancel()
        self._next_move = self._moved_at = None

    def _receive(self, frame):
        reply, counts = msgspec.json.decode(frame), self._tally.counts
        match reply["type"]:
            case "state":
                counts["state bytes"] += len(frame)
                self._see(merged(self._state, reply))
            case "welcome":
                self._welcome = reply
                self._entered.set()
            case "hint":
                counts["quick hints" if reply.get("quick", True) else "full hints"] += 1
                self._tally.hint_seconds.append(perf_counter() - self._asked_at)
            case "sheet":
                counts["sheets"] += 1
            case "error":
                counts[f"refusals ({reply['code']})"] += 1

    def _see(self, state):
        is_first, self._state, game = not self._state, state, state["game"]
        if game is None:
            self._socket.send("start")
        elif is_first or game["step"] > self._step:
            self._count_move(game["step"], () if is_first else state["events"])
            if game["hand_scores"]:
                self._read_scores()
            elif state["you"]["options"]:
                self._think()

    def _count_move(self, step, events):
        if step > self._step:
            self._tally.counts["moves"] += step - self._step
            self._tally.paused_seconds += self._pause
        self._tally.counts.update(event["type"] for event in events)
        if self._moved_at:
            self._tally.reply_seconds.append(perf_counter() - self._moved_at)
        self._step, self._moved_at = step, None
        if shown := self._state["events"]:
            self._pause = Pace().bot_pause("normal", msgspec.convert(shown[-1], Event))

    def _read_scores(self):
        if self._random.random() < SHEETS_A_HAND:
            self._socket.send("sheet")
        is_over = self._state["game"]["phase"] == "game_over"
        self._after(READING_SECONDS, lambda: self._socket.send("rematch" if is_over else "ready"))

    def _think(self):
        if self._random.random() < HINTS_A_MOVE:
            self._asked_at = perf_counter()
            self._socket.send("hint")
        self._after(THINKING_SECONDS, self._move)

    def _after(self, seconds, act):
        self._pause = self._random.uniform(*seconds)
        self._next_move = asyncio.get_running_loop().call_later(self._pause, act)

    def _move(self):
        self._moved_at = perf_counter()
        self._socket.send("move", step=self._step, move=self._choose(self._state["you"]["options"]))

    def _choose(self, options):
        """Dig for a card that can be played, put down all that fits, and throw any card."""
        if deep_takes := [count for count in options["take"] if count > 1]:
            return {"type": "take", "count": min(deep_takes)}
        if options["draw"] or options["pass"]:
            return {"type": "draw" if options["draw"] else "pass"}
        if plays := options["melds"] or options["lay_offs"]:
            return plays[-1]
        return {"type": "discard", "card": self._random.choice(options["discard"])}
