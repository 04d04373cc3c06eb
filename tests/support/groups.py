"""Make a group in a line, and start its games."""

from copy import copy

from tests.support.tables import SolverPhone, UnsolvedPhone


class Group:
    """The holder of the organiser's key. Paths are under the group."""

    def __init__(self, client, *names):
        made = client.post("/groups", {"name": "Thursdays", "members": [{"name": name} for name in names]})
        self.id, self.client = made["group"]["id"], client.using(made["key"])
        self.member_key = made.get("member_key")

    def as_member(self):
        """The holder of the link that the organiser shares."""
        other = copy(self)
        other.client = self.client.using(self.get("/invitation")["url"].rpartition("/")[2])
        return other

    def through(self, client):
        """The same key, talking to another server."""
        other = copy(self)
        other.client = client.using(self.client.token)
        return other

    def send(self, method, path="", body=None, **options):
        return self.client.send(method, f"/groups/{self.id}{path}", body, **options)

    def get(self, path=""):
        return self.send("GET", path).ok()

    def member(self, name):
        return next((member["id"] for member in self.get()["members"] if member["name"] == name), None)

    def add(self, host, **body):
        return self.send("PUT", f"/sessions/{host.id}", {"token": host.client.token, **body}).ok()

    def standings(self, query=""):
        rows = self.get(f"/standings?{query}")["items"]
        return {row["name"]: (row["played"], row["won"], row["points"]) for row in rows}

    def solver(self, *names, **session):
        """With round 1 begun. A name that is no member's is a guest's."""
        phone = SolverPhone(self.client, self._start("solver", names, session))
        phone.next_round()
        return phone

    def unsolved(self, *names, **session):
        phone = UnsolvedPhone(self.client, self._start("unsolved", names, session))
        phone.post("/chapters", number=1)
        return phone

    def _start(self, game, names, session):
        members = {member["name"]: member["id"] for member in self.get()["members"]}
        players = [{"name": name, "member": members.get(name)} for name in names]
        return self.client.post("/sessions", {"game": game, "group": self.id, "players": players, **session})
