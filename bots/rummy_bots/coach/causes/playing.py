"""Causes for what is put down, held back and thrown."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from rummy_bots.coach.causes.telling import (
    Cause,
    at_risk,
    digging,
    plays_and_points,
    risk,
    sentences,
    shown,
    worth_keeping,
)
from rummy_bots.coach.odds import how_often
from rummy_bots.coach.outlook import GOOD_ODDS, Outlook, Tabling, cards_of, points_in
from rummy_bots.planning import lay_off_cards
from rummy_engine.cards import JOKER, Cards, by_suit
from rummy_engine.numbering import by_seat
from rummy_engine.phrases import Phrase, phrase
from rummy_engine.rules import side_of
from rummy_engine.scoring import held_points
from rummy_engine.views import Exhibit

_MUCH_SAFER = 0.12
_FEWEST_POINTS = 3  # a smaller difference explains nothing
# Rough points, which only decide which of several true causes is told.
_AN_UNSEEN_CARD, _A_LOST_DISCARD, _GOING_OUT = 2, 30, 100


def causes_in_play(better: Outlook, worse: Outlook) -> Iterator[Cause]:
    if better.goes_out and not worse.goes_out:
        kept = at_risk(worse, worse.end.hand)
        how = phrase("cause-makes", **plays_and_points(better.tablings))
        said = sentences(how, phrase("cause-goes-out"), risk(worse, always=True))
        yield Cause("go_out", said, (*shown(better.tablings, "scores"), kept), _GOING_OUT)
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
        if (more := points_in(gift) - points_in(anyway)) >= _FEWEST_POINTS and food:
            name = worse.names[seat]
            seen = tuple((Counter(cards_of(extra)) & worse.seen_taken_by(seat)).elements())
            said = sentences(
                phrase("cause-feeds", cards=food, name=name, **plays_and_points(extra)),
                phrase("cause-seen-taken", name=name, cards=seen) if seen else None,
            )
            yield Cause("fed", said, shown(extra, "feeds", food), more)


def _digging(better: Outlook, worse: Outlook) -> Iterator[Cause]:
    if better.plant and better.is_planting and better.discard in tabled_by(worse, better):
        yield replace(digging(better, better.plant), weight=better.plant.gain)
    elif better.digs:
        dig = better.best_of(better.digs)
        anyway = max([0, *map(worse.worth, worse.digs)])
        if (more := better.worth(dig) - anyway) > 1 and better.is_likely_to_keep(dig):
            yield replace(digging(better, dig), weight=more * GOOD_ODDS)


def _scoring(better: Outlook, worse: Outlook) -> Iterator[Cause]:
    if (more := points_in(better.tablings) - points_in(worse.tablings)) > 0:
        extra = tablings_apart(better, worse)
        left = tabled_by(better, worse)
        said = phrase("cause-scores-more", points=more)
        if left and not Counter(left) - Counter(worse.end.hand):
            said = sentences(said, risk(worse, left, always=True))
        # Points that are kept for later are lost only if the hand ends first, and then twice over.
        is_kept = left and worse.discard not in left
        lost = 2 * worse.odds.ends if is_kept and worse.odds else 1
        yield Cause("put_down", said, shown(extra, "scores"), more * lost)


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
        exhibits = at_risk(better, better.held_cards), Exhibit("opened", opened)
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
            yield replace(worth_keeping(better, bad, thirds), weight=_AN_UNSEEN_CARD * more)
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
    if dearer >= _FEWEST_POINTS and good in worse.end.hand and (warning := risk(worse, (good,))):
        yield Cause("dear", warning, (at_risk(worse, (good,)),), 2 * dearer * worse.odds.ends)


def is_safer(one: Outlook, other: Outlook) -> bool:
    """Its discard, and by enough to show in rounded odds."""
    safe, risky = one.chance_of_losing_discard or 0, other.chance_of_losing_discard or 0
    return risky > safe + _MUCH_SAFER and how_often(risky) != how_often(safe)


def tabled_by(one: Outlook, other: Outlook) -> Cards:
    """And not by the other."""
    return tuple((Counter(cards_of(one.tablings)) - Counter(cards_of(other.tablings))).elements())


def tablings_apart(one: Outlook, other: Outlook) -> list[Tabling]:
    """Those of the one that the other does not have."""
    return [tabling for tabling in one.tablings if tabling not in other.tablings]
