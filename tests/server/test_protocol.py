"""Clients that speak HTTP a little differently from a browser."""

import json
import socket
import sys
from http.client import HTTPResponse

import httpx
import pytest

from tests.support.client import Client
from tests.support.server import Server
from tests.support.streams import following
from tests.support.tables import solver

# As Java's HttpClient and `curl --http2` send them.
H2C = ["Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAMAAABkAAQCAAAAAAIAAAAA"]
ASSISTED = b'{"referee": "assisted"}'
LENGTH = f"Content-Length: {len(ASSISTED)}"
CHUNKED = b"%x\r\n%s\r\n0\r\n\r\n" % (len(ASSISTED), ASSISTED)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as started:
        yield started


@pytest.fixture
def table(server):
    return solver(Client(server.url), start=False, deck="standard-52")


@pytest.fixture
def wire(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        yield connection


def start_round(table, *headers):
    lines = [f"POST /api/v1/sessions/{table.id}/rounds HTTP/1.1", "Host: x", "Content-Type: application/json"]
    return "\r\n".join([*lines, f"Authorization: Bearer {table.client.token}", *headers, "", ""]).encode()


def answer(wire):
    response = HTTPResponse(wire)
    response.begin()
    return response.status, response.read()


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        ([*H2C, LENGTH], ASSISTED),
        ([*H2C, "Transfer-Encoding: chunked"], CHUNKED),
        (["Connection: close, upgrade", "Upgrade: websocket", LENGTH], ASSISTED),
    ],
    ids=["h2c", "chunked", "closing"],
)
def test_an_offer_to_upgrade_is_ignored_and_the_body_is_read(table, wire, headers, body):
    wire.sendall(start_round(table, *headers) + body)
    status, content = answer(wire)
    assert (status, json.loads(content)["round"]["referee"]) == (201, "assisted")


def test_the_body_may_come_later_and_the_connection_goes_on(table, wire):
    wire.sendall(start_round(table, *H2C, LENGTH, "Expect: 100-continue"))
    assert wire.recv(100).startswith(b"HTTP/1.1 100")
    wire.sendall(ASSISTED)
    assert (answer(wire)[0], table.round["referee"]) == (201, "assisted")
    wire.sendall("\r\n".join(["GET /api/v1/health HTTP/1.1", "Host: x", *H2C, "", ""]).encode())
    assert answer(wire)[0] == 200


def test_stray_bytes_after_a_whole_request_do_not_turn_its_answer_into_an_error(table, wire):
    wire.sendall(start_round(table, LENGTH) + ASSISTED + b"\0stray")
    assert (answer(wire)[0], table.round["referee"], wire.recv(1)) == (201, "assisted", b"")


@pytest.mark.parametrize("offer", [[], H2C], ids=["plain", "h2c"])
def test_a_request_with_a_broken_body_is_not_acted_on(table, wire, offer):
    wire.sendall(start_round(table, *offer, "Transfer-Encoding: chunked") + CHUNKED[:-5] + b"broken\r\n")
    assert (answer(wire)[0], table.session["round"]) == (400, None)


AS_ON_WINDOWS = """
import socket
from tableside.cli import main
from tableside.server import accepting

def accept(listener, real=socket.socket.accept, resets=[ConnectionResetError(64, "reset while accepting")]):
    if resets:
        print("A phone has gone.", flush=True)
        raise resets.pop()
    return real(listener)

accepting.NEEDED, socket.socket.accept = True, accept
main()
"""


def test_accepting_as_on_windows_outlives_a_reset_and_serves_a_game(tmp_path):
    with Server(tmp_path, command=(sys.executable, "-c", AS_ON_WINDOWS)) as server:
        table = solver(Client(server.url))
        with following(server, table) as stream:
            stream.next()
            table.play("main")
            assert stream.next() == table.session
            assert server.stop() == 0
        assert "A phone has gone." in server.output()
        assert "Traceback" not in server.output()


def test_a_video_is_sent_in_the_parts_that_safari_asks_for(server):
    with httpx.Client(base_url=server.url, trust_env=False) as safari:
        whole, part = (safari.get("/media/awake.mp4", headers=h) for h in ({}, {"Range": "bytes=4-7"}))
    assert (part.status_code, part.content, part.headers["Content-Type"]) == (206, b"ftyp", "video/mp4")
    assert part.headers["Content-Range"] == f"bytes 4-7/{len(whole.content)}"
