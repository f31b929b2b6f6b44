"""The commands that play cards."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rummy_cli.terminal import typed_moves
from rummy_cli.terminal.verb import Action, Verb
from rummy_cli.terminal.words import plain
from rummy_engine.moves import Move, Pass, Undo
from rummy_protocol.replies import Hint, State
from rummy_protocol.requests import AskHint

if TYPE_CHECKING:
    from rummy_cli.terminal.sitting import Sitting


def _moving(read: Callable[[State, str], Move]) -> Action:
    async def action(sitting: "Sitting", rest: str) -> None:
        await sitting.wait_to_move()
        await sitting.move(read(sitting.client.state, rest))

    return action


def _draw_or_discard(state: State, rest: str) -> Move:
    drawing = not rest and state.game and state.game.phase == "draw"
    return (typed_moves.draw if drawing else typed_moves.discard)(state, rest)


async def _call(sitting: "Sitting", rest: str) -> None:
    await sitting.move(typed_moves.call(sitting.client.state, rest))


async def _hint(sitting: "Sitting", rest: str) -> None:
    await sitting.wait_to_move()
    for reply in await sitting.request(AskHint()):
        if isinstance(reply, Hint):
            sitting.console.print(plain(reply.reason, "cyan"))


MOVES = (
    Verb("draw", "draw", "Draw from the stock (or just d).", _moving(typed_moves.draw), ("stock",)),
    Verb(
        "take",
        "take 6d",
        "Take that card and all above it; take alone is the top card.",
        _moving(typed_moves.take),
        ("t", "pick"),
    ),
    Verb(
        "meld",
        "meld 7h 7s 7d",
        "Put down a set or a run; meld alone lists yours.",
        _moving(typed_moves.meld),
        ("m",),
    ),
    Verb(
        "lay",
        "lay qc",
        "Add to a meld. To say where: lay qc 2, or lay as 2 low.",
        _moving(typed_moves.lay),
        ("l", "layoff", "add"),
    ),
    Verb("discard", "d 10s", "Discard, which ends your turn.", _moving(typed_moves.discard)),
    Verb("d", "", "", _moving(_draw_or_discard)),
    Verb(
        "undo",
        "undo",
        "Take back a meld, lay-off or take of this turn.",
        _moving(lambda *_: Undo()),
        ("u",),
    ),
    Verb("hint", "hint", "Suggest a move, without making it.", _hint),
    Verb("pass", "pass", "End the hand when the stock is empty.", _moving(lambda *_: Pass())),
)
SWAP = Verb(
    "swap", "swap 7h", "Trade that card for its joker on the table.", _moving(typed_moves.swap)
)
CALL = Verb("rummy", "r", 'Call "Rummy!"; r 8h says on which card.', _call, ("r", "rummy!", "call"))
