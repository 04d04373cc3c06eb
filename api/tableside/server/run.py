"""Starting the server, saying where it is, and stopping at once."""

import ctypes
import gc
import io
import logging
import platform
import socket
import sys
from contextlib import closing, suppress
from dataclasses import replace

import click
import segno
import uvicorn

from tableside import limits
from tableside.app import build_app
from tableside.server import addresses
from tableside.server.gateway import Gateway
from tableside.settings import Settings

_M_ARENA_MAX = -8  # From glibc's malloc.h.


class TablesideServer(uvicorn.Server):
    def __init__(self, gateway: Gateway, proxy: str, greeting: str) -> None:
        config = uvicorn.Config(
            gateway,
            interface="asgi3",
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

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        click.echo(self._greeting)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._gateway.streams.end_all()  # uvicorn would wait for them.
        logging.getLogger("uvicorn.error").disabled = True  # A cut-off upload is not worth a traceback.
        await super().shutdown(sockets)


def run(settings: Settings, host: str, port: int, proxy: str) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    with closing(addresses.listen(host, port)) as listener:
        bound, port = listener.getsockname()[:2]
        phones = [addresses.url(phone, port) for phone in addresses.phone_hosts(bound)]
        here = addresses.url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound), port)
        app = build_app(replace(settings, phone_urls=tuple(phones)))
        with closing(app.extensions["tableside"]) as services, suppress(KeyboardInterrupt):
            _tune()
            reachable = [settings.public_url.rstrip("/")] if settings.public_url else phones
            greeting = _greeting(here, reachable, services.gate.owner_key, settings)
            TablesideServer(Gateway(app), proxy, greeting).run([listener])


def _tune() -> None:
    # While the referee computes, a move would wait out Python's 5 ms turn at every step.
    sys.setswitchinterval(0.001)
    gc.freeze()  # What is loaded by now lives for good, so collections need not walk it.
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


def _greeting(here: str, reachable: list[str], owner_key: str, settings: Settings) -> str:
    lines = ["Tableside is ready. Ctrl-C stops it.", ""]
    if reachable:
        lines += [_qr(reachable[0]), f"  On a phone:        {reachable[0]}"]
        lines += [f"  or, if that fails: {other}" for other in reachable[1:]]
    else:
        lines.append(
            "  Phones cannot reach this server: it is on no network, or --host keeps it to this computer."
        )
    return "\n".join(
        [
            *lines,
            f"  On this computer:  {here}",
            f"  Owner's page:      {reachable[0] if settings.public_url else here}/#/owner/{owner_key}",
            f"  Owner key:         {owner_key}",
            f"  Data folder:       {settings.data}",
        ]
    )


def _qr(address: str) -> str:
    code, text = segno.make_qr(address), io.StringIO()
    code.terminal(text, compact=True, border=2)
    try:
        text.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return ""
    return text.getvalue()
