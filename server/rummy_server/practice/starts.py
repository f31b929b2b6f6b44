"""What a practice begins from. None of it tells of a table, or of the secret behind a deal."""

from msgspec.structs import replace

from rummy_bots.characters import CHARACTERS, LEVEL_OF
from rummy_engine.dealing import first_deal, start_hand
from rummy_engine.numbering import FIRST_STEP, Seat, Step, by_seat
from rummy_engine.phrases import phrase
from rummy_engine.proof import Proof, luck
from rummy_engine.refusal import Refusal
from rummy_engine.rules import Rules
from rummy_engine.turns import play
from rummy_protocol.errors import ErrorCode
from rummy_protocol.limits import MAX_MOVES_BEFORE_PRACTICE
from rummy_protocol.practice import Practice
from rummy_server.table.facts import Moved, Scored
from rummy_server.table.model import Table
from rummy_server.table.results.records import GameSummary, faces_in
from rummy_server.table.state import Hand, Start

_NO_PROOF = Proof("", ())
# It leaves nothing to chance, so it answers the same moves in the same way for everyone.
_DAILY_OPPONENT = next(iter(CHARACTERS["normal"]))


def daily_start(day: int, secret: str) -> Start:
    deal = replace(first_deal(Rules(), 2, luck(Proof(secret, ()))), dealer=Seat(1))
    practice = Practice(kind="today", day=day)
    return Start(practice, Rules(), Hand(deal, _NO_PROOF), Seat(0), ("", _DAILY_OPPONENT))


def start_from(
    table: Table, game: GameSummary, hand: Hand, result: Scored, seat: Seat, step: Step | None
) -> Start:
    """A position keeps the game's totals, since the best move can depend on them."""
    deal, nothing = replace(hand.deal, hand=1, step=FIRST_STEP), (0,) * len(result.players)
    if step is None:
        again = Hand(replace(deal, totals=nothing), _NO_PROOF)
    else:
        again = Hand(deal, _NO_PROOF, _moves_before(step, game.rules, hand))
    practice = Practice(
        kind="deal" if step is None else "position",
        name=result.players[seat],
        face=faces_in(table, game, result)[seat],
        score=replace(result.score, totals=result.score.hand_scores, winners=None),
    )
    return Start(practice, game.rules, again, seat, _bots(result.players, seat, table.filler))


def _bots(players: tuple[str, ...], own: Seat, level: str) -> tuple[str, ...]:
    """Each bot keeps its seat, and one of this level takes each other person's."""
    free = (name for name in CHARACTERS[level] if name not in players or name == players[own])
    return tuple(
        "" if seat == own else name if name in LEVEL_OF else next(free)
        for seat, name in by_seat(players)
    )


def _moves_before(step: Step, rules: Rules, hand: Hand) -> tuple[Moved, ...]:
    moves = [made for made in hand.moves if isinstance(made, Moved)]
    game, _ = start_hand(rules, hand.deal)
    for count, made in enumerate(moves[: MAX_MOVES_BEFORE_PRACTICE + 1]):
        if game.step == step:
            return tuple(moves[:count])
        game, _ = play(game, made.seat, made.move, is_new=False)
    raise Refusal(ErrorCode.NO_RECORD, phrase("refusal-no-such-position"))
