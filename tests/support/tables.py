"""Set a table in a line or two, and play at it through the API."""

from tests.support.client import Client

NAMES = ("Ana", "Ben", "Cai", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon", "Kit", "Lou", "Max")


class Phone:
    """One device at one session. Paths are under the session."""

    def __init__(self, client: Client, admitted):
        self.client = client.using(admitted["token"])
        self.admitted = admitted
        self.id = admitted["session"]["id"]
        self.device = admitted["device"]

    def send(self, method, path="", body=None, **options):
        return self.client.send(method, f"/sessions/{self.id}{path}", body, **options)

    def get(self, path=""):
        return self.send("GET", path).ok()

    def post(self, path, **body):
        return self.send("POST", path, body).ok()

    def put(self, path, **body):
        return self.send("PUT", path, body).ok()

    def patch(self, path, **body):
        return self.send("PATCH", path, body).ok()

    def refuses(self, request, body, code, rule=None, status=409):
        """The write is refused for this reason, and changes nothing."""
        before = self.get()
        problem = self.send(*request.split(" "), body).refused(status, code, rule)
        assert self.get() == before
        return problem

    @property
    def session(self):
        return self.get()

    def player(self, name):
        return next(player["id"] for player in self.session["players"] if player["name"] == name)

    def seat(self, name):
        return f"/players/{self.player(name)}/device"

    def name(self, id):
        return next((player["name"] for player in self.session["players"] if player["id"] == id), None)

    def change(self, name_now, **change):
        return self.patch(f"/players/{self.player(name_now)}", **change)

    def join(self, *seats):
        """Another phone, which claims these seats."""
        phone = type(self)(
            self.client, self.client.using(None).post("/joins", {"code": self.admitted["join_code"]})
        )
        for name in seats:
            phone.put(self.seat(name))
        return phone

    def through(self, client):
        """The same device, talking to another server."""
        return type(self)(client, self.admitted)

    def imported(self, client=None):
        """The host of a copy that was made by export and import, here or on the client's server."""
        client = client or self.client.using(None)
        return type(self)(client, client.post("/imports", self.get("/export")))

    def undo(self):
        return self.post("/undo")

    def redo(self):
        return self.post("/redo")

    def actions(self, kind):
        return [action for action in self.session["actions"] if action["kind"] == kind]

    def tap(self, action):
        return self.client.send(action["method"], action["path"], action["body"])

    def points(self):
        return {standing["name"]: standing["points"] for standing in self.get("/scores")["standings"]}

    def log(self):
        return [item["text"] for item in self.get("/log?limit=1000")["items"]]

    def last_announcement(self):
        return self.session["announcements"][-1]["text"]


class UnsolvedPhone(Phone):
    @property
    def chapter(self):
        return self.session["chapter"]

    @property
    def at(self):
        return f"/chapters/{self.chapter['number']}"

    def display(self, *counts):
        for count in counts:
            self.post(f"{self.at}/rounds", displayed=count)
        return self.chapter

    def leads(self, rounds):
        """Play empty rounds, and say who led each."""
        leads = []
        for _ in range(rounds):
            leads.append(self.name(self.chapter["lead"]))
            self.display(0)
        return leads

    def skip_to_answers(self):
        self.patch(self.at, phase="answering")
        return self

    def answer(self, team, question, text):
        return self.post(f"{self.at}/guesses", team=team, question=question, text=text)["id"]

    def lock(self, *teams, on_paper=False):
        for team in teams:
            self.put(f"{self.at}/locks/{team}", on_paper=on_paper)

    def mark(self, team, right=0, wrong=0, void=0):
        verdicts = ["right"] * right + ["wrong"] * wrong + ["void"] * void
        at = self.at
        return [
            self.post(f"{at}/guesses", team=team, question=n % 5 + 1, verdict=v)["id"]
            for n, v in enumerate(verdicts)
        ]

    def finish(self, **right):
        """End the chapter from wherever it stands, with so many right answers on paper for each team."""
        if self.chapter["phase"] == "investigating":
            self.skip_to_answers()
        self.lock(
            *(team["id"] for team in self.chapter["teams"] if team["id"] not in self.chapter["locked"]),
            on_paper=True,
        )
        for team, count in right.items():
            self.mark(team, count)
        return self.patch(self.at, phase="scored")


class SolverPhone(Phone):
    @property
    def round(self):
        return self.session["round"]

    @property
    def at(self):
        return f"/rounds/{self.round['number']}"

    @property
    def turn(self):
        return self.name(self.round["turn"])

    def hands(self):
        return {self.name(one["player"]): one["hand"] for one in self.round["investigators"]}

    def play(self, moves):
        """main, error; draw, swap, pass; 0, 1, 2+, Solver!; anything else is a card for the referee."""
        feedback = {"0": "none", "1": "one", "2+": "two_plus", "Solver!": "solver"}
        at = self.at
        for move in moves.split():
            if move in ("draw", "swap", "pass"):
                session = self.post(f"{at}/actions", type=move)
            elif move in feedback:
                session = self.post(f"{at}/guesses", feedback=feedback[move])
            else:
                session = self.post(f"{at}/cards", **{"track" if move in ("main", "error") else "card": move})
        return session["round"]

    def play_card(self, card):
        """For a card that the test did not choose, since its id could be one of play's words, such as 1."""
        return self.post(f"{self.at}/cards", card=card)["round"]

    def play_to(self, position):
        """Lay cards, drawing in between, until this one is down."""
        round = self.round
        while len(round["cards"]) < position:
            round = self.play("draw" if round["phase"] == "acting" else "main")
        return round

    def solve_at(self, position):
        self.play_to(position)
        return self.play("Solver!")

    def next_round(self, **options):
        return self.post("/rounds", **options)["round"]

    def write_rule(self, rule):
        return self.put(f"{self.at}/secret", rule=rule)

    def guess(self, text, **body):
        return self.post(f"{self.at}/guesses", text=text, **body)["round"]


def unsolved(client, players=2, *, start=1, **session):
    """`players` is a number, or each seat's team as in "abab"."""
    if isinstance(players, str):
        session = {"mode": "teams", **session}
        seats = [{"name": name, "team": team} for name, team in zip(NAMES, players, strict=False)]
    else:
        seats = [{"name": name} for name in NAMES[:players]]
    phone = UnsolvedPhone(client, client.post("/sessions", {"game": "unsolved", "players": seats, **session}))
    if start:
        phone.post("/chapters", number=start)
    return phone


def solver(
    client, players=3, *, start=True, referee="master", rule=None, mode="casual", deck=None, **house_rules
):
    seats = [{"name": name} for name in NAMES[:players]]
    deck = deck or ("standard-52" if referee != "master" else None)
    wish = {"game": "solver", "players": seats, "mode": mode, "deck": deck, "house_rules": house_rules}
    phone = SolverPhone(client, client.post("/sessions", wish))
    if start:
        phone.next_round(referee=referee)
    if rule:
        phone.write_rule(rule)
    return phone


def game_state(session):
    """What a move and its undo must leave as it was."""
    told = ("announcements", "withdrawn")
    return {
        key: value for key, value in session.items() if key not in ("revision", "redo", "redo_right", *told)
    }
