"""The examples of docs/api.md, as they are printed, against a real server."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.client import Client
from tests.support.contract import ROOT
from tests.support.server import Server, clean_environment
from tests.support.tables import solver

GUIDE = (ROOT / "docs/api.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```$", GUIDE, re.MULTILINE | re.DOTALL)


def start(server, *command):
    environment = clean_environment(SERVER=server.url, no_proxy="127.0.0.1", PYTHONUTF8="1")
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8")


def program(name):
    """-I -S: only the standard library."""
    (source,) = (block for block in blocks("python") if block.startswith(f"# {name}\n"))
    return sys.executable, "-I", "-S", "-X", "utf8", "-c", source


def output_of(process):
    try:
        output = process.communicate(timeout=120)[0]
    finally:
        process.kill()
    assert process.returncode == 0, output
    return output


def test_no_example_is_left_out():
    assert set(re.findall(r"^```(\w+)", GUIDE, re.MULTILINE)) == {"sh", "text", "python"}
    assert [block.splitlines()[0] for block in blocks("python")] == ["# bot.py", "# overlay.py"]


def test_the_curl_examples_print_what_the_guide_shows(server):
    if not all(map(shutil.which, ("bash", "curl", "python3"))):
        pytest.skip("The examples need bash, curl and python3 on PATH.")
    script = "".join(blocks("sh"))
    assert output_of(start(server, "bash", "-euo", "pipefail", "-c", script)) == "".join(blocks("text"))


@pytest.mark.parametrize(("game", "mode"), re.findall(r"`python3 bot\.py (\w+) (\w+)`", GUIDE))
def test_the_bot_plays_to_the_final_scores(server, game, mode):
    *moves, last = output_of(start(server, *program("bot.py"), game, mode)).splitlines()
    newest = Client(server.url, server.owner_key)
    session = newest.get(f"/sessions/{newest.get('/sessions?limit=1')['items'][0]['id']}")
    assert (session["game"], session["scores"]["final"]) == (game, True)
    assert game == "solver" or session["chapter"]["cards_left"] == 0
    assert session["revision"] == len(moves) + 1
    assert last == f"Final: { {one['name']: one['points'] for one in session['scores']['standings']} }"


def test_the_overlay_follows_a_game_through_a_crash_until_it_is_deleted(tmp_path):
    with Server(tmp_path) as server:
        table = solver(Client(server.url), 2)
        overlay = start(server, *program("overlay.py"), table.id, table.admitted["watch_key"])
        try:
            assert overlay.stdout.readline().startswith(table.session["prompt"]["text"])
            table.play("main")
            assert overlay.stdout.readline().startswith(table.session["prompt"]["text"])
            server.kill()
            server.start()
            table.solve_at(2)
            assert any("{'Ana': 1, 'Ben': 1}" in line for line in overlay.stdout)
            table.send("DELETE").ok()
            assert output_of(overlay) == ""
        finally:
            overlay.kill()
