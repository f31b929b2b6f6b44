"""Hands that players have dragged out, as a release with no limit on a hand's undos stored them."""

from msgspec.structs import replace

from rummy_engine.moves import Discard, Draw, Take, Undo
from rummy_engine.turns import MAX_UNDOS, play, turns_until_stalled
from rummy_server.rooms.log import keeping_of
from rummy_server.stores import codec
from rummy_server.stores.interface import Entry, Head
from rummy_server.table.facts import Moved


def dragged_out(game, count, undos=MAX_UNDOS):
    """Whole turns, of `count` moves or a few more. Nobody draws until the hand would stall."""
    moves = []
    while len(moves) < count and not game.score:
        seat = game.turn
        start = Draw() if turns_until_stalled(game) == 1 and game.stock else Take(1)
        game, _ = play(game, seat, start)
        discard = Discard(game.hands[seat][0])
        game, _ = play(game, seat, discard)
        moves += [Moved(seat, move) for move in (*[Take(1), Undo()] * undos, start, discard)]
    return tuple(moves)


async def store_long_hand(site, count, **fields):
    """Returns the two players, whose connections are closed. The hand is still in play."""
    players = await site.game("Ada", "Bo", rules={"decks": 2}, **fields)
    for player in players:
        await player.close()
    await site.until_no_room_is_open()
    store, code = site.running.registry.services.store, players[0].code
    room, (base, entries) = await site.stored_room(code), await store.load(code)
    room = replace(room, hand=replace(room.hand, moves=dragged_out(room.game, count)))
    at = int(site.running.registry.services.clock.date())
    head = Head(base + len(entries), entries[-1].id)
    checkpoint = Entry(codec.write_checkpoint(room, at))
    assert await store.append(code, head, checkpoint, checkpoint={}, keeping=keeping_of(room, at))
    return players
