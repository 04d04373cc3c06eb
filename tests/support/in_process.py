"""The real server on a thread, where a test can change its limits and count what it leaves behind."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace

from tableside.server import addresses
from tableside.server.gateway import Gateway
from tableside.server.run import TablesideServer
from tests.support.server import eventually


def run_on_a_new_loop(coroutine):
    """Once a browser test has run, Playwright's loop occupies the main thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@contextmanager
def served(app):
    gateway, listener = Gateway(app), addresses.listen("127.0.0.1", 0)
    port = listener.getsockname()[1]
    server = TablesideServer(gateway, "127.0.0.1", "")
    thread = threading.Thread(target=server.run, args=([listener],), name="loop")
    thread.start()
    try:
        eventually(lambda: server.started)
        yield SimpleNamespace(
            port=port, url=f"http://127.0.0.1:{port}", streams=gateway.streams, listener=listener
        )
    finally:
        server.should_exit = True
        thread.join()
