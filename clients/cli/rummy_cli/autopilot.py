"""A bot that plays a seat over the wire."""

import asyncio
from random import Random

from rummy_bots.calling import REACTION
from rummy_bots.levels import Bot
from rummy_client.client import Client, TurnedAway
from rummy_engine.moves import Move
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.replies import State
from rummy_protocol.requests import MakeMove, Ready, Start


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
    considered_step = None

    def may_call() -> bool:
        view = client.view
        options = view and view.you.options
        return bool(view and options and options.call and view.game.step != considered_step)

    while True:
        state = await client.until(
            lambda now: client.has_turn or may_call() or wants_ready(now) or is_over(now)
        )
        if is_over(state):
            return
        await asyncio.sleep(delay)
        try:
            if (view := client.view) and may_call():
                considered_step = view.game.step
                if call := bot.call(view, random):
                    await asyncio.sleep(REACTION * (state.room.call_seconds or 0))
                    await client.request(MakeMove(view.game.step, call))
            elif view and client.has_turn:
                await _make(client, bot.choose(view, random))
            elif wants_ready(client.state):
                await client.request(Ready())
        except Refusal as refusal:
            # A caller, a pause, or another connection to this seat got in first.
            if refusal.code not in (ErrorCode.STALE, ErrorCode.PAUSED):
                raise


async def _make(client: Client, move: Move) -> None:
    try:
        await client.move(move)
    except TurnedAway:
        raise
    except Refusal as refusal:
        raise Refusal(refusal.code, f"the bot's move was {move!r}. {refusal}") from None


async def start_when_seated(client: Client, players: int) -> None:
    """As the host, deal once this many seats are taken, or all of them."""

    def enough(state: State) -> bool:
        seats = state.room.seats
        return sum(seat is not None for seat in seats) >= min(players, len(seats))

    if not (await client.until(lambda state: state.game or enough(state))).game:
        await client.request(Start())
