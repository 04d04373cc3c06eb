"""Starting the server, saying where it is, and stopping at once."""

import asyncio
import ctypes
import gc
import logging
import platform
import signal
import socket
import sys
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial

import click
import uvicorn

from tableside import limits
from tableside.app import build_app
from tableside.server import accepting, addresses
from tableside.server.gateway import Gateway
from tableside.server.greeting import greeting
from tableside.server.protocol import Protocol
from tableside.settings import Settings
from tableside.storage.opening import locate

_M_ARENA_MAX = -8  # From glibc's malloc.h.
_LAST_ANSWERS_SECONDS = 0.9


class TablesideServer(uvicorn.Server):
    def __init__(self, gateway: Gateway, proxy: str, greeting: str) -> None:
        config = uvicorn.Config(
            gateway,
            interface="asgi3",
            http=Protocol,
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,  # Addresses can hold a watch key.
            server_header=False,
            forwarded_allow_ips=proxy,
            timeout_keep_alive=65,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self._gateway = gateway
        self._greeting = greeting
        self._tasks: list[asyncio.Task[None]] = []

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([] if accepting.NEEDED else sockets)
        if accepting.NEEDED:
            new_protocol = partial(Protocol, self.config, self.server_state, self.lifespan.state)
            self._tasks = [
                asyncio.create_task(accepting.accept_forever(one, new_protocol)) for one in sockets or ()
            ]
        self._tasks.append(asyncio.create_task(self._gateway.collect_garbage()))
        with suppress(OSError):  # The output may go to a file on a full disk.
            click.echo(self._greeting)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._tasks:
            task.cancel()
        self._gateway.streams.end_all()  # uvicorn would wait for them.
        logging.getLogger("uvicorn.error").disabled = True  # A cut-off upload is not worth a traceback.
        asyncio.get_running_loop().call_later(_LAST_ANSWERS_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        """After a second uvicorn answers 500 to whatever still runs, though it may yet be saved."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()

    def stop_on_signals(self) -> None:
        """uvicorn ignores SIGHUP, and raises the others again once it has stopped. Their default
        action would then end the process before the database is closed."""

        def stop(*_: object) -> None:
            self.should_exit = True

        for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                signal.signal(number, stop)


def run(settings: Settings, host: str, port: int, proxy: str) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    settings.make_data_folder()
    with (
        closing(addresses.listen(host, port)) as listener,
        locate(settings.data, settings.database).serving(),
    ):
        bound, port = listener.getsockname()[:2]
        phones = [addresses.url(phone, port) for phone in addresses.phone_hosts(bound)]
        here = addresses.url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound), port)
        app = build_app(replace(settings, phone_urls=tuple(phones)))
        with closing(app.extensions["tableside"]) as services, suppress(KeyboardInterrupt):
            _tune()
            reachable = [settings.public_url.rstrip("/")] if settings.public_url else phones
            text = greeting(here, reachable, services.gate.owner_key, settings)
            server = TablesideServer(Gateway(app), proxy, text)
            server.stop_on_signals()
            server.run([listener])


def _tune() -> None:
    gc.collect()
    gc.freeze()  # What is loaded by now lives for good, so collections need not walk it.
    gc.set_threshold(*gc.get_threshold()[:2], 10**9)  # Full collections are left to the Collector.
    sys.setswitchinterval(0.00005)  # Beside a search, a move would wait out a 5 ms turn at every step.
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        # Otherwise each thread that has ever searched keeps the memory that it used.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.STREAMS
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
