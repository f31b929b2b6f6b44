"""A bot that plays a seat over the wire."""

import asyncio
from random import Random

from rummy_bots.levels import Bot
from rummy_cli.client import Client
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.replies import State
from rummy_protocol.requests import Ready, Start


def is_over(state: State) -> bool:
    return state.game is not None and state.game.phase == "game_over"


def wants_ready(state: State) -> bool:
    """Whether the next hand is waiting for this seat."""
    if not (state.game and state.you and state.game.phase == "hand_over"):
        return False
    occupant = state.room.seats[state.you.seat]
    return occupant is not None and not occupant.ready


async def play_seat(client: Client, bot: Bot, delay: float = 0) -> None:
    """Play until the game is over."""
    random = Random()
    while True:
        state = await client.until(lambda now: client.view or wants_ready(now) or is_over(now))
        if is_over(state):
            return
        await asyncio.sleep(delay)
        try:
            if view := client.view:
                await client.move(bot(view, random))
            elif wants_ready(client.state):
                await client.request(Ready())
        except Refusal as refusal:
            # Another connection to this seat got in first.
            if refusal.code != ErrorCode.STALE:
                raise


async def start_when_seated(client: Client, players: int) -> None:
    """As the host, deal once this many seats are taken, or all of them."""

    def enough(state: State) -> bool:
        seats = state.room.seats
        return sum(seat is not None for seat in seats) >= min(players, len(seats))

    if not (await client.until(lambda state: state.game or enough(state))).game:
        await client.request(Start())
