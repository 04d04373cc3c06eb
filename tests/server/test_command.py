import io
import os
import pty
import re
import subprocess
import sys
from itertools import takewhile
from pathlib import Path
from types import SimpleNamespace

import pytest
import segno

from tableside import create_app
from tableside.app import build_app
from tableside.cli import serve
from tableside.server import addresses
from tableside.settings import Settings
from tests.support.client import Client
from tests.support.server import Server, clean_environment
from tests.support.streams import following
from tests.support.tables import solver


def failure(*arguments):
    command = [sys.executable, "-m", "tableside", "--host", "127.0.0.1", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr


def test_a_busy_port_gets_one_line(running, tmp_path):
    assert f"Port {running.port} is already in use" in failure("--port", running.port, "--data", tmp_path)


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to the data folder" in failure("--port", 0, "--data", tmp_path / "file" / "data")


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--database", "mysql://x", "postgresql://"),
        ("--public-url", "games.example", "https://"),
        ("--owner-key", "short", "at least 16"),
    ],
)
def test_a_bad_option_gets_one_line(tmp_path, option, value, cause):
    assert cause in failure("--port", 0, "--data", tmp_path, option, value)


def test_it_prints_its_address_as_a_qr_code_and_takes_options_from_variables(tmp_path):
    variables = clean_environment(TABLESIDE_PUBLIC_URL="https://games.example", PYTHONUTF8="1")
    with Server(tmp_path, env=variables) as server:
        code = io.StringIO()
        segno.make_qr("https://games.example").terminal(code, compact=True, border=2)
        assert code.getvalue() in server.output()
        assert f"https://games.example/#/owner/{server.owner_key}" in server.output()


def test_create_app_reads_the_same_variables(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLESIDE_DATA", str(tmp_path))
    monkeypatch.setenv("TABLESIDE_PRIVATE", "true")
    assert Client(create_app()).get("/health")["private"]
    assert (tmp_path / "tableside.db").exists()


def test_on_a_terminal_the_qr_code_brings_its_own_white_and_black(tmp_path):
    screen, terminal = pty.openpty()
    options = (
        "--host",
        "127.0.0.1",
        "--port",
        "0",
        "--data",
        tmp_path,
        "--public-url",
        "https://games.example",
    )
    variables = clean_environment(PYTHONUTF8="1")
    with subprocess.Popen(
        [sys.executable, "-m", "tableside", *options], stdout=terminal, env=variables
    ) as server:
        os.close(terminal)
        try:
            with os.fdopen(screen, encoding="utf-8") as lines:
                shown = "".join(takewhile(lambda line: "On a phone" not in line, lines))
        finally:
            server.kill()
    is_dark = {"█": (0, 0), "▀": (0, 1), "▄": (1, 0), " ": (1, 1)}
    white_on_black = re.findall("\x1b\\[38;5;231m\x1b\\[48;5;16m(.*)\x1b\\[0m", shown)
    seen = [tuple(is_dark[cell][half] for cell in line) for line in white_on_black for half in (0, 1)]
    assert seen[:-1] == list(segno.make_qr("https://games.example").matrix_iter(border=2))


def test_output_in_a_small_alphabet_still_lists_every_session(tmp_path):
    variables, data = clean_environment(PYTHONIOENCODING="cp1252"), tmp_path / "日本"
    with Server(data, "--public-url", "https://games.example", env=variables) as server:
        solver(Client(server.url)).change("Ana", name="Zoë 日本")
    command = [sys.executable, "-m", "tableside", "sessions", "--data", data]
    listed = subprocess.run(command, env=variables, capture_output=True, check=True).stdout.decode("cp1252")
    assert r"Zoë \u65e5\u672c, Ben" in listed


def test_a_second_server_on_one_sqlite_file_gets_one_line_until_the_first_is_gone(running, tmp_path):
    table = solver(Client(running.url))
    (tmp_path / "link.db").symlink_to(running.data_dir / "tableside.db")
    for same in (
        ["--data", running.data_dir],
        ["--data", tmp_path, "--database", f"sqlite:///{tmp_path}/link.db"],
    ):
        assert "Another Tableside is running" in failure("--port", 0, *same)
    running.kill()
    running.start()
    assert table.play("main")["counted"] == 1


def adapter(name, ip, description=None):
    """As ifaddr gives it. On Windows the adapter has the description, and its address the name."""
    return SimpleNamespace(nice_name=description or name, ips=[SimpleNamespace(ip=ip, nice_name=name)])


@pytest.mark.parametrize(
    "virtual",
    [
        adapter("Ethernet 2", "192.168.56.2", "VirtualBox Host-Only Ethernet Adapter"),
        adapter(
            "VMware Network Adapter VMnet8", "192.168.80.2", "VMware Virtual Ethernet Adapter for VMnet8"
        ),
        adapter("vEthernet (WSL)", "192.168.16.2", "Hyper-V Virtual Ethernet Adapter"),
        adapter("vEthernet (Default Switch)", "192.168.16.2", "Carte Ethernet virtuelle"),
        adapter("bridge100", "192.168.64.2"),
        adapter("unheard-of0", "192.168.5.1"),
    ],
    ids=lambda virtual: virtual.nice_name,
)
def test_a_virtual_machines_network_comes_after_the_real_one(monkeypatch, virtual):
    real = adapter("Wi-Fi", "10.0.0.7", "Intel(R) Wi-Fi 6 AX201 160MHz")
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [virtual, real])
    assert addresses.phone_hosts("0.0.0.0") == ["10.0.0.7", virtual.ips[0].ip]


def test_the_phones_address_is_the_home_networks_and_never_loopback(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.4",
        "eth1": "10.0.0.7",
        "wlan0": "192.168.1.20",
    }
    found = [adapter(name, ip) for name, ip in adapters.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)
    assert addresses.phone_hosts("0.0.0.0") == ["192.168.1.20", "10.0.0.7", "172.17.0.1"]
    assert addresses.phone_hosts("127.0.0.1") == []


def test_a_host_at_localhost_is_given_the_phones_address_to_share(tmp_path):
    table = solver(Client(build_app(Settings(tmp_path, phone_urls=("http://192.168.1.20:8000",)))))
    assert table.get("/invitation")["join_url"].startswith("http://192.168.1.20:8000/#/join/")


def test_a_restart_keeps_games_seats_and_the_owner_key_and_no_key_is_logged(running):
    ana, owner_key = solver(Client(running.url), rule="odd"), running.owner_key
    ben = ana.join("Ben")
    watch_key = ana.admitted["watch_key"]
    Client(running.url).get(f"/sessions/{ana.id}?key={watch_key}")
    before = ben.session
    with following(running, ben):
        assert running.stop() == 0
    assert not any(
        key in running.output() for key in (watch_key, ana.client.token, ana.admitted["join_code"])
    )
    running.start()
    assert (ben.session, ana.get("/rounds/1/secret")["rule"], running.owner_key) == (before, "odd", owner_key)


def test_every_option_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert [option.name for option in serve.params if f"`{option.opts[0]}" not in manual] == []
    assert all(option.envvar == f"TABLESIDE_{option.name.upper()}" for option in serve.params)
