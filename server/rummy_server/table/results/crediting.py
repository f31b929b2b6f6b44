"""What counts in a person's own figures. Nothing else decides that.

A credit is stored with the table, in the write that earns it, and is owed until the room's outbox
has carried it to the person. Any but a day's deal comes of hands that `count_score` accepts.
"""

from collections.abc import Set
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from rummy_bots.levels import LEVELS
from rummy_engine.numbering import Seat, all_seats
from rummy_engine.scoring import Score
from rummy_protocol.limits import MAX_OWED_CREDITS, MAX_UNREVIEWED_HANDS
from rummy_server.table.model import Table
from rummy_server.table.players import Credit, GamePlayed, OwnHands, Player
from rummy_server.table.results.shares import credited_with
from rummy_server.table.results.standings import best_of
from rummy_server.table.state import Draft


def level_above(level: str) -> str | None:
    return dict(pairwise(LEVELS)).get(level)


def note_opposition(draft: Draft, *also: str) -> None:
    """After a deal, and after anything that may have changed a bot's level, if only for a move.

    A game counts as one against people if it had two, and otherwise under its weakest level.
    """
    table, game = draft.table, draft.room.game
    if game is None or game.phase == "game_over":
        return
    seen = {table.opposition, *also, *(player.bot for _, player in table.players())}
    dealt_to = {share.player for share in table.shares}
    if sum(1 for player in table.everyone() if player.id in dealt_to and not player.bot) > 1:
        seen.add("people")
    first = next((kind for kind in ("people", *LEVELS) if kind in seen), None)
    draft.arrange(replace(table, opposition=first))


def note_help(draft: Draft, seat: Seat) -> None:
    """Before a bot moves in this seat."""
    if (player := draft.table.player(seat)).is_person and not player.was_helped:
        draft.arrange(draft.table.with_player_changed(seat, was_helped=True))


def count_score(draft: Draft, score: Score) -> None:
    """Of a hand that was played to its end. So a game that is cut short counts for nobody."""
    table = draft.table
    for seat, player in table.people():
        if not player.was_helped:
            unreviewed = (*player.unreviewed, (draft.room.hands_shelved, seat))
            table = table.with_player_changed(
                seat,
                own_hands=_with_hand(player.own_hands, score.hand_scores[seat]),
                unreviewed=unreviewed[-MAX_UNREVIEWED_HANDS:],
            )
    if score.winners and (opposition := table.opposition):
        credited = [credited_with(table, seat) for seat in all_seats(len(table.seats))]
        winners = [credited[seat] for seat in score.winners]
        for player in dict.fromkeys(credited):
            if 2 * player.own_hands.count >= draft.game.hand:
                game = GamePlayed(opposition, player in winners, player.own_hands)
                table = _owing(table, player, game=game)
                if game.is_won and opposition in LEVELS:
                    table = replace(table, beaten=opposition)
    draft.arrange(table)


def count_daily_deal(draft: Draft, score: Score) -> None:
    """The person knows which table had their first try, and takes no other's."""
    table = draft.table
    if table.practice and table.practice.kind == "today":
        for seat, player in table.people():
            draft.arrange(_owing(table, player, daily_points=score.hand_scores[seat]))


def count_review(draft: Draft, token_hash: str | None, place: int, seat: Seat, lost: int) -> None:
    """`place` is the hand's among all the room's. It counts if it was the asker's own, and once."""
    player = draft.table.holder_of(token_hash)
    if isinstance(player, Player) and (place, seat) in player.unreviewed:
        rest = tuple(hand for hand in player.unreviewed if hand != (place, seat))
        table = draft.table.with_changed(player.id, unreviewed=rest)
        draft.arrange(_owing(table, player, lost=lost))


def strike_off(draft: Draft, numbers: Set[int]) -> None:
    owed = tuple(credit for credit in draft.table.owed if credit.number not in numbers)
    draft.arrange(replace(draft.table, owed=owed))


def _with_hand(hands: OwnHands, points: int) -> OwnHands:
    return OwnHands(hands.count + 1, hands.points + points, best_of(hands.best, points))


def _owing(table: Table, player: Player, **earned: Any) -> Table:
    if not player.person:
        return table
    credit = Credit(table.last_credit + 1, player.person, **earned)
    return replace(table, owed=(*table.owed, credit)[-MAX_OWED_CREDITS:], last_credit=credit.number)
