"""Counting each game for someone, and the standings that come of it.

The counts are kept with the players, and change in the write that ends the game. So a game counts
once whatever crashes, and the standings cost the same however many games there have been.
"""

from msgspec.structs import replace

from rummy_engine.numbering import all_seats
from rummy_engine.scoring import Score
from rummy_protocol.replies import Standing, Standings
from rummy_server.table.faces import faces_by_id
from rummy_server.table.model import Table
from rummy_server.table.players import Player, Results
from rummy_server.table.results.shares import credited_with
from rummy_server.table.state import Draft


def with_hand_counted(table: Table, score: Score) -> Table:
    for seat, player in table.people():
        best = best_of(player.best_hand, score.hand_scores[seat])
        table = table.with_player_changed(seat, best_hand=best)
    return table


def with_game_counted(table: Table, score: Score) -> Table:
    if not score.winners:
        return table  # it was abandoned
    for seat in all_seats(len(table.seats)):
        player = credited_with(table, seat)
        game = Results(1, seat in score.winners, score.totals[seat], player.best_hand)
        table = table.with_changed(
            player.id, season=added(player.season, game), all_time=added(player.all_time, game)
        )
    finishers = [player for player in table.everyone() if player.all_time.games and not player.bot]
    return replace(table, is_standing=table.is_standing or len(finishers) > 1)


def begin_season(draft: Draft, date: float) -> None:
    """One in which nothing has counted goes on, so that a repeat of the request does no harm."""
    table = draft.table
    if any(player.season.games for player in table.everyone()):
        table = table.with_each(lambda player: replace(player, season=Results()))
        draft.arrange(replace(table, season=table.season + 1, season_began_at=int(date)))


def standings(table: Table, *, all_time: bool) -> Standings:
    """Of the table's people, and of those who have gone but have results. Bots have no row."""
    labels, members = table.labels_by_id(), table.members()
    faces, rows = faces_by_id(table), []
    for player in table.everyone():
        results = player.all_time if all_time else player.season
        if not player.bot and (results.games or player in members):
            rows.append(_row(player, labels[player.id], faces[player.id], results))
    rows.sort(key=lambda row: (not row.games, -row.wins, -row.points, row.player))
    return Standings(tuple(rows), all_time, table.season, table.season_began_at)


def _row(player: Player, label: str, face: str, results: Results) -> Standing:
    return Standing(
        player=player.id,
        name=label,
        face=face,
        games=results.games,
        wins=results.wins,
        points=results.points,
        best_hand=results.best_hand,
    )


def added(earlier: Results, later: Results) -> Results:
    return Results(
        games=earlier.games + later.games,
        wins=earlier.wins + later.wins,
        points=earlier.points + later.points,
        best_hand=best_of(earlier.best_hand, later.best_hand),
    )


def best_of(*scores: int | None) -> int | None:
    return max((score for score in scores if score is not None), default=None)
