"""The commands that play cards."""

from collections.abc import Callable

from rummy_cli.render.words import server_text, worded
from rummy_cli.table_commands import parse_moves
from rummy_cli.table_commands.command import Action, Slow, TypedCommand
from rummy_cli.table_commands.errors import Mistyped
from rummy_cli.table_commands.table_session import TableSession
from rummy_engine.moves import Move, Pass, Undo
from rummy_engine.phrases import Phrase, phrase
from rummy_protocol.replies import Hint, State
from rummy_protocol.requests import AskHint, MakeMove


def _moving(read: Callable[[State, str], Move]) -> Action:
    async def action(session: TableSession, rest: str) -> None:
        await session.wait_to_move()
        await session.move(read(session.client.state, rest))

    return action


def _draw_or_discard(state: State, rest: str) -> Move:
    drawing = not rest and state.game and state.game.phase == "draw"
    return (parse_moves.draw if drawing else parse_moves.discard)(state, rest)


async def _call(session: TableSession, rest: str) -> None:
    await session.move(parse_moves.call(session.client.state, rest))


async def _hint(session: TableSession, rest: str) -> Slow:
    async def show() -> None:
        replies = await session.request(AskHint())
        [hint] = (reply for reply in replies if isinstance(reply, Hint))
        game = session.client.state.game
        if not (game and game.step == hint.step):
            return  # the position has gone
        session.console.print(server_text(Phrase(hint.key, hint.args), hint.reason, "cyan"))
        session.hinted = MakeMove(hint.step, hint.move)
        if not session.scripted:
            session.console.print(worded("terminal-type-ok", "dim"))

    await session.wait_to_move()
    return Slow(show)


async def _follow_hint(session: TableSession, rest: str) -> None:
    """The move goes with the hint's own step, so the server too refuses one that is stale."""
    game, hinted = session.client.state.game, session.hinted
    if rest:
        raise Mistyped(phrase("terminal-takes-no-words"))
    if not (game and hinted):
        raise Mistyped(phrase("terminal-no-hint-yet"))
    if hinted.step != game.step:
        raise Mistyped(phrase("terminal-hint-is-stale"))
    await session.send_move(hinted)


MOVES = (
    TypedCommand("draw", "draw", "terminal-help-draw", _moving(parse_moves.draw), ("stock",)),
    TypedCommand("take", "take 6d", "terminal-help-take", _moving(parse_moves.take), ("t", "pick")),
    TypedCommand("meld", "meld 7h 7s 7d", "terminal-help-meld", _moving(parse_moves.meld), ("m",)),
    TypedCommand(
        "lay", "lay qc", "terminal-help-lay", _moving(parse_moves.lay), ("l", "layoff", "add")
    ),
    TypedCommand("discard", "d 10s", "terminal-help-discard", _moving(parse_moves.discard)),
    TypedCommand("d", "", "", _moving(_draw_or_discard)),
    TypedCommand("undo", "undo", "terminal-help-undo", _moving(lambda *_: Undo()), ("u",)),
    TypedCommand("hint", "hint", "terminal-help-hint", _hint),
    TypedCommand("ok", "", "", _follow_hint, ("okay",)),
    TypedCommand("pass", "pass", "terminal-help-pass", _moving(lambda *_: Pass())),
)
SWAP = TypedCommand("swap", "swap 7h", "terminal-help-swap", _moving(parse_moves.swap))
CALL = TypedCommand("rummy", "r", "terminal-help-rummy", _call, ("r", "rummy!", "call"))
