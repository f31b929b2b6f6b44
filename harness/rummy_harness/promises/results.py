"""A seat's result is that of whoever was dealt most of its hands, on every screen and for good."""

from collections import Counter
from dataclasses import dataclass

from rummy_harness.promises.model import MEETINGS, Promise


@dataclass
class Result:
    players: list  # by seat, whom it counts for; None for a bot
    names: list
    totals: list
    winners: list
    season: int


class Results(Promise):
    def __init__(self, model):
        super().__init__(model)
        self.hands = []  # for each of this game's, the seats as it was dealt
        self.results = {}  # by game
        self.labels = {}  # each player's name and label, when last seen

    def on_change(self, before, after):
        game, number = after.game, after.room["games"]
        if not game:
            self.hands = []
        elif len(self.hands) < game["hand"]:
            self.hands += [after.seats] * (game["hand"] - len(self.hands))
        if after.phase == "game_over" and game["winners"]:
            counts_for = after.room["counts_for"]
            if number not in self.results:
                players = [self._most_dealt(seat, after) for seat in range(len(after.seats))]
                names, season = [each["name"] for each in counts_for], after.room["season"]
                result = Result(players, names, game["totals"], game["winners"], season)
                self.results[number] = result
            self._check_screen(number, counts_for)
        for id, player in after.people.items():
            self._check_label(id, player["label"], player["name"])

    def _most_dealt(self, seat, view):
        one, holder = self.model.one, self.model.one(view.id_at(seat))
        dealt = [one(seats[seat]["id"]) for seats in self.hands]
        most = max(reversed(dealt), key=lambda player: (dealt.count(player), player == holder))
        if set(dealt) != {holder}:
            MEETINGS["a result of a seat that changed hands"] += 1
        if most != holder:
            MEETINGS["a result for someone not in the seat"] += 1
        return None if self.hands[dealt.index(most)][seat]["bot"] else most

    def _check_label(self, id, label, name):
        was = self.labels.get(id)
        assert was != (name, name) or label == name, "someone has been numbered after another"
        self.labels[id] = name, label

    def on_request(self, tab, kind, fields):
        if kind == "rename":
            self.labels.pop(tab.player, None)

    def on_frame(self, tab, frame):
        match frame["type"]:
            case "games":
                listed = {game["game"]: game for game in frame["games"] if game["winners"]}
                assert listed.keys() == self.results.keys()
                for number, result in self.results.items():
                    game = listed[number]
                    assert (game["totals"], game["winners"]) == (result.totals, result.winners)
                    assert game["players"] == result.names
                    self._check_players(number, game["people"])
                    self._check_screen(number, game["counts_for"])
            case "sheet" | "recap" if frame["game"] in self.results:
                self._check_screen(frame["game"], frame["counts_for"])
            case "standings":
                self._check_standings(frame)

    def _check_screen(self, game, counts_for):
        self._check_players(game, [each["player"] for each in counts_for])
        names = [each["name"] for each in counts_for]
        assert names == self.results[game].names, "a finished result names someone else"

    def _check_players(self, game, players):
        one = self.model.one
        expected = list(map(one, self.results[game].players))
        assert list(map(one, players)) == expected, "a result counts for the wrong player"

    def _check_standings(self, standings):
        model, rows = self.model, standings["rows"]
        expected, shown = Counter(), Counter()
        for result in self.results.values():
            for seat, player in enumerate(map(model.one, result.players)):
                if player and (standings["all_time"] or result.season == standings["season"]):
                    expected[player, "games"] += 1
                    expected[player, "wins"] += seat in result.winners
                    expected[player, "points"] += result.totals[seat]
        for row in rows:
            for figure in ("games", "wins", "points"):
                shown[model.one(row["player"]), figure] += row[figure]
            if row["player"] in self.labels.keys() - model.view.people.keys():
                self._check_label(row["player"], row["name"], self.labels[row["player"]][0])
        assert shown == expected, f"the standings have {shown}, and the results {expected}"
        assert len({row["name"] for row in rows}) == len(rows), "two rows have one name"

        players = {row["player"] for row in rows}
        for person in model.names.keys() - model.forgotten:
            if len(theirs := players & model.players_of(person)) > 1 and not model.sublenders:
                assert theirs <= {*model.view.seat_of, *model.lenders}, "one person has two rows"
