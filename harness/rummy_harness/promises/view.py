"""A table as a watcher is shown it."""

_MOVES = {"drew", "took", "melded", "laid_off", "discarded"}


class View:
    def __init__(self, state):
        self.room, self.game = state["room"], state["game"]
        self.events, self.notices = state["events"], state["notices"]
        self.seats, self.is_slow = self.room["seats"], self.room["slow"]
        self.seat_of = {p["id"]: seat for seat, p in enumerate(self.seats) if p and not p["bot"]}
        seated = [self.seats[seat] for seat in self.seat_of.values()]
        self.people = {player["id"]: player for player in seated + self.room["unseated"]}
        self.stayers = {id for id, player in self.people.items() if not player.get("left")}
        self.borrowers = {id for id, player in self.people.items() if player.get("borrowed_from")}
        self.connected = {id for id, player in self.people.items() if player["connected"]}
        self.connected |= {p["id"] for p in self.room["promised"] if p["kind"] == "returned"}
        self.claims = {claim["id"]: "asked" for claim in self.room["claims"]}
        self.claims |= {
            p["id"]: "allowed" for p in self.room["promised"] if p["kind"] != "returned"
        }
        self.phase = self.game["phase"] if self.game else "lobby"
        self.is_in_play = self.phase in ("draw", "play")
        self.hand = self.game and (self.room["games"], self.game["hand"])

    @property
    def mover(self):
        """The person whose turn it is, unless a bot plays for them."""
        player = self.seats[self.game["turn"]] if self.is_in_play else None
        return player["id"] if player and not (player["bot"] or player["covered"]) else None

    @property
    def seats_that_moved(self):
        return {event["seat"] for event in self.events if event["type"] in _MOVES}

    def seats_noticed(self, *kinds):
        return [notice["seat"] for notice in self.notices if notice["kind"] in kinds]

    def seats_reclaimed(self, before):
        """By a claimant. A borrower who is confirmed as the owner brings the same notice."""
        confirmed = before.borrowers - self.borrowers
        return [s for s in self.seats_noticed("reclaimed") if self.id_at(s) not in confirmed]

    def id_at(self, seat):
        return self.seats[seat] and self.seats[seat]["id"]

    def __str__(self):
        def described(player):
            marks = [mark for mark in ("bot", "left", "borrowed_from") if player.get(mark)]
            return " ".join([str(player["id"]), player["label"], *marks])

        seats = [player and described(player) for player in self.seats]
        stage = f"hand {self.hand}" if self.is_in_play else self.phase
        return (
            f"{'slow' if self.is_slow else 'live'}, {stage}, host {self.room['host_player']},"
            f" seats {seats}, unseated {list(map(described, self.room['unseated']))}"
        )
