import os
import socket
import threading
from contextlib import ExitStack
from functools import partial

import psutil
import pytest

from tableside import limits
from tableside.core.errors import Malformed
from tableside.games.solver.services.refereeing import Referee
from tests.support.client import Client
from tests.support.in_process import served
from tests.support.server import eventually
from tests.support.streams import following, half_sent
from tests.support.tables import solver

UPLOAD = b"POST /api/v1/sessions HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"


@pytest.fixture
def server(open_app):
    with served(open_app()) as started:
        yield started


def test_the_session_comes_at_once_and_then_on_each_change(server):
    table = solver(Client(server.url))
    with following(server, table) as own, following(server, table, table.admitted["watch_key"]) as watcher:
        assert own.response.headers["Stream-Mode"] == "live"
        for move in ("main", "error", "draw"):
            assert own.next() == watcher.next() == table.session
            table.play(move)


def test_a_stream_ends_when_its_right_to_watch_does(server):
    ana = solver(Client(server.url))
    ben = ana.join("Ben")
    endings = [
        (ben.client.token, lambda: ana.send("DELETE", f"/devices/{ben.device}"), 401),
        (ana.admitted["watch_key"], lambda: ana.post("/invitation", watch_key=True), 401),
        (ana.client.token, lambda: ana.send("DELETE"), 404),
    ]
    for token, end, status in endings:
        with following(server, ana, token) as stream:
            assert stream.next()
            end()
            assert stream.next() is None
        with following(server, ana, token) as again:
            assert again.response.status == status


def test_a_quiet_stream_has_a_heartbeat_and_an_end(server, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.05)
    monkeypatch.setattr(limits, "STREAM_SECONDS", 1)
    with following(server, solver(Client(server.url))) as stream:
        assert stream.response.read().endswith(b": still here\n\n")


def test_a_phone_that_stops_reading_skips_ahead_and_holds_up_no_other(server):
    server.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)  # Connections inherit it.
    table = solver(Client(server.url))
    with following(server, table) as slow, following(server, table) as quick:
        seen = [slow.next()["revision"]]
        assert quick.next()
        for number in range(150):
            latest = table.patch("", title=f"Evening {number}")["revision"]
            assert quick.next()["revision"] == latest
        while seen[-1] < latest:
            seen.append(slow.next()["revision"])
    assert seen == sorted(set(seen))
    assert len(seen) < 150


def test_a_hundred_reconnects_leave_no_thread_or_subscriber(server):
    table = solver(Client(server.url))
    assert table.session  # The first request with a token starts a thread for moves.
    threads = set(threading.enumerate())
    for _ in range(100):
        with following(server, table) as stream:
            assert stream.next()
    eventually(lambda: server.streams.count == 0)
    assert (server.streams.watched(), set(threading.enumerate()) - threads) == (set(), set())


def test_past_the_limit_a_stream_is_refused_and_polling_works(server, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS_A_SESSION", 1)
    table = solver(Client(server.url))
    with following(server, table):
        table.send("GET", "/stream").refused(429, "too_many_streams")
        assert table.session["id"] == table.id


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and signals")
def test_a_thousand_idle_streams_take_no_thread_starve_nobody_and_end_at_ctrl_c(running):
    import resource

    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096 if hard < 0 else min(4096, hard), hard))
    table = solver(Client(running.url))
    table.play("main")  # This starts one thread that reads, and one that saves.
    threads = psutil.Process(running.process.pid).num_threads()
    with ExitStack() as stack:
        streams = [stack.enter_context(following(running, table)) for _ in range(1000)]
        table.play("main")
        assert psutil.Process(running.process.pid).num_threads() <= threads
        assert {(stream.next()["revision"], stream.next()["revision"]) for stream in streams} == {(3, 4)}
        assert running.stop() == 0
        # Each got a proper last chunk, so none was cut off by the time limit on shutdown.
        rests = {stream.response.read().replace(b": still here\n\n", b"") for stream in streams}
        assert rests == {b"\n"}
    assert "Traceback" not in running.output()


def test_stalled_uploads_block_nobody_and_are_timed_out(server, monkeypatch):
    table = solver(Client(server.url))
    with ExitStack() as stack:
        for _ in range(50):
            stack.enter_context(half_sent(server, UPLOAD + b"Content-Length: 100\r\n\r\n{"))
        assert table.play("main")["counted"] == 1
    monkeypatch.setattr(limits, "UPLOAD_SECONDS", 0.05)
    with half_sent(server, UPLOAD + b"Content-Length: 100\r\n\r\n{") as stalled:
        assert stalled.recv(1000).startswith(b"HTTP/1.1 408")


def test_a_body_that_is_too_large_is_refused_before_it_arrives(server):
    with half_sent(server, UPLOAD + b"Content-Length: 2000000000\r\n\r\n") as upload:
        assert upload.recv(1000).startswith(b"HTTP/1.1 413")


def test_a_chunked_body_arrives_whole_and_has_the_same_limit(server):
    client = Client(server.url)
    assert (
        client.post("/sessions", content=iter([b'{"game": "unso', b'lved"}']))["session"]["game"]
        == "unsolved"
    )
    client.send("POST", "/sessions", content=iter([b" " * 100_000] * 11)).refused(413, "body_too_large")


def test_callers_with_no_token_hold_up_no_table_however_long_they_take(server, monkeypatch):
    client, started, release = Client(server.url), threading.Semaphore(0), threading.Event()
    table = solver(client, referee="assisted", rule="red")

    def stuck(*_, **__):
        started.release()
        release.wait(60)
        raise Malformed("rule_too_complex", "Stuck.")

    for method in ("comparison", "trial"):
        monkeypatch.setattr(Referee, method, stuck)
    rule = {"deck": "shapes", "rule": "red"}
    bodies = {"/rules/comparisons": rule | {"guess": "blue"}, "/rules/trials": rule | {"plays": []}}
    calls = [partial(client.send, "POST", path, body) for path, body in bodies.items()] * 20
    threads = [threading.Thread(target=call) for call in calls]
    for thread in threads:
        thread.start()
    try:
        assert all(started.acquire(timeout=30) for _ in range(3))
        table.play("AS 2S")
        assert table.guess("black")["guesses"][0]["feedback"] == "none"
        assert client.get("/games")["items"]
    finally:
        release.set()
        for thread in threads:
            thread.join()
