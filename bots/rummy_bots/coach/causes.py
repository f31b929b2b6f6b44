"""Why one way to play a turn is better than another, in things that the player can see or count."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from rummy_bots.coach.odds import how_often
from rummy_bots.coach.outlook import GOOD_ODDS, Haul, Outlook, Tabling, cards_of, hauls, points_in
from rummy_bots.planning import lay_off_cards
from rummy_engine.cards import JOKER, Card, Cards, by_suit, in_hand
from rummy_engine.moves import Draw
from rummy_engine.numbering import by_seat
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.rules import side_of
from rummy_engine.scoring import held_points
from rummy_engine.views import Exhibit

# Past these, a cause gives a count, so that it can be read on a phone.
_MOST_PLAYS_NAMED, MOST_CARDS_NAMED = 2, 6
# A risk that is rarer is not worth a sentence, unless cards are held back.
_WORTH_A_WARNING = 1 / 12
_MUCH_SAFER = 0.12
_A_MOUTHFUL = 3  # points; fewer explain nothing
# Rough points, which only decide which of several true causes is told.
_AN_UNSEEN_CARD, _A_LOST_DISCARD, _GOING_OUT = 2, 30, 100


class Cause(Struct, frozen=True):
    """`kind` gives a lesson its title."""

    kind: str
    said: Phrase
    exhibits: tuple[Exhibit, ...] = ()
    weight: float = 0


def sentences(*said: Phrase | None) -> Phrase:
    return reduce(lambda a, b: phrase("coach-sentences", first=a, rest=b), filter(None, said))


def cause_for(better: Outlook, worse: Outlook) -> Cause | None:
    """The weightiest. None if the difference lies in nothing that can be named."""
    if better.haul and worse.haul and len(better.haul.taken) < len(worse.haul.taken):
        return _for_leaving_some(better, better.haul, worse.haul)
    if better.haul:
        return for_taking(better)
    if worse.haul:
        return against_taking(better, worse.haul)
    return max(_in_play(better, worse), key=lambda cause: cause.weight, default=None)


def _for_leaving_some(better: Outlook, less: Haul, more: Haul) -> Cause | None:
    """For a take that is shallower than another."""
    later = next((dig for dig in better.digs if dig.taken[0] == more.taken[0]), None)
    if later and better.is_likely_to_keep(later):
        return _waiting(better, later)
    less_risk, more_risk = (held_points(haul.spare, better.rules) for haul in (less, more))
    return against_taking(better, more) if more_risk - less_risk > more.gain - less.gain else None


def _waiting(turn: Outlook, dig: Haul) -> Cause:
    said = sentences(phrase("cause-can-wait", card=dig.taken[0]), _dig(turn, dig))
    return Cause("wait", said, _exhibits(turn, dig, "later"))


def for_taking(turn: Outlook) -> Cause | None:
    assert turn.haul
    haul, card = turn.haul, turn.haul.taken[0]
    if haul.tablings:
        makes = phrase("cause-makes", **_plays_and_points(haul.tablings))
        is_anyones = card in lay_off_cards(turn.rules, turn.view.game.melds)
        urgency = phrase("cause-anyones", card=card) if is_anyones else None
        said = sentences(makes, _spare_cards(turn, haul), urgency)
        return Cause("pile", said, _exhibits(turn, haul, "scores"))
    if card == JOKER:
        return Cause("keep", phrase("cause-joker"))
    if dig := next((dig for dig in turn.digs if card in dig.played), None):
        return digging(turn, dig)
    thirds = turn.thirds(card)
    return _worth_keeping(turn, card, thirds) if len(thirds) > 1 else None


def against_taking(turn: Outlook, haul: Haul | None) -> Cause | None:
    """`haul` is the take that is passed up. With none, there is none that scores."""
    if not haul:
        return Cause("draw", sentences(phrase("cause-pile-no-use"), _good_draws(turn)))
    if not haul.tablings:
        no_use = phrase("cause-card-no-use", card=haul.taken[0])
        return Cause("draw", sentences(no_use, _good_draws(turn)))
    card, spare = haul.taken[0], held_points(haul.spare, turn.rules)
    later = next((dig for dig in turn.digs if dig.taken == haul.taken), None)
    if later and isinstance(turn.first, Draw) and turn.is_likely_to_keep(later):
        return _waiting(turn, later)
    take = {"count": len(haul.taken), "card": card, **_plays_and_points(haul.tablings)}
    makes = phrase("cause-take-would-make", **take)
    if haul.spare:
        but = phrase("cause-but-spare", count=len(haul.spare), points=spare)
        return Cause("spare", sentences(makes, but), _exhibits(turn, haul, "scores"))
    if good_draws := _good_draws(turn):
        return Cause("draw", sentences(makes, good_draws), _exhibits(turn, haul, "scores"))
    return None


def best_take(turn: Outlook) -> Haul | None:
    """That a turn which begins with a draw passes up."""
    found = hauls(turn.end, turn.pile, is_covered=False)
    return turn.best_of(found) if found else None


def _good_draws(turn: Outlook) -> Phrase | None:
    if not isinstance(turn.first, Draw):
        return None
    good = {it for it in set(turn.unseen) if not turn.end.taking((it,), by_call=True).is_dead_end()}
    count = sum(card in good for card in turn.unseen)
    return phrase("cause-good-draws", count=count, unseen=len(turn.unseen)) if count else None


def _in_play(better: Outlook, worse: Outlook) -> Iterator[Cause]:
    if better.goes_out and not worse.goes_out:
        kept = _at_risk(worse, worse.end.hand)
        said = sentences(phrase("cause-goes-out"), risk(worse, always=True))
        yield Cause("go_out", said, (*_shown(better.tablings, "scores"), kept), _GOING_OUT)
    elif worse.goes_out and (rival := _rival_about_to_win(worse)):
        yield Cause("stay_in", rival, weight=_GOING_OUT)
    yield from _feeding(better, worse)
    yield from _digging(better, worse)
    yield from _scoring(better, worse)
    if not worse.goes_out:
        yield from _holding(better, worse)
    if better.discard and worse.discard and set(better.tablings) == set(worse.tablings):
        yield from _discarding(better, worse)


def _rival_about_to_win(out: Outlook) -> Phrase | None:
    """Going out would end the game, by the totals and the table, with another side ahead."""
    game, rules = out.view.game, out.rules
    seats = len(game.hand_sizes)
    sides = {seat: side_of(rules, seats, seat) for seat in (out.view.you.seat, *out.opponents)}
    tabled: Counter[int] = Counter()
    for seat, points in by_seat(game.table_points):
        tabled[side_of(rules, seats, seat)] += points
    totals = {seat: game.totals[seat] + tabled[side] for seat, side in sides.items()}
    own = totals.pop(out.view.you.seat) + points_in(out.tablings)
    leader = max(totals, key=totals.__getitem__)
    is_last = game.hand >= rules.hands if rules.hands else totals[leader] >= rules.target
    if not is_last or totals[leader] <= own:
        return None
    return phrase("cause-behind", name=out.names[leader], theirs=totals[leader], yours=own)


def _feeding(better: Outlook, worse: Outlook) -> Iterator[Cause]:
    for seat, gift in worse.gifts.items():
        anyway = better.gifts.get(seat, ())
        extra = [tabling for tabling in gift if tabling not in anyway]
        is_by_discard = worse.discard in cards_of(extra) and worse.discard != better.discard
        food = worse.pile[-1:] if is_by_discard else tabled_by(worse, better)
        if (more := points_in(gift) - points_in(anyway)) >= _A_MOUTHFUL and food:
            name = worse.names[seat]
            seen = tuple((Counter(cards_of(extra)) & worse.seen_taken_by(seat)).elements())
            said = sentences(
                phrase("cause-feeds", cards=food, name=name, **_plays_and_points(extra)),
                phrase("cause-seen-taken", name=name, cards=seen) if seen else None,
            )
            yield Cause("fed", said, _shown(extra, "feeds", food), more)


def _digging(better: Outlook, worse: Outlook) -> Iterator[Cause]:
    if better.plant and better.is_planting and better.discard in tabled_by(worse, better):
        yield replace(digging(better, better.plant), weight=better.plant.gain)
    elif better.digs:
        dig = better.best_of(better.digs)
        anyway = max([0, *map(worse.worth, worse.digs)])
        if (more := better.worth(dig) - anyway) > 1 and better.is_likely_to_keep(dig):
            yield replace(digging(better, dig), weight=more * GOOD_ODDS)


def digging(turn: Outlook, dig: Haul) -> Cause:
    kind = "plant" if turn.plant and turn.discard in dig.played else "dig"
    return Cause(kind, _dig(turn, dig), _exhibits(turn, dig, "later"))


def _dig(turn: Outlook, dig: Haul) -> Phrase:
    return sentences(
        phrase("cause-dig", card=dig.taken[0], **_plays_and_points(dig.tablings)),
        phrase("cause-still-there", odds=how_often(turn.chance_of_digging(dig))),
    )


def _scoring(better: Outlook, worse: Outlook) -> Iterator[Cause]:
    if (more := points_in(better.tablings) - points_in(worse.tablings)) > 0:
        extra = [tabling for tabling in better.tablings if tabling not in worse.tablings]
        left = tabled_by(better, worse)
        said = phrase("cause-scores-more", points=more)
        if left and not Counter(left) - Counter(worse.end.hand):
            said = sentences(said, risk(worse, left, always=True))
        # Points that are kept for later are lost only if the hand ends first, and then twice over.
        lost = (
            1 if worse.discard in left or not left else 2 * (worse.odds.ends if worse.odds else 0)
        )
        yield Cause("put_down", said, _shown(extra, "scores"), more * lost)


def _holding(better: Outlook, worse: Outlook) -> Iterator[Cause]:
    if not (better.held_back and tabled_by(worse, better)):
        return
    fits, fits_anyway = (lay_off_cards(it.rules, it.end.melds) for it in (worse, better))
    opened = tuple(sorted((fits - fits_anyway) & better.elsewhere, key=by_suit))
    can_plant = better.pile_will_last and any(tabling.is_new for tabling in better.held_back)
    if opened or can_plant:
        said = sentences(
            phrase("cause-opens", cards=opened) if opened else None,
            phrase("cause-plant-later") if can_plant else None,
        )
        exhibits = _at_risk(better, better.held_cards), Exhibit("opened", opened)
        yield Cause("hold", said, exhibits[: 1 + bool(opened)], _AN_UNSEEN_CARD * (1 + len(opened)))


def _discarding(better: Outlook, worse: Outlook) -> Iterator[Cause]:
    good, bad = better.discard, worse.discard
    assert good
    assert bad
    if bad in better.end.hand:
        if bad == JOKER:
            yield Cause("keep", phrase("cause-joker"), (Exhibit("wanted", (bad,)),), _GOING_OUT)
        thirds = better.thirds(bad)
        if (more := len(thirds) - len(worse.thirds(good))) > 0:
            yield replace(_worth_keeping(better, bad, thirds), weight=_AN_UNSEEN_CARD * more)
    safe, risky = better.chance_of_losing_discard, worse.chance_of_losing_discard
    if safe is None or risky is None or not worse.odds:
        return
    if is_safer(better, worse):
        ways, other_ways = better.ways_to_meld(good), worse.ways_to_meld(bad)
        fewer = phrase("cause-fewer-pairs", count=ways, other_count=other_ways)
        odds = {"odds": how_often(safe), "other_odds": how_often(risky)}
        safer = phrase("cause-safer", card=good, other_card=bad, **odds)
        said = sentences(safer, fewer if ways < other_ways else None)
        exhibits = Exhibit("risky", (bad,)), Exhibit("safer", (good,))
        yield Cause("safer", said, exhibits, _A_LOST_DISCARD * (risky - safe))
    dearer = held_points([good], better.rules) - held_points([bad], better.rules)
    if dearer > 0 and good in worse.end.hand and (warning := risk(worse, (good,))):
        yield Cause("dear", warning, (_at_risk(worse, (good,)),), 2 * dearer * worse.odds.ends)


def is_safer(one: Outlook, other: Outlook) -> bool:
    """Its discard, and by enough to show in rounded odds."""
    safe, risky = one.chance_of_losing_discard or 0, other.chance_of_losing_discard or 0
    return risky > safe + _MUCH_SAFER and how_often(risky) != how_often(safe)


def _worth_keeping(turn: Outlook, card: Card, thirds: Cards) -> Cause:
    partners = turn.partners(card)
    said = phrase("cause-pairs", card=card, cards=partners, count=len(thirds))
    pair = Exhibit("pair", tuple(sorted((card, *partners), key=by_suit)), (card,))
    return Cause("keep", said, (pair, Exhibit("wanted", tuple(dict.fromkeys(thirds)))))


def risk(turn: Outlook, cards: Cards = (), *, always: bool = False) -> Phrase | None:
    """Of being caught with these cards, or with all that the turn keeps."""
    if not turn.odds or not (always or turn.odds.ends >= _WORTH_A_WARNING):
        return None
    points = held_points(cards, turn.rules)
    if turn.odds.ends < _WORTH_A_WARNING:
        return ending(turn)
    if 0 < len(cards) <= MOST_CARDS_NAMED:
        return sentences(ending(turn), phrase("cause-caught-with", cards=cards, points=points))
    points = held_points(turn.end.hand, turn.rules)
    return sentences(ending(turn), phrase("cause-caught", points=points))


def ending(turn: Outlook) -> Phrase:
    assert turn.odds
    by_stock = turn.view.game.stock < len(turn.view.game.hand_sizes)
    key = "cause-hand-ends" if by_stock else "cause-someone-goes-out"
    return phrase(key, odds=how_often(turn.odds.ends))


def tabled_by(one: Outlook, other: Outlook) -> Cards:
    """And not by the other."""
    return tuple((Counter(cards_of(one.tablings)) - Counter(cards_of(other.tablings))).elements())


def _spare_cards(turn: Outlook, haul: Haul) -> Phrase | None:
    if turn.goes_out or not haul.spare:
        return None
    return phrase("cause-spare", count=len(haul.spare), points=held_points(haul.spare, turn.rules))


def named(tablings: Sequence[Tabling]) -> tuple[Phrase, ...]:
    melds = [phrase("coach-meld", cards=it.cards) for it in tablings if it.is_new]
    if len(melds) > _MOST_PLAYS_NAMED:
        melds = [phrase("coach-melds", count=len(melds))]
    if laid_off := tuple(card for it in tablings if not it.is_new for card in it.cards):
        melds.append(phrase("coach-lay-off", cards=laid_off))
    return tuple(melds)


def _plays_and_points(tablings: Sequence[Tabling]) -> dict[str, object]:
    return {"plays": named(tablings), "points": points_in(tablings)}


def _exhibits(turn: Outlook, haul: Haul, kind: str) -> tuple[Exhibit, ...]:
    shown = _shown(haul.tablings, kind, haul.taken)
    is_at_risk = haul.spare and kind == "scores" and not turn.goes_out
    return (*shown, _at_risk(turn, haul.spare)) if is_at_risk else shown


def _shown(tablings: Iterable[Tabling], kind: str, marked: Cards = ()) -> tuple[Exhibit, ...]:
    return tuple(
        Exhibit(kind, it.cards, tuple(c for c in it.cards if in_hand(c) in marked), it.points)
        for it in tablings
    )


def _at_risk(turn: Outlook, cards: Cards) -> Exhibit:
    return Exhibit("at_risk", cards, points=held_points(cards, turn.rules))
