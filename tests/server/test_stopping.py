import shutil
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psutil
import pytest

from tests.support.client import Client
from tests.support.server import Server, eventually
from tests.support.tables import solver


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_after_a_stop_the_one_file_is_the_whole_database(running, tmp_path, name):
    table = solver(Client(running.url))
    running.process.send_signal(getattr(signal, name))
    code = running.process.wait(20)
    with closing(sqlite3.connect(shutil.copy(running.data_dir / "tableside.db", tmp_path))) as copy:
        assert (copy.execute("SELECT id FROM session").fetchall(), code) == ([(table.id,)], 0)


def test_under_nohup_a_closed_terminal_does_not_stop_it(tmp_path):
    with Server(tmp_path, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as server:
        server.process.send_signal(signal.SIGHUP)
        with pytest.raises(psutil.TimeoutExpired):
            psutil.Process(server.process.pid).wait(0.5)
        assert solver(Client(server.url)).play("main")["counted"] == 1


SLOW_DISK = """
import time
from tableside.cli import main
from tableside.storage.connection import Connection

def append(*arguments, real=Connection.append_all):
    real(*arguments)
    print("Saved.", flush=True)
    time.sleep(60)

Connection.append_all = append
main()
"""


def test_a_move_that_a_stop_cuts_short_gets_no_error_since_it_may_be_saved(tmp_path):
    with Server(tmp_path, command=(sys.executable, "-c", SLOW_DISK)) as server, ThreadPoolExecutor() as pool:
        move = pool.submit(solver(Client(server.url)).send, "POST", "/rounds/1/cards", {"track": "main"})
        eventually(lambda: "Saved." in server.output())
        assert server.stop() == 0
        assert isinstance(move.exception(), httpx.TransportError)
