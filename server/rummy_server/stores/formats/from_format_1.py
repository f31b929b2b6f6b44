"""From format 1, in which a room was one log of all that ever happened, to format 2.

An entry was `{"v": 1, "at": TIME, "facts": [...]}`. Every change to the table stored all of it,
ahead of the entry's other facts. No game is played here, so no later engine can change a result.
"""

from collections import Counter, defaultdict
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rummy_server.stores.formats import format_2 as new
from rummy_server.stores.interface import Contents, Shelves

Json = dict[str, Any]

_MOVES = {
    "draw": new.Draw,
    "take": new.Take,
    "pass": new.Pass,
    "meld": new.NewMeld,
    "lay_off": new.LayOff,
    "discard": new.Discard,
    "swap": new.Swap,
    "call": new.Call,
    "undo": new.Undo,
}


class _Entry(Struct, forbid_unknown_fields=True):
    v: int
    at: int
    facts: list[Json]


def upgrade(log: list[bytes]) -> Contents:
    room = _Room()
    for body in log:
        entry = msgspec.json.decode(body, type=_Entry)
        if entry.v != 1:
            raise ValueError("it is not in format 1")
        room.at = entry.at
        for fact in entry.facts:
            room.take_in(fact)
    return Contents([new.CHECKPOINT.write(room.checkpoint())], room.shelves)


class _Room:
    """A room as far as its log has been read."""

    def __init__(self) -> None:
        self.at = 0
        self.shelves: Shelves = {"hands": [], "results": [], "games": []}
        self._table: Json = {}
        self._dealt: new.Hand | None = None
        self._moves: list[new.Move] = []
        self._result: new.Result | None = None
        self._dealt_at: dict[int, int] = {}
        self._hands: Counter[int] = Counter()
        self._best_hands: dict[int, int] = {}
        self._results: defaultdict[int, new.Results] = defaultdict(new.Results)
        self._players: dict[int, Json] = {}  # all who ever played

    def take_in(self, fact: Json) -> None:
        match fact["fact"]:
            case "arranged":
                self._table = fact["table"]
                self._know_people_again()
            case "dealt":
                self._shelve_hand()
                self._dealt = _hand(fact["deal"], fact["proof"])
                for seat, player in enumerate(self._table["seats"]):
                    self._dealt_at[player["id"]] = seat
                    self._hands[player["id"]] += 1
                    self._players[player["id"]] = player
            case "moved":
                self._moves.append(_move(fact["seat"], fact["move"]))
            case "timed_out":
                self._moves.append(new.TimedOut(fact["seat"]))
            case "ended":
                self._dealt = replace(self._hand(), stopped=fact["how"])
            case "scored":
                self._score(_result(fact["score"], _labels(self._table["seats"])))
            case "cleared":
                self._shelve_hand()
                self._hands.clear()
                self._best_hands.clear()
            case unknown:
                raise ValueError(f"format 1 has no fact {unknown}")

    def checkpoint(self) -> new.Checkpoint:
        table = dict(self._table)
        del table["changes"]  # the room's allowance, where now each player has their own
        # While someone stood in, they were the `host`.
        if (owner := table.pop("absent_host")) and owner != table["host"]:
            table.update(host=owner, stand_in=table["host"])
        seated = {player["id"] for player in table["seats"] if player}
        people = {id: player for id, player in self._players.items() if not player.get("bot")}
        finishers = [id for id in people if self._results[id].games]
        table["is_standing"] = len(finishers) > 1
        table["seats"] = [player and self._upgraded(player) for player in table["seats"]]
        table["aside"] = [
            self._upgraded(
                {"id": id, "name": player["name"], "bot": player.get("bot"), "removed": True}
            )
            for id, player in self._players.items()
            if id not in seated and (id in finishers or self._hands[id])
        ]
        hand, shelved = self._dealt and self._hand(), len(self.shelves["hands"])
        return new.Checkpoint(
            self.at, msgspec.convert(table, new.Table), shelved, hand, self._result
        )

    def _know_people_again(self) -> None:
        """Whoever left and joined again got a new id. As now, their name brings their results."""
        seated = {player["id"]: player for player in self._table["seats"] if player}
        gone = {
            player["name"].casefold(): id
            for id, player in self._players.items()
            if not (id in seated or self._hands[id] or player.get("bot"))
        }
        for id, player in seated.items():
            is_newcomer = id not in self._players and not player.get("bot")
            if is_newcomer and (was := gone.pop(player["name"].casefold(), None)):
                del self._players[was]
                self._players[id], self._results[id] = player, self._results.pop(was, new.Results())

    def _upgraded(self, old: Json) -> Json:
        player, id = dict(old), old["id"]
        ticket = player.pop("ticket", None)
        player.pop("wins", None)  # they are counted again, with the rest of the results
        results = msgspec.to_builtins(self._results[id])
        return player | {
            "tickets": [ticket] if ticket else [],
            "has_own_level": player.get("bot") not in (None, self._table["filler"]),
            "season": results,
            "all_time": results,
            "dealt_at": self._dealt_at.get(id),
            "hands": self._hands[id],
            "best_hand": self._best_hands.get(id),
        }

    def _hand(self) -> new.Hand:
        assert self._dealt
        return replace(self._dealt, moves=tuple(self._moves))

    def _score(self, result: new.Result) -> None:
        is_rescored, self._result = self._result is not None, result
        if not is_rescored and (any(result.hand_scores) or not self._hand().stopped):
            for player, score in zip(self._table["seats"], result.hand_scores, strict=True):
                self._best_hands[player["id"]] = max(
                    score, self._best_hands.get(player["id"], score)
                )
        if result.winners is not None:
            # In format 1 a game counted for whoever had the seat at its end.
            seats = self._table["seats"]
            for seat, player in enumerate(seats) if result.winners else ():
                self._players[player["id"]] = player
                self._count_game(player["id"], result.totals[seat], has_won=seat in result.winners)
            hand_count = self._hand().number
            summary = new.GameSummary(
                game=self._table["games"],
                rules=msgspec.convert(self._table["rules"], new.Rules),
                first_hand=len(self.shelves["hands"]) - (hand_count - 1),
                hand_count=hand_count,
                players=result.players,
                totals=result.totals,
                winners=result.winners,
                ended_at=self.at,
                people=tuple(None if player.get("bot") else player["id"] for player in seats),
            )
            self.shelves["games"].append(new.GAME_SUMMARY.write(summary))

    def _count_game(self, id: int, total: int, *, has_won: bool) -> None:
        was = self._results[id]
        hands = [score for score in (was.best_hand, self._best_hands.get(id)) if score is not None]
        self._results[id] = new.Results(
            was.games + 1, was.wins + has_won, was.points + total, max(hands, default=None)
        )

    def _shelve_hand(self) -> None:
        if self._result:
            self.shelves["hands"].append(new.HAND.write(self._hand()))
            self.shelves["results"].append(new.RESULT.write(self._result))
        self._dealt, self._moves, self._result = None, [], None


def _hand(deal: Json, proof: Json) -> new.Hand:
    return new.Hand(
        number=deal["hand"],
        step=deal["step"],
        dealer=deal["dealer"],
        earlier_totals=tuple(deal["totals"]),
        deck=" ".join(deal["deck"]),
        reshuffle=bytes(deal.get("reshuffle", ())),
        secret=bytes.fromhex(proof["secret"]),
        entropy=tuple(map(bytes.fromhex, proof["entropy"])),
        moves=(),
        stopped=None,
    )


def _move(seat: int, move: Json) -> new.Move:
    fields = {name: value for name, value in move.items() if name != "type"}
    if "cards" in fields:
        fields["cards"] = " ".join(fields["cards"])
    made: new.Move = _MOVES[move["type"]](seat, **fields)
    return made


def _result(score: Json, players: tuple[str, ...]) -> new.Result:
    tallies = tuple(
        new.Tally(**tally | {side: " ".join(tally[side]) for side in ("tabled", "held")})
        for tally in score["tallies"]
    )
    winners = None if score["winners"] is None else tuple(score["winners"])
    return new.Result(
        players, tallies, tuple(score["hand_scores"]), tuple(score["totals"]), winners
    )


def _labels(seats: list[Json]) -> tuple[str, ...]:
    """The names as format 1's records gave them: a later arrival of the same name is numbered."""
    labels: dict[int, str] = {}
    for player in sorted(seats, key=lambda player: player["id"]):
        label, number = player["name"], 1
        while label.casefold() in map(str.casefold, labels.values()):
            number += 1
            label = f"{player['name']} ({number})"
        labels[player["id"]] = label
    return tuple(labels[player["id"]] for player in seats)
