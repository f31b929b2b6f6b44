"""How a turn starts: a draw, a take, or a call of "Rummy!"."""

from collections.abc import Iterator

from msgspec.structs import replace

from rummy_engine import events
from rummy_engine.cards import Cards, show
from rummy_engine.game import Game, Outcome
from rummy_engine.refusal import Refusal, RuleCode
from rummy_engine.tabling import Tabling


def draw(game: Game) -> Outcome:
    if not game.stock:
        raise Refusal(
            RuleCode.STOCK_EMPTY, "The stock is empty. Take from the pile, or pass to end the hand."
        )
    card = game.stock[0]
    drawn = replace(
        game,
        hands=game.hands_with((*game.hands[game.turn], card)),
        stock=game.stock[1:],
        has_drawn=True,
        discarder=None,
        idle_turns=0,
    )
    return drawn, (events.Drew(game.turn, card),)


def take(game: Game, count: int) -> Outcome:
    if refusal := _count_objection(game, count):
        raise refusal
    if why := why_not_take(game.tabling(), game.pile[-count:]):
        raise Refusal(RuleCode.UNPLAYABLE_TAKE, why)
    taken, took = _take(game, count, by_call=False)
    return replace(taken, before=(game, took)), (took,)


def why_not_take(position: Tabling, taken: Cards) -> str | None:
    if not (position := position.taking(taken)).is_dead_end():
        return None
    return f"You can't take the {show(taken[0])}: {_why_unplayable(position)}."


def call(game: Game, seat: int, count: int | None) -> Outcome:
    """A false call leaves `step` alone, so that it cannot make someone's true call stale."""
    if refusal := _call_objection(game, seat) or (
        count is not None and _count_objection(game, count)
    ):
        raise refusal
    callers_turn = replace(game, turn=seat, step=game.step + 1, turn_began=game.step + 1)
    for right in right_calls(callers_turn.tabling(), game.pile):
        if count in (None, right):
            game, took = _take(callers_turn, right, by_call=True)
            return game, (events.Called(seat, right=True), took)
    return replace(game, barred=game.barred | {seat}), (events.Called(seat, right=False),)


def may_call(game: Game, seat: int) -> bool:
    return game.rules.call_rummy and not _call_objection(game, seat)


def right_calls(position: Tabling, pile: Cards) -> Iterator[int]:
    """How deep each card is that this player could play with no help from their hand."""
    # Their hand keeps its cards, so they will have a discard.
    empty_handed = replace(position.under(discard_to_go_out=False), hand=())
    for count in range(1, len(pile) + 1):
        if not empty_handed.taking(pile[-count:], by_call=True).is_dead_end():
            yield count


def _call_objection(game: Game, seat: int) -> Refusal | None:
    if not game.rules.call_rummy:
        return Refusal(RuleCode.NOT_IN_THESE_RULES, 'At this table, nobody calls "Rummy!".')
    if game.discarder is None:
        why = "the time for that is after a discard, and before the next draw"
    elif seat == game.discarder:
        why = "the discard is your own"
    elif seat in game.barred:
        why = "after a false call, you sit out until you have had a turn"
    else:
        return None
    return Refusal(RuleCode.NO_CALL, f'You can\'t call "Rummy!": {why}.')


def _count_objection(game: Game, count: int) -> Refusal | None:
    if 1 <= count <= len(game.pile):
        return None
    held = "one card" if len(game.pile) == 1 else f"{len(game.pile)} cards"
    return Refusal(RuleCode.BAD_COUNT, f"The pile has {held}: take from one to all of them.")


def _why_unplayable(position: Tabling) -> str:
    """Names the house rule that is in the way, if lifting it would let the card down."""
    for option, lifted, why in (
        ("discard_to_go_out", False, "playing it would leave you no card to discard"),
        ("deep_take", "any_play", "it makes no new meld, and here it may not be laid off"),
        ("meld_before_lay_off", False, "you need a meld of your own before you can lay it off"),
    ):
        if getattr(position.rules, option) != lifted:
            position = position.under(**{option: lifted})
            if not position.is_dead_end():
                return why
    return "it makes no meld and fits nothing on the table"


def _take(game: Game, count: int, *, by_call: bool) -> tuple[Game, events.Took]:
    taken = game.pile[-count:]
    position = game.tabling().taking(taken, by_call=by_call)
    game = replace(
        game,
        hands=game.hands_with(position.hand),
        pile=game.pile[:-count],
        has_drawn=True,
        discarder=None,
        must_play=position.must_play,
        taken_alone=taken[0] if count == 1 else None,
    )
    return game, events.Took(game.turn, taken)
