"""Playing a record through the engine, and checking all that it claims on the way."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import asdict, replace

from rummy_engine.choosing import choose_rules
from rummy_engine.dealing import Below, Deal, first_deal, next_deal, start_hand
from rummy_engine.events import Event
from rummy_engine.game import Game
from rummy_engine.phrases import phrase
from rummy_engine.proof import commitment, luck
from rummy_engine.refusal import Refusal
from rummy_engine.turns import play, stop
from rummy_protocol.record import FIRST_VERSION_WITHOUT_PROOFS, BadRecord, Record, RecordedHand


class Moment(Struct, frozen=True):
    hand: RecordedHand
    game: Game
    events: tuple[Event, ...]


def replay(record: Record) -> Iterator[Moment]:
    """Every position in turn. Raises BadRecord at the first thing that does not agree."""
    if not record.hands or len(record.hands) != record.hand_count:
        held, claimed = len(record.hands), str(record.hand_count)
        raise BadRecord(phrase("record-wrong-hand-count", hands=held, claimed=claimed))
    try:
        choose_rules(asdict(record.rules), len(record.hands[0].players))
    except Refusal as refusal:
        raise BadRecord(phrase("record-bad-rules", why=refusal.why)) from None
    game = None
    for number, hand in enumerate(record.hands, 1):
        for moment in _replay_hand(record, hand, number, game):
            yield moment
        game = moment.game


def deal_of(record: Record, number: int) -> Deal:
    """What one hand started from, without playing those before it."""
    hand = record.hands[number - 1]
    deal = first_deal(record.rules, len(hand.players), _luck_of(hand))
    totals = record.hands[number - 2].score.totals if number > 1 else deal.totals
    deal = replace(deal, hand=number, dealer=hand.dealer, deck=hand.deck, totals=totals)
    return deal if hand.proof else replace(deal, reshuffle=hand.reshuffle)


def _luck_of(hand: RecordedHand) -> Below:
    """With no proof any luck will do, since what the record states takes the place of its work."""
    return luck(hand.proof) if hand.proof else lambda limit: 0


def _checked_deal(record: Record, hand: RecordedHand, previous: Game | None) -> Deal:
    below, number, seats = _luck_of(hand), hand.hand, len(hand.players)
    deal = next_deal(previous, below) if previous else first_deal(record.rules, seats, below)
    if hand.proof:
        if commitment(hand.proof.secret) != hand.commitment:
            raise BadRecord(phrase("record-wrong-secret", hand=number))
        if deal.deck != hand.deck or hand.reshuffle not in ((), deal.reshuffle):
            raise BadRecord(phrase("record-wrong-deck", hand=number))
    elif record.version < FIRST_VERSION_WITHOUT_PROOFS or hand.commitment is not None:
        raise BadRecord(phrase("record-proof-missing", hand=number))
    elif sorted(hand.deck) != sorted(deal.deck) or sorted(hand.reshuffle) != sorted(deal.reshuffle):
        raise BadRecord(phrase("record-not-a-shuffle", hand=number))
    else:
        dealer = hand.dealer if not previous and 0 <= hand.dealer < seats else deal.dealer
        deal = replace(deal, dealer=dealer, deck=hand.deck, reshuffle=hand.reshuffle)
    if deal.dealer != hand.dealer:
        raise BadRecord(phrase("record-wrong-dealer", hand=number, seat=deal.dealer))
    return deal


def _replay_hand(
    record: Record, hand: RecordedHand, number: int, previous: Game | None
) -> Iterator[Moment]:
    seats = len(record.hands[0].players)
    if previous and previous.phase == "game_over":
        raise BadRecord(phrase("record-dealt-after-end", hand=number))
    if hand.hand != number:
        raise BadRecord(phrase("record-wrong-hand-number", hand=number, claimed=str(hand.hand)))
    if len(hand.players) != seats or (hand.proof and len(hand.proof.entropy) != seats):
        raise BadRecord(phrase("record-wrong-players", hand=number, seats=seats))
    game, events = start_hand(record.rules, _checked_deal(record, hand, previous))
    yield Moment(hand, game, events)
    for count, made in enumerate(hand.moves, 1):
        if not 0 <= made.seat < seats:
            why = phrase("record-no-such-seat", hand=number, move=count, seat=str(made.seat))
            raise BadRecord(why)
        try:
            game, events = play(game, made.seat, made.move, is_new=False)
        except Refusal as refusal:
            why = phrase(
                "record-illegal-move", hand=number, move=count, seat=made.seat, why=refusal.why
            )
            raise BadRecord(why) from None
        yield Moment(hand, game, events)
    if hand.stopped:
        if game.phase == "game_over":
            raise BadRecord(phrase("record-stopped-after-end", hand=number))
        game, events = stop(game, hand.stopped)
        yield Moment(hand, game, events)
    if game.score is None:
        raise BadRecord(phrase("record-hand-unfinished", hand=number, move=len(hand.moves)))
    for field, played in asdict(game.score).items():
        if played == getattr(hand.score, field):
            continue
        if field == "tallies":
            raise BadRecord(phrase("record-wrong-tallies", hand=number))
        right = str(list(played or ()))
        raise BadRecord(phrase("record-wrong-score", hand=number, field=field, right=right))
