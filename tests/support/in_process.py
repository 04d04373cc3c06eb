"""The real server on a thread, where a test can change its limits and count what it leaves behind."""

import threading
from contextlib import contextmanager
from types import SimpleNamespace

from tableside.server import addresses
from tableside.server.gateway import Gateway
from tableside.server.run import TablesideServer
from tests.support.server import eventually


@contextmanager
def served(app):
    gateway, listener = Gateway(app), addresses.listen("127.0.0.1", 0)
    port = listener.getsockname()[1]
    server = TablesideServer(gateway, "127.0.0.1", "")
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    try:
        eventually(lambda: server.started)
        yield SimpleNamespace(port=port, url=f"http://127.0.0.1:{port}", streams=gateway.streams)
    finally:
        server.should_exit = True
        thread.join()
