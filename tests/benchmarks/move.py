"""A move against a health check, and against one with ten times the history."""

import json
import random
import socket
import statistics
import tempfile
import time
import uuid
from collections import defaultdict
from contextlib import ExitStack

import click

from tests.benchmarks import report
from tests.support.postgres import Cluster
from tests.support.server import Server
from tests.support.tables import NAMES

PLAYERS = 6
SHORT, LONG = 100, 1000


class Wire:
    """A bare socket. An HTTP library's own time would be added to both sides, and flatter the ratio."""

    def __init__(self, server):
        self._socket = socket.create_connection(("127.0.0.1", server.port), timeout=60)
        self.took = 0.0

    def send(self, method, path, body=None, headers=()):
        content = b"" if body is None else json.dumps(body).encode()
        lines = [f"{method} /api/v1{path} HTTP/1.1", "Host: 127.0.0.1", *headers]
        if content:
            lines += ["Content-Type: application/json", f"Content-Length: {len(content)}"]
        request = "\r\n".join([*lines, "", ""]).encode() + content
        start = time.perf_counter()
        self._socket.sendall(request)
        head, _, reply = self._receive().partition(b"\r\n\r\n")
        length = int(head.partition(b"content-length: ")[2].split()[0])
        while len(reply) < length:
            reply += self._receive()
        self.took = time.perf_counter() - start
        assert head.startswith(b"HTTP/1.1 2"), reply
        return json.loads(reply)

    def _receive(self):
        data = self._socket.recv(1 << 16)
        assert data, "The server hung up."
        return data


class Table:
    def __init__(self, wire, path, body):
        self._wire = wire
        admitted = wire.send("POST", path, body)
        self.session = admitted["session"]
        self._token = f"Authorization: Bearer {admitted['token']}"

    @classmethod
    def new(cls, wire, game):
        return cls(wire, "/sessions", {"game": game, "players": [{"name": n} for n in NAMES[:PLAYERS]]})

    def move(self, method, path, **body):
        """Sent as the page sends it. Returns the seconds that it took."""
        based_on = f"Based-On-Revision: {self.session['revision']}"
        headers = self._token, based_on, f"Idempotency-Key: {uuid.uuid4()}"
        self.session = self._wire.send(method, f"/sessions/{self.session['id']}{path}", body, headers)
        return self._wire.took

    def export(self):
        return self._wire.send("GET", f"/sessions/{self.session['id']}/export", headers=[self._token])


def solver_round(table):
    """Yields the time of each card and draw, up to the 25th card."""
    table.move("POST", "/rounds")
    at = f"/rounds/{table.session['round']['number']}"
    while len(table.session["round"]["cards"]) < 25:
        if table.session["round"]["phase"] == "acting":
            yield table.move("POST", f"{at}/actions", type="draw")
        else:
            yield table.move("POST", f"{at}/cards", track="main")
    table.move("PATCH", at, concede=True)


def unsolved_chapter(table):
    """Yields the time of each round."""
    while table.session["chapter"]["phase"] == "investigating":
        yield table.move("POST", "/chapters/1/rounds", displayed=1)


def solver_history(wire, moves):
    table = Table.new(wire, "solver")
    for _ in range(moves // 50):
        list(solver_round(table))
    return table


def unsolved_history(wire, moves):
    """A case has few rounds, so its history is made long by passing the lead about."""
    table = Table.new(wire, "unsolved")
    table.move("POST", "/chapters", number=1)
    for move in range(1, moves):
        table.move("PATCH", "/chapters/1", lead=table.session["players"][move % PLAYERS]["id"])
    return table


GAMES = {"SOLVER": (solver_history, solver_round), "Unsolved": (unsolved_history, unsolved_chapter)}


def medians(wire, history, play, samples):
    """Milliseconds. The tables take turns, and are imported afresh so that measuring adds little history."""
    files = {length: history(wire, length).export() for length in (SHORT, LONG)}
    times = defaultdict(list)
    while len(times[LONG]) < samples:
        plays = {kind: play(Table(wire, "/imports", file)) for kind, file in files.items()}
        while plays:
            for kind in list(plays):
                wire.send("GET", "/health")
                times["health"].append(wire.took)
                if took := next(plays[kind], None):
                    times[kind].append(took)
                else:
                    del plays[kind]
            plays = dict(random.sample(list(plays.items()), len(plays)))  # The second in a row is quicker.
    return {kind: statistics.median(taken) * 1000 for kind, taken in times.items()}


@click.command(help=__doc__)
@click.option("--samples", default=600, type=click.IntRange(1, 5000), show_default=True)
@click.option("--postgres", is_flag=True, help="Use a throw-away PostgreSQL cluster, not SQLite.")
def main(samples, postgres):
    report.show_machine()
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster()) if postgres else None
        store = ("--database", cluster.new_database()) if cluster else ()
        server = stack.enter_context(Server(stack.enter_context(tempfile.TemporaryDirectory()), *store))
        results = {game: medians(Wire(server), *how, samples) for game, how in GAMES.items()}
    report.show_table(
        (
            "Game",
            "Health check, ms",
            f"Move after {SHORT} moves, ms",
            f"Move after {LONG:,} moves, ms",
        ),
        [(game, *(f"{ms[kind]:.2f}" for kind in ("health", SHORT, LONG))) for game, ms in results.items()],
    )
    report.show_targets(
        target
        for game, ms in results.items()
        for target in (
            report.at_most(f"{game}: a move ÷ a health check", ms[SHORT] / ms["health"], 6),
            report.at_most(f"{game}: ten times the history", ms[LONG] / ms[SHORT], 1.3),
        )
    )


if __name__ == "__main__":
    main()
