"""A bot that plays a seat over the wire."""

import asyncio
from random import Random

from rummy_bots.levels import Bot
from rummy_bots.levels.calling import REACTION
from rummy_client import Client, ServerRefusal, TurnedAway, is_over, needs_attention, wants_ready
from rummy_engine.moves import Move
from rummy_engine.phrases import phrase
from rummy_protocol.errors import ErrorCode
from rummy_protocol.replies import State
from rummy_protocol.requests import MakeMove, Ready, Start
from rummy_protocol.wording import english


async def play_seat(client: Client, bot: Bot, delay: float = 0) -> None:
    """Play until the game is over."""
    random = Random()
    considered_step = None

    def may_call() -> bool:
        view = client.view
        options = view and view.you.options
        return bool(view and options and options.call and view.game.step != considered_step)

    while True:
        state = await client.until(lambda now: needs_attention(now) or may_call())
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
        except ServerRefusal as refusal:
            # A caller, a pause, or another connection to this seat got in first.
            if refusal.code not in (ErrorCode.STALE, ErrorCode.PAUSED):
                raise


async def _make(client: Client, move: Move) -> None:
    try:
        await client.move(move)
    except TurnedAway:
        raise
    except ServerRefusal as refusal:
        why = phrase("terminal-bot-move-refused", move=repr(move), reason=refusal.message)
        raise ServerRefusal(refusal.code, why, english(why)) from None


async def start_when_seated(client: Client, players: int) -> None:
    """As the host, deal once this many seats are taken, or all of them."""

    def enough(state: State) -> bool:
        seats = state.room.seats
        return sum(seat is not None for seat in seats) >= min(players, len(seats))

    if not (await client.until(lambda state: state.game or enough(state))).game:
        await client.request(Start())
